//! The three equations of `canAttack:x:`, with their numbers filled in.

use trace::{Equation, Square};
use ui::t;
use yew::prelude::*;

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
