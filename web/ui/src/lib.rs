//! The widgets and browser services that every page shares.
//!
//! A lab is a component that reads its inputs through [`use_lab`], asks an engine, and draws the
//! answer with the widgets exported here, in the words of [`t!`].

pub mod address;
pub mod browser;
pub mod content;
mod json;
mod lab;
pub mod options;
pub mod text;
mod widgets;
mod worker;

pub use lab::{BadValue, Lab, Stage, use_lab};
pub use store;
pub use widgets::*;
pub use worker::{Worker, WorkerError, use_worker};
