//! A batch as the page follows it, in steps.

use std::time::Duration;

use hakem_chess::{PieceLetters, Selection, Skipped, Survey};
use serde::Serialize;
use ts_rs::TS;
use web_time::Instant;

use super::settings::Settings;
use super::upload::game_files;
use super::{Batch, BatchEvent, ChessReport, Games, ListedReview};
use crate::{App, Cancel, Failure, Result, Upload};

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

/// A step of a batch.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Update {
    Progress {
        games: usize,
        fraction: f64,
        seconds_left: Option<f64>,
    },
    /// The first game after a pass that is not the last. It is not stored.
    Provisional {
        report: Box<ChessReport>,
    },
    Reviewed {
        summary: ListedReview,
    },
    Skipped {
        skipped: Skipped,
    },
    /// These stored reviews cannot be read, so their games are left out.
    Damaged {
        reviews: Vec<i64>,
    },
}

impl App {
    pub(super) async fn review_files(
        &self,
        files: Vec<Upload>,
        pieces: PieceLetters,
        selection: Selection,
        settings: Settings,
        send: &dyn Fn(Update),
        cancel: &Cancel,
    ) -> Result<()> {
        let games = self.games_in(game_files(files, pieces), selection)?;
        self.review_in_steps(&games, settings, true, send, cancel).await
    }

    /// Reviews the stored games of one player, or of all.
    pub(super) async fn review_again(
        &self,
        player: Option<String>,
        settings: Settings,
        send: &dyn Fn(Update),
        cancel: &Cancel,
    ) -> Result<()> {
        let games = self.stored_games(player.as_deref())?;
        self.review_in_steps(&games, settings, false, send, cancel).await
    }

    /// `previews` asks for [`Update::Provisional`].
    async fn review_in_steps(
        &self,
        games: &Games<'_>,
        settings: Settings,
        previews: bool,
        send: &dyn Fn(Update),
        cancel: &Cancel,
    ) -> Result<()> {
        let survey = games.survey()?;
        let mut analyst = self.analyst(settings.try_into()?).await?;
        analyst.previews = previews;
        if !games.damaged.is_empty() {
            send(Update::Damaged { reviews: games.damaged.clone() });
        }
        let started = Instant::now();
        let mut told: Option<Instant> = None;
        let forward = |event| {
            match event {
                BatchEvent::Finished(result) => send(finished(*result)?),
                BatchEvent::Provisional(report) => send(Update::Provisional { report }),
                BatchEvent::Progress(_) if told.is_some_and(|at| at.elapsed() < PROGRESS_EVERY) => {
                }
                BatchEvent::Progress(plies) => {
                    send(progress(plies, survey, started.elapsed()));
                    told = Some(Instant::now());
                }
            }
            Ok(())
        };
        let batch = Batch { analyst: &analyst, saves: true, cancel };
        self.review_games(batch, games.entries()?, forward).await.map(drop)
    }
}

fn finished(result: std::result::Result<ChessReport, Skipped>) -> Result<Update> {
    let unsaved = || Failure::internal("a review was not stored");
    Ok(match result {
        Ok(report) => Update::Reviewed { summary: report.summary().ok_or_else(unsaved)? },
        Err(skipped) => Update::Skipped { skipped },
    })
}

fn progress(plies: f64, survey: &Survey, spent: Duration) -> Update {
    let fraction = plies / survey.plies().max(1) as f64;
    // The first moments are mostly the engines starting, and tell little of the pace.
    let is_telling = spent.as_secs() >= 2 && fraction > 0.0;
    let seconds_left = is_telling.then(|| spent.as_secs_f64() * (1.0 - fraction) / fraction);
    Update::Progress { games: survey.games(), fraction, seconds_left }
}
