//! The home page and the labs of chapter 15.
