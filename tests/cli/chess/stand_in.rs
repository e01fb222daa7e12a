//! An engine that does as a test tells it. `stand_in.cjs` reads the plan.

use serde_json::Value;
use sysinfo::{Pid, ProcessesToUpdate, System};

use super::chess;
use crate::support::Hakem;

pub struct StandIn<'a> {
    hakem: &'a Hakem,
    name: &'static str,
}

impl<'a> StandIn<'a> {
    /// Writes the engine into the test's folder under `name`, which must end in `.cjs`.
    pub fn new(hakem: &'a Hakem, name: &'static str, mut plan: Value) -> Self {
        let engines = Hakem::new().json(&chess("engines"));
        plan["stockfish"] = engines["engines"][0]["path"].clone();
        assert!(
            plan["stockfish"].is_string(),
            "these tests need Stockfish; scripts/check installs it"
        );
        hakem.file(name, format!("const plan = {plan};\n{}", include_str!("stand_in.cjs")));
        Self { hakem, name }
    }

    /// What follows `start` on each line that the engine has been sent.
    pub fn heard(&self, start: &str) -> Vec<String> {
        let log = std::fs::read_to_string(self.hakem.folder().join(format!("{}.log", self.name)));
        let log = log.unwrap_or_default();
        log.lines().filter_map(|line| line.strip_prefix(start)).map(str::to_owned).collect()
    }

    pub fn searches(&self) -> usize {
        self.heard("go ").len()
    }

    pub fn still_running(&self) -> usize {
        let started = self.heard("pid ");
        assert!(!started.is_empty(), "the engine was never started");
        let mut system = System::new().unwrap();
        let is_running = |line: &&String| {
            let (pid, second) = line.split_once(' ').unwrap();
            let (pid, second): (Pid, u64) = (pid.parse().unwrap(), second.parse().unwrap());
            system.refresh_processes(ProcessesToUpdate::Some(&[pid]), true);
            // Windows soon gives a number to another process, which then began later.
            system.process(pid).is_some_and(|process| process.start_time() <= second)
        };
        started.iter().filter(is_running).count()
    }
}

/// Waits for something that must happen, for as long as the busiest machine could need.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let started = std::time::Instant::now();
    while !has_happened() {
        assert!(started.elapsed().as_secs() < 120, "gave up waiting until {what}");
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
}
