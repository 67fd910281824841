//! The page's end of a [`Service`] that runs in a web worker.

use crate::browser::asset;
use crate::t;
use gloo_events::EventListener;
use js_sys::Uint8Array;
use service::Service;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, WorkerOptions, WorkerType};
use yew::prelude::*;

/// Why a worker gave no reply. It has been ended, and the next request starts a new one.
#[derive(Clone, Debug, PartialEq)]
pub enum WorkerError {
    /// Its files could not be loaded.
    Unavailable,
    /// It crashed, with these words from the browser.
    Crashed(String),
}

impl WorkerError {
    /// What to tell the reader.
    pub fn message(&self) -> Html {
        match self {
            Self::Unavailable => t!("ui.worker-unavailable"),
            Self::Crashed(detail) => t!("ui.worker-crashed", detail = detail),
        }
    }
}

/// A handle on a worker. The worker starts with the first request and ends with the last handle.
pub struct Worker<S: Service>(Rc<Shared<S>>);

struct Shared<S: Service> {
    running: RefCell<Option<Running>>,
    onreply: RefCell<Callback<Result<S::Reply, WorkerError>>>,
}

struct Running {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl<S: Service> Worker<S> {
    /// A worker whose replies go to `onreply`. A component with one worker has [`use_worker`].
    pub fn new(onreply: Callback<Result<S::Reply, WorkerError>>) -> Self {
        Self(Rc::new(Shared { running: RefCell::new(None), onreply: RefCell::new(onreply) }))
    }

    /// Sends a request. Requests arrive in order, between the slices of the service's work.
    pub fn send(&self, request: &S::Request) {
        if self.try_send(request).is_err() {
            self.fail(WorkerError::Unavailable);
        }
    }

    /// Ends the worker at once, whatever it is doing. No more of its replies arrive.
    pub fn terminate(&self) {
        self.0.running.take();
    }

    fn try_send(&self, request: &S::Request) -> Result<(), JsValue> {
        let bytes = postcard::to_allocvec(request).map_err(|_| JsValue::NULL)?;
        let running = self.0.running.take().map_or_else(|| self.start(), Ok)?;
        running.worker.post_message(&Uint8Array::from(bytes.as_slice()))?;
        self.0.running.replace(Some(running));
        Ok(())
    }

    fn start(&self) -> Result<Running, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(S::NAME);
        let worker = web_sys::Worker::new_with_options(&asset("worker.js"), &options)?;
        let listen = |kind, react: fn(&Self, &Event)| {
            let shared = Rc::downgrade(&self.0);
            EventListener::new(&worker, kind, move |event| {
                if let Some(shared) = shared.upgrade() {
                    react(&Self(shared), event);
                }
            })
        };
        let listeners = [
            listen("message", Self::receive),
            listen("error", |this, _| this.fail(WorkerError::Unavailable)),
        ];
        Ok(Running { worker, _listeners: listeners })
    }

    /// The worker posts a batch of replies as bytes, a crash as text, and `null` if it cannot load.
    fn receive(&self, event: &Event) {
        let data = event.unchecked_ref::<MessageEvent>().data();
        let Some(bytes) = data.dyn_ref::<Uint8Array>() else {
            return self.fail(data.as_string().map_or(WorkerError::Unavailable, WorkerError::Crashed));
        };
        match postcard::from_bytes::<Vec<S::Reply>>(&bytes.to_vec()) {
            Ok(replies) => replies.into_iter().for_each(|reply| self.emit(Ok(reply))),
            Err(error) => self.fail(WorkerError::Crashed(error.to_string())),
        }
    }

    fn fail(&self, error: WorkerError) {
        self.terminate();
        self.emit(Err(error));
    }

    fn emit(&self, reply: Result<S::Reply, WorkerError>) {
        let onreply = self.0.onreply.borrow().clone();
        onreply.emit(reply);
    }
}

impl<S: Service> Clone for Worker<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S: Service> PartialEq for Worker<S> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// A worker that lives as long as this component. Replies go to the newest `onreply`.
#[hook]
pub fn use_worker<S>(onreply: Callback<Result<S::Reply, WorkerError>>) -> Worker<S>
where
    S: Service,
{
    let worker = use_memo((), |()| Worker::<S>::new(Callback::noop()));
    worker.0.onreply.replace(onreply);
    use_effect_with((*worker).clone(), |worker| {
        let worker = worker.clone();
        move || worker.terminate()
    });
    (*worker).clone()
}
