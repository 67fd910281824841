//! The fast path: the same program in fewer, larger instructions.
//!
//! Beside each plain instruction lies a fused one that does the work of several, starting there.
//! It handles only the common case (small integers, a cached method) and otherwise gives up having
//! changed nothing, and the plain instruction runs. Both leave the same state and count the same
//! ticks, so a run may change between them at any moment.

mod cache;
mod fuse;
mod sprint;

pub(crate) use cache::{MethodCache, shortcut};
pub(crate) use fuse::fuse;

use crate::operator::Operator;
use crate::symbols::Symbol;

/// The fast path sees this many slots of a frame, so that a `u8` indexes them without a check.
pub(crate) const WINDOW: usize = 256;

/// Where a fused instruction reads a value.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Operand {
    Slot(u8),
    Field(u8),
    /// The word of a value that fits 32 bits.
    Constant(i32),
}

/// Where it writes one.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Target {
    Slot(u8),
    Field(u8),
}

/// Which of less, equal and greater make a comparison true, as bits 0, 1 and 2.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Orderings(u8);

impl Orderings {
    fn of(operator: Operator) -> Option<Self> {
        Some(Self(match operator {
            Operator::Less => 0b001,
            Operator::LessOrEqual => 0b011,
            Operator::Equal => 0b010,
            Operator::Unequal => 0b101,
            Operator::GreaterOrEqual => 0b110,
            Operator::Greater => 0b100,
            _ => return None,
        }))
    }

    #[inline(always)]
    fn hold(self, left: i64, right: i64) -> bool {
        self.0 >> (u8::from(left >= right) + u8::from(left > right)) & 1 == 1
    }
}

/// Where to go on after a test.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fork {
    yes: u32,
    no: u32,
}

/// A message whose receiver lies in slot `base`, sent by the plain instruction at `pc`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Call {
    selector: Symbol,
    pc: u32,
    base: u8,
}

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub(crate) enum Fused {
    /// Leaves the work to the plain instruction.
    Plain,
    Move {
        to: Target,
        from: Operand,
        next: u32,
    },
    Add {
        to: Target,
        left: Operand,
        right: Operand,
        next: u32,
    },
    Subtract {
        to: Target,
        left: Operand,
        right: Operand,
        next: u32,
    },
    Operate {
        operator: Operator,
        to: Target,
        left: Operand,
        right: Operand,
        next: u32,
    },
    Compare {
        orderings: Orderings,
        left: Operand,
        right: Operand,
        fork: Fork,
    },
    /// Compares `left` with `first + second`.
    CompareSum {
        orderings: Orderings,
        left: Operand,
        first: Operand,
        second: Operand,
        fork: Fork,
    },
    /// Compares `left` with `first - second`.
    CompareDifference {
        orderings: Orderings,
        left: Operand,
        first: Operand,
        second: Operand,
        fork: Fork,
    },
    Identical {
        left: Operand,
        right: Operand,
        fork: Fork,
    },
    Test {
        condition: Operand,
        fork: Fork,
    },
    Global {
        to: u8,
        place: u32,
        next: u32,
    },
    StoreGlobal {
        from: u8,
        place: u32,
        next: u32,
    },
    /// Reads a cell of the closure or `SharedVariable` in slot `object`.
    Cell {
        to: u8,
        object: u8,
        cell: u32,
        next: u32,
    },
    StoreShared {
        from: u8,
        next: u32,
    },
    Jump(u32),
    Loop(u32),
    /// The sends push none, one, two or three operands first, from slot `to` upwards.
    Send(Call),
    Send1 {
        to: u8,
        call: Call,
        operands: [Operand; 1],
    },
    Send2 {
        to: u8,
        call: Call,
        operands: [Operand; 2],
    },
    Send3 {
        to: u8,
        call: Call,
        operands: [Operand; 3],
    },
    Return(Operand),
}
