//! The seeds of practice games.

use rusqlite::{Connection, OptionalExtension, params};

use super::{GameId, Result};

/// It is not `Serialize`, so that the server seed cannot reach the page by accident.
#[derive(Clone)]
pub struct Deal {
    pub server_seed: String,
    /// Set when the cards are dealt.
    pub client_seed: Option<String>,
}

pub fn find(db: &Connection, game: GameId) -> Result<Option<Deal>> {
    let select = "SELECT server_seed, client_seed FROM okey_deals WHERE game_id = ?1";
    let deal = db.query_row(select, [game], |row| {
        let (server_seed, client_seed) = row.try_into()?;
        Ok(Deal { server_seed, client_seed })
    });
    Ok(deal.optional()?)
}

pub fn save(db: &Connection, game: GameId, deal: &Deal) -> Result<()> {
    db.execute(
        "INSERT OR REPLACE INTO okey_deals VALUES (?1, ?2, ?3)",
        params![game, deal.server_seed, deal.client_seed],
    )?;
    Ok(())
}
