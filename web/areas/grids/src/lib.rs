//! The labs on Sudoku and minefields.
