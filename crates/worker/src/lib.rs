//! The site's host of `hakem_app`: one WebAssembly module, which the workers in `web/src/site` load
//! either as the [`SiteApp`] with the store or as a [`JobRunner`] for jobs.
//!
//! On other targets it is empty.

#![cfg(target_family = "wasm")]

mod bundles;
mod connection;
mod contents;
mod engines;
mod host;
mod library;
mod outcome;
mod scratch;

use std::rc::Rc;

use hakem_app::{App, Cancel, Contents, Request};
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;

use self::contents::JsContents;
use self::host::{Browser, Services};
use self::library::{Books, PiecedLibrary};

/// Under Rust's own allocator for WebAssembly, a whole solve of Okey takes 0.2 GB more.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// A panic ends the worker. Without this, its message would be lost.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

/// The app, with its store.
#[wasm_bindgen]
pub struct SiteApp(Rc<App>);

#[wasm_bindgen]
impl SiteApp {
    /// Takes what the app needs of the browser.
    #[wasm_bindgen(constructor)]
    pub fn new(services: Services, books: Books) -> Self {
        Self(Rc::new(App::new(Browser::new(services, PiecedLibrary(books)))))
    }

    /// Answers a call of the page. Each file is a `Blob` or a `Uint8Array`.
    pub fn answer(
        &self,
        name: String,
        input: String,
        files: Vec<JsValue>,
        on_update: Function,
        stop: &Stop,
    ) -> Promise {
        let files = files.into_iter().map(|file| Rc::new(JsContents(file)) as _).collect();
        let on_update = Rc::new(listener(on_update));
        let request = Request { name, input, files, on_update, cancel: stop.0.clone() };
        let app = Rc::clone(&self.0);
        wasm_bindgen_futures::future_to_promise(async move {
            let answer =
                async { app.answer_from(bundles::with(&request.name).await?, request).await };
            Ok(outcome::to_js(answer.await))
        })
    }
}

/// Cancels a request.
#[wasm_bindgen]
#[derive(Default)]
pub struct Stop(Cancel);

#[wasm_bindgen]
impl Stop {
    /// One that has not been raised.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The request ends as soon as it notices.
    pub fn raise(&self) {
        self.0.cancel();
    }
}

/// Runs the jobs of one queue.
#[wasm_bindgen]
pub struct JobRunner(hakem_app::JobRunner);

#[wasm_bindgen]
impl JobRunner {
    /// Takes the pieces of the books, as far as this worker has them.
    #[wasm_bindgen(constructor)]
    pub fn new(books: Books) -> Self {
        Self(hakem_app::JobRunner::new(PiecedLibrary(books)))
    }

    /// Runs a job to its end. Nothing can cancel it but the end of its worker.
    pub async fn run(&self, job: &str, input: &str, file: JsValue, on_update: Function) -> JsValue {
        let file = file.is_object().then(|| JsContents(file));
        let file = file.as_ref().map(|file| file as &dyn Contents);
        let on_update = listener(on_update);
        let run = |bundle| self.0.run_from(bundle, job, input, file, &on_update, &Cancel::new());
        outcome::to_js(bundles::with(job).await.and_then(run))
    }
}

fn listener(on_update: Function) -> impl Fn(&str) {
    // The function only posts a message, and whether anyone still hears it is no matter here.
    move |json| _ = on_update.call1(&JsValue::NULL, &json.into())
}
