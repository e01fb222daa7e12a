//! What files of games hold, kept in memory so that choosing among them reads nothing again.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;

use serde::Serialize;
use ts_rs::TS;

use crate::{GameInfo, Heading, Importer, Selection, Skipped, Survey, name_key};

/// How many games, skipped games and names a listing shows.
const SHOWN: usize = 100;

/// A row for each game, without its moves.
#[derive(Default)]
pub struct GameList {
    games: Vec<Row>,
    skipped: Vec<(Heading, Skipped)>,
    players: HashMap<String, Player>,
    empty_files: Vec<String>,
}

struct Row {
    heading: Heading,
    time: Option<i64>,
    info: GameInfo,
}

struct Player {
    key: String,
    games: usize,
}

/// What a selection takes of a [`GameList`].
#[derive(Serialize, TS)]
pub struct Listing {
    /// The first of the selected games.
    pub(crate) games: Vec<GameInfo>,
    pub(crate) selected: usize,
    pub(crate) unselected: usize,
    /// The first of the games that cannot be read, unless the selection leaves them out.
    skipped: Vec<Skipped>,
    pub(crate) skipped_count: usize,
    /// The most frequent names in the files, among those that contain the name typed so far.
    players: Vec<String>,
    /// The names of the files that hold no game.
    empty_files: Vec<String>,
}

impl GameList {
    /// Adds the games of a file for as long as `goes_on` says so.
    pub fn read(&mut self, mut file: Importer, goes_on: impl Fn() -> bool) -> io::Result<()> {
        let before = self.len();
        while goes_on() {
            let mut heading = None;
            let entry = file.next_if(|found| {
                heading = Some(found);
                true
            });
            match entry.transpose()?.flatten().zip(heading) {
                Some((Ok(game), heading)) => {
                    self.add(Row { heading, time: game.time(), info: game.info() });
                }
                Some((Err(skipped), heading)) => self.skipped.push((heading, skipped)),
                None => break,
            }
        }
        if self.len() == before {
            self.empty_files.push(file.name().to_owned());
        }
        Ok(())
    }

    /// `typed` is the name that the player has begun to type.
    pub fn select(&self, selection: &Selection, typed: &str) -> Listing {
        let is_wanted = selection.filter();
        let wanted: Vec<&Row> = self.games.iter().filter(|row| is_wanted(&row.heading)).collect();
        let mut survey = Survey::new(selection.last);
        wanted.iter().for_each(|row| survey.see(row.time, row.info.plies));
        let mut is_counted = survey.filter();
        let games = wanted.into_iter().filter(|row| is_counted(row.time));
        let skipped = || self.skipped.iter().filter(|(heading, _)| is_wanted(heading));
        let skipped_count = skipped().count();
        Listing {
            games: games.take(SHOWN).map(|row| row.info.clone()).collect(),
            selected: survey.games(),
            unselected: self.len() - survey.games() - skipped_count,
            skipped: skipped().take(SHOWN).map(|(_, skipped)| skipped.clone()).collect(),
            skipped_count,
            players: self.names_with(&name_key(typed)),
            empty_files: self.empty_files.clone(),
        }
    }

    fn len(&self) -> usize {
        self.games.len() + self.skipped.len()
    }

    fn add(&mut self, row: Row) {
        for name in [&row.info.white, &row.info.black].into_iter().filter(|&name| name != "?") {
            let new = |name: &String| Player { key: name_key(name), games: 0 };
            self.players.entry(name.clone()).or_insert_with_key(new).games += 1;
        }
        self.games.push(row);
    }

    fn names_with(&self, part: &str) -> Vec<String> {
        let players = self.players.iter().filter(|(_, player)| player.key.contains(part));
        let mut ranked: Vec<_> =
            players.map(|(name, player)| (Reverse(player.games), name)).collect();
        ranked.sort_unstable();
        ranked.into_iter().take(SHOWN).map(|(_, name)| name.clone()).collect()
    }
}
