//! Who hears what the objects do.

use crate::Site;
use trace::{Event, Scene};

/// Hears each event of a run, with the place in the Smalltalk where it happens.
pub trait Listener: 'static {
    /// Whether events are wanted at all. When it is `false`, none is even built.
    const LISTENING: bool = true;

    /// Hears one event.
    fn hear(&mut self, event: Event, site: Site);
}

/// The listener that hears nothing and costs nothing: a Null Object, like the terminator.
#[derive(Clone, Copy, Debug, Default)]
pub struct Silent;

impl Listener for Silent {
    const LISTENING: bool = false;

    fn hear(&mut self, _: Event, _: Site) {}
}

/// A listener that keeps everything it hears.
pub type Recording = Vec<(Event, Site)>;

impl Listener for Recording {
    fn hear(&mut self, event: Event, site: Site) {
        self.push((event, site));
    }
}

impl Listener for Scene {
    fn hear(&mut self, event: Event, _: Site) {
        self.apply(&event);
    }
}
