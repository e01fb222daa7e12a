//! The history page: a list of games, and what they add up to.

use std::collections::BTreeMap;

use hakem_grade::{Observation, Trend, trends};
use serde::Serialize;
use ts_rs::TS;

use crate::store::okey::GameId;
use crate::store::okey::games::{self, Shelf};
use crate::store::okey::history::{self, Entry, Summary};
use crate::{App, Failure, Result};

const GAMES_PER_PAGE: usize = 25;

#[derive(Serialize, TS)]
pub struct History {
    /// One page of the games, newest first.
    games: Vec<Entry>,
    /// Counted from 0.
    page: usize,
    pages: usize,
    /// One for each method stamp; that of the latest game comes first.
    totals: Vec<Totals>,
}

/// What the finished games that were reviewed by one method add up to.
#[derive(Serialize, TS)]
struct Totals {
    regret: Trend,
    mean_score: f64,
    mean_accuracy: Option<f64>,
    mean_luck: f64,
    /// Over the games whose starting chances are known; highest chest first.
    chests: Vec<ChestCount>,
    /// How many games those are.
    games_with_chances: usize,
}

#[derive(Serialize, TS)]
struct ChestCount {
    name: String,
    won: u32,
    /// The sum of its chances under best play, at the start of each game.
    expected: f64,
}

impl App {
    pub(crate) fn okey_history(&self, shelf: Shelf, page: usize) -> Result<History> {
        Ok(History::new(self.store()?.read(|db| history::entries(db, shelf))?, page))
    }

    pub(crate) fn delete_game(&self, id: GameId) -> Result<()> {
        let existed = self.store()?.write(|db| games::delete(db, id))?;
        existed.then_some(()).ok_or_else(Failure::not_found)
    }
}

impl History {
    /// A page past the last gives the last.
    fn new(entries: Vec<Entry>, page: usize) -> Self {
        let totals = totals(&entries);
        let pages = entries.len().div_ceil(GAMES_PER_PAGE).max(1);
        let page = page.min(pages - 1);
        let games = entries.into_iter().skip(page * GAMES_PER_PAGE).take(GAMES_PER_PAGE).collect();
        Self { games, page, pages, totals }
    }
}

fn totals(entries: &[Entry]) -> Vec<Totals> {
    let reviewed: BTreeMap<_, _> = entries
        .iter()
        .filter_map(|entry| Some((entry.id, (entry, entry.summary.as_ref()?))))
        .collect();
    let regrets = reviewed.values().map(|(entry, summary)| Observation {
        game: entry.id,
        time: entry.started,
        value: summary.regret,
        stamp: summary.stamp.clone(),
    });
    let add_up = |trend: Trend| {
        let games: Vec<_> = trend.points.iter().map(|point| reviewed[&point.game]).collect();
        Totals::new(trend, &games)
    };
    trends(regrets).into_iter().map(add_up).collect()
}

impl Totals {
    fn new(regret: Trend, games: &[(&Entry, &Summary)]) -> Self {
        let mut chests: Vec<ChestCount> = Vec::new();
        let mut games_with_chances = 0;
        for (entry, summary) in games {
            let Some(chances) = &summary.start_chances else { continue };
            games_with_chances += 1;
            // Games of one stamp have the same chests, so they are matched by place.
            let unseen = chances.iter().skip(chests.len());
            chests.extend(unseen.map(|(name, _)| ChestCount {
                name: name.clone(),
                won: 0,
                expected: 0.0,
            }));
            for (count, (name, chance)) in chests.iter_mut().zip(chances) {
                count.won += u32::from(*name == entry.chest);
                count.expected += chance;
            }
        }
        Self {
            regret,
            mean_score: mean(games.iter().map(|(entry, _)| entry.score.into())).unwrap_or(0.0),
            mean_accuracy: mean(games.iter().filter_map(|(_, summary)| summary.accuracy)),
            mean_luck: mean(games.iter().map(|(_, summary)| summary.luck)).unwrap_or(0.0),
            chests,
            games_with_chances,
        }
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0u32), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}
