//! Counts the solutions of large boards quickly.
