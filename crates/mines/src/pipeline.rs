//! From mines to a map. No function here changes its arguments.

use crate::{Field, Map, Mines, Point, Square};

const AROUND: [(i16, i16); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// One mine's map: each square around it that lies on the field, worth 1.
pub fn neighbours(field: Field, mine: Point) -> impl Iterator<Item = (Point, u8)> {
    // A step off the top or the left wraps round to 65,535, which is off every field.
    let step = move |(dx, dy)| Point { x: mine.x.wrapping_add_signed(dx), y: mine.y.wrapping_add_signed(dy) };
    AROUND.into_iter().map(step).filter(move |&point| field.contains(point)).map(|point| (point, 1))
}

/// The maps of all the mines, merged by addition.
pub fn merge(mines: &Mines) -> Map {
    let field = mines.field();
    // Mines come in reading order and reach only one row up and down, so three rows of sums are
    // open at a time. They stay in the processor's cache however large the field is.
    let mut open_rows = [(); 3].map(|()| vec![0; field.width()]);
    let mut entries = Vec::with_capacity(field.squares().min(8 * mines.points().len()));
    let mut waiting = mines.points().iter().peekable();
    for y in 0..field.height() as u16 {
        while let Some(&mine) = waiting.next_if(|mine| mine.y <= y + 1) {
            for (point, worth) in neighbours(field, mine) {
                open_rows[usize::from(point.y % 3)][usize::from(point.x)] += worth;
            }
        }
        let finished = &mut open_rows[usize::from(y % 3)];
        let sums = (0..).zip(finished.iter()).filter(|&(_, &sum)| sum > 0);
        entries.extend(sums.map(|(x, &sum)| (Point { x, y }, Square::Count(sum))));
        finished.fill(0);
    }
    Map { field, entries }
}

/// `counts` with the mines laid over it. Where both have a square, the mine wins.
pub fn overlay(counts: &Map, mines: &Mines) -> Map {
    let most = counts.field.squares().min(counts.entries.len() + mines.points().len());
    let mut entries = Vec::with_capacity(most);
    let mut under = counts.entries.iter().copied().peekable();
    for &mine in mines.points() {
        entries.extend(std::iter::from_fn(|| under.next_if(|&(point, _)| point < mine)));
        under.next_if(|&(point, _)| point == mine);
        entries.push((mine, Square::Mine));
    }
    entries.extend(under);
    Map { field: counts.field, entries }
}

/// The finished map of `mines`.
pub fn survey(mines: &Mines) -> Map {
    overlay(&merge(mines), mines)
}
