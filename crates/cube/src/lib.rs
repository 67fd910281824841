//! Queens in a cube.
