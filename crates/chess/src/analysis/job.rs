//! One game on its way through the engines: every position first, then the flagged ones deeper.

use std::collections::{BTreeMap, BTreeSet};

use shakmaty::Chess;

use super::{Analysis, Analyst, Depth, Run};
use crate::engine::{Query, Request, Search};
use crate::model::Swing;
use crate::{ByModel, Game, Limit, Model, Problem, Score, Skipped};

/// A request that a job waits for.
struct Wanted {
    engine: usize,
    key: String,
    /// The position of each of its searches.
    places: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    New,
    Searching,
    Rechecking,
    Done,
}

pub struct Job {
    game: Game,
    positions: Vec<Chess>,
    stage: Stage,
    wanted: Vec<Wanted>,
    /// How many searches this stage began with.
    asked: usize,
    /// For each engine, this stage's searches by position.
    found: Vec<BTreeMap<usize, Search>>,
    runs: Vec<Run>,
    problem: Option<Problem>,
}

impl Job {
    pub fn new(game: Game, analyst: &Analyst) -> Self {
        let mut job = Self {
            positions: if analyst.engines.is_empty() { Vec::new() } else { game.positions() },
            game,
            stage: Stage::New,
            wanted: Vec::new(),
            asked: 0,
            found: Vec::new(),
            runs: Vec::new(),
            problem: None,
        };
        if analyst.engines.is_empty() {
            job.stage = Stage::Done;
            job.problem = (!job.game.has_evals()).then_some(Problem::NoEvaluations);
        }
        let unfit = analyst.engines.iter().find(|engine| !engine.id().has_chess960);
        if let Some(engine) = unfit.filter(|_| job.game.is_chess960()) {
            job.fail(Problem::NoChess960 { engine: engine.id().title() });
        }
        job
    }

    pub fn plies(&self) -> usize {
        self.game.plies.len()
    }

    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    /// Whether it has all it asked for and can [`advance`](Self::advance).
    pub fn is_ready(&self) -> bool {
        self.wanted.is_empty() && !self.is_done()
    }

    /// How many plies' worth is done. The deeper searches are fewer, and take about twice as long.
    pub fn progress(&self, analyst: &Analyst) -> f64 {
        let first_share = if analyst.recheck.is_some() { 1.0 / 3.0 } else { 1.0 };
        let of_stage = 1.0 - self.wanted.len() as f64 / self.asked.max(1) as f64;
        let share = match self.stage {
            Stage::New => 0.0,
            Stage::Searching => first_share * of_stage,
            Stage::Rechecking => first_share + (1.0 - first_share) * of_stage,
            Stage::Done => 1.0,
        };
        share * self.plies() as f64
    }

    /// Goes on to the next stage, and returns the searches that it needs.
    pub fn advance(&mut self, analyst: &Analyst) -> Vec<Request> {
        let found = std::mem::take(&mut self.found);
        match self.stage {
            Stage::New => {
                let all: BTreeSet<usize> = (0..self.positions.len()).collect();
                self.ask(Stage::Searching, analyst.limit, vec![all; analyst.engines.len()])
            }
            Stage::Searching => {
                let runs = analyst.engines.iter().zip(found).map(|(engine, searches)| Run {
                    engine: engine.id().clone(),
                    limit: analyst.limit,
                    recheck: analyst.recheck,
                    searches: searches.into_values().collect(),
                    rechecks: BTreeMap::new(),
                });
                self.runs = runs.collect();
                let Some(limit) = analyst.recheck else {
                    self.stage = Stage::Done;
                    return Vec::new();
                };
                let flagged = self.runs.iter().map(|run| self.flagged(run, analyst)).collect();
                self.ask(Stage::Rechecking, limit, flagged)
            }
            Stage::Rechecking | Stage::Done => {
                self.runs.iter_mut().zip(found).for_each(|(run, deeper)| run.rechecks = deeper);
                self.stage = Stage::Done;
                Vec::new()
            }
        }
    }

    /// The positions on either side of each move that some model calls an error. The engine's own
    /// choice is included if the score falls as far after it: one of its two searches missed
    /// something, and Lichess's accuracy would charge the player for that.
    fn flagged(&self, run: &Run, analyst: &Analyst) -> BTreeSet<usize> {
        let is_suspect = |&swing: &Swing| {
            let as_any_move = Swing { is_first_choice: None, ..swing };
            ByModel::judge(&swing, &analyst.scoring).any_error()
                || Model::Lichess.verdict(&as_any_move, &analyst.scoring).label.is_error()
        };
        let swings = run.swings(&self.game, &self.positions, Depth::Limit);
        let suspects = (0..).zip(swings).filter(|(_, swing)| is_suspect(swing));
        suspects.flat_map(|(at, _)| [at, at + 1]).collect()
    }

    fn ask(&mut self, stage: Stage, limit: Limit, places: Vec<BTreeSet<usize>>) -> Vec<Request> {
        let mut requests = Vec::new();
        for (engine, places) in places.into_iter().enumerate() {
            let mut found = BTreeMap::new();
            for at in places {
                if let Some(score) = self.settled_score(at) {
                    found.insert(at, Search::of_finished_game(score));
                    continue;
                }
                let query = Query::new(&self.game, &self.positions, at, limit);
                let request = Request::new(engine, vec![query]);
                self.wanted.push(Wanted { engine, key: request.key.clone(), places: vec![at] });
                requests.push(request);
            }
            self.found.push(found);
        }
        (self.stage, self.asked) = (stage, requests.len());
        requests
    }

    /// An engine scores a position that stands for the third time as if play went on.
    fn settled_score(&self, at: usize) -> Option<Score> {
        let position = &self.positions[at];
        let is_claimed = at == self.plies()
            && self.game.result() == "1/2-1/2"
            && self.positions.iter().filter(|earlier| *earlier == position).count() >= 3;
        if is_claimed { Some(Score::Cp(0)) } else { Score::by_the_rules(position) }
    }

    pub fn wants(&self, request: &Request) -> bool {
        self.wanted.iter().any(|wanted| wanted.is(request))
    }

    pub fn receive(&mut self, request: &Request, searches: &[Search]) {
        for wanted in self.wanted.extract_if(.., |wanted| wanted.is(request)) {
            self.found[wanted.engine].extend(wanted.places.into_iter().zip(searches.to_vec()));
        }
    }

    pub fn fail(&mut self, problem: Problem) {
        self.wanted.clear();
        (self.stage, self.problem) = (Stage::Done, Some(problem));
    }

    pub fn into_result(self, analyst: &Analyst) -> Result<Analysis, Skipped> {
        match self.problem {
            Some(problem) => Err(Skipped::new(self.game.place, problem)),
            None => {
                Ok(Analysis { game: self.game, scoring: analyst.scoring.clone(), runs: self.runs })
            }
        }
    }
}

impl Wanted {
    fn is(&self, request: &Request) -> bool {
        self.engine == request.engine && self.key == request.key
    }
}
