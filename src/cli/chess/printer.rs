//! Prints games as they come, so that memory does not grow with their number.

use std::fmt;
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use hakem_app::App;
use hakem_app::chess::{ChessReport, ExportFormat, Exporter};
use hakem_chess::{Problem, Skipped};
use serde::Serialize;
use tempfile::SpooledTempFile;

use super::accounts::Downloads;
use super::report;
use crate::cli::output::{Output, note};
use crate::cli::output_file::{OutputFile, Replace};
use crate::cli::terminal::{self, Inert};
use crate::native::files;

/// The skipped games of a JSON document wait in memory up to this many bytes, and then on disk.
const SKIPPED_IN_MEMORY: usize = 1 << 20;

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file, in UTF-8; a CSV gets the mark that Excel needs
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    replace: Replace,
}

impl Destination {
    /// Nothing stands for standard output.
    pub fn file(&self) -> Result<Option<OutputFile>> {
        let name = self.output.as_ref().filter(|name| !files::is_stdio(name));
        name.map(|name| OutputFile::new(name, self.replace)).transpose()
    }
}

/// The JSON document `{"games": [...], "skipped": [...], ...}`, or plain text.
pub struct Document {
    out: BufWriter<Box<dyn Write>>,
    /// The output file, and the nameless one in which its text waits until it is whole.
    file: Option<(OutputFile, File)>,
    is_json: bool,
    waiting: BufWriter<SpooledTempFile>,
    games: usize,
    skipped: usize,
    first_skipped: Option<Skipped>,
    pub downloads: Downloads,
}

