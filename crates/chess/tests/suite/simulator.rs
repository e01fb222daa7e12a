//! A driver whose engines and clock are made up, so that hours pass in no time.

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::time::Duration;

use hakem_chess::{
    Analysis, Analyst, Engine, EngineCommand, EngineError, EngineEvent, Handshake, Host, Scheduler,
    Skipped, Turn,
};
use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Position};

use crate::support::import;

/// What an engine does when it is told to `go`.
pub enum Act {
    /// It gives this score for the side to move.
    Score(i32),
    Print(&'static str),
    Hang,
    Crash(Option<&'static str>),
}

/// A `go`, as the script of a test sees it.
pub struct Go<'a> {
    pub process: u32,
    pub position: &'a Chess,
    /// How many searches this process has made since its hash was emptied.
    pub warmth: usize,
}

pub struct Simulator<S> {
    script: S,
    pub greeting: &'static str,
    pub now: Duration,
    /// The position and warmth of each process that has not been stopped.
    pub running: BTreeMap<u32, (Chess, usize)>,
    pub started: usize,
    /// Every line sent to any engine.
    pub heard: Vec<String>,
}

impl<S: FnMut(Go) -> Act> Simulator<S> {
    pub fn new(script: S) -> Self {
        let (greeting, now) = ("id name Paper 1\nuciok", Duration::ZERO);
        Self { script, greeting, now, running: BTreeMap::new(), started: 0, heard: Vec::new() }
    }

    pub fn identify(&mut self) -> Result<Engine, EngineError> {
        let mut handshake = Handshake::new("no file", 7, None);
        self.drive(|now, events| handshake.step(now, events))
    }

    pub fn analyse(&mut self, analyst: &Analyst, games: &str, host: &mut Memory) -> bool {
        let mut scheduler = Scheduler::new(analyst, import(games).into_iter().map(Ok));
        self.drive(|now, events| scheduler.step(now, events, host).unwrap())
    }

    /// The limit of every search so far.
    pub fn searches(&self) -> Vec<&str> {
        self.heard.iter().filter_map(|line| line.strip_prefix("go ")).collect()
    }

    fn drive<T>(&mut self, mut step: impl FnMut(Duration, Vec<EngineEvent>) -> Turn<T>) -> T {
        let mut events = Vec::new();
        loop {
            let turn = step(self.now, events);
            events = turn.commands.into_iter().flat_map(|command| self.execute(command)).collect();
            if let Some(outcome) = turn.outcome {
                assert!(self.running.is_empty(), "an engine was left running");
                return outcome;
            }
            if events.is_empty() {
                self.now = self.now.max(turn.deadline);
            }
        }
    }

    fn execute(&mut self, command: EngineCommand) -> Vec<EngineEvent> {
        match command {
            EngineCommand::Start { process, .. } => {
                self.started += 1;
                assert!(self.running.insert(process, Default::default()).is_none());
            }
            EngineCommand::Stop { process } => assert!(self.running.remove(&process).is_some()),
            EngineCommand::Send { process, line } => return self.answer(process, line),
            other => panic!("{other:?}"),
        }
        Vec::new()
    }

    fn answer(&mut self, process: u32, line: String) -> Vec<EngineEvent> {
        self.heard.push(line.clone());
        let (position, warmth) = self.running.get_mut(&process).unwrap();
        let mut output = String::new();
        match line.split(' ').next().unwrap() {
            "uci" => output += self.greeting,
            "isready" => output += "readyok",
            "ucinewgame" => *warmth = 0,
            "position" => *position = read_position(&line),
            "go" => {
                let best = position.legal_moves()[0].to_uci(CastlingMode::Standard);
                output = match (self.script)(Go { process, position, warmth: *warmth }) {
                    Act::Score(cp) => {
                        format!("info depth 9 score cp {cp} pv {best}\nbestmove {best}")
                    }
                    Act::Print(text) => text.to_owned(),
                    Act::Hang => String::new(),
                    Act::Crash(words) => {
                        return vec![EngineEvent::Ended {
                            process,
                            complaint: words.map(Into::into),
                        }];
                    }
                };
                *warmth += 1;
            }
            _ => {}
        }
        output.lines().map(|line| EngineEvent::Printed { process, line: line.into() }).collect()
    }
}

fn read_position(line: &str) -> Chess {
    let setup = line.strip_prefix("position fen ").unwrap();
    let (fen, moves) = setup.split_once(" moves ").unwrap_or((setup, ""));
    let mut position: Chess =
        fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
    for word in moves.split_whitespace() {
        position.play_unchecked(word.parse::<UciMove>().unwrap().to_move(&position).unwrap());
    }
    position
}

/// A host that keeps everything.
#[derive(Default)]
pub struct Memory {
    pub cache: HashMap<(String, String), String>,
    pub results: Vec<Result<Analysis, Skipped>>,
    pub previews: Vec<Analysis>,
    pub progress: Vec<f64>,
    /// It cancels once the cache has this many entries.
    pub cancels_at: Option<usize>,
}

impl Host for Memory {
    type Error = Infallible;

    fn recall(&mut self, engine: &str, position: &str) -> Result<Option<String>, Infallible> {
        Ok(self.cache.get(&(engine.into(), position.into())).cloned())
    }

    fn remember(&mut self, engine: &str, position: &str, search: String) -> Result<(), Infallible> {
        self.cache.insert((engine.into(), position.into()), search);
        Ok(())
    }

    fn finish(&mut self, result: Result<Analysis, Skipped>) -> Result<(), Infallible> {
        self.results.push(result);
        Ok(())
    }

    fn preview(&mut self, analysis: Analysis) {
        self.previews.push(analysis);
    }

    fn proceed(&mut self, plies: f64) -> Result<bool, Infallible> {
        self.progress.push(plies);
        Ok(self.cancels_at.is_none_or(|entries| self.cache.len() < entries))
    }
}
