//! The queens search with a stack and with exceptions.
