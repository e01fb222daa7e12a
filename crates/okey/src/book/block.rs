//! What a block holds: the table of one class at one score, rounded.

use crate::Detail;
use crate::solver::scale::Scale;
use crate::solver::symmetry::Key;
use crate::solver::table::HandSize;
use crate::solver::{LIVE_CARDS, SMALLEST_IN_BOOK};

// The steps in which values are stored. They are part of the format.
/// In the solver's fixed point: 0.00037 under the official rules.
const REWARD_STEP: f64 = 8.0;
/// Likewise: 0.002.
const CHANCE_STEP: f64 = 128.0;
/// In points.
const POINTS_STEP: f64 = 0.5;

/// Which table the book keeps for a set of this many cards. These are the sets that a move from
/// more than [`LIVE_CARDS`] can leave. Where it keeps four cards, two follow by averaging.
pub(super) fn hand_size(cards: usize) -> Option<HandSize> {
    match cards {
        LIVE_CARDS.. => Some(HandSize::Four),
        SMALLEST_IN_BOOK.. => Some(HandSize::Two),
        _ => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BlockId {
    /// The class's key. With no card held, it fits in 58 bits.
    pub class: u64,
    /// The score in steps, or [`BlockId::DECIDED`].
    pub score: u16,
}

impl BlockId {
    /// One block serves all scores at which the chest is decided. It has only points. A ranking
    /// book has one for every class, since its estimates start from them.
    pub(super) const DECIDED: u16 = u16::MAX;

    pub(super) fn new(scale: &Scale, class: Key, score: u16, ceiling: u16) -> Self {
        let score = if scale.is_open(score, ceiling) { score } else { Self::DECIDED };
        Self { class: class as u64, score }
    }

    pub(super) fn decided(class: Key) -> Self {
        Self { class: class as u64, score: Self::DECIDED }
    }
}

/// How many of the solver's fixed-point units one stored unit is.
#[derive(Clone, Copy)]
pub(super) struct StoredUnit(f64);

impl StoredUnit {
    /// The step of each plane of a block: reward, points and chances, or one of the first two alone.
    pub(super) fn of_planes(scale: &Scale, detail: Detail, id: BlockId) -> Vec<Self> {
        let points = Self(POINTS_STEP * scale.point());
        if id.score == BlockId::DECIDED {
            return vec![points];
        }
        if detail == Detail::Ranking {
            return vec![Self(REWARD_STEP)];
        }
        let chances = scale.reaches().iter().map(|_| Self(CHANCE_STEP));
        [Self(REWARD_STEP), points].into_iter().chain(chances).collect()
    }

    pub(super) fn round(self, values: &[u16]) -> Vec<i32> {
        values.iter().map(|&value| (f64::from(value) / self.0).round() as i32).collect()
    }

    pub(super) fn mean(self, stored: impl ExactSizeIterator<Item = i32>) -> f64 {
        let count = stored.len() as f64;
        stored.map(f64::from).sum::<f64>() / count * self.0
    }
}
