//! Which lab a key press is meant for.

use crate::browser::{document, is_typing, target};
use crate::{Stage, use_lab};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Hands `onkey` each key pressed for this lab: while the focus is inside it, or anywhere if the
/// lab has the screen to itself. Typing in a field is left alone. `onkey` answers whether it used
/// the key.
#[hook]
pub fn use_keys(onkey: Callback<KeyboardEvent, bool>) {
    let lab = use_lab();
    let newest = use_mut_ref(|| onkey.clone());
    newest.replace(onkey);
    use_effect_with((lab.id, lab.stage), move |(id, stage)| {
        let (frame, everywhere) = (format!("[data-lab='{id}']"), *stage != Stage::Lesson);
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&document(), "keydown", options, move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            let inside = target(event).is_some_and(|element| matches!(element.closest(&frame), Ok(Some(_))));
            let onkey = newest.borrow().clone();
            if (inside || everywhere) && !is_typing(event) && onkey.emit(event.clone()) {
                event.prevent_default();
            }
        });
        || drop(listener)
    });
}
