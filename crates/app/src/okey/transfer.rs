//! Export and import of the history.

use hakem_okey::RecordFault;
use serde::Serialize;
use ts_rs::TS;

use super::OkeyFault;
use super::records::{self, Recorded};
use crate::store::okey::{GameId, games, history};
use crate::{App, Document, Failure, Result, store};

#[derive(Default, Serialize, TS)]
pub struct Imported {
    added: usize,
    /// The games that were in the history already.
    known: usize,
}

impl App {
    /// One game, or all of them.
    pub(crate) fn export_games(&self, only: Option<GameId>) -> Result<Document> {
        let games = self.store()?.read(|db| history::exports(db, only))?;
        if games.is_empty() {
            return Err(Failure::not_found());
        }
        Ok(Document::new("text/plain; charset=utf-8", records::write(games)))
    }

    /// Adds every game of a file, or none if one of them has a fault.
    pub(crate) fn import_games(&self, file: &[u8]) -> Result<Imported> {
        let text = hakem_text::tidy(&hakem_text::decode(file));
        self.store()?.write(|db| {
            let mut imported = Imported::default();
            for recorded in self.read_records(&text) {
                let Recorded { game, started, shelf, first_line } = recorded?;
                if games::is_blank(&game) {
                    let empty = Failure::new(OkeyFault::EmptyRecord, RecordFault::Empty);
                    return Err(empty.at_line(first_line));
                }
                if games::contains(db, started, &game)? {
                    imported.known += 1;
                } else {
                    games::insert(db, shelf, started.unwrap_or_else(store::now), &game)?;
                    imported.added += 1;
                }
            }
            Ok(imported)
        })
    }
}
