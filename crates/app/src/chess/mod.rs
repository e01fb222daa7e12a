//! The use cases of chess.
//!
//! A review takes three steps on every host: [`Games`] are chosen, [`Choices`] become an analyst,
//! and a [`Batch`] tells of its results in [`BatchEvent`]s.

mod accounts;
mod attempt;
mod batch;
mod board;
mod calls;
mod engines;
mod export;
mod fault;
mod files;
mod games;
mod players;
mod practice;
mod report;
mod results;
mod reviewing;
mod settings;
mod stored;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod upload;

pub use accounts::{Connection, Exchanged, FetchRequest, Fetched};
pub(crate) use batch::Batches;
pub use batch::{Batch, BatchEvent};
pub(crate) use calls::CALLS;
pub use engines::KnownEngine;
pub(crate) use engines::LastDefaultEngine;
pub use export::{ExportFormat, Exporter};
pub use fault::ChessFault;
pub use files::GameFile;
pub use games::Games;
pub(crate) use practice::HABITS;
pub use practice::Practice;
pub use report::{BridgeRequest, ChessReport, StoredFigures};
pub use settings::{Choices, EngineChoice, Recheck, read_thresholds};
pub(crate) use upload::{HeldList, LISTING_JOBS};

pub use crate::store::chess::reviews::ListedReview;
