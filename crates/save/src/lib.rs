//! The versioned format of everything that a reader stores.
