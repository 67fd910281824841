//! The three equations of `canAttack:x:`, with their numbers filled in.

use trace::{Equation, Square};
use ui::{AttackLine, t};
use yew::prelude::*;

/// The three lines from `queen` to the column of `test`. A diagonal ends where it leaves the board.
pub(crate) fn rays(queen: Square, test: Square) -> impl Iterator<Item = AttackLine> {
    let (near, far) = (queen.column.0, test.column.0);
    Equation::ALL.into_iter().filter_map(move |equation| {
        let on_line = |column| {
            let row = u8::try_from(equation.row_reached(queen, Square::new(column, 0))).ok()?;
            (1..=8).contains(&row).then(|| Square::new(column, row))
        };
        let to = (near.min(far)..=near.max(far))
            .filter_map(on_line)
            .max_by_key(|square| square.column.0.abs_diff(near))?;
        Some(AttackLine { from: queen, to, hits: equation.holds(queen, test) })
    })
}

/// The equation as the program writes it.
pub(crate) fn written(equation: Equation) -> &'static str {
    match equation {
        Equation::SameRow => "testRow = row",
        Equation::Rising => "testRow = (row + columnDifference)",
        Equation::Falling => "testRow = (row - columnDifference)",
    }
}

/// The equation with its numbers.
pub(crate) fn filled(equation: Equation, queen: Square, test: Square) -> String {
    let difference = queen.column_difference(test);
    match equation {
        Equation::SameRow => format!("{} = {}", test.row, queen.row),
        Equation::Rising => format!("{} = ({} + {difference})", test.row, queen.row),
        Equation::Falling => format!("{} = ({} - {difference})", test.row, queen.row),
    }
}

/// Each equation with its outcome. After a `true`, the lazy `or:` leaves the rest untried.
pub(crate) fn outcomes(queen: Square, test: Square) -> [(Equation, Option<bool>); 3] {
    let mut settled = false;
    Equation::ALL.map(|equation| {
        let outcome = (!settled).then(|| equation.holds(queen, test));
        settled |= outcome == Some(true);
        (equation, outcome)
    })
}

pub(crate) fn chip(outcome: Option<bool>) -> Html {
    match outcome {
        Some(true) => html! { <span class="chip bad mono">{"true"}</span> },
        Some(false) => html! { <span class="chip mono">{"false"}</span> },
        None => html! { <span class="muted small">{t!("calculator.untried")}</span> },
    }
}
