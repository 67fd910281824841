//! The reader's Smalltalk code: its changes, its share links and its runs.
