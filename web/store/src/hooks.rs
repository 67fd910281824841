//! Re-rendering when records change, in this tab or in another.

use crate::browser::window;
use gloo_events::EventListener;
use save::Trouble;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, StorageEvent};
use yew::prelude::*;

/// The browser tells only *other* tabs of a change, so a tab tells itself with this event.
const CHANGED: &str = "queens-lab-saved";

pub(crate) fn announce(prefix: &str) {
    if let Ok(event) = CustomEvent::new(CHANGED) {
        event.init_custom_event_with_can_bubble_and_cancelable_and_detail(
            CHANGED,
            false,
            false,
            &prefix.into(),
        );
        let _ = window().dispatch_event(&event);
    }
}

/// Calls `changed` whenever a record whose name starts with `prefix` may have changed.
fn listen(prefix: &str, changed: Rc<dyn Fn()>) -> [EventListener; 2] {
    let prefix = prefix.to_owned();
    let here = Rc::new(move |name: &str| {
        if name.starts_with(&prefix) || prefix.starts_with(name) {
            changed();
        }
    });
    let elsewhere = here.clone();
    [
        EventListener::new(&window(), CHANGED, move |event| {
            here(&event.unchecked_ref::<CustomEvent>().detail().as_string().unwrap_or_default());
        }),
        EventListener::new(&window(), "storage", move |event| {
            let event: &StorageEvent = event.unchecked_ref();
            // There is no key when all of the storage was cleared.
            let Some(key) = event.key() else { return elsewhere("") };
            if let (Some(old), Some(new)) = (event.old_value(), event.new_value()) {
                crate::read(|tab| tab.overhear(&key, &old, &new));
            }
            if let Some(name) = save::name_in(&key) {
                elsewhere(name);
            }
        }),
    ]
}

/// Re-renders when a record whose name starts with `prefix` changes. It returns a count of such changes, to
/// use as the dependency of a memo or an effect.
#[hook]
pub fn use_changes(prefix: &str) -> u32 {
    let redraw = use_force_update();
    // A memo, unlike an effect, listens from the first render on, and so hears the children's effects.
    let watch = use_memo(prefix.to_owned(), |prefix| {
        let count = Rc::new(Cell::new(0_u32));
        let counter = count.clone();
        let changed = move || {
            counter.set(counter.get().wrapping_add(1));
            redraw.force_update();
        };
        (count, listen(prefix, Rc::new(changed)))
    });
    watch.0.get()
}

/// The value of the record called `name`, kept up to date.
#[hook]
pub fn use_saved(name: &str) -> Option<String> {
    use_changes(name);
    crate::get(name)
}

/// What the reader should be told about their saved data, kept up to date. It re-renders at every change to
/// any record, so call it from a small component.
#[hook]
pub fn use_trouble() -> Trouble {
    use_changes("");
    crate::read(|tab| tab.trouble())
}
