//! Keeps every engine busy across the ends of games, with only a few games in memory.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use super::job::Job;
use super::{Analysis, Analyst, Host};
use crate::engine::{Pool, Request, Search};
use crate::{EngineError, Entry, Game, Problem, Skipped};

/// How many games may wait behind one that is slow.
const MAX_OPEN_GAMES: usize = 64;
/// After this many games lost in a row, the engines are not tried again.
const MAX_FAILURES: usize = 3;
const TICK: Duration = Duration::from_millis(100);

impl Analyst {
    /// Analyses `games` and hands each result to `host`. Returns false if the host cancelled.
    pub fn run<H: Host>(
        &self,
        mut games: impl Iterator<Item = Result<Entry, H::Error>>,
        host: &mut H,
    ) -> Result<bool, H::Error> {
        if self.engines.is_empty() {
            return self.run_without_engine(games, host);
        }
        let mut batch = Batch::new(self, host);
        let mut has_more = true;
        while has_more || !batch.open.is_empty() {
            if has_more && batch.has_room() {
                match games.next().transpose()? {
                    Some(entry) => batch.open.push_back(entry.map(|game| Job::new(game, self))),
                    None => has_more = false,
                }
            } else {
                batch.await_answer()?;
            }
            batch.advance_jobs()?;
            batch.dispatch();
            if !batch.report()? {
                return Ok(!has_more && batch.open.is_empty());
            }
        }
        Ok(true)
    }

    fn run_without_engine<H: Host>(
        &self,
        games: impl Iterator<Item = Result<Entry, H::Error>>,
        host: &mut H,
    ) -> Result<bool, H::Error> {
        let mut plies = 0;
        for entry in games {
            if !host.proceed(plies as f64)? {
                return Ok(false);
            }
            let entry = entry?;
            plies += entry.as_ref().map_or(0, |game| game.plies.len());
            host.finish(entry.and_then(|game| self.take_as_evaluated(game)))?;
        }
        Ok(true)
    }

    fn take_as_evaluated(&self, game: Game) -> Result<Analysis, Skipped> {
        if !game.has_evals() {
            return Err(Skipped::new(game.place, Problem::NoEvaluations));
        }
        Ok(Analysis { game, scoring: self.scoring.clone(), runs: Vec::new() })
    }
}

struct Batch<'a, H> {
    analyst: &'a Analyst,
    host: &'a mut H,
    engine_keys: Vec<String>,
    pool: Pool,
    /// The games that have been read and not yet reported, in their order.
    open: VecDeque<Result<Job, Skipped>>,
    /// Searches stay here until a worker is nearly free, so that a failed game's can be dropped.
    queue: VecDeque<Request>,
    /// The engine and key of every search in the queue or in the pool.
    underway: HashSet<(usize, String)>,
    in_pool: usize,
    failures: Vec<Problem>,
    reported_plies: usize,
}

impl<'a, H: Host> Batch<'a, H> {
    fn new(analyst: &'a Analyst, host: &'a mut H) -> Self {
        Self {
            analyst,
            host,
            engine_keys: analyst.engines.iter().map(|engine| engine.cache_key()).collect(),
            pool: Pool::new(&analyst.engines, analyst.jobs.get(), analyst.timeout),
            open: VecDeque::new(),
            queue: VecDeque::new(),
            underway: HashSet::new(),
            in_pool: 0,
            failures: Vec::new(),
            reported_plies: 0,
        }
    }

    fn has_room(&self) -> bool {
        self.queue.is_empty() && self.open.len() < MAX_OPEN_GAMES
    }

    fn advance_jobs(&mut self) -> Result<(), H::Error> {
        for job in self.open.iter_mut().flatten() {
            while job.is_ready() {
                for request in job.advance(self.analyst) {
                    let cached =
                        self.host.recall(&self.engine_keys[request.engine], &request.key)?;
                    // An entry that cannot be read is searched again and replaced.
                    if let Some(search) = cached.and_then(|text| serde_json::from_str(&text).ok()) {
                        job.receive(&request, &search);
                    } else if let Some(problem) = self.failures.get(MAX_FAILURES - 1) {
                        job.fail(problem.clone());
                    } else if self.underway.insert((request.engine, request.key.clone())) {
                        self.queue.push_back(request);
                    }
                }
            }
        }
        Ok(())
    }

    fn dispatch(&mut self) {
        // One spare search for each worker covers the time that the host takes over a result.
        while self.in_pool < 2 * self.analyst.jobs.get()
            && let Some(request) = self.queue.pop_front()
        {
            if self.open.iter().flatten().any(|job| job.wants(&request)) {
                self.in_pool += 1;
                self.pool.submit(request);
            } else {
                self.underway.remove(&(request.engine, request.key));
            }
        }
    }

    fn await_answer(&mut self) -> Result<(), H::Error> {
        let Some((request, result)) = self.pool.answer(TICK) else { return Ok(()) };
        self.in_pool -= 1;
        match result {
            Ok(search) => self.accept(&request, &search)?,
            Err(error) => self.fail_games(&request, &error),
        }
        self.underway.remove(&(request.engine, request.key));
        Ok(())
    }

    fn accept(&mut self, request: &Request, search: &Search) -> Result<(), H::Error> {
        self.open.iter_mut().flatten().for_each(|job| job.receive(request, search));
        let text = super::stored::json(search);
        self.host.remember(&self.engine_keys[request.engine], &request.key, text)?;
        self.failures.clear();
        Ok(())
    }

    fn fail_games(&mut self, request: &Request, error: &EngineError) {
        let engine = self.analyst.engines[request.engine].id().title();
        let problem = Problem::EngineFailed { detail: format!("{engine}: {error}") };
        for job in self.open.iter_mut().flatten().filter(|job| job.wants(request)) {
            job.fail(problem.clone());
            self.failures.push(problem.clone());
        }
    }

    /// Hands over the finished games at the front, and asks whether to go on.
    fn report(&mut self) -> Result<bool, H::Error> {
        let is_finished = |entry: &mut Result<Job, _>| entry.as_ref().map_or(true, Job::is_done);
        while let Some(entry) = self.open.pop_front_if(is_finished) {
            self.reported_plies += entry.as_ref().map_or(0, Job::plies);
            self.host.finish(entry.and_then(|job| job.into_result(self.analyst)))?;
        }
        let begun: f64 = self.open.iter().flatten().map(|job| job.progress(self.analyst)).sum();
        self.host.proceed(self.reported_plies as f64 + begun)
    }
}
