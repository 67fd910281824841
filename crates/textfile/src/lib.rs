//! Turns the bytes of a saved file into text.
