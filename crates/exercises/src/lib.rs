//! The exercises, and a grader that judges what code does.
