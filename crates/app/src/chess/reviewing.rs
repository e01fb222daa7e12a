//! The use cases that run engines. Each answers in steps.

use std::sync::Arc;
use std::sync::LazyLock;
use std::time::Duration;

use hakem_chess::{Analysis, Attempt, Engine, Entry, Skipped, Survey};
use serde::Serialize;
use ts_rs::TS;
use web_time::Instant;

use super::ChessFault;
use super::batch::{self, Batch, Listener};
use super::settings::Settings;
use super::upload::Upload;
use crate::routes::Updates;
use crate::store::Store;
use crate::store::chess::engines;
use crate::store::chess::reviews::{self, Report, Summary};
use crate::{App, Cancel, Failure, Result};

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

/// Each run has an engine on every core, so more runs at once would only fill the memory.
const MAX_RUNS: usize = 4;

/// Each run holds a clone.
static RUNS: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

/// A step of a batch.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Update {
    Progress { games: usize, fraction: f64, seconds_left: Option<f64> },
    Reviewed { summary: Summary },
    Skipped { skipped: Skipped },
}

impl App {
    pub(crate) fn review_upload(
        &self,
        upload: &Upload,
        settings: &Settings,
        updates: &Updates<Update>,
        cancel: &Cancel,
    ) -> Result<()> {
        let store = self.store()?;
        let survey = upload.survey(store)?;
        run(store, settings, &survey, survey.select(upload.entries()?), updates, cancel)
    }

    pub(crate) fn review_again(
        &self,
        player: Option<&str>,
        settings: &Settings,
        updates: &Updates<Update>,
        cancel: &Cancel,
    ) -> Result<()> {
        let store = self.store()?;
        let ids = store.read(|db| reviews::latest(db, player))?;
        let survey = batch::survey(store, &ids)?;
        run(store, settings, &survey, batch::stored_games(store, &ids), updates, cancel)
    }

    /// Answers at once with the move, and again with its outcome if that takes a search.
    pub(crate) fn attempt(
        &self,
        id: i64,
        ply: usize,
        uci: &str,
        updates: &Updates<Attempt>,
        cancel: &Cancel,
    ) -> Result<()> {
        let (store, analysis) = (self.store()?, self.analysis(id)?);
        let attempt = Attempt::new(&analysis, ply, uci)
            .ok_or_else(|| Failure::new(ChessFault::IllegalMove, "the move is illegal there"))?;
        updates.send(attempt.clone());
        let Some(question) = attempt.question() else { return Ok(()) };
        let Some(engine) = engine_for(store, &analysis)? else { return Ok(()) };
        let _turn = take_turn()?;
        let batch = Batch { store, analyst: &analysis.analyst_with(engine), saves: false };
        batch
            .run([Ok(Ok(question))].into_iter(), &mut Settler { attempt, updates, cancel })
            .map(drop)
    }
}

fn run(
    store: &Store,
    settings: &Settings,
    survey: &Survey,
    games: impl Iterator<Item = Result<Entry>>,
    updates: &Updates<Update>,
    cancel: &Cancel,
) -> Result<()> {
    let _turn = take_turn()?;
    let analyst = settings.analyst(store)?;
    let mut page = Page { updates, cancel, survey, started: Instant::now(), told: None };
    Batch { store, analyst: &analyst, saves: true }.run(games, &mut page).map(drop)
}

fn take_turn() -> Result<Arc<()>> {
    let turn = Arc::clone(&RUNS);
    let message = "too many reviews are running; wait for one to end";
    let is_free = Arc::strong_count(&turn) <= 1 + MAX_RUNS;
    is_free.then_some(turn).ok_or_else(|| Failure::new(ChessFault::EnginesBusy, message))
}

struct Page<'a> {
    updates: &'a Updates<'a, Update>,
    cancel: &'a Cancel,
    survey: &'a Survey,
    started: Instant,
    told: Option<Instant>,
}

impl Listener for Page<'_> {
    type Error = Failure;

    fn result(&mut self, result: std::result::Result<Report, Skipped>) -> Result<()> {
        self.updates.send(match result {
            Ok(report) => {
                let unsaved = || Failure::internal("a review was not stored");
                Update::Reviewed { summary: report.summary().ok_or_else(unsaved)? }
            }
            Err(skipped) => Update::Skipped { skipped },
        });
        Ok(())
    }

    fn proceed(&mut self, plies: f64) -> bool {
        if self.told.is_none_or(|told| told.elapsed() >= PROGRESS_EVERY) {
            let fraction = plies / self.survey.plies().max(1) as f64;
            let spent = self.started.elapsed().as_secs_f64();
            // The first moments are mostly the engines starting, and tell little of the pace.
            let is_telling = spent > 2.0 && fraction > 0.0;
            let seconds_left = is_telling.then(|| spent * (1.0 - fraction) / fraction);
            self.updates.send(Update::Progress {
                games: self.survey.games(),
                fraction,
                seconds_left,
            });
            self.told = Some(Instant::now());
        }
        !self.cancel.is_cancelled()
    }
}

/// The engine that made the review if it is still there, and otherwise the default.
fn engine_for(store: &Store, analysis: &Analysis) -> Result<Option<Engine>> {
    let working = engines::known(store)?.into_iter().filter_map(|known| known.engine);
    Ok(working.min_by_key(|engine| Some(engine.id()) != analysis.engine()))
}

struct Settler<'a> {
    attempt: Attempt,
    updates: &'a Updates<'a, Attempt>,
    cancel: &'a Cancel,
}

impl Listener for Settler<'_> {
    type Error = Failure;

    fn result(&mut self, result: std::result::Result<Report, Skipped>) -> Result<()> {
        let report = result.map_err(|skipped| Failure::internal(skipped.reason))?;
        self.attempt.settle(&report.review);
        self.updates.send(self.attempt.clone());
        Ok(())
    }

    fn proceed(&mut self, _: f64) -> bool {
        !self.cancel.is_cancelled()
    }
}
