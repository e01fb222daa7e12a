//! Single games.

use hakem_okey::{Game, Position, Record, Rules, Status};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameId, Result, damaged};

/// The kinds of game that the history keeps apart.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Shelf {
    /// Played in Metin2.
    Real,
    Practice,
    /// Practice with hints or an undone draw.
    Assisted,
}

impl Shelf {
    pub fn name(self) -> &'static str {
        match self {
            Self::Real => "real",
            Self::Practice => "practice",
            Self::Assisted => "assisted",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Real, Self::Practice, Self::Assisted].into_iter().find(|shelf| shelf.name() == name)
    }
}

pub struct StoredGame {
    pub id: GameId,
    pub started: i64,
    pub shelf: Shelf,
    pub revision: u32,
    pub game: Game,
}

pub fn insert(db: &Connection, shelf: Shelf, started: i64, game: &Game) -> Result<GameId> {
    let rules = game.rules().to_toml();
    db.prepare_cached("INSERT OR IGNORE INTO okey_rules (toml) VALUES (?1)")?.execute([&rules])?;
    let mut insert = db.prepare_cached(
        "INSERT INTO okey_games (started, shelf, rules_id, revision, record, stage, score, chest)
         SELECT ?1, ?2, id, 0, ?3, ?4, ?5, ?6 FROM okey_rules WHERE toml = ?7",
    )?;
    let (record, stage, score, chest) = columns(game);
    Ok(insert.insert(params![started, shelf.name(), record, stage, score, chest, rules])?)
}

pub fn find(db: &Connection, id: GameId) -> Result<Option<StoredGame>> {
    let mut select = db.prepare_cached(
        "SELECT started, shelf, revision, record, toml
         FROM okey_games JOIN okey_rules ON okey_rules.id = rules_id WHERE okey_games.id = ?1",
    )?;
    let row: Option<(i64, String, u32, String, String)> =
        select.query_row([id], |row| row.try_into()).optional()?;
    let Some((started, shelf, revision, record, rules)) = row else { return Ok(None) };
    let rules = Rules::from_toml(&rules, "").map_err(damaged)?;
    let shelf = Shelf::named(&shelf).ok_or_else(|| damaged("a game is on no known shelf"))?;
    Ok(Some(StoredGame { id, started, shelf, revision, game: replay(&record, rules)? }))
}

/// Plays a stored record through.
pub fn replay(record: &str, rules: Rules) -> Result<Game> {
    record.parse().and_then(|record: Record| record.replay(rules)).map_err(damaged)
}

/// Replaces a game's record, and drops the review of the old one.
pub fn update(db: &Connection, id: GameId, game: &Game) -> Result<()> {
    let (record, stage, score, chest) = columns(game);
    // A blank game can wait on the table for days; it starts with its first card.
    db.execute(
        "UPDATE okey_games
         SET record = ?2, stage = ?3, score = ?4, chest = ?5, revision = revision + 1,
             started = iif(revision = 0, ?6, started)
         WHERE id = ?1",
        params![id, record, stage, score, chest, crate::store::now()],
    )?;
    db.execute("DELETE FROM okey_reviews WHERE game_id = ?1", [id])?;
    Ok(())
}

/// Does nothing to a game that is not practice.
pub fn mark_assisted(db: &Connection, id: GameId) -> Result<()> {
    db.execute(
        "UPDATE okey_games SET shelf = 'assisted' WHERE id = ?1 AND shelf = 'practice'",
        [id],
    )?;
    Ok(())
}

/// Says whether there was such a game.
pub fn delete(db: &Connection, id: GameId) -> Result<bool> {
    Ok(db.execute("DELETE FROM okey_games WHERE id = ?1", [id])? > 0)
}

/// Whether this very game is stored, with the same starting time if that is known. A game that was
/// in progress at that time may have gone on since.
pub fn contains(db: &Connection, started: Option<i64>, game: &Game) -> Result<bool> {
    let record = game.to_string();
    if started.is_some() && game.status() == Status::InProgress {
        // Naming the shelves lets the index by time serve.
        let select = "SELECT 1 FROM okey_games WHERE shelf IN ('real', 'practice', 'assisted')
                      AND started = ?2 AND instr(record, ?1) = 1";
        return Ok(db.prepare_cached(select)?.exists(params![record.trim_end(), started])?);
    }
    let (from, to) = started.map_or((i64::MIN, i64::MAX), |time| (time, time));
    let select = "SELECT 1 FROM okey_games WHERE record = ?1 AND started BETWEEN ?2 AND ?3";
    Ok(db.prepare_cached(select)?.exists(params![record, from, to])?)
}

/// Whether nothing has been entered.
pub fn is_blank(game: &Game) -> bool {
    game.steps().is_empty() && game.start() == Position::START
}

fn columns(game: &Game) -> (String, &'static str, u32, &str) {
    let stage = match game.status() {
        Status::InProgress if is_blank(game) => "blank",
        Status::InProgress => "in_progress",
        Status::Finished => "finished",
        Status::Abandoned => "abandoned",
    };
    let score = game.position().score();
    (game.to_string(), stage, score, &game.rules().chest(score).name)
}
