//! The reader's saved records, in the browser's storage.
