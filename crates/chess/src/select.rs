//! Chooses games from a file too big to review whole, and keeps no game in memory.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use hakem_text::Day;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Heading, name_key};

/// Which games to take. The default takes all.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Selection {
    /// Only games in which one of these names played.
    pub players: Vec<String>,
    pub since: Option<Day>,
    pub until: Option<Day>,
    /// Only the games with these numbers in their file.
    pub games: BTreeSet<usize>,
    /// Of the games that remain, only the latest so many.
    pub last: Option<usize>,
}

impl Selection {
    /// Tells whether a game passes all but `last`, which takes a [`Survey`] of those that do.
    pub fn filter(&self) -> impl Fn(&Heading) -> bool {
        let names: Vec<String> = self.players.iter().map(|name| name_key(name)).collect();
        move |heading| {
            let fits = heading.occasion.as_ref().is_none_or(|occasion| {
                let mut players = occasion.players.iter().flatten();
                let day = occasion.day.map(Day);
                (names.is_empty() || players.any(|player| names.contains(player)))
                    && self.since.is_none_or(|since| day.is_some_and(|day| day >= since))
                    && self.until.is_none_or(|until| day.is_some_and(|day| day <= until))
            });
            fits && (self.games.is_empty() || self.games.contains(&heading.number))
        }
    }
}

/// Sites export newest first and databases oldest first, so time decides, and only then order.
type Recency = (Option<i64>, usize);

/// Counts the games that it sees, or the last so many to be played.
#[derive(Debug, Default)]
pub struct Survey {
    last: Option<usize>,
    seen: usize,
    games: usize,
    plies: usize,
    latest: BinaryHeap<Reverse<(Recency, usize)>>,
}

impl Survey {
    pub fn new(last: Option<usize>) -> Self {
        Self { last, ..Self::default() }
    }

    /// Takes a game's [time](crate::Game::time) and length.
    pub fn see(&mut self, time: Option<i64>, plies: usize) {
        self.seen += 1;
        self.games += 1;
        self.plies += plies;
        let Some(last) = self.last else { return };
        self.latest.push(Reverse(((time, self.seen), plies)));
        if self.games > last
            && let Some(Reverse((_, plies))) = self.latest.pop()
        {
            self.games -= 1;
            self.plies -= plies;
        }
    }

    pub fn games(&self) -> usize {
        self.games
    }

    /// How many moves those games have.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// Given the same times in the same order, it tells which games were counted.
    pub fn filter(&self) -> impl FnMut(Option<i64>) -> bool + use<> {
        let oldest = self.latest.peek().map(|Reverse((recency, _))| *recency);
        let has_games = self.games > 0;
        let mut seen = 0;
        move |time| {
            seen += 1;
            has_games && oldest.is_none_or(|oldest| (time, seen) >= oldest)
        }
    }
}
