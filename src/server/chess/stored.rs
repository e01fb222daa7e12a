//! Stored reviews: listing, showing, exporting and removing them.

use std::io;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use hakem_chess::{Analysis, CsvWriter, annotated_pgn};
use serde::Deserialize;

use crate::server::error::{ApiError, ApiResult};
use crate::server::job;
use crate::store::Store;
use crate::store::chess::reviews::{self, Report, Summary};

const MAX_LISTED: u32 = 10_000;

pub fn load(store: &Store, id: i64) -> ApiResult<Analysis> {
    store.read(|db| reviews::load(db, id))?.ok_or_else(ApiError::not_found)
}

#[derive(Deserialize)]
pub struct ListQuery {
    player: Option<String>,
    last: Option<u32>,
}

pub async fn list(
    State(store): State<Arc<Store>>,
    Query(ListQuery { player, last }): Query<ListQuery>,
) -> ApiResult<Json<Vec<Summary>>> {
    let limit = last.unwrap_or(MAX_LISTED).min(MAX_LISTED);
    job::blocking(move || Ok(Json(store.read(|db| reviews::list(db, player.as_deref(), limit))?)))
        .await
}

pub async fn show(State(store): State<Arc<Store>>, Path(id): Path<i64>) -> ApiResult<Json<Report>> {
    job::blocking(move || Ok(Json(Report::new(Some(id), load(&store, id)?)))).await
}

pub async fn forget(State(store): State<Arc<Store>>, Path(id): Path<i64>) -> ApiResult<Json<()>> {
    let existed = job::blocking(move || Ok(store.write(|db| reviews::forget(db, id))?)).await?;
    existed.then_some(Json(())).ok_or_else(ApiError::not_found)
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Pgn,
    Json,
    Csv,
    CsvMoves,
}

pub async fn export(
    State(store): State<Arc<Store>>,
    Path((id, format)): Path<(i64, Format)>,
) -> ApiResult<impl IntoResponse> {
    let document = job::blocking(move || {
        write(&Report::new(Some(id), load(&store, id)?), format).map_err(ApiError::internal)
    });
    let kind = match format {
        Format::Pgn => "application/x-chess-pgn; charset=utf-8",
        Format::Json => "application/json",
        Format::Csv | Format::CsvMoves => "text/csv; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], document.await?))
}

fn write(report: &Report, format: Format) -> io::Result<Vec<u8>> {
    // Without the byte-order mark, Excel garbles Turkish names.
    let mut table = "\u{feff}".as_bytes().to_vec();
    match format {
        Format::Pgn => return Ok(annotated_pgn(&report.analysis, &report.review).into_bytes()),
        Format::Json => return Ok(serde_json::to_vec(report)?),
        Format::Csv => CsvWriter::of_games(&mut table)?.write(&report.review)?,
        Format::CsvMoves => CsvWriter::of_moves(&mut table)?.write(&report.review)?,
    }
    Ok(table)
}
