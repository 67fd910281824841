//! The root component: it fetches what the route needs, and then draws it.

use crate::masthead::{Masthead, StorageBanner};
use crate::page::Page;
use crate::{Area, scroll, show_failure};
use course::{Language, Lesson, Place, Query, Route};
use std::rc::Rc;
use ui::address;
use ui::content::{self, FetchError, Pack};
use yew::prelude::*;

/// The areas of this module. They never change, so any two are equal.
#[derive(Clone, Copy)]
pub(crate) struct Areas(pub &'static [Area]);

impl PartialEq for Areas {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Areas {
    pub(crate) fn lab(self, id: &str) -> Html {
        self.0.iter().find_map(|area| area(id)).unwrap_or_default()
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct AppProps {
    pub module: AttrValue,
    pub areas: Areas,
}

pub(crate) enum Action {
    Navigated,
    Fetched(Language, Place, Result<(Pack, Rc<Lesson>), FetchError>),
}

/// The page on screen stays there until the next one has all that it needs.
pub(crate) struct App {
    shown: Option<(Route, Rc<Lesson>)>,
}

impl Component for App {
    type Message = Action;
    type Properties = AppProps;

    fn create(context: &Context<Self>) -> Self {
        address::subscribe(context.link().callback(|()| Action::Navigated));
        context.link().send_message(Action::Navigated);
        Self { shown: None }
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let route = address::route();
        let is_wanted = |language, place: &Place| route.language == language && route.place == *place;
        match (action, &mut self.shown) {
            (Action::Navigated, Some((shown, _))) if is_wanted(shown.language, &shown.place) => {
                *shown = route
            }
            (Action::Navigated, _) => {
                let module = context.props().module.clone();
                context.link().send_future(async move {
                    let fetched = fetch(&module, &route).await;
                    Action::Fetched(route.language, route.place, fetched)
                });
                return false;
            }
            (Action::Fetched(language, place, _), _) if !is_wanted(language, &place) => return false,
            (Action::Fetched(.., Ok((pack, lesson))), _) => {
                pack.install();
                address::note_shown();
                self.shown = Some((route, lesson));
            }
            (Action::Fetched(.., Err(FetchError(file))), _) => show_failure("load", &file),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Some((route, lesson)) = &self.shown else { return Html::default() };
        let page = Page::of(route, &content::outline());
        let alone = matches!(route.place, Place::Lab(_)) && !matches!(page, Page::Unknown(_));
        let content = page.view(route, context.props().areas, lesson);
        // The key starts every lab afresh when the page or the language changes.
        let key = Route { query: Query::default(), ..route.clone() }.to_string();
        html! {
            <ContextProvider<Rc<Lesson>> {key} context={lesson.clone()}>
                if !alone { <Masthead route={route.clone()} /> }
                <main class={classes!("page", alone.then_some("alone"))} tabindex="-1"
                    data-page={page.name().to_owned()}>
                    // A lab in an iframe has nothing of the reader's to lose, but a tool does.
                    if !alone || content::outline().is_tool(page.name()) {
                        <StorageBanner />
                    }
                    {content}
                </main>
            </ContextProvider<Rc<Lesson>>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let Some((route, _)) = &self.shown else { return };
        if scroll::take_arrival() {
            let page = Page::of(route, &content::outline());
            let document = ui::browser::document();
            document.set_title(
                &page.title().map_or("Queens Lab".to_owned(), |title| format!("{title} · Queens Lab")),
            );
            if let Some(root) = document.document_element() {
                let _ = root.set_attribute("lang", route.language.code());
                let _ = root.set_attribute("dir", route.language.direction());
            }
            scroll::settle(route);
        }
        // Yew draws a long page in slices. Only now are all of its labs there and listening.
        let _ = ui::browser::find("main").map(|main| main.set_attribute("data-testid", "page"));
    }
}

async fn fetch(module: &str, route: &Route) -> Result<(Pack, Rc<Lesson>), FetchError> {
    let pack = Pack::fetch(module, route.language).await?;
    let unit = match &route.place {
        Place::Home => None,
        Place::Page(name) => pack.outline().unit(name),
        Place::Lab(id) => pack.outline().lab(id).map(|(unit, _)| unit),
    };
    let lesson = match unit {
        Some(unit) => content::fetch(route.language, &format!("units/{}", unit.id)).await?,
        None => Lesson::default(),
    };
    Ok((pack, Rc::new(lesson)))
}
