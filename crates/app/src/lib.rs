//! Every use case of hakem, written once for its three hosts: the command line, the local server
//! and the site.
//!
//! - A use case is a method of [`App`], in the folder of its part. It fails with a [`Failure`].
//! - What lies outside, such as the store's file or a chess engine, is asked of the [`Host`].
//! - Work that takes long is a job, run by a [`JobRunner`]. On the site that is another worker, so
//!   that no key waits for it. A use case that runs one is `async`.
//! - The page reaches a use case through its line in the part's `calls.rs`.

mod backup;
mod bundle;
mod calls;
pub mod chess;
mod contents;
mod failure;
pub mod fair;
mod host;
mod job;
mod json;
mod limit;
mod lock;
pub mod okey;
mod runner;
mod settings_file;
pub mod store;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod typescript;

use std::sync::OnceLock;

pub use bundle::Bundle;
pub use calls::{Request, size_limit};
pub use contents::{Contents, Document, Reply, Upload};
pub use failure::{CommonFault, Failure, Result};
/// The one way to stop work: a flag that the work looks at.
pub use hakem_okey::Cancel;
pub use host::{EngineLink, Engines, Host, Later, Library, ScratchFile, UserFile};
pub use job::{JobQueue, Task};
pub use limit::SizeLimit;
pub use lock::lock;
pub use runner::JobRunner;
use store::Store;

/// The use cases, and what they keep between requests.
pub struct App {
    host: Box<dyn Host>,
    store: OnceLock<Store>,
    solves_ahead: okey::SolvesAhead,
    batches: chess::Batches,
    last_default_engine: chess::LastDefaultEngine,
}

impl App {
    pub fn new(host: impl Host + 'static) -> Self {
        Self {
            host: Box::new(host),
            store: OnceLock::new(),
            solves_ahead: okey::SolvesAhead::default(),
            batches: chess::Batches::default(),
            last_default_engine: chess::LastDefaultEngine::default(),
        }
    }

    /// The store is opened on first use, since many commands never need it.
    pub fn store(&self) -> Result<&Store> {
        if let Some(store) = self.store.get() {
            return Ok(store);
        }
        let store = self.host.open_store()?;
        Ok(self.store.get_or_init(|| store))
    }

    /// For a process that is about to exit: see [`Store::close`].
    pub fn close(&self) {
        self.store.get().into_iter().for_each(Store::close);
    }

    /// The store, unless using it would make it.
    fn existing_store(&self) -> Result<Option<&Store>> {
        self.host.has_store().then(|| self.store()).transpose()
    }
}
