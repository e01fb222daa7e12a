//! One running engine. It has one owner, and dies when that drops it.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::uci::{Greeting, Thinking};
use super::{EngineError, EngineId, HASH_MB, Query, Search};

const START_TIMEOUT: Duration = Duration::from_secs(30);
/// How soon a wait notices that it was cancelled.
const POLL: Duration = Duration::from_millis(50);
/// These two bound the memory that an engine can fill by printing.
const MAX_LINE: u64 = 16 << 10;
const MAX_UNREAD_LINES: usize = 256;

/// Says whether to stop waiting.
pub type IsCancelled<'a> = &'a dyn Fn() -> bool;

pub struct Process {
    child: Child,
    lines: Receiver<String>,
    id: EngineId,
}

impl Process {
    pub fn start(
        path: &Path,
        timeout: Option<Duration>,
        is_cancelled: IsCancelled,
    ) -> Result<Self, EngineError> {
        let mut child = command(path).spawn().map_err(EngineError::Start)?;
        let (sender, lines) = mpsc::sync_channel(MAX_UNREAD_LINES);
        let output = child.stdout.take();
        let mut process = Self { child, lines, id: EngineId::default() };
        thread::Builder::new()
            .spawn(move || output.map(|output| forward_lines(output, &sender)))
            .map_err(EngineError::Start)?;

        let mut greeting = Greeting::default();
        process.send("uci")?;
        process.wait(timeout.unwrap_or(START_TIMEOUT), is_cancelled, |line| {
            greeting.read(line);
            (line == "uciok").then_some(())
        })?;
        let hash = HASH_MB.to_string();
        for (option, value) in [("Threads", "1"), ("Hash", &hash), ("UCI_ShowWDL", "true")] {
            if greeting.offers(option) {
                process.send(&format!("setoption name {option} value {value}"))?;
            }
        }
        process.id = greeting.id();
        Ok(process)
    }

    pub fn id(&self) -> &EngineId {
        &self.id
    }

    /// Searches from an empty hash, so that the result does not depend on what came before.
    pub fn search(
        &mut self,
        query: &Query,
        timeout: Option<Duration>,
        is_cancelled: IsCancelled,
    ) -> Result<Search, EngineError> {
        let timeout = timeout.unwrap_or(query.limit.patience());
        if self.id.has_chess960 {
            self.send(&format!("setoption name UCI_Chess960 value {}", query.chess960))?;
        }
        self.send("ucinewgame\nisready")?;
        self.wait(timeout, is_cancelled, |line| (line == "readyok").then_some(()))?;
        self.send(&format!("position {}\ngo {}", query.setup, query.limit))?;
        let mut thinking = Thinking::new(&query.position);
        self.wait(timeout, is_cancelled, |line| thinking.read(line))?
    }

    fn send(&mut self, commands: &str) -> Result<(), EngineError> {
        let input = self.child.stdin.as_mut().ok_or(EngineError::Died)?;
        input.write_all(format!("{commands}\n").as_bytes()).map_err(|_| EngineError::Died)
    }

    /// Hands each line to `read` until that returns something.
    fn wait<T>(
        &self,
        timeout: Duration,
        is_cancelled: IsCancelled,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, EngineError> {
        let started = Instant::now();
        while !is_cancelled() {
            match self.lines.recv_timeout(POLL) {
                Ok(line) => {
                    if let Some(answer) = read(line.trim()) {
                        return Ok(answer);
                    }
                }
                Err(RecvTimeoutError::Disconnected) => return Err(EngineError::Died),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if started.elapsed() > timeout {
                return Err(EngineError::Hung(timeout));
            }
        }
        Err(EngineError::Cancelled)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // An engine behind a wrapper script outlives the kill, but quits when its input closes.
        drop(self.child.stdin.take());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn command(path: &Path) -> Command {
    let is_script = path.extension().is_some_and(|end| end == "js" || end == "cjs" || end == "mjs");
    let mut command =
        Command::new(if is_script && path.is_file() { Path::new("node") } else { path });
    command.args(is_script.then_some(path));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

fn forward_lines(output: ChildStdout, lines: &SyncSender<String>) {
    let mut output = BufReader::new(output);
    let mut line = Vec::new();
    while output.by_ref().take(MAX_LINE).read_until(b'\n', &mut line).is_ok_and(|read| read > 0) {
        if lines.send(String::from_utf8_lossy(&line).into_owned()).is_err() {
            return;
        }
        line.clear();
    }
}
