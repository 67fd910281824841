//! The widgets from which labs are built.

mod board;
mod buttons;
mod cards;
mod chain;
mod code;
mod feedback;
mod fields;
mod file_input;
mod icon;
mod keys;
mod player;
mod plot;
mod quiz;
mod run;
mod transcript;

pub use board::{AttackLine, Axes, Board, Mark};
pub use buttons::{Button, ButtonKind, ConfirmButton};
pub use cards::{Deck, Flashcard};
pub use chain::{Chain, Flight};
pub use code::{Code, highlighted};
pub use feedback::{Answer, Notice, Problem, Tone};
pub use fields::{NumberField, Select, Tabs, Toggle, use_select};
pub use file_input::{FileInput, OpenedFile, open_file};
pub use icon::Icon;
pub use keys::use_keys;
pub use player::{Direction, Player};
pub use plot::{Plot, Scale, Series};
pub use quiz::Quiz;
pub use run::{Progress, RunControls, RunState};
pub use transcript::Transcript;
