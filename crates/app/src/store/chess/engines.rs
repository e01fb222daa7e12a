//! The engines that the user added, and those found on the computer.

use std::path::{Path, PathBuf};

use hakem_chess::{Engine, EngineId, find_engines};
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{Result, rows};
use crate::store::Store;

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
    pub engine: Option<Engine>,
}

/// Asks each program who it is. The default comes first: the one added last, or else a current one.
pub fn known(store: &Store) -> Result<Vec<KnownEngine>> {
    let sql = "SELECT path FROM chess_engines ORDER BY id DESC";
    let added = store.read(|db| rows(db, sql, [], |row| Ok(row.get::<_, String>(0)?.into())))?;
    let found = find_engines().into_iter().filter(|path| !added.contains(path));
    let mut found: Vec<KnownEngine> = found.map(|path| ask(&path, false)).collect();
    found.sort_by_key(|known| (known.engine.is_none(), known.outdated));
    Ok(added.iter().map(|path: &PathBuf| ask(path, true)).chain(found).collect())
}

fn ask(path: &Path, added: bool) -> KnownEngine {
    let answer = Engine::probe(path, None);
    let id = answer.as_ref().ok().map(|engine| engine.id().clone());
    KnownEngine {
        path: path.display().to_string(),
        added,
        outdated: id.as_ref().is_some_and(EngineId::is_outdated),
        id,
        problem: answer.as_ref().err().map(ToString::to_string),
        engine: answer.ok(),
    }
}

pub fn add(db: &Connection, path: &str) -> Result<()> {
    db.execute("INSERT OR REPLACE INTO chess_engines (path) VALUES (?)", [path])?;
    Ok(())
}

/// Returns whether the engine had been added.
pub fn remove(db: &Connection, path: &str) -> Result<bool> {
    Ok(db.execute("DELETE FROM chess_engines WHERE path = ?", [path])? > 0)
}
