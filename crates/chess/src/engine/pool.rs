//! Worker threads that each drive one engine at a time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::process::{IsCancelled, Process};
use super::{Engine, EngineError, Query, Search};

/// How often a position is tried, each time after the first on a newly started engine.
const ATTEMPTS: usize = 3;

pub struct Request {
    /// The engine's index in the pool.
    pub engine: usize,
    pub key: String,
    pub query: Query,
}

pub type Answer = (Request, Result<Search, EngineError>);

/// Dropping the pool ends its threads and their engines.
pub struct Pool {
    requests: Option<Sender<Request>>,
    answers: Receiver<Answer>,
    closing: Arc<AtomicBool>,
    workers: Vec<JoinHandle<()>>,
}

impl Pool {
    /// An engine starts only when a worker first needs it, so a cached review starts none.
    pub fn new(engines: &[Engine], jobs: usize, timeout: Option<Duration>) -> Self {
        let (requests, queue) = mpsc::channel();
        let (answerer, answers) = mpsc::channel();
        let queue = Arc::new(Mutex::new(queue));
        let closing = Arc::new(AtomicBool::new(false));
        let spawn = |_| {
            let (queue, answerer, closing) = (queue.clone(), answerer.clone(), closing.clone());
            let mut slots: Vec<Slot> = engines
                .iter()
                .map(|engine| Slot { engine: engine.clone(), process: None })
                .collect();
            thread::spawn(move || {
                let is_closing = || closing.load(Ordering::Relaxed);
                while let Some(request) = take(&queue) {
                    let result = slots[request.engine].search(&request.query, timeout, &is_closing);
                    if answerer.send((request, result)).is_err() {
                        return;
                    }
                }
            })
        };
        let workers = (0..jobs).map(spawn).collect();
        Self { requests: Some(requests), answers, closing, workers }
    }

    pub fn submit(&self, request: Request) {
        if let Some(requests) = &self.requests {
            // The workers outlive the sender, so this cannot fail.
            let _ = requests.send(request);
        }
    }

    /// The next answer, if one comes within `wait`.
    pub fn answer(&self, wait: Duration) -> Option<Answer> {
        self.answers.recv_timeout(wait).ok()
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.closing.store(true, Ordering::Relaxed);
        self.requests = None;
        for worker in self.workers.drain(..) {
            let _ = worker.join();
        }
    }
}

fn take(queue: &Mutex<Receiver<Request>>) -> Option<Request> {
    queue.lock().ok()?.recv().ok()
}

/// A worker's own copy of an engine.
struct Slot {
    engine: Engine,
    process: Option<Process>,
}

impl Slot {
    fn search(
        &mut self,
        query: &Query,
        timeout: Option<Duration>,
        is_cancelled: IsCancelled,
    ) -> Result<Search, EngineError> {
        let mut result = Err(EngineError::Cancelled);
        for _ in 0..ATTEMPTS {
            if result.is_ok() || is_cancelled() {
                break;
            }
            result = self.attempt(query, timeout, is_cancelled);
        }
        result
    }

    /// An engine is kept for the next search only if it gave a sound answer to this one.
    fn attempt(
        &mut self,
        query: &Query,
        timeout: Option<Duration>,
        is_cancelled: IsCancelled,
    ) -> Result<Search, EngineError> {
        let mut process = match self.process.take() {
            Some(running) => running,
            None => Process::start(self.engine.path(), timeout, is_cancelled)?,
        };
        // An upgrade in mid-run must not put the new version's scores under the old one's name.
        if process.id() != self.engine.id() {
            return Err(EngineError::Nonsense("another name than at first"));
        }
        let search = process.search(query, timeout, is_cancelled)?;
        self.process = Some(process);
        Ok(search)
    }
}
