//! Players' names and trends.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use hakem_chess::Model;
use serde::Deserialize;

use crate::server::error::{ApiError, ApiResult};
use crate::server::job;
use crate::store::Store;
use crate::store::chess::players::{self, PlayerTrends};

const SUGGESTED_NAMES: u32 = 200;
const MAX_JOINED: usize = 50;

pub async fn list(State(store): State<Arc<Store>>) -> ApiResult<Json<Vec<String>>> {
    job::blocking(move || Ok(Json(store.read(|db| players::most_frequent(db, SUGGESTED_NAMES))?)))
        .await
}

#[derive(Deserialize)]
pub struct TrendQuery {
    player: String,
    model: Model,
}

pub async fn trend(
    State(store): State<Arc<Store>>,
    Query(TrendQuery { player, model }): Query<TrendQuery>,
) -> ApiResult<Json<PlayerTrends>> {
    job::blocking(move || Ok(Json(store.read(|db| players::trends(db, &player, model))?))).await
}

pub async fn join(
    State(store): State<Arc<Store>>,
    Json(names): Json<Vec<String>>,
) -> ApiResult<Json<()>> {
    if names.len() > MAX_JOINED || names.iter().any(|name| name.trim().is_empty()) {
        let message = format!("give at most {MAX_JOINED} names, none of them empty");
        return Err(ApiError::bad_input("bad_request", message));
    }
    job::blocking(move || Ok(Json(store.write(|db| players::join(db, &names))?))).await
}

pub async fn separate(
    State(store): State<Arc<Store>>,
    Json(name): Json<String>,
) -> ApiResult<Json<()>> {
    job::blocking(move || Ok(Json(store.write(|db| players::separate(db, &name))?))).await
}
