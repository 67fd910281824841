//! Presenter mode: one lab fills the screen, for as long as a [`Presenter`] lives.

use crate::frame::Action;
use gloo_events::EventListener;
use ui::browser::{document, focus, is_typing};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

pub(crate) struct Presenter {
    _listeners: [EventListener; 2],
}

impl Presenter {
    /// Asks for the full screen. If the browser refuses, as a phone or an iframe may, the lab still
    /// covers the window.
    pub(crate) fn open(frame: &NodeRef, act: Callback<Action>) -> Self {
        let document = document();
        if let Some(root) = document.document_element().filter(|_| document.fullscreen_enabled()) {
            let _ = root.request_fullscreen();
        }
        if let Some(frame) = frame.cast::<Element>() {
            note_height(&frame);
            focus(&frame);
        }
        let leaving = EventListener::new(&document, "fullscreenchange", {
            let (act, document) = (act.clone(), document.clone());
            move |_| {
                if document.fullscreen_element().is_none() {
                    act.emit(Action::Present(false));
                }
            }
        });
        let keys = EventListener::new(&document, "keydown", move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| !is_typing(event)) else {
                return;
            };
            // By position, so that a Hebrew layout works too. A clicker's third button sends B or a period.
            match event.code().as_str() {
                "Escape" => act.emit(Action::Present(false)),
                "KeyA" | "KeyB" | "Period" => act.emit(Action::Reveal(true)),
                _ => {}
            }
        });
        Self { _listeners: [leaving, keys] }
    }
}

/// Tells the style sheet how tall the lab is, in the usual rem of 16 pixels.
fn note_height(frame: &Element) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("style", &format!("--lab-height:{}", frame.scroll_height() / 16));
    }
}

impl Drop for Presenter {
    fn drop(&mut self) {
        if document().fullscreen_element().is_some() {
            document().exit_fullscreen();
        }
    }
}
