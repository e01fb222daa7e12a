//! Drives the state machines with the processes and the clock of the operating system.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::process::Process;
use super::{EngineCommand, EngineEvent, Turn};

/// An engine that prints faster than it is heard is held up after this many lines.
const MAX_UNHEARD: usize = 1024;

/// The engine processes of one [`Scheduler`](crate::Scheduler) or [`Handshake`](crate::Handshake).
///
/// Dropping it ends them all: each is told to quit, and then killed with whatever it started.
pub struct Processes {
    running: HashMap<u32, Process>,
    /// Threads that each wait for a stopped engine to go.
    stopping: Vec<JoinHandle<()>>,
    unstarted: Vec<EngineEvent>,
    sender: SyncSender<EngineEvent>,
    events: Receiver<EngineEvent>,
}

impl Default for Processes {
    fn default() -> Self {
        let (sender, events) = mpsc::sync_channel(MAX_UNHEARD);
        let (stopping, unstarted) = (Vec::new(), Vec::new());
        Self { running: HashMap::new(), stopping, unstarted, sender, events }
    }
}

impl Processes {
    /// Carries out a command without waiting for the engine. A `.js` file is run by Node.
    pub fn execute(&mut self, command: EngineCommand) {
        match command {
            EngineCommand::Start { process, path } => {
                match Process::start(&path, process, self.sender.clone()) {
                    Ok(started) => _ = self.running.insert(process, started),
                    Err(error) => self.unstarted.push(EngineEvent::NotStarted { process, error }),
                }
            }
            EngineCommand::Send { process, line } => {
                if let Some(running) = self.running.get_mut(&process) {
                    running.send(&line);
                }
            }
            EngineCommand::Stop { process } => self.stop(process),
        }
    }

    /// What has happened since the last call. If nothing has, it waits up to `timeout` for that.
    pub fn wait(&mut self, timeout: Duration) -> Vec<EngineEvent> {
        let mut events = std::mem::take(&mut self.unstarted);
        if events.is_empty() {
            events.extend(self.events.recv_timeout(timeout));
        }
        events.extend(self.events.try_iter().take(MAX_UNHEARD));
        events
    }

    fn stop(&mut self, process: u32) {
        let Some(running) = self.running.remove(&process) else { return };
        self.stopping.retain(|thread| !thread.is_finished());
        self.stopping.extend(thread::Builder::new().spawn(move || drop(running)));
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        // With the receiver gone, no reader of an engine's output waits to be heard.
        (self.sender, self.events) = mpsc::sync_channel(0);
        for process in self.running.keys().copied().collect::<Vec<_>>() {
            self.stop(process);
        }
        for thread in self.stopping.drain(..) {
            let _ = thread.join();
        }
    }
}

/// Steps a machine until it has an outcome.
pub fn drive<T, E>(
    mut step: impl FnMut(Duration, Vec<EngineEvent>) -> Result<Turn<T>, E>,
) -> Result<T, E> {
    let (started, mut processes) = (Instant::now(), Processes::default());
    let mut events = Vec::new();
    loop {
        let turn = step(started.elapsed(), events)?;
        turn.commands.into_iter().for_each(|command| processes.execute(command));
        if let Some(outcome) = turn.outcome {
            return Ok(outcome);
        }
        events = processes.wait(turn.deadline.saturating_sub(started.elapsed()));
    }
}
