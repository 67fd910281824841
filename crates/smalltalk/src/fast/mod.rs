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

use std::cell::Cell;
use std::collections::BTreeMap;

use crate::Value;
use crate::operator::Operator;
use crate::symbols::Symbol;

/// The fast path sees this many slots of a frame, so that a `u8` indexes them without a check.
pub(crate) const WINDOW: usize = 256;

/// The arrays from which a fused instruction takes its values.
#[derive(Clone, Copy, Debug)]
enum Source {
    Slots,
    /// The receiver's instance variables.
    Fields,
    Constants,
}

/// Where a fused instruction reads or writes a value. All kinds are reached in the same way, since
/// a branch on the kind would cost more than the rest of the instruction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Operand {
    source: Source,
    index: u32,
}

impl Operand {
    fn slot(slot: impl Into<u32>) -> Self {
        Self { source: Source::Slots, index: slot.into() }
    }

    fn field(index: u32) -> Self {
        Self { source: Source::Fields, index }
    }
}

/// Every constant that a fused instruction mentions, once. They are cells only to be like the
/// other sources, and never change.
#[derive(Clone, Default)]
pub(crate) struct Constants {
    values: Vec<Cell<Value>>,
    places: BTreeMap<i64, u32>,
}

impl Constants {
    fn operand(&mut self, value: Value) -> Operand {
        let index = *self.places.entry(value.bits()).or_insert_with(|| {
            self.values.push(Cell::new(value));
            self.values.len() as u32 - 1
        });
        Operand { source: Source::Constants, index }
    }
}

/// `=`, `>=` or `>`, as a test on the difference of two numbers that needs no branch of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Comparison {
    least: i64,
    must_be_clear: i64,
}

impl Comparison {
    /// The comparison that decides `operator`, and `fork` as seen from it.
    fn of(operator: Operator, fork: Fork) -> Option<(Self, Fork)> {
        let equal = Self { least: 0, must_be_clear: -1 };
        let at_least = |least| Self { least, must_be_clear: i64::MIN };
        let opposite = Fork { yes: fork.no, no: fork.yes };
        Some(match operator {
            Operator::Equal => (equal, fork),
            Operator::Unequal => (equal, opposite),
            Operator::GreaterOrEqual => (at_least(0), fork),
            Operator::Less => (at_least(0), opposite),
            Operator::Greater => (at_least(1), fork),
            Operator::LessOrEqual => (at_least(1), opposite),
            _ => return None,
        })
    }

    #[inline(always)]
    fn holds(self, difference: i64) -> bool {
        (difference - self.least) & self.must_be_clear == 0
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
        to: Operand,
        from: Operand,
        next: u32,
    },
    Add {
        to: Operand,
        left: Operand,
        right: Operand,
        next: u32,
    },
    Subtract {
        to: Operand,
        left: Operand,
        right: Operand,
        next: u32,
    },
    Operate {
        operator: Operator,
        to: Operand,
        left: Operand,
        right: Operand,
        next: u32,
    },
    Compare {
        comparison: Comparison,
        left: Operand,
        right: Operand,
        fork: Fork,
    },
    /// Compares `left` with `first + second`.
    CompareSum {
        comparison: Comparison,
        left: Operand,
        first: Operand,
        second: Operand,
        fork: Fork,
    },
    /// Compares `left` with `first - second`.
    CompareDifference {
        comparison: Comparison,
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
