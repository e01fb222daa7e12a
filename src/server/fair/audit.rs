//! An audit for the page. It is opened with its seeds, fed a file at a time, and then queried.
//! It lives in memory only, until it is closed or pushed out by newer ones.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::{Arc, Mutex};

use axum::body::{Body, BodyDataStream, Bytes};
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{delete, post};
use axum::{Json, Router};
use futures_util::StreamExt;
use hakem_fair::audit::{Audit, Bet, Filter, Keyring, Summary};
use serde::{Deserialize, Serialize};
use tokio::runtime::Handle;
use ts_rs::TS;

use crate::lock::lock;
use crate::server::error::{ApiError, ApiResult};
use crate::server::guard::limit_body;
use crate::server::job;

const MAX_LIST_BYTES: usize = 16 << 20;
/// A busy day's archive has a few megabytes. A file is streamed, so its size costs no memory.
const MAX_ARCHIVE_BYTES: usize = 2_000 << 20;
const MAX_OPEN_AUDITS: usize = 4;
const BETS_PER_PAGE: usize = 25;

pub fn routes() -> Router {
    let queries = Router::new()
        .route("/audits", post(open))
        .route("/audits/{id}", delete(close))
        .route("/audits/{id}/summary", post(summary))
        .route("/audits/{id}/bets", post(bets))
        .route("/audits/{id}/export/{format}", post(export));
    let uploads = Router::new().route("/audits/{id}/files", post(upload));
    limit_body(queries, MAX_LIST_BYTES)
        .merge(limit_body(uploads, MAX_ARCHIVE_BYTES))
        .with_state(Audits::default())
}

type Shared<T> = Arc<Mutex<T>>;

/// The open audits by id, oldest first.
#[derive(Clone, Default)]
struct Audits(Shared<VecDeque<(u32, Shared<Audit>)>>);

impl Audits {
    /// Runs `work` on an audit, off the server's threads.
    async fn with<T: Send + 'static>(
        &self,
        id: u32,
        work: impl FnOnce(&mut Audit) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        let found = lock(&self.0).iter().find(|open| open.0 == id).map(|open| open.1.clone());
        let audit = found.ok_or_else(|| {
            ApiError::new(StatusCode::NOT_FOUND, "audit_closed", "this audit is no longer open")
        })?;
        job::blocking(move || work(&mut lock(&audit))).await
    }
}

/// Two pasted lists. Notes on them have `seeds` or `hashes` as their source.
#[derive(Deserialize, TS)]
pub struct NewAudit {
    seeds: String,
    hashes: String,
}

async fn open(State(audits): State<Audits>, Json(lists): Json<NewAudit>) -> ApiResult<Json<u32>> {
    job::blocking(move || {
        let mut keyring = Keyring::default();
        keyring.add_seeds("seeds", &lists.seeds);
        keyring.add_saved_hashes("hashes", &lists.hashes);
        // Random, so that a page left open over a restart cannot meet another's audit.
        let id = getrandom::u32().map_err(ApiError::internal)?;
        let mut open = lock(&audits.0);
        if open.len() == MAX_OPEN_AUDITS {
            open.pop_front();
        }
        open.push_back((id, Arc::new(Mutex::new(Audit::new(keyring)))));
        Ok(Json(id))
    })
    .await
}

async fn close(State(audits): State<Audits>, Path(id): Path<u32>) -> Json<()> {
    lock(&audits.0).retain(|open| open.0 != id);
    Json(())
}

#[derive(Deserialize)]
struct FileName {
    name: String,
}

/// Answers with the number of distinct bets so far.
async fn upload(
    State(audits): State<Audits>,
    Path(id): Path<u32>,
    Query(FileName { name }): Query<FileName>,
    body: Body,
) -> ApiResult<Json<usize>> {
    let mut upload = Upload { chunks: body.into_data_stream(), unread: Bytes::new() };
    let read = move |audit: &mut Audit| {
        audit.read(&name, &mut upload);
        // A browser takes an answer that comes in mid-upload for a broken connection.
        let _ = io::copy(&mut upload, &mut io::sink());
        Ok(Json(audit.bet_count()))
    };
    audits.with(id, read).await
}

/// A request's body as a reader, for use on a blocking thread.
struct Upload {
    chunks: BodyDataStream,
    unread: Bytes,
}

impl Read for Upload {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.unread.is_empty() {
            let Some(chunk) = Handle::current().block_on(self.chunks.next()) else { return Ok(0) };
            self.unread = chunk.map_err(io::Error::other)?;
        }
        let count = buffer.len().min(self.unread.len());
        buffer[..count].copy_from_slice(&self.unread.split_to(count));
        Ok(count)
    }
}

async fn summary(
    State(audits): State<Audits>,
    Path(id): Path<u32>,
    Json(filter): Json<Filter>,
) -> ApiResult<Json<Summary>> {
    audits.with(id, move |audit| Ok(Json(audit.select(&filter)?.summary()))).await
}

#[derive(Deserialize, TS)]
pub struct BetsRequest {
    filter: Filter,
    /// From 0.
    page: usize,
}

#[derive(Serialize, TS)]
pub struct BetsPage {
    bets: Vec<Bet>,
    /// The bets that pass the filter, on all pages.
    total: usize,
    pages: usize,
}

async fn bets(
    State(audits): State<Audits>,
    Path(id): Path<u32>,
    Json(BetsRequest { filter, page }): Json<BetsRequest>,
) -> ApiResult<Json<BetsPage>> {
    let list = move |audit: &mut Audit| {
        let selection = audit.select(&filter)?;
        let total = selection.bets().count();
        let bets = selection.bets().skip(page.saturating_mul(BETS_PER_PAGE)).take(BETS_PER_PAGE);
        let pages = total.div_ceil(BETS_PER_PAGE);
        Ok(Json(BetsPage { bets: bets.cloned().collect(), total, pages }))
    };
    audits.with(id, list).await
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Csv,
    Json,
}

async fn export(
    State(audits): State<Audits>,
    Path((id, format)): Path<(u32, Format)>,
    Json(filter): Json<Filter>,
) -> ApiResult<impl IntoResponse> {
    let write = move |audit: &mut Audit| {
        let selection = audit.select(&filter)?;
        let mut file = Vec::new();
        let (media_type, written) = match format {
            Format::Csv => ("text/csv; charset=utf-8", selection.write_csv(&mut file)),
            Format::Json => {
                let written = serde_json::to_writer(&mut file, &selection.document());
                ("application/json", written.map_err(io::Error::from))
            }
        };
        written.map_err(ApiError::internal)?;
        Ok(([(header::CONTENT_TYPE, media_type)], file))
    };
    audits.with(id, write).await
}
