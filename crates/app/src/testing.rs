//! An app for tests that need no process: its store is in memory, and its jobs run in place.

use std::cell::RefCell;
use std::future;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use hakem_okey::BookSource;
use serde_json::Value;

use crate::store::Store;
use crate::{App, Cancel, Host, Later, Library, Listener, Reply, Request, Result, Task, Workshop};

pub struct TestApp(pub App);

impl TestApp {
    pub fn new() -> Self {
        Self::with_store(Path::new(":memory:"))
    }

    pub fn with_store(file: &Path) -> Self {
        Self(App::new(TestHost { workshop: Workshop::new(NoBooks), store: file.to_owned() }))
    }

    /// Calls a route such as `POST /okey/import`. Steps come as an array, a document as a string.
    pub fn send(&self, route: &str, body: impl Into<Vec<u8>>) -> Result<Value> {
        let (method, target) = route.split_once(' ').unwrap();
        let (method, target, body) = (method.to_owned(), target.to_owned(), Rc::new(body.into()));
        let request = Request { method, target, body, is_json: true, cancel: Cancel::new() };
        let steps = Steps::default();
        let reply = pollster::block_on(self.0.answer(request, &steps))?;
        Ok(match (steps.0.take(), reply) {
            (Some(steps), _) => steps.into(),
            (None, Reply::Json(json)) => serde_json::from_str(&json).unwrap(),
            (None, Reply::Document(file)) => String::from_utf8(file.bytes).unwrap().into(),
        })
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        self.send(&format!("GET {path}"), "").unwrap()
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: &Value) -> Value {
        self.send(&format!("POST {path}"), body.to_string()).unwrap()
    }
}

#[derive(Default)]
struct Steps(RefCell<Option<Vec<Value>>>);

impl Listener for Steps {
    fn begin(&self) {
        self.0.replace(Some(Vec::new()));
    }

    fn update(&self, json: &str) {
        self.0.borrow_mut().as_mut().unwrap().push(serde_json::from_str(json).unwrap());
    }
}

struct TestHost {
    workshop: Workshop,
    store: PathBuf,
}

impl Host for TestHost {
    fn open_store(&self) -> Result<Store> {
        Ok(Store::open(&self.store)?)
    }

    fn library(&self) -> &dyn Library {
        &NoBooks
    }

    fn engines(&self) -> &dyn crate::Engines {
        &crate::chess::testing::PaperEngines
    }

    fn run<'a>(
        &'a self,
        task: Task,
        on_update: &'a dyn Fn(&str),
        cancel: &'a Cancel,
    ) -> Later<'a, Result<Reply>> {
        let file = task.file.as_deref();
        Box::pin(future::ready(self.workshop.run(&task.job, &task.input, file, on_update, cancel)))
    }

    fn start(&self, _: Vec<Task>, _: Cancel) {}

    /// It waits once, so that a test that polls can act at this point.
    fn give_way(&self) -> Later<'_, ()> {
        let mut has_waited = false;
        Box::pin(future::poll_fn(move |context| {
            context.waker().wake_by_ref();
            if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
        }))
    }
}

struct NoBooks;

impl Library for NoBooks {
    fn built_in(&self, _: &str) -> Option<Arc<dyn BookSource>> {
        None
    }

    fn solved(&self, _: &str) -> Result<Option<(String, Arc<dyn BookSource>)>> {
        Ok(None)
    }
}
