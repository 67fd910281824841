//! What a queen may ask of the object on her left, and how messages are reported.

use crate::{Listener, Site, queen::Queen};
use trace::{Actor, Answer, Assignment, Event, Message, Rows, Square};

/// The protocol that `Queen` and `QueenTerminator` share.
///
/// Smalltalk needs no declaration for this: any object that understands the four messages will do.
/// Rust asks us to name the promise, and `dyn Neighbor` then picks the method at run time, as
/// Smalltalk does.
pub(crate) trait Neighbor<L: Listener> {
    fn first_solution(&mut self, listener: &mut L) -> Return<bool>;
    fn next_solution(&mut self, listener: &mut L) -> Return<bool>;
    fn result(&self, listener: &mut L) -> Return<Rows>;
    fn can_attack(&self, test: Square, listener: &mut L) -> Return<bool>;

    /// The name by which events know this object.
    fn actor(&self) -> Actor;

    /// This object, if it is a queen. Only the inspector looks inside the chain like this.
    fn as_queen(&mut self) -> Option<&mut Queen<L>>;
}

/// Smalltalk's `^`: a method's answer, and the place where it was given.
pub(crate) struct Return<T>(pub T, pub Site);

/// A value that a method can answer.
pub(crate) trait Answerable {
    fn as_answer(&self) -> Answer;
}

impl Answerable for () {
    fn as_answer(&self) -> Answer {
        Answer::Receiver
    }
}

impl Answerable for bool {
    fn as_answer(&self) -> Answer {
        Answer::Boolean(*self)
    }
}

impl Answerable for Rows {
    fn as_answer(&self) -> Answer {
        Answer::Rows(self.clone())
    }
}

/// A message about to be sent, and the place in the Smalltalk that sends it.
#[derive(Clone, Copy)]
pub(crate) struct Envelope {
    pub from: Actor,
    pub to: Actor,
    pub message: Message,
    pub site: Site,
}

impl Envelope {
    /// Runs `method`, and tells the listener of the send before it and the answer after it.
    #[inline(always)]
    pub(crate) fn deliver<L: Listener, T: Answerable>(
        self,
        listener: &mut L,
        method: impl FnOnce(&mut L) -> Return<T>,
    ) -> T {
        let Self { from, to, message, site } = self;
        if L::LISTENING {
            listener.hear(Event::Send { from, to, message }, site);
        }
        let Return(value, site) = method(listener);
        if L::LISTENING {
            listener.hear(Event::Answer { from: to, to: from, message, answer: value.as_answer() }, site);
        }
        value
    }
}

/// Tells the listener of an assignment.
#[inline(always)]
pub(crate) fn report<L: Listener>(listener: &mut L, by: Actor, assignment: Assignment, site: Site) {
    if L::LISTENING {
        listener.hear(Event::Assign { by, assignment }, site);
    }
}
