//! The engines that there are, and the one loop that runs them on any host.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hakem_chess::{Engine, EngineError, EngineEvent, EngineId, Handshake, Instructions};
use serde::Serialize;
use ts_rs::TS;
use web_time::Instant;

use super::ChessFault;
use crate::store::chess::engines;
use crate::{App, Failure, Result};

/// A program that may be an engine.
#[derive(Serialize, TS)]
pub struct KnownEngine {
    pub path: String,
    /// Whether the user added it. The others were found.
    pub added: bool,
    /// Who it is, if it answered.
    pub id: Option<EngineId>,
    /// Whether a newer version is recommended.
    pub outdated: bool,
    /// Why it did not answer.
    pub problem: Option<String>,
    #[serde(skip)]
    pub(super) engine: Option<Engine>,
}

/// The programs to choose among, each with its size and whether it was added.
type Programs = Vec<((PathBuf, u64), bool)>;

/// The default engine when the programs were last asked. Asking starts each, which takes longer
/// than the board's first search.
#[derive(Default)]
pub(crate) struct LastDefaultEngine(Mutex<Option<(Programs, Engine)>>);

impl LastDefaultEngine {
    fn lock(&self) -> MutexGuard<'_, Option<(Programs, Engine)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn forget(&self) {
        *self.lock() = None;
    }
}

impl App {
    /// Asks each program who it is. The default comes first: the one added last, or else a
    /// current one.
    pub async fn known_engines(&self) -> Result<Vec<KnownEngine>> {
        let programs = self.programs()?;
        let mut known = Vec::new();
        for (path, added) in self.engine_paths()? {
            let answer = self.handshake(&path, None).await;
            let id = answer.as_ref().ok().map(|engine| engine.id().clone());
            known.push(KnownEngine {
                path: path.display().to_string(),
                added,
                outdated: id.as_ref().is_some_and(EngineId::is_outdated),
                id,
                problem: answer.as_ref().err().map(ToString::to_string),
                engine: answer.ok(),
            });
        }
        known.sort_by_key(|known| (!known.added).then_some((known.id.is_none(), known.outdated)));
        let default = known.first().and_then(|first| first.engine.clone());
        *self.last_default_engine.lock() = default.map(|engine| (programs, engine));
        Ok(known)
    }

    /// Starts no program, unless the programs have changed since they were last asked.
    pub(super) async fn remembered_default_engine(&self) -> Result<Option<Engine>> {
        let programs = self.programs()?;
        let last = self.last_default_engine.lock().clone();
        match last.filter(|(asked, _)| *asked == programs) {
            Some((_, engine)) => Ok(Some(engine)),
            None => self.default_engine().await,
        }
    }

    fn programs(&self) -> Result<Programs> {
        let paths = self.engine_paths()?.into_iter();
        Ok(paths.map(|(path, added)| (self.host.engines().locate(&path), added)).collect())
    }

    /// Remembers a program and makes it the default, if it answers as an engine.
    pub async fn add_engine(&self, path: &Path) -> Result<()> {
        let engine = self.identify(path, None).await?;
        let unfit = || unusable(path.display(), "its path is not valid Unicode");
        let path = engine.path().to_str().ok_or_else(unfit)?;
        Ok(self.store()?.write(|db| engines::add(db, path))?)
    }

    pub fn remove_engine(&self, path: &Path) -> Result<()> {
        let located = self.host.engines().locate(path).0;
        for known in [path, &located].map(|path| path.display().to_string()) {
            if self.store()?.write(|db| engines::remove(db, &known))? {
                return Ok(());
            }
        }
        let message = format!("{} is not an added engine", path.display());
        Err(Failure::new(ChessFault::UnknownEngine, message))
    }

    /// The programs that a request of the page may choose among, each with whether it was added.
    pub(super) fn engine_paths(&self) -> Result<Vec<(PathBuf, bool)>> {
        let added = self.store()?.read(|db| engines::added(db))?;
        let mut found = self.host.engines().find();
        found.retain(|path| !added.contains(path));
        let found = found.into_iter().map(|path| (path, false));
        Ok(added.into_iter().map(|path| (path, true)).chain(found).collect())
    }

    pub(super) async fn identify(&self, path: &Path, timeout: Option<Duration>) -> Result<Engine> {
        self.handshake(path, timeout).await.map_err(|error| unusable(path.display(), error))
    }

    async fn handshake(
        &self,
        path: &Path,
        timeout: Option<Duration>,
    ) -> std::result::Result<Engine, EngineError> {
        let (path, bytes) = self.host.engines().locate(path);
        let mut handshake = Handshake::new(path, bytes, timeout);
        self.drive(|now, events| Ok(handshake.step(now, events))).await?
    }

    /// Steps one of the chess crate's machines until it has an outcome.
    pub(super) async fn drive<T, E>(
        &self,
        mut step: impl FnMut(Duration, Vec<EngineEvent>) -> std::result::Result<Instructions<T>, E>,
    ) -> std::result::Result<T, E> {
        let (started, mut link) = (Instant::now(), self.host.engines().link());
        let mut events = Vec::new();
        loop {
            let next = step(started.elapsed(), events)?;
            next.commands.into_iter().for_each(|command| link.execute(command));
            if let Some(outcome) = next.outcome {
                return Ok(outcome);
            }
            events = link.wait(next.deadline.saturating_sub(started.elapsed())).await;
        }
    }
}

pub(super) fn unusable(path: impl ToString, detail: impl ToString) -> Failure {
    let (path, detail) = (path.to_string(), detail.to_string());
    let message = format!("cannot use the engine {path}: {detail}");
    Failure::new(ChessFault::EngineUnusable { path, detail }, message)
}
