//! Progress, review and search.
