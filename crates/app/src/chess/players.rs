//! Players' names and trends.

use hakem_chess::Model;

use crate::store::chess::players::{self, PlayerTrends};
use crate::{App, Failure, Result};

const SUGGESTED_NAMES: u32 = 200;
const MAX_JOINED: usize = 1000;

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

    /// `name`, and the names that were joined with it.
    pub fn names_of(&self, name: &str) -> Result<Vec<String>> {
        Ok(self.store()?.read(|db| players::names(db, name))?)
    }

    /// Makes one player of these names and of all that were joined with any of them.
    pub fn join_names(&self, names: &[String]) -> Result<()> {
        if names.iter().any(|name| name.trim().is_empty()) {
            return Err(Failure::bad_request("a name cannot be empty"));
        }
        if names.len() > MAX_JOINED {
            return Err(Failure::bad_request(format!("at most {MAX_JOINED} names can be joined")));
        }
        Ok(self.store()?.write(|db| players::join(db, names))?)
    }

    pub fn separate_names(&self, names: &[String]) -> Result<()> {
        Ok(self
            .store()?
            .write(|db| names.iter().try_for_each(|name| players::separate(db, name)))?)
    }
}
