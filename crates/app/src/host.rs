//! What the use cases need of the place where they run.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use hakem_chess::Site;
use hakem_chess::service::ServiceError;
use hakem_chess::{EngineCommand, EngineEvent};
use hakem_okey::{BookSource, Detail};

use crate::chess::Connection;
use crate::store::Store;
use crate::{Cancel, Contents, Failure, Reply, Result, Task};

/// What a host gives in time. The program blocks instead of waiting, and a browser cannot block.
pub type Later<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// The program or the browser.
pub trait Host: Send + Sync {
    fn open_store(&self) -> Result<Store>;

    /// Whether there is a store already. Commands that only read settings must not make one.
    fn has_store(&self) -> bool {
        true
    }

    /// An empty file for a backup to pass through. Without one, it passes through the memory.
    fn scratch_file(&self) -> Option<Box<dyn ScratchFile>> {
        None
    }

    fn library(&self) -> &dyn Library;

    fn engines(&self) -> &dyn Engines;

    /// Has a [`crate::JobRunner`] run `task`, and hands each of its updates to `on_update`.
    fn run<'a>(
        &'a self,
        task: Task,
        on_update: &'a dyn Fn(&str),
        cancel: &'a Cancel,
    ) -> Later<'a, Result<Reply>>;

    /// Starts tasks, the most urgent first, that are run only for what they leave in the runner.
    fn start(&self, tasks: Vec<Task>, cancel: Cancel);

    /// Lets other requests have a turn, on a host that answers them all on one thread.
    fn give_way(&self) -> Later<'_, ()> {
        Box::pin(std::future::ready(()))
    }

    /// Opens the one connection that a chess site allows, which `cancel` closes. While it is open,
    /// another to that site fails with `ServiceError::Busy`.
    fn connect(&self, site: Site, _cancel: &Cancel) -> Result<Box<dyn Connection>> {
        Err(ServiceError::Unreachable { site, detail: "there is no network here".into() }.into())
    }

    /// How many bytes a solve of the whole game may take, if this host can tell.
    fn memory_for_solving(&self) -> Option<u64> {
        None
    }

    /// The most that such a solve should try for.
    fn detail_for_solving(&self) -> Detail {
        Detail::Full
    }

    /// Keeps a checked book, so that the [`Library`] has it under this name.
    fn keep_book(&self, _name: &str, _book: Rc<dyn Contents>) -> Later<'_, Result<()>> {
        Box::pin(std::future::ready(Err(Failure::bad_request("books cannot be kept here"))))
    }

    /// Where the data folder is. The site has none, and so none of the files below.
    fn data_folder(&self) -> Option<String> {
        None
    }

    /// The rule sets that the user keeps as files, in the order of their names.
    fn rules_files(&self) -> Vec<Result<UserFile>> {
        Vec::new()
    }

    /// The user's file of thresholds for Okey reviews.
    fn okey_thresholds_file(&self) -> Result<Option<UserFile>> {
        Ok(None)
    }
}

/// A file that SQLite can open, and that is removed when this is dropped.
pub trait ScratchFile {
    fn path(&self) -> &Path;

    fn fill(&self, contents: &dyn Contents) -> Result<()>;

    fn into_contents(self: Box<Self>) -> Result<Box<dyn Contents + Send>>;
}

/// The books of solved Okey openings.
pub trait Library: Send + Sync {
    /// The book that comes with hakem for the preset of this name.
    fn built_in(&self, preset: &str) -> Option<Arc<dyn BookSource>>;

    /// The [names](crate::okey::book_name) of the user's books, sorted.
    fn solved_names(&self) -> Vec<String> {
        Vec::new()
    }

    /// The user's book of this name, and where it is.
    fn solved(&self, name: &str) -> Result<Option<(String, Arc<dyn BookSource>)>>;
}

/// The chess engines: programs, or on the site one engine that runs in workers.
pub trait Engines {
    /// The engines that are there without being added. None is started.
    fn find(&self) -> Vec<PathBuf>;

    /// The program that a user means by `path`, and its size in bytes.
    fn locate(&self, path: &Path) -> (PathBuf, u64);

    /// How many engines should search at once.
    fn cores(&self) -> NonZeroUsize;

    /// A new set of processes, with none running yet.
    fn link(&self) -> Box<dyn EngineLink>;

    /// An engine that has just answered will soon be started again. A host on which that is slow
    /// can load it beforehand.
    fn expect_start(&self) {}
}

/// The engine processes of one use case. Dropping it ends them all.
pub trait EngineLink {
    fn execute(&mut self, command: EngineCommand);

    /// What has happened since the last call. If nothing has, it waits up to `timeout` for that.
    /// Even with no time to wait, a host with one thread lets its other work have a turn.
    fn wait(&mut self, timeout: Duration) -> Later<'_, Vec<EngineEvent>>;
}

/// A small text file of the user's.
pub struct UserFile {
    /// What to call it in a message.
    pub place: String,
    /// Its name without the ending.
    pub stem: String,
    pub text: String,
}
