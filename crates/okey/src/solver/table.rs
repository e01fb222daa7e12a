//! How one class's values lie in memory.
//!
//! A table is a row of planes. The first has one value for each hand. The others have, for each
//! hand, one value for each score of the class's window, so that scores are the lanes of a vector.
//!
//! ```text
//! full:     | points once the chest is decided | reward | points | a chance | a chance | ...
//! ranking:  | reward |
//! ```

use super::scale::{RawOutlook, Scale, Window};
use crate::Detail;

/// Tables hold the hands that a move leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HandSize {
    /// After a discard.
    Four,
    /// After a combination.
    Two,
}

impl HandSize {
    pub const BOTH: [Self; 2] = [Self::Four, Self::Two];

    pub fn cards(self) -> usize {
        match self {
            Self::Four => 4,
            Self::Two => 2,
        }
    }
}

/// A plane with a value for each score.
#[derive(Clone, Copy)]
pub(crate) enum Plane {
    Reward,
    /// The points still to come.
    Points,
    /// The chance of this carried chest or a higher one.
    AtLeast(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub detail: Detail,
    /// How many chests have a plane of chances.
    pub carried: usize,
}

impl Layout {
    pub fn new(scale: &Scale, detail: Detail) -> Self {
        Self { detail, carried: if detail == Detail::Full { scale.reaches().len() } else { 0 } }
    }

    #[inline(always)]
    pub fn start(self, hands: usize, window: Window, plane: Plane) -> usize {
        let decided = usize::from(self.detail == Detail::Full);
        let earlier_planes = match plane {
            Plane::Reward => 0,
            Plane::Points => 1,
            Plane::AtLeast(chest) => 2 + chest,
        };
        hands * (decided + earlier_planes * usize::from(window.len))
    }

    #[inline(always)]
    pub fn len(self, hands: usize, window: Window) -> usize {
        let first_missing = match self.detail {
            Detail::Ranking => Plane::Points,
            Detail::Full => Plane::AtLeast(self.carried),
        };
        self.start(hands, window, first_missing)
    }
}

/// A solved table, for reading.
pub(crate) struct Table<'a> {
    pub(super) layout: Layout,
    pub(super) window: Window,
    pub(super) hands: usize,
    pub(super) values: &'a [u16],
}

impl Table<'_> {
    /// Each hand's points to come once the chest is decided, if they were worked out.
    pub fn decided_points(&self) -> Option<&[u16]> {
        (self.layout.detail == Detail::Full).then(|| &self.values[..self.hands])
    }

    /// Each hand's value at a score in steps, which must be within the window.
    pub fn at_score(&self, plane: Plane, score: u16) -> impl Iterator<Item = u16> {
        (0..self.hands).map(move |hand| self.get(plane, hand, score))
    }

    /// The mean over some hands, at a score in steps or, with none, once the chest is decided.
    pub(super) fn mean(&self, hands: &[usize], open_score: Option<u16>) -> RawOutlook {
        let mean = |value: &dyn Fn(usize) -> u16| {
            hands.iter().map(|&hand| f64::from(value(hand))).sum::<f64>() / hands.len() as f64
        };
        let Some(score) = open_score else {
            return RawOutlook::decided(self.decided_points().map(|all| mean(&|hand| all[hand])));
        };
        let plane = |plane| mean(&|hand| self.get(plane, hand, score));
        RawOutlook {
            reward: Some(plane(Plane::Reward)),
            points: (self.layout.detail == Detail::Full).then(|| plane(Plane::Points)),
            at_least: (0..self.layout.carried).map(Plane::AtLeast).map(plane).collect(),
        }
    }

    fn get(&self, plane: Plane, hand: usize, score: u16) -> u16 {
        let start = self.layout.start(self.hands, self.window, plane);
        let lane = usize::from(score - self.window.low);
        self.values[start + hand * usize::from(self.window.len) + lane]
    }
}
