//! What a lab tells the reader: its answer, its problems and its remarks.

use crate::{Icon, use_lab};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ProblemProps {
    pub children: Html,
}

/// An error. Draw it only while there is one.
#[component]
pub fn Problem(props: &ProblemProps) -> Html {
    let lab = use_lab();
    html! {
        <div class="callout bad" role="alert" data-testid={lab.hook("problem")}>
            {Icon::Warning.html()}<div>{props.children.clone()}</div>
        </div>
    }
}

/// What a notice is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Something worth knowing.
    #[default]
    Info,
    /// A right answer or a success.
    Good,
    /// A wrong answer. An error is a [`Problem`].
    Bad,
}

#[derive(Properties, PartialEq)]
pub struct NoticeProps {
    #[prop_or_default]
    pub tone: Tone,
    pub children: Html,
}

/// A remark set apart from its surroundings.
#[component]
pub fn Notice(props: &NoticeProps) -> Html {
    let (class, icon) = match props.tone {
        Tone::Info => ("callout", Icon::Info),
        Tone::Good => ("callout good", Icon::Check),
        Tone::Bad => ("callout bad", Icon::Cross),
    };
    html! { <div {class} role="status">{icon.html()}<div>{props.children.clone()}</div></div> }
}

#[derive(Properties, PartialEq)]
pub struct AnswerProps {
    pub label: AttrValue,
    /// The result without locale formatting.
    pub value: AttrValue,
    /// The result as shown, if that differs from `value`.
    #[prop_or_default]
    pub children: Option<Html>,
}

/// A lab's result. Presenter mode hides it until it is asked for.
#[component]
pub fn Answer(props: &AnswerProps) -> Html {
    let lab = use_lab();
    html! {
        <p class="answer">
            <span>{&props.label}</span>
            <strong class="spoiler" dir="auto" data-testid={lab.hook("answer")} data-value={&props.value}>
                {props.children.clone().unwrap_or_else(|| props.value.clone().into())}
            </strong>
        </p>
    }
}
