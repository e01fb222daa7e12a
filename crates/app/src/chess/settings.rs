//! The choices that the page offers for a review.

use hakem_chess::{Analyst, Engine, Limit, Scoring};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ChessFault;
use crate::store::Store;
use crate::store::chess::engines::{self, KnownEngine};
use crate::{App, Failure, Result};

/// What there is to choose from.
#[derive(Serialize, TS)]
pub struct Setup {
    /// The default comes first.
    engines: Vec<KnownEngine>,
    /// The default thresholds, as a file to edit.
    thresholds: String,
}

/// How to analyse games.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// The paths of one or two known engines. With none, the file's own evaluations are used.
    engines: Vec<String>,
    depth: u8,
    /// The depth for searching errors again.
    recheck: Option<u8>,
    /// The text of a thresholds file.
    thresholds: String,
}

impl App {
    pub(crate) fn chess_setup(&self) -> Result<Setup> {
        Ok(Setup {
            engines: engines::known(self.store()?)?,
            thresholds: Scoring::default().to_toml(),
        })
    }
}

impl Settings {
    pub fn analyst(&self, store: &Store) -> Result<Analyst> {
        let depths = 1..=Limit::MAX_DEPTH;
        let is_deeper = |recheck: u8| recheck > self.depth && depths.contains(&recheck);
        if !depths.contains(&self.depth) || !self.recheck.is_none_or(is_deeper) {
            let message =
                format!("depths run from 1 to {}, and `recheck` is the deeper", depths.end());
            return Err(Failure::new(ChessFault::BadDepth { max: *depths.end() }, message));
        }
        let scoring = Scoring::from_toml(&self.thresholds).map_err(|error| {
            Failure::new(ChessFault::BadThresholds { detail: error.to_string() }, error)
        })?;
        let mut analyst = Analyst::new(self.engines(store)?);
        analyst.limit = Limit::Depth(self.depth);
        analyst.recheck = self.recheck.map(Limit::Depth);
        analyst.scoring = scoring;
        Ok(analyst)
    }

    /// A request only chooses among known engines: it can never name a program to run.
    fn engines(&self, store: &Store) -> Result<Vec<Engine>> {
        if self.engines.is_empty() {
            return Ok(Vec::new());
        }
        let mut known = engines::known(store)?;
        let chosen = self.engines.iter().map(|path| {
            let found = known.iter_mut().find(|known| known.path == *path);
            found.and_then(|known| known.engine.take()).ok_or_else(|| {
                let message = "each engine must be one that `hakem chess engines` lists, once";
                Failure::new(ChessFault::UnknownEngine, message)
            })
        });
        chosen.collect()
    }
}
