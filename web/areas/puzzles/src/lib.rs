//! The labs on the cube, symmetry and counting.