impl Document {
    pub fn open(output: Output, file: Option<&File>) -> io::Result<Self> {
        let mut out = BufWriter::with_capacity(1 << 16, writer(file)?);
        if output.is_json() {
            out.write_all(br#"{"games":["#)?;
        }
        let waiting = BufWriter::new(SpooledTempFile::new(SKIPPED_IN_MEMORY));
        Ok(Self {
            out,
            file: None,
            is_json: output.is_json(),
            waiting,
            games: 0,
            skipped: 0,
            first_skipped: None,
            downloads: Downloads::default(),
        })
    }

    pub fn game(
        &mut self,
        game: &impl Serialize,
        readable: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.is_json {
            append(&mut self.out, self.games, game)?;
        } else {
            readable(&mut self.out)?;
        }
        self.games += 1;
        Ok(())
    }

    /// On a terminal, a note comes after the rows before it.
    pub fn note(&mut self, text: fmt::Arguments) -> io::Result<()> {
        if !self.is_json {
            self.out.flush()?;
        }
        note(text);
        Ok(())
    }

    pub fn skip(&mut self, skipped: &Skipped) -> io::Result<()> {
        if self.is_json {
            append(&mut self.waiting, self.skipped, skipped)?;
        } else {
            self.note(format_args!("Skipped {}", with_remedy(skipped)))?;
        }
        self.skipped += 1;
        self.first_skipped.get_or_insert_with(|| skipped.clone());
        Ok(())
    }

    /// Ends the document. It is an error if it holds no game, unless the run was cancelled first.
    pub fn close(mut self, unselected: usize, cancelled: bool) -> Result<()> {
        if self.is_json {
            self.out.write_all(br#"],"skipped":["#)?;
            self.waiting.rewind()?;
            io::copy(self.waiting.get_mut(), &mut self.out)?;
            writeln!(self.out, r#"],"unselected":{unselected},"cancelled":{cancelled}}}"#)?;
        }
        self.out.flush()?;
        ensure!(!cancelled, "cancelled; the same command resumes where this one stopped");
        if let Some(interruption) = self.downloads.interruption {
            bail!(interruption);
        }
        if self.games == 0 && self.downloads.has_reviewed {
            return Ok(());
        }
        if let (0, Some(first)) = (self.games, &self.first_skipped) {
            let first = with_remedy(first);
            ensure!(unselected == 0, "no game that can be read is selected; skipped {first}");
            bail!("every game was skipped, starting with {first}");
        }
        ensure!(
            self.games > 0 || unselected == 0,
            "none of the {unselected} games is selected; `hakem chess list FILE` shows them"
        );
        ensure!(self.games > 0, "no chess game was found");
        if let Some((file, text)) = &mut self.file {
            text.rewind()?;
            file.write(|out| io::copy(text, out).map(drop))?;
        }
        if self.skipped + unselected > 0 {
            let Self { games, skipped, .. } = self;
            note(format_args!(
                "Games: {games} shown, {skipped} skipped, {unselected} not selected."
            ));
        }
        Ok(())
    }
}

/// A saved report is shown on a terminal later, so it is made inert too.
fn writer(file: Option<&File>) -> io::Result<Box<dyn Write>> {
    Ok(match file {
        Some(file) => Box::new(Inert::new(file.try_clone()?)),
        None => Box::new(terminal::out()),
    })
}

fn export_writer(file: Option<&File>) -> io::Result<Box<dyn Write>> {
    Ok(match file {
        Some(file) => Box::new(file.try_clone()?),
        None => terminal::out_for_export(),
    })
}

fn with_remedy(skipped: &Skipped) -> String {
    match skipped.problem {
        Problem::AmbiguousLetters { .. } => format!("{skipped}; say which with --pieces"),
        Problem::ArchiveList => format!("{skipped}; fetch them with --chesscom NAME"),
        _ => skipped.to_string(),
    }
}

fn append(list: &mut impl Write, length: usize, item: &impl Serialize) -> io::Result<()> {
    if length > 0 {
        list.write_all(b",")?;
    }
    Ok(serde_json::to_writer(list, item)?)
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// The story, the lessons and the accuracy
    Text,
    /// Also every lesson in full, and how the models and depths differ; with --json, every field
    Full,
    /// A line for each game
    Brief,
    /// Annotated PGN
    Pgn,
    /// A row for each game, side and model
    Csv,
    /// A row for each move and model
    CsvMoves,
}

/// Prints reviews in the chosen format.
pub struct Printer {
    pub document: Document,
    format: Format,
    exporter: Option<Exporter<Box<dyn Write>>>,
    /// The stamp that the brief lines so far were printed under.
    stamp: String,
    /// The names of the player whose lessons come first.
    player: Vec<String>,
}

impl Printer {
    /// Writes to `target`, or else to standard output.
    pub fn open(format: Format, output: Output, target: Option<OutputFile>) -> Result<Self> {
        let has_json = matches!(format, Format::Text | Format::Full);
        ensure!(has_json || !output.is_json(), "choose either --json or --format");
        let export = match format {
            Format::Pgn => Some(ExportFormat::Pgn),
            Format::Csv => Some(ExportFormat::Csv),
            Format::CsvMoves => Some(ExportFormat::CsvMoves),
            Format::Text | Format::Full | Format::Brief => None,
        };
        let file = target.is_some().then(tempfile::tempfile).transpose()?;
        let exporter = match export {
            Some(format) => {
                Some(Exporter::new(format, export_writer(file.as_ref())?, file.is_some())?)
            }
            None => None,
        };
        let mut document = Document::open(output, file.as_ref())?;
        document.file = target.zip(file);
        Ok(Self { document, format, exporter, stamp: String::new(), player: Vec::new() })
    }

    pub fn for_player(mut self, app: &App, names: &[String]) -> Result<Self> {
        for name in names {
            self.player.extend(app.names_of(name)?);
        }
        Ok(self)
    }

    pub fn print(&mut self, mut report: ChessReport) -> io::Result<()> {
        report.lead_with(&self.player);
        let report = &report;
        let is_full = self.format == Format::Full;
        let is_first = self.document.games == 0;
        let readable = |out: &mut dyn Write| match (self.format, &mut self.exporter) {
            (_, Some(exporter)) => exporter.write(report),
            (Format::Brief, _) => {
                let stamp = report.review.models.lichess.stamp.to_string();
                if stamp != self.stamp {
                    writeln!(out, "Method: {stamp}")?;
                    self.stamp = stamp;
                }
                report::write_brief(out, report)
            }
            _ if is_first => report::write(out, report, is_full),
            _ => writeln!(out, "\n").and_then(|()| report::write(out, report, is_full)),
        };
        if is_full {
            self.document.game(report, readable)?;
        } else {
            self.document.game(&report.short(), readable)?;
        }
        // The next review may be minutes away.
        self.document.out.flush()
    }
}
