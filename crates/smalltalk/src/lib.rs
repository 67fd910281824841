//! A Smalltalk-80 interpreter that can be paused, copied and resumed.
