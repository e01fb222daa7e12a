//! The tables of the kept audit.

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::StoreError;

pub type FileId = i64;

type Result<T> = std::result::Result<T, StoreError>;

#[derive(PartialEq, Hash, Serialize, Deserialize, TS)]
pub struct KeptFile {
    pub id: FileId,
    pub name: String,
    pub bets: u32,
    /// The length of what is kept of it.
    pub bytes: u32,
}

pub fn files(db: &Connection) -> Result<Vec<KeptFile>> {
    let mut select = db.prepare(
        "SELECT id, name, bets, octet_length(extract) FROM fair_files ORDER BY name, id",
    )?;
    let files = select.query_map([], |row| {
        let (id, name, bets, bytes) = row.try_into()?;
        Ok(KeptFile { id, name, bets, bytes })
    })?;
    Ok(files.collect::<rusqlite::Result<_>>()?)
}

/// Nothing if the file has been removed.
pub fn extract(db: &Connection, file: FileId) -> Result<Option<Vec<u8>>> {
    let mut select = db.prepare_cached("SELECT extract FROM fair_files WHERE id = ?1")?;
    Ok(select.query_row([file], |row| Ok(row.get_ref(0)?.as_bytes()?.to_vec())).optional()?)
}

/// The first few extracts that hold this text.
pub fn extracts_with(db: &Connection, text: &str) -> Result<Vec<String>> {
    let mut select =
        db.prepare("SELECT extract FROM fair_files WHERE instr(extract, ?1) LIMIT 3")?;
    Ok(select.query_map([text], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

/// Adds a file unless it is there already. Different days' files can have one name.
pub fn add_file(db: &Connection, name: &str, bets: u32, extract: &str) -> Result<()> {
    db.execute(
        "INSERT INTO fair_files (name, bets, extract) SELECT ?1, ?2, ?3
         WHERE NOT EXISTS (SELECT 1 FROM fair_files WHERE name = ?1 AND bets = ?2 AND extract = ?3)",
        params![name, bets, extract],
    )?;
    db.execute("UPDATE fair_settings SET files_awaited = max(0, files_awaited - 1)", [])?;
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

/// The operator, and the number of files awaited.
pub fn settings(db: &Connection) -> Result<(String, u32)> {
    let select = "SELECT operator, files_awaited FROM fair_settings";
    Ok(db.query_row(select, [], |row| row.try_into()).optional()?.unwrap_or_default())
}

pub fn save_operator(db: &Connection, operator: &str) -> Result<()> {
    db.execute(
        "INSERT INTO fair_settings (id, operator) VALUES (1, ?1)
         ON CONFLICT DO UPDATE SET operator = ?1",
        [operator],
    )?;
    Ok(())
}

pub fn await_files(db: &Connection, count: u32) -> Result<()> {
    db.execute(
        "INSERT INTO fair_settings (id, files_awaited) VALUES (1, ?1)
         ON CONFLICT DO UPDATE SET files_awaited = ?1",
        [count],
    )?;
    Ok(())
}

pub fn remove_file(db: &Connection, file: FileId) -> Result<()> {
    overwrite_what_is_deleted(db)?;
    db.execute("DELETE FROM fair_files WHERE id = ?1", [file])?;
    Ok(())
}

pub fn remove_all(db: &Connection) -> Result<()> {
    overwrite_what_is_deleted(db)?;
    Ok(db.execute_batch(
        "DELETE FROM fair_files; DELETE FROM fair_lists; DELETE FROM fair_settings;",
    )?)
}

/// Otherwise a deleted betting history stays in the file's free pages, and in its backups.
fn overwrite_what_is_deleted(db: &Connection) -> Result<()> {
    Ok(db.pragma_update(None, "secure_delete", true)?)
}
