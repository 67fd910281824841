//! Reads Smalltalk: tokens, syntax trees, and chunk and Tonel files.
