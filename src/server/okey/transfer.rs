//! Export and import. A file is game records one after another, each from its `version` line on.
//!
//! A comment on that line carries what a record has no place for:
//! `version 1 # 2026-03-01T20:15:00Z practice`. Rules other than the presets follow as comments
//! too, wherever they change, so that the file restores on a computer that lacks them.

use std::collections::HashMap;

use hakem_okey::{Game, Record, RecordError, Rules};
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::rules;
use crate::server::error::{ApiError, ApiResult};
use crate::store::okey::GameId;
use crate::store::okey::games::{self, Shelf};
use crate::store::okey::history::{self, Export};

const RULES_MARK: &str = "#|";

#[derive(Default, Serialize, TS)]
pub struct Imported {
    added: usize,
    /// The games that were in the history already.
    known: usize,
}

pub fn export(db: &Connection, only: Option<GameId>) -> ApiResult<String> {
    let presets: Vec<String> = Rules::presets().iter().map(Rules::to_toml).collect();
    let mut last_carried = String::new();
    let write = |Export { started, shelf, record, rules }| {
        let mut head = format!(" # {started} {shelf}\n");
        if !presets.contains(&rules) && rules != last_carried {
            head.extend(rules.lines().map(|line| format!("{RULES_MARK} {line}\n")));
            last_carried = rules;
        }
        record.replacen('\n', &head, 1)
    };
    Ok(history::exports(db, only)?.into_iter().map(write).collect::<Vec<_>>().join("\n"))
}

/// Adds every game of `text`, or none if one of them has a fault.
pub fn import(db: &Connection, text: &str) -> ApiResult<Imported> {
    let mut rule_sets = HashMap::new();
    let mut imported = Imported::default();
    for part in split(text) {
        let game = part.read(&mut rule_sets)?;
        let mut notes = part.comment.split_whitespace();
        let started = history::parse_time(db, notes.next().unwrap_or_default())?;
        let shelf = notes.next().and_then(Shelf::named).unwrap_or(Shelf::Real);
        if games::contains(db, started, &game)? {
            imported.known += 1;
        } else {
            games::insert(db, shelf, started.unwrap_or_else(crate::store::now), &game)?;
            imported.added += 1;
        }
    }
    Ok(imported)
}

/// One game's lines of a file.
#[derive(Default)]
struct Part<'a> {
    lines_before: usize,
    comment: &'a str,
    text: &'a str,
}

impl Part<'_> {
    /// `rule_sets` remembers the rules that earlier parts have named.
    fn read(&self, rule_sets: &mut HashMap<String, Rules>) -> ApiResult<Game> {
        let place = |mut error: RecordError| {
            error.line += self.lines_before;
            error
        };
        let record: Record = self.text.parse().map_err(place)?;
        let name = record.rules_name().unwrap_or("official");
        if let Some(carried) = self.carried_rules(name)? {
            rule_sets.insert(name.to_owned(), carried);
        }
        let rules = rule_sets.get(name).cloned().map_or_else(|| rules::named(name), Ok)?;
        rule_sets.insert(name.to_owned(), rules.clone());
        let game = record.replay(rules).map_err(place)?;
        if games::is_blank(&game) {
            return Err(super::errors::empty_record().with("line", self.lines_before + 1));
        }
        Ok(game)
    }

    fn carried_rules(&self, name: &str) -> ApiResult<Option<Rules>> {
        let lines: Vec<&str> =
            self.text.lines().filter_map(|line| line.strip_prefix(RULES_MARK)).collect();
        let broken = |cause| {
            ApiError::bad_input("record_rules", format!("the rules `{name}` are broken: {cause}"))
                .with("name", name)
                .with("line", self.lines_before + 1)
        };
        let read = || Rules::from_toml(&lines.join("\n"), name).map_err(broken);
        (!lines.is_empty()).then(read).transpose()
    }
}

fn starts_a_record(line: &str) -> bool {
    let mut words = line.split(|symbol: char| !symbol.is_alphabetic()).filter(|w| !w.is_empty());
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("version"))
}

fn split(file: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    let mut part = Part { text: file, ..Part::default() };
    let (mut length, mut has_content) = (0, false);
    for (number, line) in file.split_inclusive('\n').enumerate() {
        let (content, comment) = line.split_once('#').unwrap_or((line, ""));
        if starts_a_record(content) {
            if has_content {
                let (done, rest) = part.text.split_at(length);
                parts.push(Part { text: done, ..part });
                (part.text, part.lines_before, length) = (rest, number, 0);
            }
            part.comment = comment;
        }
        has_content |= content.contains(char::is_alphanumeric);
        length += line.len();
    }
    parts.push(part);
    parts
}
