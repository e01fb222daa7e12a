//! The tables of the kept audit.

use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use ts_rs::TS;

use super::StoreError;

pub type FileId = i64;

type Result<T> = std::result::Result<T, StoreError>;

#[derive(Serialize, TS)]
pub struct KeptFile {
    pub id: FileId,
    pub name: String,
    pub bets: u32,
}

pub fn files(db: &Connection) -> Result<Vec<KeptFile>> {
    let mut select = db.prepare("SELECT id, name, bets FROM fair_files ORDER BY name, id")?;
    let files = select.query_map([], |row| {
        let (id, name, bets) = row.try_into()?;
        Ok(KeptFile { id, name, bets })
    })?;
    Ok(files.collect::<rusqlite::Result<_>>()?)
}

pub fn extract(db: &Connection, file: FileId) -> Result<Option<String>> {
    let select = "SELECT extract FROM fair_files WHERE id = ?1";
    Ok(db.query_row(select, [file], |row| row.get(0)).optional()?)
}

/// Adds a file unless it is there already. Different days' files can have one name.
pub fn add_file(db: &Connection, name: &str, bets: u32, extract: &str) -> Result<()> {
    db.execute(
        "INSERT INTO fair_files (name, bets, extract) SELECT ?1, ?2, ?3
         WHERE NOT EXISTS (SELECT 1 FROM fair_files WHERE name = ?1 AND bets = ?2 AND extract = ?3)",
        params![name, bets, extract],
    )?;
    Ok(())
}

/// The seeds and the hashes.
pub fn lists(db: &Connection) -> Result<(String, String)> {
    let lists = db.query_row("SELECT seeds, hashes FROM fair_lists", [], |row| row.try_into());
    Ok(lists.optional()?.unwrap_or_default())
}

pub fn save_lists(db: &Connection, seeds: &str, hashes: &str) -> Result<()> {
    overwrite_what_is_deleted(db)?;
    db.execute("INSERT OR REPLACE INTO fair_lists VALUES (1, ?1, ?2)", [seeds, hashes])?;
    Ok(())
}

pub fn remove_file(db: &Connection, file: FileId) -> Result<()> {
    overwrite_what_is_deleted(db)?;
    db.execute("DELETE FROM fair_files WHERE id = ?1", [file])?;
    Ok(())
}

pub fn remove_all(db: &Connection) -> Result<()> {
    overwrite_what_is_deleted(db)?;
    Ok(db.execute_batch("DELETE FROM fair_files; DELETE FROM fair_lists;")?)
}

/// Otherwise a deleted betting history stays in the file's free pages, and in its backups.
fn overwrite_what_is_deleted(db: &Connection) -> Result<()> {
    Ok(db.pragma_update(None, "secure_delete", true)?)
}
