//! Brings the page up to date before it hears a key or a click.
//!
//! After 16 ms of drawing, Yew pauses until a timer fires, and browsers deliver waiting input before
//! timers. On a slow machine a second key would reach handlers that know nothing of the first.

use gloo_events::{EventListener, EventListenerOptions};
use std::pin::pin;
use std::task::{Context, Waker};
use ui::browser::window;

/// The events with which an action starts. By `click` or `input` a field already holds its new
/// value, and drawing then would put the old one back.
const BEGINNINGS: [&str; 2] = ["keydown", "pointerdown"];

/// Listens ahead of every other handler, until the answer is dropped.
pub(crate) fn before_input() -> [EventListener; 2] {
    let first = EventListenerOptions::run_in_capture_phase();
    BEGINNINGS.map(|name| EventListener::new_with_options(&window(), name, first, |_| draw_now()))
}

fn draw_now() {
    // The first poll does all the drawing. After that the future only waits for Yew's timer.
    let _ = pin!(yew::scheduler::flush()).poll(&mut Context::from_waker(Waker::noop()));
}
