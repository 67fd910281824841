//! The graded exercises.
