//! Reviews as files for other programs.

use std::io::{self, Write};

use hakem_chess::CsvWriter;
use serde::Deserialize;
use ts_rs::TS;

use super::ChessReport;
use crate::{App, Document, Result};

#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ExportFormat {
    Pgn,
    Json,
    Csv,
    CsvMoves,
}

/// Writes reviews one after another.
pub enum Exporter<W: Write> {
    Pgn(W),
    Json(W),
    Table(Box<CsvWriter<W>>),
}

impl<W: Write> Exporter<W> {
    /// A table that `is_file` starts with a byte-order mark, without which Excel garbles Turkish
    /// names. One that goes down a pipe has none, since a script would take it for text.
    pub fn new(format: ExportFormat, mut out: W, is_file: bool) -> io::Result<Self> {
        if is_file && matches!(format, ExportFormat::Csv | ExportFormat::CsvMoves) {
            out.write_all("\u{feff}".as_bytes())?;
        }
        Ok(match format {
            ExportFormat::Pgn => Self::Pgn(out),
            ExportFormat::Json => Self::Json(out),
            ExportFormat::Csv => Self::Table(Box::new(CsvWriter::of_games(out)?)),
            ExportFormat::CsvMoves => Self::Table(Box::new(CsvWriter::of_moves(out)?)),
        })
    }

    pub fn write(&mut self, report: &ChessReport) -> io::Result<()> {
        match self {
            Self::Pgn(out) => out.write_all(report.pgn.as_bytes()),
            Self::Json(out) => Ok(serde_json::to_writer(out, &report.short())?),
            Self::Table(table) => table.write(&report.review),
        }
    }
}

impl App {
    pub(crate) fn export_review(
        &self,
        id: i64,
        format: ExportFormat,
        thresholds: &str,
    ) -> Result<Document> {
        let media_type = match format {
            ExportFormat::Pgn => "application/x-chess-pgn; charset=utf-8",
            ExportFormat::Json => "application/json",
            ExportFormat::Csv | ExportFormat::CsvMoves => "text/csv; charset=utf-8",
        };
        let mut bytes = Vec::new();
        Exporter::new(format, &mut bytes, true)?.write(&self.chess_report(id, thresholds)?)?;
        Ok(Document::new(media_type, bytes))
    }
}
