//! One thread on which work takes turns.
//!
//! A lock would give turns too, but the allocator keeps freed memory for each thread that has had
//! some. On one thread, each solve takes over the memory of the last.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, mpsc};
use std::thread;

use hakem_app::{Failure, Result, lock};

type Turn = Box<dyn FnOnce() + Send>;

/// Its thread starts with the first turn, and ends when the queue is dropped.
#[derive(Default)]
pub struct Queue(Mutex<Option<mpsc::Sender<Turn>>>);

impl Queue {
    /// Waits for the work that came earlier, and then for this.
    pub fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let (done, outcome) = mpsc::channel();
        self.enter(Box::new(move || drop(done.send(work()))))?;
        outcome.recv().map_err(|_| Failure::internal("a job panicked"))
    }

    fn enter(&self, turn: Turn) -> Result<()> {
        let mut entrance = lock(&self.0);
        let entrance = match &mut *entrance {
            Some(open) => open,
            closed => closed.insert(start()?),
        };
        entrance.send(turn).map_err(Failure::internal)
    }
}

fn start() -> Result<mpsc::Sender<Turn>> {
    let (entrance, turns) = mpsc::channel::<Turn>();
    let take = |turn: Turn| drop(catch_unwind(AssertUnwindSafe(turn)));
    thread::Builder::new().spawn(move || turns.into_iter().for_each(take))?;
    Ok(entrance)
}

#[test]
fn work_from_any_thread_runs_on_one_even_after_a_panic() {
    let queue = Queue::default();
    let runner = || queue.run(|| thread::current().id()).unwrap();
    let first = runner();
    assert!(queue.run::<()>(|| panic!("on purpose")).is_err());
    assert_eq!(thread::scope(|scope| scope.spawn(runner).join().unwrap()), first);
}
