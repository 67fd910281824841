//! The bar at the top of every page: the contents, the tools, the language and the theme.

use crate::scroll;
use course::{Language, Place, Route, Unit};
use ui::browser::{document, find, focus, prefers_dark};
use ui::store::{self, Refusal, Trouble};
use ui::{Button, ButtonKind, Icon, address, content, s, t};
use yew::prelude::*;

pub(crate) fn tool_title(id: &str) -> String {
    s!(format!("shell.tool.{id}"))
}

#[derive(Properties, PartialEq)]
pub(crate) struct MastheadProps {
    pub route: Route,
}

#[component]
pub(crate) fn Masthead(props: &MastheadProps) -> Html {
    let route = &props.route;
    let saved = store::use_saved("settings/theme");
    let theme =
        ["light", "dark"].into_iter().find(|&theme| saved.as_deref() == Some(theme)).unwrap_or("auto");
    use_effect_with(theme, |theme| {
        let _ = document().document_element().map(|root| root.set_attribute("data-theme", theme));
    });
    let next_theme = match theme {
        "auto" if prefers_dark() => "light",
        "auto" => "dark",
        "dark" if !prefers_dark() => "light",
        "light" if prefers_dark() => "dark",
        _ => "auto",
    };
    let change_theme = move |()| store::set("settings/theme", next_theme);
    let tools = || {
        content::outline()
            .tools
            .iter()
            .map(|id| page_link(route, id, tool_title(id).into()))
            .collect::<Html>()
    };
    let outline = content::outline();
    let other_languages = Language::ALL.into_iter().filter(|&other| other != route.language);
    html! {
        <header class="masthead">
            <button type="button" class="button skip" onclick={|_| find("main").iter().for_each(focus)}>
                {t!("shell.skip")}
            </button>
            <a class="brand" href={address::link("")}>
                {Icon::Queen.html()}
                <span lang="en">{"Queens Lab"}</span>
            </a>
            <button type="button" class="button quiet" popovertarget="contents">
                {Icon::Menu.html()}<span class="wide-only">{t!("shell.contents")}</span>
            </button>
            <nav id="contents" class="contents" popover="auto" aria-label={s!("shell.contents")}>
                { for outline.units.chunk_by(|a, b| a.part == b.part).map(|units| part(route, units)) }
                <div><p class="eyebrow">{t!("shell.tools")}</p>{tools()}</div>
            </nav>
            <nav class="tool-links" aria-label={s!("shell.tools")}>{tools()}</nav>
            <a class="button quiet" href={address::link("study?view=search")} aria-label={s!("shell.search")}
                title={s!("shell.search")}>
                {Icon::Search.html()}
            </a>
            { for other_languages.map(|other| language_link(route, other)) }
            <Button label={s!(format!("shell.theme.{next_theme}"))} icon={Icon::Theme} compact=true
                kind={ButtonKind::Quiet} onclick={change_theme} />
        </header>
    }
}

fn part(route: &Route, units: &[Unit]) -> Html {
    let entry = |unit: &Unit| {
        page_link(
            route,
            &unit.id,
            html! { <><span class="unit-number">{&unit.number}</span>{" "}{&unit.title}</> },
        )
    };
    html! {
        <div>
            <p class="eyebrow">{t!(format!("shell.part.{}", units[0].part))}</p>
            { for units.iter().map(entry) }
        </div>
    }
}

fn page_link(route: &Route, id: &str, text: Html) -> Html {
    let current = matches!(&route.place, Place::Page(name) if name == id);
    html! { <a href={address::link(id)} aria-current={current.then_some("page")}>{text}</a> }
}

fn language_link(route: &Route, language: Language) -> Html {
    let onclick = move |_| {
        store::set("settings/language", language.code());
        scroll::bookmark();
    };
    html! {
        <a class="button quiet" href={Route { language, ..route.clone() }.to_string()} lang={language.code()}
            hreflang={language.code()} {onclick}>{language.own_name()}</a>
    }
}

/// Says so when work cannot be saved, or when something saved needs the reader's attention.
#[component]
pub(crate) fn StorageBanner() -> Html {
    let message = match store::use_trouble() {
        Trouble { cannot_save: Some(Refusal::Disabled), .. } => t!("shell.storage-disabled"),
        Trouble { cannot_save: Some(Refusal::Full), .. } => t!("shell.storage-full"),
        Trouble { newer: 1.., .. } => t!("shell.storage-newer"),
        Trouble { damaged: 1.., .. } => t!("shell.storage-damaged"),
        Trouble { conflicts: 1.., .. } => t!("shell.storage-conflict"),
        _ => return Html::default(),
    };
    html! {
        <div class="callout warn banner" role="status" data-testid="storage">
            {Icon::Warning.html()}
            <div>{message}</div>
        </div>
    }
}
