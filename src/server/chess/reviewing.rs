//! The routes that run engines. Each answers in steps, and stops when the page stops listening.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use hakem_chess::{Analysis, Attempt, Engine, Entry, Skipped, Survey};
use serde::{Deserialize, Serialize};
use tokio::sync::{Semaphore, SemaphorePermit};
use ts_rs::TS;

use super::settings::Settings;
use super::stored::load;
use super::upload::{Reading, Upload, from_json};
use crate::server::error::{ApiError, ApiResult};
use crate::server::job::{self, Updates};
use crate::store::Store;
use crate::store::chess::batch::{self, Batch, Listener};
use crate::store::chess::engines;
use crate::store::chess::reviews::{self, Report, Summary};

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

/// Each run has an engine on every core, so more runs at once would only fill the memory.
static RUNS: Semaphore = Semaphore::const_new(4);

/// A step of a batch.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Update {
    Progress { games: usize, fraction: f64, seconds_left: Option<f64> },
    Reviewed { summary: Summary },
    Skipped { skipped: Skipped },
}

#[derive(Deserialize)]
pub struct ReviewQuery {
    #[serde(deserialize_with = "from_json")]
    reading: Reading,
    #[serde(deserialize_with = "from_json")]
    settings: Settings,
}

pub async fn review(
    State(store): State<Arc<Store>>,
    Query(ReviewQuery { reading, settings }): Query<ReviewQuery>,
    body: Body,
) -> ApiResult<Response> {
    let upload = Upload::receive(reading, body).await?;
    Ok(job::stream(move |updates| {
        let survey = upload.survey(&store)?;
        run(&store, &settings, &survey, survey.select(upload.entries()?), updates)
    }))
}

#[derive(Deserialize)]
pub struct Again {
    player: Option<String>,
    settings: Settings,
}

pub async fn again(State(store): State<Arc<Store>>, Json(request): Json<Again>) -> Response {
    job::stream(move |updates| {
        let ids = store.read(|db| reviews::latest(db, request.player.as_deref()))?;
        let survey = batch::survey(&store, &ids)?;
        run(&store, &request.settings, &survey, batch::stored_games(&store, &ids), updates)
    })
}

fn run(
    store: &Store,
    settings: &Settings,
    survey: &Survey,
    games: impl Iterator<Item = ApiResult<Entry>>,
    updates: &Updates<Update>,
) -> ApiResult<()> {
    let _turn = take_turn()?;
    let analyst = settings.analyst(store)?;
    let mut page = Page { updates, survey, started: Instant::now(), told: None };
    Batch { store, analyst: &analyst, saves: true }.run(games, &mut page).map(drop)
}

fn take_turn() -> ApiResult<SemaphorePermit<'static>> {
    RUNS.try_acquire().map_err(|_| {
        let message = "too many reviews are running; wait for one to end";
        ApiError::new(StatusCode::TOO_MANY_REQUESTS, "engines_busy", message)
    })
}

struct Page<'a> {
    updates: &'a Updates<Update>,
    survey: &'a Survey,
    started: Instant,
    told: Option<Instant>,
}

impl Listener for Page<'_> {
    type Error = ApiError;

    fn result(&mut self, result: Result<Report, Skipped>) -> ApiResult<()> {
        self.updates.send(match result {
            Ok(report) => {
                let unsaved = || ApiError::internal("a review was not stored");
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
        !self.updates.cancelled().load(Ordering::Relaxed)
    }
}

#[derive(Deserialize)]
pub struct Tried {
    ply: usize,
    uci: String,
}

/// Answers at once with the move, and again with its outcome if that takes a search.
pub async fn attempt(
    State(store): State<Arc<Store>>,
    Path(id): Path<i64>,
    Json(Tried { ply, uci }): Json<Tried>,
) -> Response {
    job::stream(move |updates| {
        let analysis = load(&store, id)?;
        let attempt = Attempt::new(&analysis, ply, &uci)
            .ok_or_else(|| ApiError::bad_input("illegal_move", "the move is illegal there"))?;
        updates.send(attempt.clone());
        let Some(question) = attempt.question() else { return Ok(()) };
        let Some(engine) = engine_for(&store, &analysis)? else { return Ok(()) };
        let _turn = take_turn()?;
        let batch = Batch { store: &store, analyst: &analysis.analyst_with(engine), saves: false };
        batch.run([Ok(Ok(question))].into_iter(), &mut Settler { attempt, updates }).map(drop)
    })
}

/// The engine that made the review if it is still there, and otherwise the default.
fn engine_for(store: &Store, analysis: &Analysis) -> ApiResult<Option<Engine>> {
    let working = engines::known(store)?.into_iter().filter_map(|known| known.engine);
    Ok(working.min_by_key(|engine| Some(engine.id()) != analysis.engine()))
}

struct Settler<'a> {
    attempt: Attempt,
    updates: &'a Updates<Attempt>,
}

impl Listener for Settler<'_> {
    type Error = ApiError;

    fn result(&mut self, result: Result<Report, Skipped>) -> ApiResult<()> {
        let report = result.map_err(|skipped| ApiError::internal(skipped.reason))?;
        self.attempt.settle(&report.review);
        self.updates.send(self.attempt.clone());
        Ok(())
    }

    fn proceed(&mut self, _: f64) -> bool {
        !self.updates.cancelled().load(Ordering::Relaxed)
    }
}
