//! The site's host of `hakem_app`: one WebAssembly module, which the workers in `web/src/site` load
//! either as the [`Site`] with the store or as a [`Workshop`] for jobs.
//!
//! It serves those workers, and offers no stable interface to others. On other targets it is empty.

#![cfg(target_family = "wasm")]

mod connection;
mod contents;
mod engines;
mod host;
mod library;
mod outcome;

use std::rc::Rc;

use hakem_app::{App, Cancel, Contents, Listener, Request};
use js_sys::{Function, Promise};
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHPoolCfgBuilder};
use wasm_bindgen::prelude::*;

use self::contents::JsContents;
use self::host::{Browser, Services};
use self::library::{Books, Shelves};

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

/// Makes SQLite keep its files in the browser's own file system. Until then they are in memory.
#[wasm_bindgen(js_name = mountFileSystem)]
pub async fn mount_file_system() -> Result<(), JsError> {
    let settings = OpfsSAHPoolCfgBuilder::new().directory("hakem").build();
    sahpool::install::<sqlite_wasm_rs::WasmOsCallback>(&settings, true).await?;
    Ok(())
}

/// The app, with its store.
#[wasm_bindgen]
pub struct Site(Rc<App>);

#[wasm_bindgen]
impl Site {
    /// Takes what the app needs of the browser.
    #[wasm_bindgen(constructor)]
    pub fn new(services: Services, books: Books) -> Self {
        Self(Rc::new(App::new(Browser::new(services, Shelves(books)))))
    }

    /// Answers a request of the page, whose body is JSON text, bytes or nothing.
    pub fn answer(
        &self,
        method: String,
        target: String,
        body: JsValue,
        on_update: Function,
        stop: &Stop,
    ) -> Promise {
        let is_json = body.is_string();
        let body: Rc<dyn Contents> = if body.is_object() {
            Rc::new(JsContents(body))
        } else {
            Rc::new(body.as_string().unwrap_or_default().into_bytes())
        };
        let request = Request { method, target, body, is_json, cancel: stop.0.clone() };
        let app = Rc::clone(&self.0);
        wasm_bindgen_futures::future_to_promise(async move {
            Ok(outcome::to_js(app.answer(request, &Updates(on_update)).await))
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

/// Runs the jobs of one lane.
#[wasm_bindgen]
pub struct Workshop(hakem_app::Workshop);

#[wasm_bindgen]
impl Workshop {
    /// Takes the pieces of the books, as far as this worker has them.
    #[wasm_bindgen(constructor)]
    pub fn new(books: Books) -> Self {
        Self(hakem_app::Workshop::new(Shelves(books)))
    }

    /// Runs a job to its end. Nothing can cancel it but the end of its worker.
    pub fn run(&self, job: &str, input: &str, file: JsValue, on_update: Function) -> JsValue {
        let (file, updates) = (file.is_object().then(|| JsContents(file)), Updates(on_update));
        let file = file.as_ref().map(|file| file as &dyn Contents);
        outcome::to_js(self.0.run(job, input, file, &|json| updates.update(json), &Cancel::new()))
    }
}

struct Updates(Function);

impl Listener for Updates {
    fn begin(&self) {}

    fn update(&self, json: &str) {
        // The function only posts a message, and whether anyone still hears it is no matter here.
        let _ = self.0.call1(&JsValue::NULL, &json.into());
    }
}
