//! Partial boards waiting for a queen in the same column, stored so that eight load at once.

use super::Lanes;

/// How many boards one vector holds.
pub(super) const LANES: usize = 8;
/// How many boards a queue gathers before they are worked on.
pub(super) const BATCH: usize = 512;
/// A queue is drained when it holds a batch, and one sweep adds at most a batch.
const CAPACITY: usize = 2 * BATCH;

/// Eight partial boards, as masks of rows in the column that is to be filled next.
#[derive(Clone, Copy)]
pub(super) struct Boards {
    /// The rows that hold no queen.
    pub(super) free: Lanes,
    /// The rows attacked along a rising diagonal.
    pub(super) rising: Lanes,
    /// The rows attacked along a falling diagonal.
    pub(super) falling: Lanes,
    /// The safe rows that have not been tried yet.
    pub(super) candidates: Lanes,
}

/// One of the masks of every board in a queue. The spare lanes let a vector start at any board.
#[derive(Clone)]
struct Masks([u16; CAPACITY + LANES]);

impl Masks {
    // `at` is always below the capacity. The `%` says so to the compiler, which drops the bounds check.
    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn load(&self, at: usize) -> Lanes {
        debug_assert!(at < CAPACITY);
        Lanes::from_array(*self.0[at % CAPACITY..].first_chunk().expect("the spare lanes"))
    }

    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn store(&mut self, at: usize, lanes: Lanes) {
        debug_assert!(at < CAPACITY);
        *self.0[at % CAPACITY..].first_chunk_mut().expect("the spare lanes") = lanes.to_array();
    }
}

#[derive(Clone)]
pub(super) struct Queue {
    free: Masks,
    rising: Masks,
    falling: Masks,
    candidates: Masks,
    pub(super) len: usize,
}

impl Queue {
    pub(super) const EMPTY: Self = {
        const NONE: Masks = Masks([0; CAPACITY + LANES]);
        Self { free: NONE, rising: NONE, falling: NONE, candidates: NONE, len: 0 }
    };

    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn load(&self, at: usize) -> Boards {
        Boards {
            free: self.free.load(at),
            rising: self.rising.load(at),
            falling: self.falling.load(at),
            candidates: self.candidates.load(at),
        }
    }

    /// Writes at `at`, side by side, the boards whose bit in `dead` is clear. Answers where they end.
    ///
    /// All eight lanes are written, which needs no branch; the next write covers the dead ones.
    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn pack(&mut self, at: usize, boards: Boards, dead: u8) -> usize {
        let order = Lanes::from_array(SURVIVORS_FIRST[usize::from(dead)]);
        self.free.store(at, boards.free.shuffle(order));
        self.rising.store(at, boards.rising.shuffle(order));
        self.falling.store(at, boards.falling.shuffle(order));
        self.candidates.store(at, boards.candidates.shuffle(order));
        at + LANES - dead.count_ones() as usize
    }

    /// Fills the last vector up with boards that lead nowhere.
    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn pad(&mut self) {
        self.free.store(self.len, Lanes::splat(0));
        self.candidates.store(self.len, Lanes::splat(0));
    }
}

/// For each set of dead lanes, the byte shuffle that moves the other lanes to the front.
static SURVIVORS_FIRST: [[u16; LANES]; 256] = {
    let mut table = [[0; LANES]; 256];
    let mut dead = 0;
    while dead < table.len() {
        let (mut lane, mut kept) = (0, 0);
        while lane < LANES as u8 {
            if dead >> lane & 1 == 0 {
                table[dead][kept] = u16::from_le_bytes([2 * lane, 2 * lane + 1]);
                kept += 1;
            }
            lane += 1;
        }
        dead += 1;
    }
    table
};
