//! The site's one chess engine, which runs in workers.

use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use hakem_app::{EngineLink, Engines, Later};
use hakem_chess::{EngineCommand, EngineEvent};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::host::Services;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(method, getter, js_name = engineName)]
    fn engine_name(this: &Services) -> String;

    #[wasm_bindgen(method, getter, js_name = engineBytes)]
    fn engine_bytes(this: &Services) -> u32;

    #[wasm_bindgen(method, getter, js_name = spareCores)]
    fn spare_cores(this: &Services) -> usize;

    #[wasm_bindgen(method, js_name = openEngines)]
    fn open_engines(this: &Services) -> Workers;

    #[wasm_bindgen(method, js_name = prepareEngine)]
    fn prepare_engine(this: &Services);

    /// `Engines` in `engines.ts`. Commands and events are JSON.
    type Workers;

    #[wasm_bindgen(method)]
    fn execute(this: &Workers, command: &str);

    #[wasm_bindgen(method)]
    async fn wait(this: &Workers, most_ms: f64) -> JsValue;

    #[wasm_bindgen(method)]
    fn close(this: &Workers);
}

impl Engines for Services {
    fn find(&self) -> Vec<PathBuf> {
        vec![self.engine_name().into()]
    }

    fn locate(&self, path: &Path) -> (PathBuf, u64) {
        (path.to_owned(), self.engine_bytes().into())
    }

    fn cores(&self) -> NonZeroUsize {
        NonZeroUsize::new(self.spare_cores()).unwrap_or(NonZeroUsize::MIN)
    }

    fn link(&self) -> Box<dyn EngineLink> {
        Box::new(Link(self.open_engines()))
    }

    fn expect_start(&self) {
        self.prepare_engine();
    }
}

struct Link(Workers);

impl EngineLink for Link {
    fn execute(&mut self, command: EngineCommand) {
        self.0.execute(&json!(command).to_string());
    }

    fn wait(&mut self, timeout: Duration) -> Later<'_, Vec<EngineEvent>> {
        Box::pin(async move {
            let json = self.0.wait(timeout.as_secs_f64() * 1000.0).await.as_string();
            // An event that was lost would show as an engine that misses its deadline.
            let events: Vec<Event> =
                json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
            events.into_iter().map(EngineEvent::from).collect()
        })
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.0.close();
    }
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Event {
    Printed { process: u32, line: String },
    Ended { process: u32, cause: String },
    NotStarted { process: u32, cause: String },
}

impl From<Event> for EngineEvent {
    fn from(event: Event) -> Self {
        match event {
            Event::Printed { process, line } => Self::Printed { process, line },
            Event::Ended { process, cause } => Self::Ended { process, complaint: Some(cause) },
            Event::NotStarted { process, cause } => {
                Self::NotStarted { process, error: io::Error::other(cause) }
            }
        }
    }
}
