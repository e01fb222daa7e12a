//! Chess game review under several scoring models at once.
//!
//! An [`Importer`] reads games. An [`Analyst`] gathers their scores, from UCI engines or from the
//! file, into an [`Analysis`]. A [`Review`] says what each [`Model`] makes of those scores, why
//! the models differ, and which errors are beyond dispute.

mod analysis;
mod engine;
mod export;
mod game;
mod import;
mod model;
mod origin;
mod phase;
mod review;
mod score;
mod select;
pub mod service;
mod side;
mod skipped;

pub use analysis::{Analysis, Analyst, Host, Scheduler, StoredAnalysis, Unreadable};
pub use engine::{
    Engine, EngineCommand, EngineError, EngineEvent, EngineId, Handshake, INSTALL_ADVICE, Limit,
    Processes, Turn, find_engines,
};
pub use export::{CsvWriter, annotated_pgn};
pub use game::{Game, GameInfo, Place};
pub use import::{
    Entry, ImportNote, ImportOptions, Importer, PieceLetters, TextEncoding, UnknownEncoding,
};
pub use model::{ByModel, Model, Scoring, ScoringError, Verdict};
pub use origin::{Site, SiteAccuracy};
pub use phase::{Division, Phase};
pub use review::{
    Accuracy, Attempt, AttemptOutcome, Cause, Caveat, ComparedMove, Comparison, DepthFigures,
    ErrorCount, Explanation, Judgement, LabelChange, LabelCounts, Lesson, ModelFigures, MoveReview,
    Note, PhaseFigures, Review, SideFigures, Step,
};
pub use score::Score;
pub use select::{Day, DayError, Selection, Survey, name_key};
pub use side::{BySide, Side};
pub use skipped::{Problem, Skipped};
