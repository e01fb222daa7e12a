//! A replay for the page: progress while it runs, then the totals and the first matches.

use hakem_fair::Play;
use hakem_fair::replay::{Match, NonceSearch, Replay, Search, Summary};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::FairFault;
use crate::job::{Job, Work};
use crate::{Failure, Lane, Result};

pub const REPLAY: Job<ReplayRequest, ()> =
    Job { name: "fair.replay", lane: Lane::Alone, work: run };

pub const FIND_NONCE: Job<VerifyRequest, NonceSearch> = Job {
    name: "fair.find_nonce",
    lane: Lane::Alone,
    work: |_, bet| Ok(bet.play.find_nonce(&bet.nonce, &bet.result.unwrap_or_default())?),
};

/// The matches of one answer. All are counted, and `rest` leads to the next ones.
const MAX_LISTED: usize = 500;

/// The largest whole number that the page's JavaScript reads exactly.
const MAX_NONCE: u64 = (1 << 53) - 1;

#[derive(Deserialize, TS)]
pub struct VerifyRequest {
    pub play: Play,
    pub nonce: String,
    /// The result that the user saw.
    pub result: Option<String>,
}

#[derive(Deserialize, TS)]
pub struct ReplayRequest {
    play: Play,
    search: Search,
    /// List the matches with the largest figure, not the first ones.
    #[serde(default)]
    largest_first: bool,
}

#[derive(Serialize, TS)]
#[serde(tag = "stage", rename_all = "snake_case")]
pub enum ReplayUpdate {
    Running {
        fraction: f64,
    },
    Done {
        summary: Summary,
        list: Vec<Match>,
        /// The nonces to replay for the matches that are not in the list.
        rest: Option<String>,
    },
}

/// Refuses a request that cannot be replayed, before any work is started for it.
pub fn check(request: &ReplayRequest) -> Result<Replay> {
    let replay = Replay::new(&request.play, &request.search)?;
    if request.largest_first && replay.summary().figure.is_none() {
        return Err(hakem_fair::Error::NoFigure { game: request.play.game }.into());
    }
    if *replay.nonces().end() > MAX_NONCE {
        let message = format!("the page takes nonces up to {MAX_NONCE}");
        return Err(Failure::new(FairFault::LargeNonce { limit: MAX_NONCE }, message));
    }
    Ok(replay)
}

fn run(work: &Work, request: ReplayRequest) -> Result<()> {
    let mut replay = check(&request)?;
    let last = *replay.nonces().end();
    let mut listed = Vec::new();
    while let Some(nonces) = replay.advance() {
        if work.cancel.is_cancelled() {
            return Ok(());
        }
        if request.largest_first {
            listed = replay.largest(listed.into_iter().chain(nonces), MAX_LISTED);
        } else {
            // One more than is listed shows where the rest begins.
            listed.extend(nonces.into_iter().take(MAX_LISTED + 1 - listed.len()));
        }
        let (done, total) = replay.progress();
        work.report(&ReplayUpdate::Running { fraction: done as f64 / total as f64 })?;
    }
    work.report(&ReplayUpdate::Done {
        summary: replay.summary(),
        list: listed.iter().take(MAX_LISTED).map(|&n| replay.describe(n)).collect(),
        rest: listed.get(MAX_LISTED).map(|next| format!("{next}..{last}")),
    })
}
