//! The solutions of a board, grouped by rotation and reflection.
