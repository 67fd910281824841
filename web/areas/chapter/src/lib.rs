//! The home page and the labs of chapter 15. Their models are in the `chapter` crate.

mod board_code;
mod calculator;
mod chain;
mod equations;
mod home;
mod inspector;
mod narration;
mod nil_checks;
mod protocol;
mod radar;
mod result;
mod review;
mod stage;
mod terminator;

use yew::prelude::*;

/// The lab with this id, if it is one of the chapter's.
pub fn lab(id: &str) -> Option<Html> {
    Some(match id {
        "home" => html! { <home::Home /> },
        "board-code" => html! { <board_code::BoardCode /> },
        "chain" => html! { <chain::ChainLab /> },
        "protocol" => html! { <protocol::Protocol /> },
        "inspector" => html! { <inspector::Inspector /> },
        "result" => html! { <result::ResultLab /> },
        "calculator" => html! { <calculator::Calculator /> },
        "radar" => html! { <radar::RadarLab /> },
        "terminator-messages" => html! { <terminator::TerminatorMessages /> },
        "nil-checks" => html! { <nil_checks::NilChecks /> },
        "quiz" => html! { <review::Review part={review::Part::Quiz} /> },
        "flashcards" => html! { <review::Review part={review::Part::Cards} /> },
        _ => return None,
    })
}
