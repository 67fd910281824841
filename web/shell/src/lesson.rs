//! A unit's page: its prose, with its labs where the text needs them.

use crate::{app::Areas, frame::LabFrame, scroll};
use course::{Block, Lesson, Query, Unit};
use gloo_events::EventListener;
use std::rc::Rc;
use ui::browser::{find, window};
use ui::{Button, ButtonKind, Icon, address, content, s, store, t};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct LessonProps {
    pub unit: Unit,
    pub lesson: Rc<Lesson>,
    pub query: Query,
    pub areas: Areas,
}

#[component]
pub(crate) fn LessonPage(props: &LessonProps) -> Html {
    let LessonProps { unit, lesson, .. } = props;
    use_effect_with(unit.id.clone(), |id| {
        let id = id.clone();
        store::set("place", &id);
        let listener = EventListener::new(&window(), "scroll", move |_| note_reading(&id));
        || drop(listener)
    });
    let block = |block: &Block| match block {
        Block::Html(html) => {
            html! { <div class="prose">{Html::from_html_unchecked(html.clone().into())}</div> }
        }
        Block::Lab(id) => {
            let entry = unit.labs.iter().find(|lab| lab.id == *id);
            let title = entry.map(|lab| lab.title.clone()).unwrap_or_default();
            frame(props, id, title, entry.is_some_and(|lab| lab.main))
        }
        Block::Quiz => frame(props, "unit-quiz", s!("shell.quiz"), false),
        Block::Cards => frame(props, "unit-cards", s!("shell.cards"), false),
    };
    html! {
        <article class="lesson">
            <header class="prose lesson-head">
                <div class="row spread">
                    <p class="eyebrow">{t!(format!("shell.part.{}", unit.part))}</p>
                    <Button label={s!("shell.print")} icon={Icon::Print} compact=true kind={ButtonKind::Quiet}
                        onclick={|()| drop(window().print())} />
                </div>
                <h1><span class="unit-number">{&unit.number}</span>{" "}{&unit.title}</h1>
            </header>
            { for lesson.blocks.iter().map(block) }
            {neighbours(&unit.id)}
        </article>
    }
}

fn frame(props: &LessonProps, id: &str, title: String, main: bool) -> Html {
    let prefix = if main { String::new() } else { format!("{id}.") };
    let mut query = props.query.within(&prefix);
    // This one key is the page's own.
    query.set("section", None);
    html! { <LabFrame id={id.to_owned()} {title} {query} {prefix}>{props.areas.lab(id)}</LabFrame> }
}

/// Saves the reader's place, and counts the unit as read once its end has been in view.
fn note_reading(unit: &str) {
    store::set("place", &format!("{unit}?section={}", scroll::section()));
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0);
    if find(".neighbours").is_some_and(|end| end.get_bounding_client_rect().top() < height) {
        store::set(&format!("unit/{unit}/read"), "yes");
    }
}

fn neighbours(id: &str) -> Html {
    let outline = content::outline();
    let index = outline.units.iter().position(|unit| unit.id == id).unwrap_or(0);
    let link = |rel: &'static str, word: Html, unit: &Unit| {
        html! {
            <a {rel} href={address::link(&unit.id)}><span>{word}</span><strong>{unit.heading()}</strong></a>
        }
    };
    let previous = index.checked_sub(1).map(|index| &outline.units[index]);
    html! {
        <nav class="prose neighbours" aria-label={s!("shell.neighbours")}>
            { for previous.map(|unit| link("prev", t!("shell.previous"), unit)) }
            { for outline.units.get(index + 1).map(|unit| link("next", t!("shell.next"), unit)) }
        </nav>
    }
}
