//! The game being played: starting it, changing it, undoing the changes.

use hakem_okey::{Card, Game, Move, PositionError, Rules, Status, Step};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::errors::{EditError, stale};
use super::practice;
use super::sheet::{self, Sheet};
use crate::server::error::{ApiError, ApiResult};
use crate::store::okey::deals::{self, Deal};
use crate::store::okey::games::{self, Shelf, StoredGame};
use crate::store::okey::tables::{self, Mode, Stack};
use crate::store::okey::{GameId, damaged};

/// One state of one game. A request names the state that it was made for, and fails on any other.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Version {
    game: GameId,
    revision: u32,
}

/// Something that the player does at the table.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Edit {
    Draw { card: Card },
    Discard { card: Card },
    Play { cards: Vec<Card> },
    Return { card: Card },
    Replace { wrong: Card, right: Card },
    Join { gone: Vec<Card>, score: u32 },
    Deal { client_seed: String },
    Finish,
    Abandon,
    Undo,
    Redo,
}

pub struct Table {
    mode: Mode,
    pub stored: StoredGame,
    pub stack: Stack,
    pub sheet: Sheet,
    pub deal: Option<Deal>,
}

impl Table {
    pub fn find(db: &Connection, mode: Mode) -> ApiResult<Option<Self>> {
        let Some(stack) = tables::find(db, mode)? else { return Ok(None) };
        let stored = games::find(db, stack.game)?.ok_or_else(|| damaged("a table has no game"))?;
        let sheet = Sheet::from_json(&stack.sheet, stored.game.rules().clone())?;
        Ok(Some(Self { mode, deal: deals::find(db, stack.game)?, stored, stack, sheet }))
    }

    /// The table, if it is still as the caller last saw it.
    pub fn at(db: &Connection, mode: Mode, seen: Version) -> ApiResult<Self> {
        Self::find(db, mode)?.filter(|table| table.version() == seen).ok_or_else(stale)
    }

    /// Starts a game in place of the one that the caller last saw.
    pub fn start(
        db: &Connection,
        mode: Mode,
        seen: Option<Version>,
        rules: Rules,
    ) -> ApiResult<Self> {
        let previous = Self::find(db, mode)?;
        if previous.as_ref().map(Self::version) != seen {
            return Err(stale());
        }
        match previous {
            Some(table) if games::is_blank(table.game()) => _ = games::delete(db, table.stored.id)?,
            Some(table) if table.is_open() => _ = table.edit(db, Edit::Abandon)?,
            _ => {}
        }
        let sheet = Sheet::new(rules);
        let shelf = if mode == Mode::Practice { Shelf::Practice } else { Shelf::Real };
        let id = games::insert(db, shelf, crate::store::now(), &sheet.game()?)?;
        tables::open(db, mode, id, &sheet.to_json()?)?;
        if mode == Mode::Practice {
            deals::save(db, id, &practice::new_deal()?)?;
        }
        Self::reread(db, mode)
    }

    pub fn game(&self) -> &Game {
        &self.stored.game
    }

    pub fn version(&self) -> Version {
        Version { game: self.stored.id, revision: self.stored.revision }
    }

    pub fn is_open(&self) -> bool {
        self.game().status() == Status::InProgress
    }

    pub fn can_undo(&self) -> bool {
        self.stack.shown > 0
    }

    pub fn can_redo(&self) -> bool {
        self.stack.shown < self.stack.newest
    }

    pub fn edit(self, db: &Connection, edit: Edit) -> ApiResult<Self> {
        let id = self.stored.id;
        match edit {
            Edit::Undo if self.can_undo() => tables::show(db, id, self.stack.shown - 1)?,
            Edit::Redo if self.can_redo() => tables::show(db, id, self.stack.shown + 1)?,
            Edit::Deal { client_seed } => self.deal_cards(db, client_seed)?,
            edit => tables::push(db, &self.stack, &self.edited(edit)?.to_json()?)?,
        }
        let game = Self::reread(db, self.mode)?.sheet.game()?;
        if practice::takes_back_knowledge(self.game(), &game) {
            games::mark_assisted(db, id)?;
        }
        games::update(db, id, &game)?;
        Self::reread(db, self.mode)
    }

    fn edited(&self, edit: Edit) -> Result<Sheet, EditError> {
        let sheet = self.sheet.clone();
        let sheet = match (edit, self.mode) {
            (Edit::Replace { wrong, right }, Mode::Assistant) => sheet.replace(wrong, right),
            _ if !self.is_open() => Err(PositionError::GameOver.into()),
            _ if self.deal.as_ref().is_some_and(|deal| deal.client_seed.is_none()) => {
                Err(EditError::NotNow)
            }
            (Edit::Discard { card }, _) => sheet.push(Step::Move(Move::Discard(card))),
            (Edit::Play { cards }, _) => sheet.push(sheet::play(cards.into_iter().collect())?),
            (Edit::Finish, _) => sheet.push(Step::Finish),
            (Edit::Abandon, _) => sheet.push(Step::Abandon),
            (Edit::Draw { card }, Mode::Assistant) => sheet.draw(card),
            (Edit::Return { card }, Mode::Assistant) => sheet.return_to_deck(card),
            (Edit::Join { gone, score }, Mode::Assistant) => {
                sheet.join(gone.into_iter().collect(), score)
            }
            _ => Err(EditError::NotNow),
        }?;
        match &self.deal {
            Some(deal) => practice::fill_hand(sheet, deal),
            None => Ok(sheet),
        }
    }

    /// The dealt hand is the bottom of a new stack, so that no undo can change the client seed.
    fn deal_cards(&self, db: &Connection, client_seed: String) -> ApiResult<()> {
        let deal = practice::with_client_seed(self.deal.as_ref(), client_seed)?;
        let sheet = practice::fill_hand(self.sheet.clone(), &deal)?;
        deals::save(db, self.stored.id, &deal)?;
        Ok(tables::open(db, self.mode, self.stored.id, &sheet.to_json()?)?)
    }

    fn reread(db: &Connection, mode: Mode) -> ApiResult<Self> {
        Self::find(db, mode)?.ok_or_else(ApiError::not_found)
    }
}
