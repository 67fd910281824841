//! The time-travel debugger.
