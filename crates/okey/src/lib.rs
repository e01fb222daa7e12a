//! An exact solver, adviser and reviewer for the Okey card game of Metin2.
//!
//! - The game: [`Card`], [`Move`], [`Position`] and [`Game`], under some [`Rules`].
//! - The best move: an [`Adviser`], which reads a [`Book`] early in a game and solves the rest live.
//!   A [`BookMaker`] solves the whole game to write one.
//! - How well a game was played: [`review()`].
//! - How other methods compare: [`MonteCarlo`] and [`selfplay()`].

#![warn(unreachable_pub)]

mod advice;
mod adviser;
mod book;
mod cancel;
mod card;
mod deck;
mod edge;
mod explain;
mod game;
mod guide;
mod mistake;
mod montecarlo;
mod moves;
mod next_cards;
mod notation;
mod outlook;
mod partition;
mod plan;
mod position;
mod record;
mod review;
mod rules;
mod selfplay;
mod sheet;
mod solver;
mod spread;
#[cfg(test)]
mod testing;

pub use advice::{Advice, Method, RankedMove};
pub use adviser::{AdviceError, Adviser};
pub use book::{Book, BookError, BookFit, BookMaker, BookSource};
pub use cancel::Cancel;
pub use card::{Card, CardSet, Colour};
pub use deck::{Deck, DeckError};
pub use edge::Edge;
pub use explain::{Reason, Why, explain, plan_in_words};
pub use game::{Game, Status, Step};
pub use guide::{Guide, Topic};
pub use mistake::MistakeKind;
pub use montecarlo::{Calibration, DeckCalibration, MonteCarlo, calibrate};
pub use moves::{Combination, Move};
pub use next_cards::{ChestAtStake, NextCard, NextCards};
pub use notation::{CardError, parse_cards};
pub use outlook::{Chances, Detail, Outlook};
pub use position::{Position, PositionError};
pub use record::{Record, RecordError, RecordFault};
pub use review::{Review, ReviewedMove, Stakes, review};
pub use rules::{Chest, Rules, RulesDraft, RulesError, RulesFault, ScoreTables};
pub use selfplay::{
    Comparison, Difference, Engine, EngineResults, Estimate, MoveTimes, SelfPlay, UnknownEngine,
    selfplay,
};
pub use sheet::{Sheet, SheetError, Slots};

/// A generator that gives the same numbers on every platform.
fn seeded(seed: u64) -> rand::rngs::ChaCha8Rng {
    rand::SeedableRng::seed_from_u64(seed)
}
