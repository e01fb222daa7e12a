//! Gathers the scores that a review rests on, from engines or from the file.

mod cache;
mod doubt;
mod job;
mod plan;
mod scheduler;
mod stored;
mod swings;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::Search;
use crate::{Engine, EngineId, Game, Limit, Scoring};
pub use cache::SearchCache;
pub use scheduler::Scheduler;
pub(crate) use swings::{Depth, swing_between};

/// A game with all its scores. [`Review::new`](crate::Review::new) needs nothing else.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub(crate) game: Game,
    pub(crate) scoring: Scoring,
    /// One for each engine. With none, the scores are those in the game's file.
    pub(crate) runs: Vec<Run>,
}

impl Analysis {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The engine that the figures come from, unless they come from the file.
    pub fn engine(&self) -> Option<&EngineId> {
        self.runs.first().map(|run| &run.engine)
    }

    /// The same scores, to be labelled by other thresholds.
    pub fn relabelled(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// An analyst that judges with `engine` by the limits and thresholds of this analysis.
    pub fn analyst_with(&self, engine: Engine) -> Analyst {
        let usual = Analyst { scoring: self.scoring.clone(), ..Analyst::quick(vec![engine]) };
        match self.runs.first() {
            Some(&Run { limit, recheck, is_quick, .. }) => {
                Analyst { limit, recheck, is_quick, ..usual }
            }
            None => usual,
        }
    }
}

/// One engine's searches of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub engine: EngineId,
    pub limit: Limit,
    pub recheck: Option<Limit>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_quick: bool,
    /// The start, and the position after each move.
    pub searches: Vec<Search>,
    /// The deeper searches on either side of each flagged move, by the position's index.
    pub rechecks: BTreeMap<usize, Search>,
}

/// How games are analysed.
///
/// The results do not depend on `jobs`: each engine has one thread, and its hash is emptied at
/// fixed places.
#[derive(Clone, Debug)]
pub struct Analyst {
    /// The first gives the figures, and the others are compared with it. With none, the
    /// evaluations stored in each game are used.
    pub engines: Vec<Engine>,
    /// The limit for every position.
    pub limit: Limit,
    /// The limit for searching again around each move that some model calls an error.
    pub recheck: Option<Limit>,
    pub scoring: Scoring,
    /// How many searches run at once.
    pub jobs: NonZeroUsize,
    /// How long an answer may take before the engine is restarted. By default it grows with the limit.
    pub timeout: Option<Duration>,
    /// Whether the limits are spent as in [`Analyst::quick`]. If not, every position gets the
    /// whole limit and an empty hash.
    pub is_quick: bool,
    /// Whether [`Scheduler::take_preview`] gives the first game early. That costs one light pass over it.
    pub previews: bool,
}

impl Analyst {
    /// Depth 18, errors again at depth 22, the usual thresholds, and a search on every core.
    pub fn new(engines: Vec<Engine>) -> Self {
        let limit = Limit::default();
        Self {
            engines,
            limit,
            recheck: Some(limit.deeper()),
            scoring: Scoring::default(),
            jobs: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            timeout: None,
            is_quick: false,
            previews: false,
        }
    }

    /// The search that hakem makes by default. It takes theory and forced moves lightly, goes
    /// backwards through fixed stretches of the game with the hash kept, and searches again only
    /// around blunders and where a label is in doubt.
    pub fn quick(engines: Vec<Engine>) -> Self {
        let (limit, deeper) = plan::QUICK_LIMITS;
        Self { limit, recheck: Some(deeper), is_quick: true, ..Self::new(engines) }
    }
}
