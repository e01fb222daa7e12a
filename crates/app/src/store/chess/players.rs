//! Players, their several names, and their trends.

use std::collections::{BTreeMap, HashSet};

use hakem_chess::{Method, Model, name_key};
use hakem_grade::{Observation, Trend};
use rusqlite::{Connection, params};
use serde::Serialize;
use ts_rs::TS;

use super::{Result, rows};

/// A player's accuracy over time.
#[derive(Serialize, TS)]
pub struct PlayerTrends {
    /// Every name that counts as this player.
    pub names: Vec<String>,
    pub model: Model,
    /// One for each stamp. The `game` of a point is the number of its review.
    pub trends: Vec<PlayerTrend>,
    /// The index of the trend with the most games, and of equals the one reviewed last.
    pub main: usize,
    /// How many different games all the trends have.
    pub games: usize,
    /// When the game of each review was played, as far as that is known.
    pub dates: BTreeMap<i64, String>,
}

#[derive(Serialize, TS)]
pub struct PlayerTrend {
    #[serde(flatten)]
    pub trend: Trend,
    pub method: Method,
}

/// `name`, and the names that were joined with it.
pub fn names(db: &Connection, name: &str) -> Result<Vec<String>> {
    let sql = "SELECT name FROM chess_names
               WHERE player = (SELECT player FROM chess_names WHERE key = ?) ORDER BY key";
    let joined = rows(db, sql, [name_key(name)], |row| Ok(row.get(0)?))?;
    Ok(if joined.is_empty() { vec![name.trim().to_owned()] } else { joined })
}

/// The keys of a player's names as a JSON array, which SQL reads with `json_each`.
pub(super) fn keys(db: &Connection, name: &str) -> Result<String> {
    let keys: Vec<String> = names(db, name)?.iter().map(|name| name_key(name)).collect();
    Ok(serde_json::to_string(&keys)?)
}

/// Makes one player of these names and of all that were joined with any of them.
pub fn join(db: &Connection, given: &[String]) -> Result<()> {
    let next = "SELECT coalesce(max(player), 0) + 1 FROM chess_names";
    let player: i64 = db.query_row(next, [], |row| row.get(0))?;
    for name in given {
        for name in names(db, name)? {
            let sql = "INSERT OR REPLACE INTO chess_names (key, name, player) VALUES (?, ?, ?)";
            db.execute(sql, params![name_key(&name), name, player])?;
        }
    }
    Ok(())
}

/// Makes `name` a player of its own again.
pub fn separate(db: &Connection, name: &str) -> Result<()> {
    db.execute("DELETE FROM chess_names WHERE key = ?", [name_key(name)])?;
    Ok(())
}

/// How many stored games are this player's. Those of "?" are nobody's.
pub fn games(db: &Connection, name: &str) -> Result<i64> {
    let sql = "WITH own AS (SELECT value FROM json_each(?) WHERE value <> '?')
               SELECT count(*) FROM chess_games WHERE white_key IN own OR black_key IN own";
    Ok(db.query_row(sql, [keys(db, name)?], |row| row.get(0))?)
}

/// The names with the most stored games, most first.
pub fn most_frequent(db: &Connection, limit: u32) -> Result<Vec<String>> {
    let sql = "SELECT min(name) FROM (SELECT white AS name, white_key AS key FROM chess_games
                                      UNION ALL SELECT black, black_key FROM chess_games)
               WHERE name <> '?' GROUP BY key ORDER BY count(*) DESC, key LIMIT ?";
    rows(db, sql, [limit], |row| Ok(row.get(0)?))
}

pub fn trends(db: &Connection, name: &str, model: Model) -> Result<PlayerTrends> {
    // Two reviews of a game can share a stamp. SQLite takes the other columns from the row of max().
    let sql = "WITH own AS (SELECT value FROM json_each(?1))
               SELECT max(r.id), g.time, iif(g.white_key IN own, f.white, f.black) AS figure,
                      s.method, g.id, g.date
               FROM chess_games g
               JOIN chess_reviews r ON r.game = g.id
               JOIN chess_figures f ON f.review = r.id AND f.model = ?2
               JOIN chess_methods s ON s.id = f.stamp
               WHERE (g.white_key IN own OR g.black_key IN own) AND figure IS NOT NULL
               GROUP BY g.id, f.stamp";
    let (mut games, mut dates) = (HashSet::<i64>::new(), BTreeMap::new());
    let observations = rows(db, sql, params![keys(db, name)?, model.key()], |row| {
        games.insert(row.get(4)?);
        if let Some(date) = row.get(5)? {
            dates.insert(row.get(0)?, date);
        }
        let stamp = serde_json::from_str(&row.get::<_, String>(3)?)?;
        Ok(Observation { game: row.get(0)?, time: row.get(1)?, value: row.get(2)?, stamp })
    })?;
    let trends = hakem_grade::trends(observations);
    let rank = |trend: &Trend| (trend.points.len(), trend.points.iter().map(|p| p.game).max());
    let main = (0..trends.len()).max_by_key(|&at| rank(&trends[at])).unwrap_or(0);
    let with_method = |trend: Trend| PlayerTrend { method: Method::new(&trend.stamp), trend };
    let trends = trends.into_iter().map(with_method).collect();
    Ok(PlayerTrends { names: names(db, name)?, model, trends, main, games: games.len(), dates })
}

/// Removes the other reviews of these reviews' games, so that no game is lost.
pub fn keep_only(db: &Connection, ids: &[i64]) -> Result<()> {
    let sql = "WITH kept AS (SELECT value FROM json_each(?))
               DELETE FROM chess_reviews
               WHERE id NOT IN kept AND game IN (SELECT game FROM chess_reviews WHERE id IN kept)";
    db.execute(sql, [serde_json::to_string(ids)?])?;
    Ok(())
}
