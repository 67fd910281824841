//! Sudoku as objects that explain their deductions.
