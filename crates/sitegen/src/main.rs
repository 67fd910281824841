//! Checks the course content and writes it into the built site.
fn main() {}
