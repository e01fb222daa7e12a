//! Results go to standard output, as text or JSON. Notes and progress go to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anyhow::Result;
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::terminal;

/// The form in which the user asked for results.
#[derive(Clone, Copy)]
pub struct Output {
    json: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json }
    }

    pub fn is_json(self) -> bool {
        self.json
    }

    /// Prints `result` as JSON, or lets `readable` write it for people.
    pub fn print<T: Serialize>(
        self,
        result: &T,
        readable: impl FnOnce(&mut dyn Write, &T) -> io::Result<()>,
    ) -> Result<()> {
        let mut out = BufWriter::new(terminal::out());
        if self.is_json() {
            serde_json::to_writer(&mut out, result).map_err(io::Error::from)?;
            writeln!(out)?;
        } else {
            readable(&mut out, result)?;
        }
        Ok(out.flush()?)
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(message: impl Display) {
    let _ = writeln!(terminal::notes(), "{message}");
}

/// Lays out a table. A heading that starts with `>` marks a right-aligned column.
pub fn table<Row: IntoIterator<Item = String>>(
    headings: &[impl AsRef<str>],
    rows: impl IntoIterator<Item = Row>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    let titles = headings.iter().map(|heading| heading.as_ref().trim_start_matches('>'));
    table.set_header(titles.map(terminal::one_line));
    for row in rows {
        table.add_row(row.into_iter().map(|cell| terminal::one_line(&cell)));
    }
    for (column, heading) in table.column_iter_mut().zip(headings) {
        column.set_padding((0, 2));
        if heading.as_ref().starts_with('>') {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// A progress bar with the time left. It is drawn only on a terminal.
pub fn progress(length: u64, message: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_message(message)
}
