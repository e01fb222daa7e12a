//! A replay for the page: progress while it runs, then the totals and the first matches.

use std::sync::atomic::Ordering;

use axum::Json;
use axum::response::Response;
use hakem_fair::Play;
use hakem_fair::replay::{Match, Replay, Search, Summary};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::server::error::{ApiError, ApiResult};
use crate::server::job;

/// The matches of one answer. All are counted, and `rest` leads to the next ones.
const MAX_LISTED: usize = 500;

/// The largest whole number that the page's JavaScript reads exactly.
const MAX_NONCE: u64 = (1 << 53) - 1;

#[derive(Deserialize, TS)]
pub struct ReplayRequest {
    play: Play,
    search: Search,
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

pub async fn run(Json(request): Json<ReplayRequest>) -> ApiResult<Response> {
    let mut replay = Replay::new(&request.play, &request.search)?;
    let last = *replay.nonces().end();
    if last > MAX_NONCE {
        let message = format!("the page takes nonces up to {MAX_NONCE}");
        return Err(ApiError::bad_input("large_nonce", message).with("limit", MAX_NONCE));
    }
    Ok(job::stream(move |updates| {
        let mut first_matches = Vec::new();
        while let Some(nonces) = replay.advance() {
            if updates.cancelled().load(Ordering::Relaxed) {
                return Ok(());
            }
            // One more than is listed shows where the rest begins.
            first_matches.extend(nonces.into_iter().take(MAX_LISTED + 1 - first_matches.len()));
            let (done, total) = replay.progress();
            updates.send(ReplayUpdate::Running { fraction: done as f64 / total as f64 });
        }
        updates.send(ReplayUpdate::Done {
            summary: replay.summary(),
            list: first_matches.iter().take(MAX_LISTED).map(|&n| replay.describe(n)).collect(),
            rest: first_matches.get(MAX_LISTED).map(|next| format!("{next}..{last}")),
        });
        Ok(())
    }))
}
