//! The page's own thresholds file. An empty text stands for none.

use rusqlite::Connection;

use super::{Result, rows};

pub fn read(db: &Connection) -> Result<String> {
    let found = rows(db, "SELECT toml FROM chess_thresholds", [], |row| Ok(row.get(0)?))?;
    Ok(found.into_iter().next().unwrap_or_default())
}

pub fn write(db: &Connection, toml: &str) -> Result<()> {
    db.execute("DELETE FROM chess_thresholds", [])?;
    db.execute("INSERT INTO chess_thresholds SELECT 1, ?1 WHERE ?1 <> ''", [toml])?;
    Ok(())
}
