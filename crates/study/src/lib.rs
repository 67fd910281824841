//! Progress, spaced review, search and export.
