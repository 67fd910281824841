//! Two versions of a method, line by line.

use workbench::{DiffLine, diff};
use yew::prelude::*;

use crate::editor::marked;

#[derive(Properties, PartialEq)]
pub(crate) struct ComparisonProps {
    pub(crate) title: AttrValue,
    pub(crate) old: AttrValue,
    pub(crate) new: AttrValue,
}

#[component]
pub(crate) fn Comparison(props: &ComparisonProps) -> Html {
    let line = |line| match line {
        DiffLine::Same(text) => html! { <span data-sign=" ">{marked(text, None)}{"\n"}</span> },
        DiffLine::Removed(text) => html! { <del data-sign="−">{marked(text, None)}{"\n"}</del> },
        DiffLine::Added(text) => html! { <ins data-sign="+">{marked(text, None)}{"\n"}</ins> },
    };
    html! {
        <div class="listing comparison" dir="ltr">
            <div class="listing-title">{&props.title}</div>
            <pre tabindex="0"><code>{ for diff(&props.old, &props.new).into_iter().map(line) }</code></pre>
        </div>
    }
}
