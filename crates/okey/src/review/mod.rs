//! Splits a game's result into the luck of the draws and the player's regret.

mod grading;
#[cfg(test)]
mod tests;

use hakem_grade::{Stamp, Thresholds};
use serde::Serialize;
use ts_rs::TS;

pub use grading::{ReviewedMove, Stakes};
use grading::{grade, position_value};

use crate::montecarlo::known_order;
use crate::{AdviceError, Adviser, BookFit, Cancel, Card, Chances, Game, Rules, Status, Step};

/// Raise this when a change would move any game's figures, so that trends do not join the two.
const METHOD_VERSION: &str = "1";

/// A game held against best play. Always `start + luck - regret + ungraded = value`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Review {
    /// Whether and how the game ended.
    pub status: Status,
    pub score: u32,
    /// Whether the game went on unseen. Then `score` is the least that it can have been.
    pub end_unseen: bool,
    /// The name of the chest won, if the game is finished.
    pub chest: Option<String>,
    /// That chest's reward.
    pub reward: Option<f64>,
    /// The reward of a finished game, or else the last expected reward that is known.
    pub value: f64,
    /// The expected reward at the start, or at the first position that could be valued.
    pub start: f64,
    /// Whether `start` is the value of the start itself.
    pub is_start_valued: bool,
    /// The chest chances at the start, if they are known.
    pub start_chances: Option<Chances>,
    /// How the draws changed the expected reward.
    pub luck: f64,
    /// The expected reward lost by moves and by finishing early.
    pub regret: f64,
    /// The part of `regret` that came from finishing early.
    pub finish_regret: f64,
    /// The change of value across moves that could not be valued or were not seen, with their draws.
    pub ungraded: f64,
    /// The sum of the moves' `points_lost`.
    pub points_lost: f64,
    /// The mean accuracy of the moves with something at stake. A costly early finish counts as 0.
    pub accuracy: Option<f64>,
    /// The best score possible on the cards that were drawn, had their order been known. There is
    /// none if the last of them were not seen.
    pub hindsight: Option<u32>,
    /// Each play and discard.
    pub moves: Vec<ReviewedMove>,
    /// How the value went from `start` to `value`.
    pub course: Vec<Change>,
    /// The places in `moves` of those that were not the best, costliest first.
    pub costliest: Vec<usize>,
    /// The regrets at which the labels change.
    pub thresholds: Thresholds,
    /// How the figures were made.
    pub stamp: Stamp,
}

impl Review {
    /// Regrets of 0.001, 0.01, 0.03, 0.08 and 0.2 under the official rules, and in proportion to the
    /// range of rewards under others.
    pub fn default_thresholds(rules: &Rules) -> Thresholds {
        let scaled = |loss: f64| loss * (rules.reward_range() / 3.0);
        // Three digits keep the stamp readable.
        let rounded = |loss: f64| format!("{loss:.2e}").parse().unwrap_or(loss);
        let losses = [0.001, 0.01, 0.03, 0.08, 0.2].map(scaled).map(rounded);
        Thresholds::new(losses).expect("the losses rise and the range is finite")
    }
}

/// One change of a game's value.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Change {
    /// The place of the move that it belongs to, or that its draws came before. The end follows the last.
    pub at: usize,
    pub cause: Cause,
    pub from: f64,
    pub to: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Luck,
    Regret,
    Ungraded,
}

/// The running account of a game's value.
#[derive(Default)]
struct Ledger {
    start: Option<f64>,
    latest: f64,
    /// How many moves have been booked.
    moves: usize,
    /// Whether a move since `latest` could not be valued.
    has_gap: bool,
    course: Vec<Change>,
}

impl Ledger {
    /// Books the change up to a known value, and returns it if it was all luck.
    fn arrive(&mut self, value: f64) -> Option<f64> {
        let had_gap = std::mem::take(&mut self.has_gap);
        if self.start.is_none() {
            self.start = Some(value);
            self.latest = value;
            return None;
        }
        let change = value - self.latest;
        self.book(if had_gap { Cause::Ungraded } else { Cause::Luck }, value);
        (!had_gap).then_some(change)
    }

    fn book(&mut self, cause: Cause, to: f64) {
        let from = std::mem::replace(&mut self.latest, to);
        self.course.push(Change { at: self.moves, cause, from, to });
    }

    fn total(&self, cause: Cause) -> f64 {
        let changes = self.course.iter().filter(|change| change.cause == cause);
        changes.fold(0.0, |sum, change| sum + (change.to - change.from))
    }
}

