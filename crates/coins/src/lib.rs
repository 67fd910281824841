//! Ways to pay an amount from coins of given values.
