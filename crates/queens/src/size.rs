//! How many queens a board has.

use serde::{Deserialize, Serialize};
use std::{error::Error, fmt};

/// The side of a board, from 1 to [`Size::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Size(u8);

impl Size {
    /// The chapter's board.
    pub const EIGHT: Self = Self(8);
    /// The largest board. Its whole search takes some fifty million messages.
    pub const MAX: Self = Self(12);

    /// A board of `side` rows and columns.
    pub fn new(side: u8) -> Result<Self, SizeError> {
        Self::up_to(Self::MAX.0, side.into())
    }

    pub(crate) fn up_to(largest: u8, side: usize) -> Result<Self, SizeError> {
        let fits = u8::try_from(side).ok().filter(|side| (1..=largest).contains(side));
        fits.map(Self).ok_or(SizeError { side, largest })
    }

    /// The number of rows, of columns and of queens.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Size {
    type Error = SizeError;

    fn try_from(side: u8) -> Result<Self, SizeError> {
        Self::new(side)
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> u8 {
        size.0
    }
}

/// A side that no [`Size`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeError {
    side: usize,
    largest: u8,
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a board's side is from 1 to {}, not {}", self.largest, self.side)
    }
}

impl Error for SizeError {}
