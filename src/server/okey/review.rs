//! Reviews of stored games, and their puzzles.

use hakem_okey::{Advice, Cancel, Detail, Review, Rules, Status};
use serde::Serialize;
use ts_rs::TS;

use super::advice::KeptAdviser;
use super::errors::bad_file;
use super::practice::DealView;
use crate::okey::thresholds;
use crate::server::error::{ApiError, ApiResult};
use crate::store::Store;
use crate::store::okey::games::{self, Shelf, StoredGame};
use crate::store::okey::history::{self, Summary};
use crate::store::okey::{GameId, deals};

#[derive(Serialize, TS)]
pub struct ReviewView {
    /// In seconds since 1970.
    started: i64,
    shelf: Shelf,
    rules: Rules,
    deal: Option<DealView>,
    review: Review,
}

/// Has an adviser of its own, so that a review never displaces the tables of the game in play.
#[derive(Default)]
pub struct Reviewer(KeptAdviser);

impl Reviewer {
    /// Reviews a game, and keeps the summary if the game is finished.
    pub fn review(&self, store: &Store, id: GameId) -> ApiResult<ReviewView> {
        let (stored, deal) = open(store, id)?;
        let review = self.grade(&stored)?;
        if let Some(summary) = summarise(&review) {
            // A full disk must not hide a review. The history will try again, and report it.
            let _ = store.write(|db| history::save_summary(db, &stored, &summary));
        }
        let rules = stored.game.rules().clone();
        Ok(ReviewView { started: stored.started, shelf: stored.shelf, rules, deal, review })
    }

    /// Gives a finished game its summary. One that has meanwhile been deleted is passed over.
    pub fn catch_up(&self, store: &Store, id: GameId) -> ApiResult<()> {
        let Some(stored) = store.read(|db| games::find(db, id))? else { return Ok(()) };
        let Some(summary) = summarise(&self.grade(&stored)?) else { return Ok(()) };
        Ok(store.write(|db| history::save_summary(db, &stored, &summary))?)
    }

    /// The ranked moves of the position in which a game's move number `index` was made.
    pub fn puzzle(&self, store: &Store, id: GameId, index: usize) -> ApiResult<Advice> {
        let (stored, _) = open(store, id)?;
        let position =
            self.grade(&stored)?.moves.get(index).ok_or_else(ApiError::not_found)?.position;
        Ok(self.0.get(stored.game.rules())?.advise(&position, Detail::Full, &Cancel::new())?)
    }

    fn grade(&self, stored: &StoredGame) -> ApiResult<Review> {
        let rules = stored.game.rules();
        let thresholds = thresholds::configured(rules).map_err(bad_file)?;
        Ok(hakem_okey::review(&*self.0.get(rules)?, &stored.game, &thresholds, &Cancel::new())?)
    }
}

fn open(store: &Store, id: GameId) -> ApiResult<(StoredGame, Option<DealView>)> {
    store.read(|db| {
        let stored = games::find(db, id)?.ok_or_else(ApiError::not_found)?;
        let deal = deals::find(db, id)?.map(|deal| DealView::new(&deal, &stored.game));
        if deal.is_some() && stored.game.status() == Status::InProgress {
            let message = "a practice game is reviewed when it is over; till then that is a hint";
            return Err(ApiError::bad_input("practice_in_progress", message));
        }
        Ok((stored, deal))
    })
}

fn summarise(review: &Review) -> Option<Summary> {
    let chances = review.start_chances.as_ref();
    let owned = |(chest, chance): (&str, f64)| (chest.to_owned(), chance);
    Some(Summary {
        stamp: review.stamp.clone(),
        start_chances: chances.map(|chances| chances.iter().map(owned).collect()),
        start: review.start,
        luck: review.luck,
        regret: review.regret,
        reward: review.reward?,
        accuracy: review.accuracy,
    })
}
