//! The worker modules of Queens Lab.
