//! The frame around every page: navigation, lessons, and the box that holds each lab.
//!
//! A page module is this shell plus some areas. `web/js/boot.js` starts the module that the address
//! needs, and tells it of each change of address.

mod app;
mod catch_up;
mod frame;
mod lesson;
mod masthead;
mod page;
mod presenter;
pub mod review;
mod scroll;
mod share;

use course::Language;
use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

/// Its code is smaller than that of Rust's own allocator, and every page has to fetch it.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// An area's one export: the lab with a given id, if the area has it.
pub type Area = fn(&str) -> Option<Html>;

#[wasm_bindgen]
extern "C" {
    /// From `web/js/failure.js`.
    #[wasm_bindgen(js_name = showFailure)]
    fn show_failure(kind: &str, detail: &str);
}

/// A running page module.
#[wasm_bindgen]
pub struct Session {
    app: yew::AppHandle<app::App>,
    _listeners: [EventListener; 2],
}

#[wasm_bindgen]
impl Session {
    /// Draws the address in the bar, in `language` if it names none.
    pub fn navigate(&self, language: &str) {
        follow_address(language);
    }

    /// Removes the page and ends its workers.
    pub fn stop(self) {
        self.app.destroy();
    }
}

/// Draws the app in `root`. `module` names the pack of text that goes with `areas`.
pub fn start(root: Element, module: &str, language: &str, areas: &'static [Area]) -> Session {
    // Yew replaces a hook that is set any other way.
    yew::set_custom_panic_hook(Box::new(|panic| show_failure("panic", &panic.to_string())));
    follow_address(language);
    let props = app::AppProps { module: module.to_owned().into(), areas: app::Areas(areas) };
    let app = yew::Renderer::<app::App>::with_root_and_props(root, props).render();
    Session { app, _listeners: catch_up::before_input() }
}

fn follow_address(language: &str) {
    scroll::note_arrival();
    ui::address::read(Language::from_code(language).unwrap_or_default());
}

/// Makes a binary a page module, with the labs of the given area crates.
#[macro_export]
macro_rules! page_module {
    ($($($area:ident)::+),*) => {
        /// Called by `boot.js`.
        #[::wasm_bindgen::prelude::wasm_bindgen]
        pub fn start(root: ::web_sys::Element, module: &str, language: &str) -> $crate::Session {
            $crate::start(root, module, language, &[$($($area)::+::lab),*])
        }

        fn main() {}
    };
}
