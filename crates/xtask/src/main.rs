//! Sets up, builds, tests and measures Queens Lab.
fn main() {}
