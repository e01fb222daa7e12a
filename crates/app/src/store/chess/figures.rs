//! The accuracies that a review had when it was stored.

use hakem_chess::Model;
use hakem_grade::Stamp;
use rusqlite::{Connection, params};

use super::{Result, rows};

pub struct Figures {
    pub stamp: Stamp,
    pub white: Option<f64>,
    pub black: Option<f64>,
}

pub fn of(db: &Connection, review: i64, model: Model) -> Result<Option<Figures>> {
    let sql = "SELECT s.method, f.white, f.black FROM chess_figures f
               JOIN chess_methods s ON s.id = f.stamp WHERE f.review = ? AND f.model = ?";
    let mut found = rows(db, sql, params![review, model.key()], |row| {
        let stamp = serde_json::from_str(&row.get::<_, String>(0)?)?;
        Ok(Figures { stamp, white: row.get(1)?, black: row.get(2)? })
    })?;
    Ok(found.pop())
}
