//! A minefield read as a map.
