//! A file of games sent by the page. Its bytes are the body, and all else is JSON in the query.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Seek};
use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use futures_util::StreamExt;
use hakem_chess::{
    Entry, GameInfo, ImportOptions, Importer, PieceLetters, Selection, Skipped, Survey,
};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use tokio::io::AsyncWriteExt;
use ts_rs::TS;

use super::MAX_UPLOAD_BYTES;
use crate::server::error::{ApiError, ApiResult};
use crate::server::job;
use crate::store::chess::players;
use crate::store::{Store, StoreError};

/// How many games, skipped games and names a listing shows.
const SHOWN: usize = 100;

/// How to read an uploaded file, and which of its games to take.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Reading {
    name: String,
    pieces: PieceLetters,
    selection: Selection,
}

/// What a file holds.
#[derive(Default, Serialize, TS)]
pub struct Listing {
    /// The first of the selected games.
    games: Vec<GameInfo>,
    selected: usize,
    unselected: usize,
    /// The first of the games that cannot be read.
    skipped: Vec<Skipped>,
    skipped_count: usize,
    /// The most frequent names among `games`.
    players: Vec<String>,
}

pub fn from_json<'de, D: Deserializer<'de>, T: DeserializeOwned>(text: D) -> Result<T, D::Error> {
    serde_json::from_str(&String::deserialize(text)?).map_err(D::Error::custom)
}

/// The file lies on disk under no name, so nothing is left of it however the request ends.
pub struct Upload {
    file: File,
    reading: Reading,
}

impl Upload {
    pub async fn receive(reading: Reading, body: Body) -> ApiResult<Self> {
        let mut file = tokio::fs::File::from_std(tempfile::tempfile().map_err(unwritable)?);
        let mut chunks = body.into_data_stream();
        while let Some(chunk) = chunks.next().await {
            // A body fails when it passes the limit, or when no one is left to hear the answer.
            let chunk = chunk.map_err(|error| {
                ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", error)
                    .with("bytes", MAX_UPLOAD_BYTES)
            })?;
            file.write_all(&chunk).await.map_err(unwritable)?;
        }
        file.flush().await.map_err(unwritable)?;
        Ok(Self { file: file.into_std().await, reading })
    }

    pub fn survey(&self, store: &Store) -> ApiResult<Survey> {
        let mut selection = self.reading.selection.clone();
        for player in std::mem::take(&mut selection.players) {
            selection.players.extend(store.read(|db| players::names(db, &player))?);
        }
        let mut survey = Survey::new(selection);
        for entry in self.entries()? {
            entry?.iter().for_each(|game| survey.see(game));
        }
        Ok(survey)
    }

    /// Every game, from the start of the file.
    pub fn entries(&self) -> ApiResult<impl Iterator<Item = ApiResult<Entry>>> {
        (&self.file).rewind().map_err(ApiError::internal)?;
        let mut options = ImportOptions::default();
        options.pieces = self.reading.pieces;
        let games = Importer::new(&self.file, &self.reading.name, options);
        Ok(games.map(|entry| entry.map_err(|error| ApiError::bad_input("not_text", error))))
    }
}

fn unwritable(error: io::Error) -> ApiError {
    match error.kind() {
        io::ErrorKind::StorageFull => StoreError::Full.into(),
        _ => ApiError::internal(error),
    }
}

#[derive(Deserialize)]
pub struct ListQuery {
    #[serde(deserialize_with = "from_json")]
    reading: Reading,
}

pub async fn list(
    State(store): State<Arc<Store>>,
    Query(ListQuery { reading }): Query<ListQuery>,
    body: Body,
) -> ApiResult<Json<Listing>> {
    let upload = Upload::receive(reading, body).await?;
    job::blocking(move || {
        let survey = upload.survey(&store)?;
        let mut listing = Listing {
            selected: survey.games(),
            unselected: survey.unselected(),
            ..Listing::default()
        };
        for entry in survey.select(upload.entries()?) {
            match entry? {
                Ok(game) if listing.games.len() < SHOWN => listing.games.push(game.info()),
                Ok(_) => {}
                Err(skipped) => {
                    listing.skipped_count += 1;
                    listing.skipped.extend((listing.skipped_count <= SHOWN).then_some(skipped));
                }
            }
        }
        listing.players = frequent_names(&listing.games);
        Ok(Json(listing))
    })
    .await
}

fn frequent_names(games: &[GameInfo]) -> Vec<String> {
    let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
    for name in games.iter().flat_map(|game| [&game.white, &game.black]).filter(|name| *name != "?")
    {
        *counts.entry(name).or_default() += 1;
    }
    let mut names: Vec<&String> = counts.keys().copied().collect();
    names.sort_by_key(|name| std::cmp::Reverse(counts[name]));
    names.into_iter().take(SHOWN).cloned().collect()
}
