//! Chess engines as programs on this computer.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{future, thread};

use hakem_app::{EngineLink, Engines, Later};
use hakem_chess::{EngineCommand, EngineEvent, Processes, find_engines, locate_engine};

pub struct Programs;

impl Engines for Programs {
    fn find(&self) -> Vec<PathBuf> {
        find_engines()
    }

    fn locate(&self, path: &Path) -> (PathBuf, u64) {
        locate_engine(path)
    }

    fn cores(&self) -> NonZeroUsize {
        thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
    }

    fn link(&self) -> Box<dyn EngineLink> {
        Box::new(Link(Processes::default()))
    }
}

struct Link(Processes);

impl EngineLink for Link {
    fn execute(&mut self, command: EngineCommand) {
        self.0.execute(command);
    }

    fn wait(&mut self, timeout: Duration) -> Later<'_, Vec<EngineEvent>> {
        Box::pin(future::ready(self.0.wait(timeout)))
    }
}
