//! Goes to any moment of a run, forwards or backwards.
