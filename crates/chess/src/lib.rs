//! Chess game review under several scoring models at once.
//!
//! An [`Importer`] reads games. An [`Analyst`] gathers their scores, from UCI engines or from the
//! file, into an [`Analysis`]. A [`Review`] says what each [`Model`] makes of those scores, which
//! errors are worth learning from, and the [`Reason`] for each.

mod analysis;
mod date;
mod engine;
mod export;
mod game;
mod habits;
mod import;
mod model;
mod opening;
mod origin;
mod phase;
mod reason;
mod review;
mod ruling;
mod score;
mod select;
pub mod service;
mod side;
mod skipped;

pub use analysis::{Analysis, Analyst, Host, Scheduler, StoredAnalysis, Unreadable};
pub use engine::{
    Engine, EngineCommand, EngineError, EngineEvent, EngineId, Handshake, INSTALL_ADVICE, Limit,
    Processes, Turn, find_engines, locate_engine,
};
pub use export::{CsvWriter, annotated_pgn};
pub use game::{Game, GameInfo, Place};
pub use habits::{Habit, HabitKind, Habits, Rates, Recall, Slip};
pub use import::{
    Entry, ImportNote, ImportOptions, Importer, PieceLetters, TextEncoding, UnknownEncoding,
};
pub use model::{ByModel, Model, Scoring, ScoringError, Verdict};
pub use opening::{Opening, Routine};
pub use origin::{Site, SiteAccuracy};
pub use phase::{Division, Phase};
pub use reason::{Man, Motif, Point, Reason, Tactic};
pub use review::{
    Accuracy, Attempt, AttemptOutcome, Bridge, BridgeError, BridgeMove, Cause, Caveat,
    ComparedMove, Comparison, DepthFigures, ErrorCount, Explanation, Factor, Figure, Judgement,
    LabelChange, LabelCounts, Lesson, Method, ModelFigures, MoveReview, Note, Part, PhaseFigures,
    Puzzle, Review, SideFigures, Step, Term,
};
pub use ruling::Draw;
pub use score::Score;
pub use select::{Day, DayError, Selection, Survey, name_key};
pub use side::{BySide, Side};
pub use skipped::{Problem, Skipped};
