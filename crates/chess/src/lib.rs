//! Chess game review under several scoring models at once.
//!
//! An [`Importer`] reads games. An [`Analyst`] gathers their scores, from UCI engines or from the
//! file, into an [`Analysis`]. A [`Review`] says what each [`Model`] makes of those scores, which
//! errors are worth learning from, and the [`Reason`] for each.
//!
//! Modules depend one way. Each uses only those on the lines above its own:
//!
//! 1. `side`, `score`, `phase`
//! 2. `game`, `model`
//! 3. `skipped`, `opening`, `ruling`, `engine`
//! 4. `import`, `reason`
//! 5. `select`, `analysis`
//! 6. `listing`, `service`, `review`, `board`
//! 7. `export`, `habits`, `results`
#![warn(unreachable_pub)]

mod analysis;
mod board;
mod engine;
mod export;
mod game;
mod habits;
mod import;
mod listing;
mod model;
mod opening;
mod phase;
mod reason;
mod results;
mod review;
mod ruling;
mod score;
mod select;
pub mod service;
mod side;
mod skipped;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Analyst, Scheduler, SearchCache};
pub use board::{BoardError, BoardSearch, BoardView, Variation};
pub use engine::{
    Engine, EngineCommand, EngineError, EngineEvent, EngineId, Handshake, Instructions, Limit,
};
pub use export::{CsvWriter, ShortReview, annotated_pgn, bare_pgn, variations_pgn};
pub use game::{Game, GameInfo, Heading, PieceLetters, Site, Step, name_key};
pub use habits::{Habit, Habits, Slip};
pub use import::{Entry, ImportOptions, Importer, TextEncoding};
pub use listing::{GameList, Listing};
pub use model::{Model, Scoring, ScoringError};
pub use opening::Routine;
pub use results::{Results, ResultsCounter, Tally};
pub use review::{
    Accuracy, Attempt, AttemptOutcome, Bridge, BridgeError, Comparison, ErrorCount, Figure,
    Judgement, LabelChange, Lesson, Method, MoveReview, Puzzle, Review,
};
pub use select::{Selection, Survey};
pub use side::Side;
pub use skipped::{Problem, Skipped};
