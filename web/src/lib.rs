//! The page modules of Queens Lab.
