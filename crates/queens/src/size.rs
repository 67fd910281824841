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
        if (1..=Self::MAX.0).contains(&side) { Ok(Self(side)) } else { Err(SizeError(side.into())) }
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
pub struct SizeError(pub usize);

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a board's side is from 1 to {}, not {}", Size::MAX.0, self.0)
    }
}

impl Error for SizeError {}
