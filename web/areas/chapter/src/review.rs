//! The chapter's quiz and its twelve cards.

use course::Lesson;
use std::rc::Rc;
use ui::{Deck, Quiz};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Quiz,
    Cards,
}

#[derive(Properties, PartialEq)]
pub(crate) struct ReviewProps {
    pub part: Part,
}

#[component]
pub(crate) fn Review(props: &ReviewProps) -> Html {
    let lesson = use_context::<Rc<Lesson>>().unwrap_or_default();
    match props.part {
        Part::Quiz => html! { <Quiz questions={lesson.questions.clone()} /> },
        Part::Cards => html! { <Deck cards={lesson.cards.clone()} /> },
    }
}
