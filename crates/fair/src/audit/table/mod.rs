//! A list of bets as a spreadsheet saves it or a player pastes it: finds its columns, and writes
//! them again in one spelling.

mod cell;
mod row;
mod survey;

use std::collections::BTreeMap;
use std::io::Read;

use csv::StringRecord;
use hakem_text::excerpt;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use cell::Conventions;

use super::FileFault;
use super::extract::Contents;
use crate::Game;
use crate::label::{Column, plain};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// How far down the headings may be, under a title.
const MOST_ROWS_ABOVE: usize = 20;
const ROWS_PREVIEWED: usize = 3;
/// The most headings that a refusal lists.
const HEADINGS_NAMED: usize = 30;

/// What a player says of a table where its headings do not.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct TableChoices {
    /// The heading or the number, from 1, of a part's column; blank if it has none.
    pub columns: BTreeMap<Column, String>,
    /// The game of the rows that name none.
    pub game: String,
}

/// The start of a table, for choosing its columns.
#[derive(Clone, Debug, Serialize, TS)]
pub struct TablePreview {
    /// Blank if the table has none.
    pub headings: Vec<String>,
    /// What each column was recognised as.
    pub columns: Vec<Option<Column>>,
    pub rows: Vec<Vec<String>>,
    /// Whether there is nothing to gain by asking.
    pub is_clear: bool,
}

/// The recognised columns of a table, and no other, as CSV. Each row begins with its line's number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Table {
    columns: Vec<Column>,
    csv: String,
    pub bets: u32,
}

/// Where a table's headings and cells are.
struct Layout<'a> {
    text: &'a str,
    separator: u8,
    /// The rows before the first bet.
    skipped: usize,
    headings: StringRecord,
    /// Each part's column, from 0.
    places: BTreeMap<Column, usize>,
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Text in memory, in rows of any length, has nothing to fail on.
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

impl<'a> Layout<'a> {
    /// The headings are the row, under any separator, that names the most parts of a bet.
    fn find(text: &'a str, choices: &TableChoices) -> Result<Self, FileFault> {
        let is_chosen = |cell: &str| choices.columns.values().any(|h| h.eq_ignore_ascii_case(cell));
        let is_heading = |cell: &&str| {
            Column::labelled(cell).is_some()
                || (is_chosen(cell) && cell.contains(char::is_alphabetic))
        };
        let mut best: Option<((usize, usize), u8, usize, StringRecord)> = None;
        for separator in SEPARATORS {
            for (above, row) in records(text, separator).take(MOST_ROWS_ABOVE).enumerate() {
                let filled = row.iter().filter(|cell| !cell.is_empty()).count();
                let named = row.iter().filter(is_heading).count();
                // Without a heading, empty cells must not make a later row look like the first.
                let score = (named, if named == 0 && filled > 1 { row.len() } else { filled });
                if best.as_ref().is_none_or(|(most, ..)| score > *most) {
                    best = Some((score, separator, above, row));
                }
            }
        }
        let ((named, _), separator, above, first) = best.ok_or(FileFault::Empty)?;
        let is_figure = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit());
        let has_headings = named > 0 || !first.iter().any(is_figure);
        let headings = if has_headings { first } else { first.iter().map(|_| "").collect() };
        let places = places(&headings, choices)?;
        let below = records(text, separator).nth(above + 1).filter(|_| has_headings);
        let has_units = below.is_some_and(|row| gives_units(&row, &places));
        let skipped = above + usize::from(has_headings) + usize::from(has_units);
        Ok(Self { text, separator, skipped, headings, places })
    }

    /// The rows of bets, without empty rows, repeated headings, notes and sums.
    fn rows(&self) -> impl Iterator<Item = StringRecord> {
        let is_sum = |cell: &str| {
            ["total", "totals", "grandtotal", "sum", "toplam", "geneltoplam"]
                .contains(&&*plain(cell))
        };
        let naming = [Column::Game, Column::Nonce, Column::Result, Column::Time, Column::Id];
        let naming: Vec<usize> =
            naming.iter().filter_map(|c| self.places.get(c).copied()).collect();
        records(self.text, self.separator).skip(self.skipped).filter(move |row| {
            let has = |&place: &usize| row.get(place).is_some_and(|cell| !cell.is_empty());
            let filled = || row.iter().filter(|cell| !cell.is_empty());
            filled().count() >= self.places.len().clamp(1, 2)
                && (naming.is_empty() || naming.iter().any(has))
                && !filled().next().is_some_and(is_sum)
                && *row != self.headings
        })
    }

    fn has(&self, column: Column) -> bool {
        self.places.contains_key(&column)
    }

    fn has_money(&self) -> bool {
        let returns = [Column::Payout, Column::Profit, Column::Multiplier];
        self.has(Column::Amount) && returns.into_iter().any(|column| self.has(column))
    }
}

