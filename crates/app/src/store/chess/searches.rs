//! The cache of searches.

use rusqlite::{Connection, OptionalExtension};

use super::Result;

pub fn find(db: &Connection, engine: &str, position: &str) -> Result<Option<String>> {
    let sql = "SELECT search FROM chess_searches WHERE engine = ? AND position = ?";
    Ok(db.prepare_cached(sql)?.query_row([engine, position], |row| row.get(0)).optional()?)
}

pub fn keep(db: &Connection, engine: &str, position: &str, search: &str) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO chess_searches VALUES (?, ?, ?)";
    db.prepare_cached(sql)?.execute([engine, position, search])?;
    Ok(())
}

/// Returns how many there were.
pub fn clear(db: &Connection) -> Result<usize> {
    Ok(db.execute("DELETE FROM chess_searches", [])?)
}
