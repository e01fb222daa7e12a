//! The one reader and writer of files of games: records one after another, each from its `version`
//! line on.
//!
//! A comment on that line carries what a record has no place for:
//! `version 1 # 2026-03-01T20:15:00Z practice`. Rules other than the presets follow as comments
//! too, wherever they change, so that the file reads on a computer that lacks them. A game that
//! was played at a table also has a line `# game IDENTITY revision N`.

use std::collections::HashMap;

use hakem_okey::{Game, Record, RecordError, Rules};
use jiff::Timestamp;

use super::OkeyFault;
use crate::store::okey::games::Shelf;
use crate::store::okey::history::Export;
use crate::store::okey::imports::Lineage;
use crate::{App, Failure, Result};

const RULES_MARK: &str = "#|";

/// Finds a rule set by its name.
type Lookup<'a> = &'a dyn Fn(&str) -> Result<Rules>;

/// A game of a file.
pub struct Recorded {
    pub game: Game,
    /// In seconds since 1970.
    pub started: Option<i64>,
    pub shelf: Shelf,
    pub first_line: usize,
    pub lineage: Option<Lineage>,
}

impl App {
    /// Reads a file of one game, under `rules` or else those that it names or carries.
    pub fn read_record(&self, text: &str, rules: Option<Rules>) -> Result<Game> {
        let text = hakem_text::tidy(text);
        match rules {
            Some(rules) => Ok(text.parse::<Record>()?.replay(rules)?),
            None => Part { text: &text, ..Part::default() }
                .game(&|name| self.rules_named(name), &mut HashMap::new()),
        }
    }
}

/// Reads a tidied file of any number of games.
pub fn read(text: &str, rules_named: Lookup) -> impl Iterator<Item = Result<Recorded>> {
    let mut rule_sets = HashMap::new();
    split(text).into_iter().map(move |part| {
        let mut notes = part.comment.split_whitespace();
        let started = notes.next().and_then(|time| time.parse().ok());
        Ok(Recorded {
            game: part.game(rules_named, &mut rule_sets)?,
            started: started.map(Timestamp::as_second),
            shelf: notes.next().and_then(Shelf::named).unwrap_or(Shelf::Real),
            first_line: part.lines_before + 1,
            lineage: part.text.lines().find_map(read_lineage),
        })
    })
}

fn read_lineage(line: &str) -> Option<Lineage> {
    let (identity, revision) = line.trim().strip_prefix("# game ")?.split_once(" revision ")?;
    let is_identity = identity.len() == 16 && identity.chars().all(|it| it.is_ascii_hexdigit());
    is_identity
        .then_some(Lineage { identity: identity.to_owned(), revision: revision.parse().ok()? })
}

pub fn write(games: Vec<Export>) -> String {
    let presets: Vec<String> = Rules::presets().iter().map(Rules::to_toml).collect();
    let mut last_carried = String::new();
    let mut records = Vec::new();
    for Export { started, shelf, record, rules, lineage } in games {
        let started = Timestamp::from_second(started).unwrap_or_default();
        let mut head = format!(" # {started} {shelf}\n");
        if let Some(Lineage { identity, revision }) = lineage {
            head += &format!("# game {identity} revision {revision}\n");
        }
        if !presets.contains(&rules) && rules != last_carried {
            head.extend(rules.lines().map(|line| format!("{RULES_MARK} {line}\n")));
            last_carried = rules;
        }
        records.push(record.replacen('\n', &head, 1));
    }
    records.join("\n")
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
    fn game(&self, rules_named: Lookup, rule_sets: &mut HashMap<String, Rules>) -> Result<Game> {
        let place = |mut error: RecordError| {
            error.line += self.lines_before;
            error
        };
        let record: Record = self.text.parse().map_err(place)?;
        let name = record.rules_name().unwrap_or("official");
        let known = self.carried_rules(name)?.or_else(|| rule_sets.remove(name));
        let rules = known.map_or_else(|| rules_named(name), Ok)?;
        rule_sets.insert(name.to_owned(), rules.clone());
        Ok(record.replay(rules).map_err(place)?)
    }

    fn carried_rules(&self, name: &str) -> Result<Option<Rules>> {
        let lines: Vec<&str> =
            self.text.lines().filter_map(|line| line.strip_prefix(RULES_MARK)).collect();
        let broken = |cause| {
            let message = format!("the rules `{name}` are broken: {cause}");
            Failure::new(OkeyFault::RecordRules { name: name.to_owned() }, message)
                .at_line(self.lines_before + 1)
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
