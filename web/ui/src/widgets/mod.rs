//! The widgets from which labs are built.

mod board;
mod cards;
mod chain;
mod code;
mod controls;
mod feedback;
mod file_input;
mod icon;
mod keys;
mod player;
mod plot;
mod quiz;
mod transcript;

pub use board::{AttackLine, Axes, Board, Mark};
pub use cards::{Deck, Flashcard};
pub use chain::{Chain, Flight};
pub use code::{Code, highlighted};
pub use controls::{Button, ButtonKind, ConfirmButton, NumberField, Select, Tabs, Toggle};
pub use feedback::{Answer, Notice, Problem, Progress, RunControls, RunState, Status, Tone};
pub use file_input::{FileInput, OpenedFile, open_file};
pub use icon::Icon;
pub use keys::use_keys;
pub use player::{Direction, Player};
pub use plot::{Plot, Scale, Series};
pub use quiz::Quiz;
pub use transcript::Transcript;
