//! The steps of the chapter's labs, computed from the core solver.
