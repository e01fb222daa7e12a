//! A player's results by colour, time control and opening.

use hakem_chess::{PieceLetters, Results, ResultsCounter, Selection, Side};

use super::Games;
use super::upload::game_files;
use crate::store::StoreError;
use crate::store::chess::reviews;
use crate::{App, Result, Upload};

impl App {
    /// In these games, or else in the stored ones.
    pub fn results_in(
        &self,
        games: Option<&Games>,
        player: &str,
        side: Side,
        after: &[String],
    ) -> Result<Results> {
        let mut counter = ResultsCounter::new(&self.names_of(player)?, side, after);
        if let Some(games) = games {
            for entry in games.entries()? {
                entry?.iter().for_each(|game| counter.add(game));
            }
            return Ok(counter.finish());
        }
        for id in self.latest_reviews(Some(player))? {
            match self.store()?.read(|db| reviews::load(db, id)) {
                Ok(Some(analysis)) => counter.add_reviewed(&analysis),
                Ok(None) | Err(StoreError::Damaged(_)) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(counter.finish())
    }

    pub(super) fn chess_results(
        &self,
        files: Vec<Upload>,
        player: &str,
        side: Side,
        after: &[String],
    ) -> Result<Results> {
        let files =
            Some(game_files(files, PieceLetters::default())).filter(|files| !files.is_empty());
        let selection = Selection { players: vec![player.to_owned()], ..Selection::default() };
        let games = files.map(|files| self.games_in(files, selection)).transpose()?;
        self.results_in(games.as_ref(), player, side, after)
    }
}
