//! The labs on stacks, exceptions and coins.