/// Reviews a game, finished or not. Moves that `adviser` can only estimate are left ungraded.
pub fn review(
    adviser: &Adviser,
    game: &Game,
    thresholds: &Thresholds,
    cancel: &Cancel,
) -> Result<Review, AdviceError> {
    let rules = game.rules();
    if !rules.plays_like(adviser.rules()) {
        return Err(AdviceError::OtherRules);
    }
    let mut ledger = Ledger::default();
    let opening = adviser.before_drawing(&game.start(), cancel)?;
    if let Some(outlook) = &opening {
        ledger.arrive(outlook.utility);
    }
    let mut moves = Vec::new();
    for (position, step) in game.history() {
        let Step::Move(action) = step else { continue };
        let mut reviewed = grade(adviser, position, action, thresholds, cancel)?;
        if let Some((before, after)) = reviewed.before.zip(reviewed.after) {
            reviewed.luck = ledger.arrive(before);
            ledger.book(Cause::Regret, after);
        } else {
            ledger.has_gap = true;
        }
        ledger.moves += 1;
        moves.push(reviewed);
    }

    let score = game.score();
    let chest = (game.status() == Status::Finished).then(|| rules.chest(score));
    let mut finish_regret = 0.0;
    match position_value(adviser, &game.position(), cancel)? {
        Some(value) if game.is_end_unseen() => {
            ledger.arrive(value);
            ledger.has_gap = true;
            ledger.arrive(rules.chest(score).reward);
        }
        Some(value) => {
            ledger.arrive(value);
            finish_regret = chest.map_or(0.0, |chest| value - chest.reward);
            ledger.book(Cause::Regret, chest.map_or(value, |chest| chest.reward));
        }
        None if chest.is_some() || ledger.start.is_none() => {
            ledger.has_gap = true;
            ledger.arrive(rules.chest(score).reward);
        }
        None => {}
    }

    let costly_finish = (finish_regret > thresholds.losses()[0]).then_some(0.0);
    let accuracies: Vec<f64> =
        moves.iter().filter_map(|m| m.accuracy).chain(costly_finish).collect();
    Ok(Review {
        status: game.status(),
        score,
        end_unseen: game.is_end_unseen(),
        chest: chest.map(|chest| chest.name.clone()),
        reward: chest.map(|chest| chest.reward),
        value: ledger.latest,
        start: ledger.start.unwrap_or(ledger.latest),
        is_start_valued: opening.is_some(),
        start_chances: opening.and_then(|outlook| outlook.chances),
        luck: ledger.total(Cause::Luck),
        regret: moves.iter().filter_map(|m| m.regret).fold(finish_regret, |sum, lost| sum + lost),
        finish_regret,
        ungraded: ledger.total(Cause::Ungraded),
        points_lost: moves.iter().filter_map(|m| m.points_lost).fold(0.0, |sum, lost| sum + lost),
        accuracy: (!accuracies.is_empty())
            .then(|| accuracies.iter().sum::<f64>() / accuracies.len() as f64),
        hindsight: (!game.is_end_unseen()).then(|| hindsight(game)),
        course: ledger.course,
        costliest: costliest(&moves),
        moves,
        thresholds: *thresholds,
        stamp: stamp(adviser, thresholds),
    })
}

fn hindsight(game: &Game) -> u32 {
    let drawn = |step: &Step| if let Step::Draw(card) = *step { Some(card) } else { None };
    let order: Vec<Card> = game.steps().iter().filter_map(drawn).collect();
    game.start().score() + known_order::best_score(game.rules(), &order)
}

fn costliest(moves: &[ReviewedMove]) -> Vec<usize> {
    let is_loss = |&at: &usize| moves[at].label > Some(hakem_grade::Label::Best);
    let regret = |at: usize| moves[at].regret.unwrap_or(0.0);
    let mut places: Vec<usize> = (0..moves.len()).filter(is_loss).collect();
    places.sort_by(|&a, &b| regret(b).total_cmp(&regret(a)));
    places
}

fn stamp(adviser: &Adviser, thresholds: &Thresholds) -> Stamp {
    let rules = adviser.rules();
    let engine = match adviser.book_fit() {
        Some(BookFit::Exact) => "hakem-exact",
        Some(BookFit::Ranking) => "hakem-exact-ranking",
        Some(BookFit::Bound) => "hakem-exact-with-bounds",
        _ => "hakem-exact-without-book",
    };
    Stamp::new(engine, METHOD_VERSION, "expected-reward")
        .with("rules", format_args!("{} ({})", rules.name(), &rules.fingerprint()[..8]))
        .with("thresholds", thresholds)
}
