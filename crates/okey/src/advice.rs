//! What the assistant shows.

use serde::Serialize;
use ts_rs::TS;

use crate::plan::plan;
use crate::{CardSet, Chances, Combination, Move, Outlook, Position, Rules};

/// A difference in expected points that shows at one decimal.
pub(crate) const VISIBLE_POINTS: f64 = 0.05;

/// Every legal move of a position, ranked.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Advice {
    /// Whether every figure is exact.
    pub exact: bool,
    /// Whether the rewards are, and so the order of the moves. Chances and points may be estimates.
    pub exact_ranking: bool,
    pub method: Method,
    /// How many cards to draw first. If any, there are no `moves`.
    pub draw: usize,
    /// How many cards are in the deck.
    pub deck: usize,
    /// The highest final score that the unplayed cards allow.
    pub ceiling: u32,
    /// How many cards can be discarded without losing a combination.
    pub free_discards: usize,
    /// The name of the chest that the score has already won.
    pub secured: String,
    /// The name of the highest chest that the ceiling allows.
    pub reachable: String,
    /// The moves, by expected reward and then by expected points.
    pub moves: Vec<RankedMove>,
    /// The name of the chest that `plan` wins. No order of the deck allows a higher one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub certain: Option<String>,
    /// The combinations to collect, on any order: play each once it is whole, and discard every
    /// other card. There are none if the score is enough already.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub plan: Option<Vec<CardSet>>,
}

/// Where the figures of some [`Advice`] come from.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "name", rename_all = "lowercase")]
pub enum Method {
    /// The rules alone: there is a card to draw first, or the deck is about to run out.
    Rules,
    Book,
    /// A book or a live solve that has the rewards alone. Chances and points are estimates.
    Ranking,
    /// An exact solve of the rest of this game.
    Live,
    /// An estimate from shuffled decks, each solved as if its order were known.
    MonteCarlo {
        /// How many orders were solved.
        samples: usize,
        /// The points taken off each order's score, since a player does not know the order.
        shift: f64,
        /// Whether the shift was measured under other rules than these.
        borrowed_shift: bool,
    },
    /// A book that was solved for other prices. Its way of playing gives these chances, so the reward
    /// is a lower bound.
    Bound,
    /// An estimate from a book for other scores or chests, corrected by sampling.
    Similar,
    /// A solve whose prices are too far apart for it to resolve the cheaper chests.
    Coarse,
}

/// A move and what it leads to under best play.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RankedMove {
    #[serde(flatten)]
    pub action: Move,
    /// The points that it scores at once.
    pub gain: u32,
    #[serde(flatten)]
    pub outlook: Outlook,
    /// Whether it has more expected points than the first move, though less reward.
    pub more_points: bool,
    /// For an estimate, the mean final score before the shift.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub raw_points: Option<f64>,
    /// For an estimate, the chest chances before the shift.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub raw_chances: Option<Chances>,
}

impl RankedMove {
    pub(crate) fn new(rules: &Rules, action: Move, outlook: Outlook) -> Self {
        let gain = rules.points(action);
        Self { action, gain, outlook, more_points: false, raw_points: None, raw_chances: None }
    }
}

impl Advice {
    /// Takes `moves` as [`rank`] leaves them.
    pub(crate) fn new(
        rules: &Rules,
        position: &Position,
        method: Method,
        moves: Vec<RankedMove>,
    ) -> Self {
        let ceiling = position.ceiling(rules);
        let exact = matches!(method, Method::Rules | Method::Book | Method::Live);
        let plan = plan(rules, position, moves.first().map(|best| best.action));
        Self {
            exact,
            exact_ranking: exact || method == Method::Ranking,
            method,
            draw: position.to_draw(),
            deck: position.deck().len(),
            ceiling,
            free_discards: position.free_discards(),
            secured: rules.chest(position.score()).name.clone(),
            reachable: rules.chest(ceiling).name.clone(),
            certain: plan.as_deref().map(|plan| chest_after(rules, position, plan)),
            plan,
            moves,
        }
    }
}

fn chest_after(rules: &Rules, position: &Position, plan: &[CardSet]) -> String {
    let combinations = plan.iter().copied().filter_map(Combination::new);
    let points: u32 = combinations.map(|it| rules.combination_points(it)).sum();
    rules.chest(position.score() + points).name.clone()
}

/// Sorts moves best first. Of those within `tie` of the highest reward left, the one with the most
/// points goes next; if the points are equal too, the earliest.
pub(crate) fn rank(moves: &mut [RankedMove], tie: f64) {
    let points = |ranked: &RankedMove| ranked.outlook.points.unwrap_or(0.0);
    for first in 0..moves.len() {
        let left = &mut moves[first..];
        let highest = highest_utility(left);
        let tied = (0..left.len()).filter(|&at| left[at].outlook.utility >= highest - tie);
        let next = tied.min_by(|&a, &b| points(&left[b]).total_cmp(&points(&left[a])));
        left[..=next.unwrap_or(0)].rotate_right(1);
    }
    let to_beat = moves.first().map_or(0.0, points) + VISIBLE_POINTS;
    for ranked in moves {
        ranked.more_points = points(ranked) > to_beat;
    }
}

pub(crate) fn highest_utility(moves: &[RankedMove]) -> f64 {
    moves.iter().map(|ranked| ranked.outlook.utility).fold(f64::NEG_INFINITY, f64::max)
}
