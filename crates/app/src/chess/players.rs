//! Players' names and trends.

use hakem_chess::Model;

use crate::store::chess::players::{self, PlayerTrends};
use crate::{App, Failure, Result};

const SUGGESTED_NAMES: u32 = 200;
const MAX_JOINED: usize = 50;

impl App {
    /// The names with the most stored games.
    pub fn players(&self) -> Result<Vec<String>> {
        Ok(self.store()?.read(|db| players::most_frequent(db, SUGGESTED_NAMES))?)
    }

    pub fn trends(&self, player: &str, model: Model) -> Result<PlayerTrends> {
        Ok(self.store()?.read(|db| players::trends(db, player, model))?)
    }

    /// Removes the other reviews of these reviews' games.
    pub fn keep_only_reviews(&self, ids: &[i64]) -> Result<()> {
        Ok(self.store()?.write(|db| players::keep_only(db, ids))?)
    }

    pub fn join_names(&self, names: &[String]) -> Result<()> {
        if names.len() > MAX_JOINED || names.iter().any(|name| name.trim().is_empty()) {
            let message = format!("give at most {MAX_JOINED} names, none of them empty");
            return Err(Failure::bad_request(message));
        }
        Ok(self.store()?.write(|db| players::join(db, names))?)
    }

    pub fn separate_name(&self, name: &str) -> Result<()> {
        Ok(self.store()?.write(|db| players::separate(db, name))?)
    }
}
