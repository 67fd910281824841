//! The eight queens as a chain of objects that only send messages.
