//! UCI engines: finding them, talking to one, and running many at once.

mod find;
mod pool;
mod process;
mod search;
mod uci;

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use find::{INSTALL_ADVICE, find_engines};
pub(crate) use pool::{Pool, Request};
use process::Process;
pub use search::Limit;
pub(crate) use search::{Iteration, Query, Search};

/// The size of each engine's hash table. Scores depend on it, so it is part of every stamp.
pub(crate) const HASH_MB: u32 = 16;

const RECOMMENDED_STOCKFISH: u32 = 18;

/// Who an engine says it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct EngineId {
    /// Such as `Stockfish`.
    pub name: String,
    /// Such as `18`. Empty if the engine gives none.
    pub version: String,
    /// The file names of its neural networks.
    pub network: Option<String>,
    /// Whether it reports its own chances of a win, a draw and a loss.
    pub has_wdl: bool,
    /// Whether it plays Chess960.
    pub has_chess960: bool,
}

impl EngineId {
    /// The name and the version.
    pub fn title(&self) -> String {
        format!("{} {}", self.name, self.version).trim_end().to_owned()
    }

    /// Whether this is a Stockfish from before the recommended version.
    pub fn is_outdated(&self) -> bool {
        let major = self.version.split(['.', ' ']).next().and_then(|n| n.parse::<u32>().ok());
        self.name == "Stockfish" && major.is_some_and(|major| major < RECOMMENDED_STOCKFISH)
    }
}

/// A program that has answered as a UCI engine.
#[derive(Clone, Debug)]
pub struct Engine {
    path: PathBuf,
    id: EngineId,
    /// The size of its file, which tells apart two builds that give the same name.
    bytes: u64,
}

impl Engine {
    /// Starts the program once to ask who it is. A `.js` file is run by Node. The program gets
    /// `timeout` to answer, or half a minute.
    pub fn probe(path: &Path, timeout: Option<Duration>) -> Result<Self, EngineError> {
        let path = find::locate(path);
        let id = Process::start(&path, timeout, &|| false)?.id().clone();
        let bytes = path.metadata().map_or(0, |file| file.len());
        Ok(Self { path, id, bytes })
    }

    /// Where the program is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Who it is.
    pub fn id(&self) -> &EngineId {
        &self.id
    }

    /// Everything about this engine that a score depends on.
    pub(crate) fn cache_key(&self) -> String {
        let network = self.id.network.as_deref().unwrap_or_default();
        format!("{}|{network}|{}|hash {HASH_MB}", self.id.title(), self.bytes)
    }
}

/// Why an engine gave no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages are the documentation")]
pub enum EngineError {
    #[error("it could not be started: {0}")]
    Start(std::io::Error),
    #[error("it stopped before it had answered as a UCI engine")]
    Died,
    #[error("it gave no UCI answer within {:.0} s", .0.as_secs_f64())]
    Hung(Duration),
    #[error("it answered with {0}")]
    Nonsense(&'static str),
    #[error("it was cancelled")]
    Cancelled,
}
