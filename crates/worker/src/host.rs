//! The browser as the app's host. The workers themselves are started in `web/src/site/store`.

use std::path::Path;
use std::rc::Rc;

use hakem_app::chess::Connection;
use hakem_app::store::{self, Store, StoreError};
use hakem_app::{Cancel, CommonFault, Failure, Host, Later, Library, Reply, Result, Task};
use hakem_app::{Contents, Engines, ScratchFile};
use hakem_chess::Site;
use hakem_chess::service::ServiceError;
use hakem_okey::Detail;
use wasm_bindgen::prelude::*;

use crate::connection::{Fetch, Fetcher};
use crate::contents;
use crate::library::PiecedLibrary;
use crate::outcome::{self, Outcome};
use crate::scratch::Scratch;

/// A cancel is a flag, so a running job has to look at it now and then.
const LOOK_EVERY_MS: f64 = 15.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &js_sys::Function);

    /// `Services` in `services.ts`.
    #[derive(Clone)]
    pub type Services;

    #[wasm_bindgen(method, js_name = startJob)]
    fn start_job(this: &Services, queue: &str, job: &str, input: &str, file: JsValue) -> Job;

    #[wasm_bindgen(method)]
    fn connect(this: &Services, site: &str) -> Option<Fetcher>;

    #[wasm_bindgen(method, getter, js_name = spareBytes)]
    fn spare_bytes(this: &Services) -> Option<f64>;

    #[wasm_bindgen(method, catch, js_name = keepBook)]
    async fn store_book(
        this: &Services,
        name: &str,
        book: JsValue,
    ) -> std::result::Result<(), JsValue>;

    /// `Job` in `job.ts`.
    type Job;

    /// The updates so far. With none, it waits for one, for the outcome or for the time to pass.
    #[wasm_bindgen(method)]
    async fn updates(this: &Job, most_ms: f64) -> JsValue;

    /// Set once the job has ended and its updates have all been taken.
    #[wasm_bindgen(method, getter)]
    fn outcome(this: &Job) -> Option<Outcome>;

    #[wasm_bindgen(method)]
    fn cancel(this: &Job);
}

pub struct Browser {
    services: Services,
    library: PiecedLibrary,
}

impl Browser {
    pub fn new(services: Services, library: PiecedLibrary) -> Self {
        Self { services, library }
    }

    fn begin(&self, task: &Task) -> Result<Job> {
        let file = task.file.as_deref().map_or(Ok(JsValue::UNDEFINED), contents::to_js)?;
        let queue = serde_json::to_value(task.queue).map_err(Failure::internal)?;
        Ok(self.services.start_job(queue.as_str().unwrap_or(""), task.job, &task.input, file))
    }
}

impl Host for Browser {
    fn open_store(&self) -> Result<Store> {
        Ok(Store::open(Path::new(store::FILE_NAME))?)
    }

    fn scratch_file(&self) -> Option<Box<dyn ScratchFile>> {
        Some(Box::new(Scratch::new()?))
    }

    fn library(&self) -> &dyn Library {
        &self.library
    }

    fn engines(&self) -> &dyn Engines {
        &self.services
    }

    fn connect(&self, site: Site, cancel: &Cancel) -> Result<Box<dyn Connection>> {
        let fetcher =
            self.services.connect(&site.to_string()).ok_or(ServiceError::Busy { site })?;
        Ok(Box::new(Fetch::new(fetcher, cancel.clone())))
    }

    fn memory_for_solving(&self) -> Option<u64> {
        self.services.spare_bytes().map(|bytes| bytes as u64)
    }

    /// A full solve would take one thread too long, and more memory than WebAssembly can address.
    fn detail_for_solving(&self) -> Detail {
        Detail::Ranking
    }

    fn keep_book(&self, name: &str, book: Rc<dyn Contents>) -> Later<'_, Result<()>> {
        let name = name.to_owned();
        Box::pin(async move {
            let kept = self.services.store_book(&name, contents::to_js(&*book)?).await;
            // A browser refuses only when it has no room for the site, or gives it none.
            kept.map_err(|_| StoreError::Full.into())
        })
    }

    fn run<'a>(
        &'a self,
        task: Task,
        on_update: &'a dyn Fn(&str),
        cancel: &'a Cancel,
    ) -> Later<'a, Result<Reply>> {
        Box::pin(async move { follow(&self.begin(&task)?, on_update, cancel).await })
    }

    fn give_way(&self) -> Later<'_, ()> {
        // A promise that is already kept would go on before the messages that are waiting.
        let next_turn = js_sys::Promise::new(&mut |resume, _| set_timeout(&resume));
        Box::pin(async move {
            let _ = wasm_bindgen_futures::JsFuture::from(next_turn).await;
        })
    }

    fn start(&self, tasks: Vec<Task>, cancel: Cancel) {
        for job in tasks.iter().flat_map(|task| self.begin(task)) {
            let cancel = cancel.clone();
            wasm_bindgen_futures::spawn_local(async move {
                // Work ahead only saves time, so its failure does not matter.
                let _ = follow(&job, &|_| (), &cancel).await;
            });
        }
    }
}

async fn follow(job: &Job, on_update: &dyn Fn(&str), cancel: &Cancel) -> Result<Reply> {
    while !cancel.is_cancelled() {
        let updates = js_sys::Array::from(&job.updates(LOOK_EVERY_MS).await);
        updates.iter().filter_map(|update| update.as_string()).for_each(|json| on_update(&json));
        if let Some(ended) = job.outcome() {
            return outcome::from_js(&ended);
        }
    }
    job.cancel();
    Err(Failure::new(CommonFault::Cancelled, "the work was cancelled"))
}