/// Whether the row below the headings is one such as `UTC,,USD`. A bet, however damaged, has a
/// digit somewhere or names its game.
fn gives_units(row: &StringRecord, places: &BTreeMap<Column, usize>) -> bool {
    let game = places.get(&Column::Game).and_then(|&place| row.get(place));
    !row.as_slice().contains(|sign: char| sign.is_numeric())
        && game.is_none_or(|name| name.parse::<Game>().is_err())
}

fn places(
    headings: &StringRecord,
    choices: &TableChoices,
) -> Result<BTreeMap<Column, usize>, FileFault> {
    let mut places = BTreeMap::new();
    for (&column, name) in choices.columns.iter().filter(|(_, name)| !name.is_empty()) {
        let by_heading = headings.iter().position(|heading| plain(heading) == plain(name));
        let by_number = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let place = by_heading.or(by_number).filter(|&place| place < headings.len());
        places
            .insert(column, place.ok_or_else(|| FileFault::NoSuchColumn { name: excerpt(name) })?);
    }
    for (place, heading) in headings.iter().enumerate() {
        let column = Column::labelled(heading).filter(|c| !choices.columns.contains_key(c));
        if let Some(column) = column.filter(|_| !places.values().any(|&taken| taken == place)) {
            places.entry(column).or_insert(place);
        }
    }
    Ok(places)
}

impl Table {
    pub(super) fn read(text: &str, choices: &TableChoices) -> Result<Self, FileFault> {
        let text = hakem_text::tidy(text);
        let layout = Layout::find(&text, choices)?;
        if !layout.has_money() && !layout.has(Column::Result) {
            let headings = layout.headings.iter().take(HEADINGS_NAMED);
            let headings = headings.filter(|heading| !heading.is_empty()).map(excerpt).collect();
            return Err(FileFault::NoColumns { headings });
        }
        let conventions = Conventions::of(&layout, &choices.game);
        let implied = [Column::Game, Column::Currency, Column::Multiplier];
        let is_kept = |column: &Column| layout.has(*column) || implied.contains(column);
        let columns: Vec<Column> = Column::ALL.iter().copied().filter(is_kept).collect();

        let mut csv = csv::Writer::from_writer(Vec::new());
        let mut bets = 0;
        for row in layout.rows() {
            let line = row.position().map_or(0, csv::Position::line);
            if let Some(text) = conventions.vague_amount(&row) {
                return Err(FileFault::NotAnAmount { line, text: excerpt(text) });
            }
            let mut cells = vec![line.to_string()];
            for &column in &columns {
                let ambiguous =
                    |text: &str| FileFault::AmbiguousNumber { line, text: excerpt(text) };
                cells.push(conventions.respelled(&row, column).map_err(ambiguous)?);
            }
            csv.write_record(cells).map_err(|e| FileFault::Unreadable { cause: e.to_string() })?;
            bets += 1;
        }
        let csv = String::from_utf8_lossy(&csv.into_inner().unwrap_or_default()).into_owned();
        Ok(Self { columns, csv, bets })
    }
}

impl TablePreview {
    /// Nothing if the file is no table.
    pub fn of(source: impl Read) -> Option<Self> {
        let Contents::Table(text) = Contents::of(source).ok()? else { return None };
        let text = hakem_text::tidy(&text);
        let layout = Layout::find(&text, &TableChoices::default()).ok()?;
        let column_at = |place| layout.places.iter().find(|found| *found.1 == place).map(|c| *c.0);
        let columns: Vec<Option<Column>> = (0..layout.headings.len()).map(column_at).collect();
        let for_proof = [Column::Result, Column::Nonce, Column::ClientSeed];
        let has_seed = layout.has(Column::Hash) || layout.has(Column::ServerSeed);
        let is_whole = layout.has_money() && has_seed && for_proof.iter().all(|&c| layout.has(c));
        let is_usable = layout.has_money() || layout.has(Column::Result);
        let all_known = is_usable && columns.iter().all(Option::is_some);
        let texts = |row: &StringRecord| row.iter().map(excerpt).collect();
        Some(Self {
            headings: texts(&layout.headings),
            rows: layout.rows().take(ROWS_PREVIEWED).map(|row| texts(&row)).collect(),
            is_clear: layout.has(Column::Game) && (is_whole || all_known),
            columns,
        })
    }
}
