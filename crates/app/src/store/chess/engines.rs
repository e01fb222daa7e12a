//! The engines that the user added.

use std::path::PathBuf;

use rusqlite::Connection;

use super::{Result, rows};

/// The one added last comes first.
pub fn added(db: &Connection) -> Result<Vec<PathBuf>> {
    let sql = "SELECT path FROM chess_engines ORDER BY id DESC";
    rows(db, sql, [], |row| Ok(row.get::<_, String>(0)?.into()))
}

pub fn add(db: &Connection, path: &str) -> Result<()> {
    db.execute("INSERT OR REPLACE INTO chess_engines (path) VALUES (?)", [path])?;
    Ok(())
}

/// Returns whether the engine had been added.
pub fn remove(db: &Connection, path: &str) -> Result<bool> {
    Ok(db.execute("DELETE FROM chess_engines WHERE path = ?", [path])? > 0)
}
