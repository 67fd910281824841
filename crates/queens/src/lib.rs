//! The eight queens as a chain of objects that only send messages.
//!
//! This crate mirrors the chapter's Smalltalk method by method. No procedure owns the search: each
//! queen owns one column, knows only her left neighbour, and finds her row by asking her.
//!
//! ```
//! use queens::{Board, Size};
//!
//! let mut board = Board::new(Size::EIGHT);
//! assert!(board.first_solution());
//! assert_eq!(board.result().to_string(), "1 5 8 6 3 7 2 4");
//! assert_eq!(queens::solutions(Size::EIGHT).count(), 92);
//! ```
//!
//! A [`Listener`] hears every send, answer and assignment. A board without one is compiled with
//! no trace of them.
//!
//! ```
//! use queens::{Board, Size};
//! use trace::Scene;
//!
//! let mut board = Board::resume(&vec![0; 8].into_iter().collect(), Scene::default())?;
//! board.first_solution();
//! assert_eq!(board.listener().messages, 3413);
//! # Ok::<(), queens::SizeError>(())
//! ```

mod board;
mod listener;
mod neighbor;
mod queen;
mod site;
mod size;
mod terminator;

pub use board::{Board, Line, SendError, solutions};
pub use listener::{Listener, Recording, Silent};
pub use site::{Class, Site};
pub use size::{Size, SizeError};
