//! Completing a border eight boards at a time.
//!
//! A recursive search spends most of its time on branches that the processor cannot predict. This
//! one has none in its inner loop. Each open column has a queue of partial boards. A sweep gives
//! every board of a batch its lowest candidate, keeps the boards that have more candidates, and
//! passes the children that can still go on to the next queue.

#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "portable.rs")]
mod lanes;
mod queue;

use crate::Size;
use crate::border::{self, OpenColumn};
use lanes::Lanes;
use queue::{BATCH, Boards, LANES, Queue};

/// The last three columns are counted by one sweep, so the last two need no queue.
const FINISH: usize = 3;

/// The queues of a search. They are empty between searches, and kept to save allocating them.
pub(crate) struct Search {
    queues: Vec<Queue>,
}

impl Default for Search {
    fn default() -> Self {
        Self { queues: vec![Queue::EMPTY; Size::MAX.get().into()] }
    }
}

impl Search {
    /// In how many ways `columns` can be filled.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(crate) fn completions(&mut self, columns: &[OpenColumn]) -> u64 {
        if columns.len() < FINISH {
            return border::completions(columns);
        }
        let (none, candidates) = (Lanes::splat(0), Lanes::splat(columns[0].rows));
        let start = Boards { free: Lanes::splat(u16::MAX), rising: none, falling: none, candidates };
        self.queues[0].len = self.queues[0].pack(0, start, !u8::from(columns[0].rows != 0));

        let mut total = 0;
        for depth in 0..=columns.len() - FINISH {
            while self.queues[depth].len > 0 {
                self.queues[depth].pad();
                total += advance(&mut self.queues[depth..], &columns[depth..]);
            }
        }
        total
    }
}

/// Sweeps the first queue once, then the deeper ones until none holds a batch. Answers the solutions met.
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn advance(queues: &mut [Queue], columns: &[OpenColumn]) -> u64 {
    // A shift by a constant is much cheaper than one by a variable, so each pair of gaps gets its
    // own copy of the loop. At most two border queens stand between the open columns.
    let mut total = match (columns[1].gap, columns[2].gap) {
        (1, 1) => sweep::<1, 1>(queues, columns),
        (1, 2) => sweep::<1, 2>(queues, columns),
        (1, 3) => sweep::<1, 3>(queues, columns),
        (2, 1) => sweep::<2, 1>(queues, columns),
        (2, 2) => sweep::<2, 2>(queues, columns),
        (3, 1) => sweep::<3, 1>(queues, columns),
        _ => unreachable!("only two columns can be skipped"),
    };
    while queues[1].len >= BATCH {
        total += advance(&mut queues[1..], &columns[1..]);
    }
    total
}

/// Places one queen on each board of the first queue's newest batch.
#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn sweep<const NEXT: u32, const AFTER: u32>(queues: &mut [Queue], columns: &[OpenColumn]) -> u64 {
    let [queue, deeper, ..] = queues else { unreachable!("there is a queue for every column") };
    let rows = (Lanes::splat(columns[1].rows), Lanes::splat(columns[2].rows));
    let (start, end) = (queue.len.saturating_sub(BATCH), queue.len);
    let (mut at, mut kept, mut passed, mut solutions) = (start, start, deeper.len, 0);
    let finishing = columns.len() == FINISH;
    while at < end {
        let (parents, children, open_after) = place::<NEXT, AFTER>(queue.load(at), rows);
        // A child with no move in one of the next two columns is dropped before it costs anything.
        let [spent, stuck] = Lanes::zeros(parents.candidates, children.candidates.min(open_after));
        kept = queue.pack(kept, parents, spent);
        if finishing {
            solutions += finish::<AFTER>(children.candidates, open_after);
        } else {
            passed = deeper.pack(passed, children, stuck);
        }
        at += LANES;
    }
    (queue.len, deeper.len) = (kept, passed);
    solutions.into()
}

/// Takes each board's lowest candidate. Answers the boards without it, the boards with a queen on
/// it, and what those leave open two columns on.
#[inline]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn place<const NEXT: u32, const AFTER: u32>(boards: Boards, rows: (Lanes, Lanes)) -> (Boards, Boards, Lanes) {
    let queen = boards.candidates.lowest_bit();
    let free = boards.free ^ queen;
    let rising = (boards.rising | queen).up(NEXT);
    let falling = (boards.falling | queen).down(NEXT);
    let candidates = (free & rows.0).without(rising | falling);
    let open_after = (free & rows.1).without(rising.up(AFTER) | falling.down(AFTER));
    let parents = Boards { candidates: boards.candidates ^ queen, ..boards };
    (parents, Boards { free, rising, falling, candidates }, open_after)
}

/// Counts the ways to fill the last two columns. Two rows are free, so each offers at most two.
#[inline]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn finish<const GAP: u32>(open: Lanes, open_last: Lanes) -> u32 {
    let lower = open.lowest_bit();
    let upper = open ^ lower;
    let after_lower = open_last.without(lower | lower.up(GAP) | lower.down(GAP));
    let after_upper = open_last.without(upper | upper.up(GAP) | upper.down(GAP));
    u16::from_le_bytes(Lanes::zeros(lower.min(after_lower), upper.min(after_upper))).count_zeros()
}
