//! Reviews many games with the store as their cache and their archive.

use std::collections::HashMap;
use std::time::Duration;

use hakem_chess::{Analysis, Analyst, Entry, Host, Selection, Skipped, Survey};
use rusqlite::{Connection, OptionalExtension};
use web_time::Instant;

use crate::store::chess::reviews::{self, Report};
use crate::store::{Store, StoreError};

/// Each write waits for the disk, so results are gathered for this long or up to this many.
/// No more than that is lost if the program is killed.
const GATHER_FOR: Duration = Duration::from_millis(500);
const MAX_GATHERED: usize = 200;

/// Whoever waits for the results of a [`Batch`].
pub trait Listener {
    type Error: From<StoreError>;

    /// Takes each game in its order. A review that is to be stored is on the disk by now.
    fn result(&mut self, result: Result<Report, Skipped>) -> Result<(), Self::Error>;

    /// Hears how many plies are done, and says whether to go on.
    fn proceed(&mut self, plies: f64) -> bool;
}

pub struct Batch<'a> {
    pub store: &'a Store,
    pub analyst: &'a Analyst,
    /// Whether to store the reviews. Searches are always cached.
    pub saves: bool,
}

impl Batch<'_> {
    /// Returns false if the listener cancelled.
    pub fn run<L: Listener>(
        &self,
        games: impl Iterator<Item = Result<Entry, L::Error>>,
        listener: &mut L,
    ) -> Result<bool, L::Error> {
        let (searches, results, written) = (HashMap::new(), Vec::new(), Instant::now());
        let mut recorder = Recorder { batch: self, listener, searches, results, written };
        let outcome = self.analyst.run(games, &mut recorder);
        // What was finished before an error is kept too.
        let written = recorder.write();
        outcome.and_then(|is_complete| written.map(|()| is_complete))
    }
}

/// The games of these reviews, loaded one at a time. One that was forgotten meanwhile is left out.
pub fn stored_games<E: From<StoreError>>(
    store: &Store,
    ids: &[i64],
) -> impl Iterator<Item = Result<Entry, E>> {
    let analyses = ids.iter().filter_map(|&id| store.read(|db| reviews::load(db, id)).transpose());
    analyses.map(|analysis| Ok(Ok(analysis?.game().clone())))
}

/// Counts the games of these reviews and their moves.
pub fn survey(store: &Store, ids: &[i64]) -> Result<Survey, StoreError> {
    let mut survey = Survey::new(Selection::default());
    for entry in stored_games::<StoreError>(store, ids) {
        entry?.iter().for_each(|game| survey.see(game));
    }
    Ok(survey)
}

/// Returns how many searches the cache held.
pub fn clear_cache(db: &Connection) -> Result<usize, StoreError> {
    Ok(db.execute("DELETE FROM chess_searches", [])?)
}

struct Recorder<'a, L> {
    batch: &'a Batch<'a>,
    listener: &'a mut L,
    /// The searches not yet written, by engine and position.
    searches: HashMap<(String, String), String>,
    results: Vec<Result<Report, Skipped>>,
    written: Instant,
}

impl<L: Listener> Recorder<'_, L> {
    fn write(&mut self) -> Result<(), L::Error> {
        let searches = std::mem::take(&mut self.searches);
        let mut results = std::mem::take(&mut self.results);
        let mut to_save = results.iter_mut().flatten().filter(|_| self.batch.saves).peekable();
        if !searches.is_empty() || to_save.peek().is_some() {
            self.batch.store.write(|db| {
                let sql = "INSERT OR REPLACE INTO chess_searches VALUES (?, ?, ?)";
                for ((engine, position), search) in &searches {
                    db.prepare_cached(sql)?.execute([engine, position, search])?;
                }
                for report in to_save {
                    report.id = Some(reviews::save(db, report)?);
                }
                Ok::<_, StoreError>(())
            })?;
        }
        results.into_iter().try_for_each(|result| self.listener.result(result))?;
        self.written = Instant::now();
        Ok(())
    }
}

impl<L: Listener> Host for Recorder<'_, L> {
    type Error = L::Error;

    fn recall(&mut self, engine: &str, position: &str) -> Result<Option<String>, L::Error> {
        if let Some(search) = self.searches.get(&(engine.to_owned(), position.to_owned())) {
            return Ok(Some(search.clone()));
        }
        let sql = "SELECT search FROM chess_searches WHERE engine = ? AND position = ?";
        Ok(self.batch.store.read(|db| {
            let found = db.prepare_cached(sql)?.query_row([engine, position], |row| row.get(0));
            found.optional().map_err(StoreError::from)
        })?)
    }

    fn remember(&mut self, engine: &str, position: &str, search: String) -> Result<(), L::Error> {
        self.searches.insert((engine.to_owned(), position.to_owned()), search);
        Ok(())
    }

    fn finish(&mut self, result: Result<Analysis, Skipped>) -> Result<(), L::Error> {
        self.results.push(result.map(|analysis| Report::new(None, analysis)));
        Ok(())
    }

    fn proceed(&mut self, plies: f64) -> Result<bool, L::Error> {
        if self.results.len() >= MAX_GATHERED || self.written.elapsed() >= GATHER_FOR {
            self.write()?;
        }
        Ok(self.listener.proceed(plies))
    }
}
