//! The lessons, programs, cards and questions of the course.

pub mod programs;
