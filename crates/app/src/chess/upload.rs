//! A file of games sent by the page.

use std::collections::BTreeMap;
use std::rc::Rc;

use hakem_chess::{
    Entry, GameInfo, ImportOptions, Importer, PieceLetters, Selection, Skipped, Survey,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ChessFault;
use crate::store::Store;
use crate::store::chess::players;
use crate::{App, Contents, Failure, Result};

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

pub struct Upload {
    pub file: Rc<dyn Contents>,
    pub reading: Reading,
}

impl Upload {
    pub fn survey(&self, store: &Store) -> Result<Survey> {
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
    pub fn entries(&self) -> Result<impl Iterator<Item = Result<Entry>>> {
        let mut options = ImportOptions::default();
        options.pieces = self.reading.pieces;
        let games = Importer::new(self.file.open()?, &self.reading.name, options);
        Ok(games.map(|entry| entry.map_err(|error| Failure::new(ChessFault::NotText, error))))
    }
}

impl App {
    pub(crate) fn list_games(&self, upload: &Upload) -> Result<Listing> {
        let survey = upload.survey(self.store()?)?;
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
        Ok(listing)
    }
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
