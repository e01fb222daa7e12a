//! What a book can say about rules other than its own.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::solver::scale::Scale;
use crate::{Detail, Rules};

/// How well a book serves some rules, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum BookFit {
    /// It is the same game: all scores differ by one factor, and the rewards are in proportion.
    Exact,
    /// It is the same game, in a ranking book: rewards are exact, and chances and points are not known.
    Ranking,
    /// The scores and chests are the book's, at other prices. The book's play can be followed, so
    /// its chances, weighted by the new prices, are a lower bound on the reward.
    Bound,
    /// The scores or the chests differ, or a ranking book's prices. The book only informs an estimate.
    Similar,
}

impl BookFit {
    /// How a book that was solved for `solved`, in that `detail`, serves `rules`.
    pub fn of(solved: &Rules, detail: Detail, rules: &Rules) -> Self {
        if !steps(solved).eq(steps(rules)) {
            return Self::Similar;
        }
        // A scale takes a while to make, and every start of the program asks this several times.
        let mut has_rewards = solved.plays_like(rules);
        if !has_rewards {
            let (theirs, ours) = (Scale::new(solved), Scale::new(rules));
            if !ours.thresholds().iter().all(|at| theirs.thresholds().contains(at)) {
                return Self::Similar;
            }
            has_rewards = theirs.rewards() == ours.rewards();
        }
        match (detail, has_rewards) {
            (Detail::Full, true) => Self::Exact,
            (Detail::Full, false) => Self::Bound,
            (Detail::Ranking, true) => Self::Ranking,
            (Detail::Ranking, false) => Self::Similar,
        }
    }

    /// Whether the book gives the exact reward of every move.
    pub fn ranks_exactly(self) -> bool {
        self <= Self::Ranking
    }

    /// The place, among the rules that some books were solved for, of the best for `rules`.
    pub fn closest<'a>(
        solved: impl IntoIterator<Item = (&'a Rules, Detail)>,
        rules: &Rules,
    ) -> Option<usize> {
        let rate = |(book, detail)| (Self::of(book, detail, rules), distance(book, rules));
        let ranked = solved.into_iter().map(rate);
        let best =
            ranked.enumerate().min_by(|(_, a), (_, b)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        best.map(|(place, _)| place)
    }
}

fn steps(rules: &Rules) -> impl Iterator<Item = u32> {
    let step = rules.step();
    rules.all_points().map(move |points| points / step)
}

/// How far apart two rule sets are, whatever their units of score and of reward.
fn distance(a: &Rules, b: &Rules) -> f64 {
    profile(a).zip(profile(b)).map(|(a, b)| (a - b).abs()).sum()
}

/// Each combination's share of all the points, then the reward at evenly spaced scores. The second
/// part weighs less, because an estimate can move a threshold better than it can change a score.
fn profile(rules: &Rules) -> impl Iterator<Item = f64> {
    const SAMPLES: u32 = 100;
    let total: u32 = rules.all_points().sum();
    let shares = rules.all_points().map(move |points| f64::from(points) / f64::from(total));
    let (lowest, range) = (rules.chest(0).reward, rules.reward_range().max(f64::MIN_POSITIVE));
    let rewards = (0..SAMPLES).map(move |nth| {
        let reward = rules.chest(total * nth / (2 * SAMPLES)).reward;
        (reward - lowest) / range / f64::from(4 * SAMPLES)
    });
    shares.chain(rewards)
}
