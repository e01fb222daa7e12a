//! Stored reviews: listing, showing, exporting and removing them.

use std::io;

use hakem_chess::{Analysis, CsvWriter, annotated_pgn};
use serde::Deserialize;

use crate::store::chess::reviews::{self, Report, Summary};
use crate::{App, Document, Failure, Result};

const MAX_LISTED: u32 = 10_000;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Pgn,
    Json,
    Csv,
    CsvMoves,
}

impl App {
    pub fn chess_history(&self, player: Option<&str>, last: Option<u32>) -> Result<Vec<Summary>> {
        let limit = last.unwrap_or(MAX_LISTED).min(MAX_LISTED);
        Ok(self.store()?.read(|db| reviews::list(db, player, limit))?)
    }

    pub fn chess_report(&self, id: i64) -> Result<Report> {
        Ok(Report::new(Some(id), self.analysis(id)?))
    }

    pub fn forget_review(&self, id: i64) -> Result<()> {
        let existed = self.store()?.write(|db| reviews::forget(db, id))?;
        existed.then_some(()).ok_or_else(Failure::not_found)
    }

    pub(crate) fn export_review(&self, id: i64, format: Format) -> Result<Document> {
        let media_type = match format {
            Format::Pgn => "application/x-chess-pgn; charset=utf-8",
            Format::Json => "application/json",
            Format::Csv | Format::CsvMoves => "text/csv; charset=utf-8",
        };
        Ok(Document::new(media_type, write(&self.chess_report(id)?, format)?))
    }

    pub(super) fn analysis(&self, id: i64) -> Result<Analysis> {
        self.store()?.read(|db| reviews::load(db, id))?.ok_or_else(Failure::not_found)
    }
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
