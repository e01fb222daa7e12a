//! The files of games that the page sends, and what it shows of them before a review.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use hakem_chess::{Game, GameInfo, ImportOptions, PieceLetters, Selection, Skipped, name_key};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::files::FilePart;
use super::{GameFile, Games};
use crate::{App, Contents, Failure, Result};

/// How many games, skipped games and names a listing shows.
const SHOWN: usize = 100;

/// How to read an upload, and which of its games to take.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Reading {
    name: String,
    /// The files whose bytes follow one another in the body, if it holds several.
    #[serde(default)]
    files: Vec<FilePart>,
    pieces: PieceLetters,
    pub(super) selection: Selection,
}

/// What an upload holds.
#[derive(Default, Serialize, TS)]
pub struct Listing {
    /// The first of the selected games.
    games: Vec<GameInfo>,
    selected: usize,
    unselected: usize,
    /// The first of the games that cannot be read.
    skipped: Vec<Skipped>,
    skipped_count: usize,
    /// The most frequent names in the files, among those that contain the name chosen so far.
    players: Vec<String>,
    /// The names of the files that hold no game.
    empty_files: Vec<String>,
}

impl Reading {
    pub(super) fn of(&self, body: Rc<dyn Contents>) -> Result<Vec<GameFile>> {
        let length = self.files.iter().try_fold(0_u64, |sum, file| sum.checked_add(file.bytes));
        if !self.files.is_empty() && length != Some(body.length()) {
            return Err(Failure::bad_request("the sizes in `files` must add up to the body's"));
        }
        let mut options = ImportOptions::default();
        options.pieces = self.pieces;
        let mut file = GameFile::new(&self.name, body, options);
        if !self.files.is_empty() {
            file.parts.clone_from(&self.files);
        }
        Ok(vec![file])
    }
}

impl App {
    pub(crate) fn list_games(&self, reading: Reading, body: Rc<dyn Contents>) -> Result<Listing> {
        let (files, mut selection) = (reading.of(body)?, reading.selection);
        let mut names = Names::containing(selection.players.first());
        selection.players = self.all_names(&selection.players)?;
        let games = Games::survey(files, selection, |game| names.see(game))?;
        let mut listing = Listing {
            selected: games.survey.games(),
            unselected: games.survey.unselected(),
            players: names.most_frequent(),
            empty_files: games.empty_files.clone(),
            ..Listing::default()
        };
        for entry in games.entries() {
            match entry? {
                Ok(game) if listing.games.len() < SHOWN => listing.games.push(game.info()),
                Ok(_) => {}
                Err(skipped) => {
                    listing.skipped_count += 1;
                    listing.skipped.extend((listing.skipped_count <= SHOWN).then_some(skipped));
                }
            }
        }
        Ok(listing)
    }
}

/// Counts the players whose names contain what has been typed.
struct Names {
    typed: String,
    counts: BTreeMap<String, usize>,
}

impl Names {
    fn containing(typed: Option<&String>) -> Self {
        Self { typed: name_key(typed.map_or("", String::as_str)), counts: BTreeMap::new() }
    }

    fn see(&mut self, game: &Game) {
        let GameInfo { white, black, .. } = game.info();
        for name in [white, black] {
            if name != "?" && name_key(&name).contains(&self.typed) {
                *self.counts.entry(name).or_default() += 1;
            }
        }
    }

    fn most_frequent(self) -> Vec<String> {
        let mut names = Vec::from_iter(self.counts);
        names.sort_by_key(|&(_, count)| Reverse(count));
        names.into_iter().take(SHOWN).map(|(name, _)| name).collect()
    }
}
