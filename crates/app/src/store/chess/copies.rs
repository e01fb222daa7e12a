//! Finds the stored copy of a game, whichever source it came from.

use hakem_chess::{Analysis, Game, name_key};
use rusqlite::{Connection, OptionalExtension, params};

use super::{Result, rows};

/// Two sources' times of one game differ by less than this, in seconds.
const NEAR: i64 = 2 * 86_400;

/// The number of the stored game that is `game`.
pub fn find(db: &Connection, game: &Game) -> Result<Option<i64>> {
    let identity = game.identity();
    let mut exact = db.prepare_cached("SELECT id FROM chess_games WHERE identity = ?")?;
    if let Some(id) = exact.query_row([&identity], |row| row.get(0)).optional()? {
        return Ok(Some(id));
    }
    // A guest has no name in some sources.
    let sql = "SELECT g.id, r.analysis FROM chess_games g JOIN chess_reviews r ON r.game = g.id
               WHERE substr(g.identity, -32) = substr(?1, -32)
                 AND g.white_key IN (?2, '?', 'anonymous') AND g.black_key IN (?3, '?', 'anonymous')
                 AND g.time BETWEEN ?4 AND ?5
               GROUP BY g.id ORDER BY abs(g.time - ?6) LIMIT 20";
    let (info, time) = (game.info(), game.time());
    let (from, to) = time.map_or((i64::MIN, i64::MAX), |time| (time - NEAR, time + NEAR));
    let values = params![identity, name_key(&info.white), name_key(&info.black), from, to, time];
    let alike: Vec<(i64, String)> = rows(db, sql, values, |row| Ok(row.try_into()?))?;
    let is_copy = |text: &str| Analysis::restore(text).is_ok_and(|a| a.game().is_same_game(game));
    Ok(alike.into_iter().find(|(_, text)| is_copy(text)).map(|(id, _)| id))
}
