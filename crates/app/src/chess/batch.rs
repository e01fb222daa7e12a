//! Reviews many games with the store as their cache and their archive.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use hakem_chess::{Analysis, Analyst, Entry, Host, Scheduler, Skipped};
use web_time::Instant;

use super::ChessFault;
use crate::store::chess::reviews::{self, Report};
use crate::store::chess::searches;
use crate::store::{Store, StoreError};
use crate::{App, Cancel, Failure};

/// Each write waits for the disk, so results are gathered for this long or up to this many.
/// No more than that is lost if the program is killed.
const GATHER_FOR: Duration = Duration::from_millis(500);
const MAX_GATHERED: usize = 200;
/// Each batch has an engine on every core, so more at once would only fill the memory.
const MAX_BATCHES: usize = 4;

/// Whoever waits for the results of a [`Batch`].
pub trait Sink {
    type Error: From<Failure>;

    /// Takes each game in its order. A review that is to be stored is on the disk by now.
    fn result(&mut self, result: Result<Report, Skipped>) -> Result<(), Self::Error>;

    /// Hears several times a second how many plies' worth of work is done.
    fn progress(&mut self, _plies: f64) {}

    /// Takes a provisional review of the first game, if the analyst makes any.
    fn preview(&mut self, _report: Report) {}
}

pub struct Batch<'a> {
    pub analyst: &'a Analyst,
    /// Whether to store the reviews. Searches are always cached.
    pub saves: bool,
    pub cancel: &'a Cancel,
}

/// Counts the batches that are running: each holds a clone.
#[derive(Clone, Default)]
pub(crate) struct Batches(Arc<()>);

impl App {
    /// Reviews the games. Returns false if it was cancelled.
    pub async fn review_games<S: Sink>(
        &self,
        batch: Batch<'_>,
        games: impl Iterator<Item = crate::Result<Entry>>,
        sink: &mut S,
    ) -> Result<bool, S::Error> {
        let turn = self.batches.clone();
        if Arc::strong_count(&turn.0) > 1 + MAX_BATCHES {
            let message = "too many reviews are running; wait for one to end";
            return Err(Failure::new(ChessFault::EnginesBusy, message).into());
        }
        let mut scheduler = Scheduler::new(batch.analyst, games.map(|entry| Ok(entry?)));
        let (searches, results, written) = (HashMap::new(), Vec::new(), Instant::now());
        let mut recorder =
            Recorder { store: self.store()?, batch, sink, searches, results, written };
        let outcome = self.drive(|now, events| scheduler.step(now, events, &mut recorder)).await;
        // What was finished before an error is kept too.
        let written = recorder.write();
        outcome.and_then(|is_complete| written.map(|()| is_complete))
    }

    /// Returns how many searches the cache held.
    pub fn clear_searches(&self) -> crate::Result<usize> {
        Ok(self.store()?.write(|db| searches::clear(db))?)
    }
}

struct Recorder<'a, S> {
    store: &'a Store,
    batch: Batch<'a>,
    sink: &'a mut S,
    /// The searches not yet written, by engine and position.
    searches: HashMap<(String, String), String>,
    results: Vec<Result<Report, Skipped>>,
    written: Instant,
}

impl<S: Sink> Recorder<'_, S> {
    fn write(&mut self) -> Result<(), S::Error> {
        let found = std::mem::take(&mut self.searches);
        let mut results = std::mem::take(&mut self.results);
        let mut to_save = results.iter_mut().flatten().filter(|_| self.batch.saves).peekable();
        if !found.is_empty() || to_save.peek().is_some() {
            let written = self.store.write(|db| {
                for ((engine, position), search) in &found {
                    searches::keep(db, engine, position, search)?;
                }
                for report in to_save {
                    report.id = Some(reviews::save(db, report)?);
                }
                Ok::<_, StoreError>(())
            });
            written.map_err(Failure::from)?;
        }
        results.into_iter().try_for_each(|result| self.sink.result(result))?;
        self.written = Instant::now();
        Ok(())
    }
}

impl<S: Sink> Host for Recorder<'_, S> {
    type Error = S::Error;

    fn recall(&mut self, engine: &str, position: &str) -> Result<Option<String>, S::Error> {
        if let Some(search) = self.searches.get(&(engine.to_owned(), position.to_owned())) {
            return Ok(Some(search.clone()));
        }
        Ok(self.store.read(|db| searches::find(db, engine, position)).map_err(Failure::from)?)
    }

    fn remember(&mut self, engine: &str, position: &str, search: String) -> Result<(), S::Error> {
        self.searches.insert((engine.to_owned(), position.to_owned()), search);
        Ok(())
    }

    fn finish(&mut self, result: Result<Analysis, Skipped>) -> Result<(), S::Error> {
        self.results.push(result.map(|analysis| Report::new(None, analysis)));
        Ok(())
    }

    fn preview(&mut self, analysis: Analysis) {
        self.sink.preview(Report::new(None, analysis));
    }

    fn proceed(&mut self, plies: f64) -> Result<bool, S::Error> {
        if self.results.len() >= MAX_GATHERED || self.written.elapsed() >= GATHER_FOR {
            self.write()?;
        }
        self.sink.progress(plies);
        Ok(!self.batch.cancel.is_cancelled())
    }
}
