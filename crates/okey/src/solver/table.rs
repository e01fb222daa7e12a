//! How values lie in memory.
//!
//! A table has one row for each hand. A row has a plane for each figure, and a plane has one value for
//! each score of the class's window, so that scores are the lanes of a vector.
//!
//! ```text
//! full:     | points once the chest is decided | reward ... | points ... | a chance ... | ...
//! ranking:  | reward ... |
//! ```

use super::LANES;
use super::scale::{RawOutlook, Scale, Window};
use crate::Detail;

/// A vector may be loaded from just before the first table or just after the last.
pub(super) const MARGIN: usize = LANES;

/// Tables hold the hands that a move leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HandSize {
    /// After a discard.
    Four,
    /// After a combination.
    Two,
}

impl HandSize {
    pub(crate) const BOTH: [Self; 2] = [Self::Four, Self::Two];

    pub(crate) fn cards(self) -> usize {
        match self {
            Self::Four => 4,
            Self::Two => 2,
        }
    }
}

/// A figure with a value for each score.
#[derive(Clone, Copy)]
pub(super) enum Plane {
    Reward,
    /// The points still to come.
    Points,
    /// The chance of this carried chest or a higher one.
    AtLeast(usize),
}

/// What a row holds.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub detail: Detail,
    /// How many chests have a plane of chances.
    pub carried: usize,
}

impl Layout {
    pub(super) fn new(scale: &Scale, detail: Detail) -> Self {
        Self { detail, carried: if detail == Detail::Full { scale.reaches().len() } else { 0 } }
    }

    /// How many values come before the first plane.
    #[inline(always)]
    pub(super) fn lead(self) -> usize {
        usize::from(self.detail == Detail::Full)
    }

    #[inline(always)]
    pub(super) fn planes(self) -> usize {
        1 + self.lead() + self.carried
    }

    pub(super) fn each_plane(self) -> impl Iterator<Item = Plane> {
        let chances = (0..self.carried).map(Plane::AtLeast);
        [Plane::Reward, Plane::Points].into_iter().chain(chances).take(self.planes())
    }

    /// Where a plane starts within a row.
    #[inline(always)]
    pub(super) fn offset(self, window: Window, plane: Plane) -> usize {
        let earlier_planes = match plane {
            Plane::Reward => 0,
            Plane::Points => 1,
            Plane::AtLeast(chest) => 2 + chest,
        };
        self.lead() + earlier_planes * usize::from(window.len)
    }

    #[inline(always)]
    pub(super) fn row_len(self, window: Window) -> usize {
        self.lead() + self.planes() * usize::from(window.len)
    }
}

/// Where one class finds its table.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub start: usize,
    pub window: Window,
    /// If the table is another class's, the class's rows are those of the hands with these places.
    pub pinned: u32,
}

/// The tables of one layer for one [`HandSize`].
#[derive(Default)]
pub(super) struct Tables {
    /// One for each class.
    pub entries: Vec<Entry>,
    pub values: Vec<u16>,
}

impl Tables {
    pub(super) fn table(&self, layout: Layout, class: usize) -> Table<'_> {
        let Entry { start, window, .. } = self.entries[class];
        Table { layout, window, values: &self.values[start..] }
    }
}

/// A solved table, for reading.
pub(super) struct Table<'a> {
    layout: Layout,
    window: Window,
    values: &'a [u16],
}

impl Table<'_> {
    pub(super) fn has_score(&self, score: u16) -> bool {
        self.window.contains(score)
    }

    /// A hand's points to come once the chest is decided. Only a full solve has them.
    pub(super) fn decided_points(&self, hand: usize) -> u16 {
        self.row(hand)[0]
    }

    /// A hand's value at a score in steps, which must be within the window.
    pub(super) fn get(&self, plane: Plane, hand: usize, score: u16) -> u16 {
        let lane = usize::from(score - self.window.low);
        self.row(hand)[self.layout.offset(self.window, plane) + lane]
    }

    /// The mean over some hands, at a score in steps or, with none, once the chest is decided.
    pub(super) fn mean(&self, hands: &[usize], open_score: Option<u16>) -> RawOutlook {
        let is_full = self.layout.detail == Detail::Full;
        let Some(score) = open_score else {
            return RawOutlook::decided(is_full.then(|| mean(hands, |at| self.decided_points(at))));
        };
        let plane = |plane| mean(hands, |hand| self.get(plane, hand, score));
        RawOutlook {
            reward: Some(plane(Plane::Reward)),
            points: is_full.then(|| plane(Plane::Points)),
            at_least: (0..self.layout.carried).map(Plane::AtLeast).map(plane).collect(),
        }
    }

    /// Copies the rows into `rows`, which have the scores of `window`, as far as both have them.
    pub(super) fn copy_into(&self, rows: &mut [u16], window: Window) {
        let (layout, shared) = (self.layout, self.window.within(window));
        let first_lane =
            |of: Window| layout.lead() + usize::from(shared.low.saturating_sub(of.low));
        let (from, to, lanes) = (first_lane(self.window), first_lane(window), shared.len.into());
        let planes = if lanes == 0 { 0 } else { layout.planes() };
        if layout.row_len(shared) == 0 {
            return;
        }
        for (hand, row) in rows.chunks_exact_mut(layout.row_len(window)).enumerate() {
            let source = self.row(hand);
            if layout.lead() > 0 {
                row[0] = source[0];
            }
            for plane in 0..planes {
                let values = &source[from + plane * usize::from(self.window.len)..][..lanes];
                row[to + plane * usize::from(window.len)..][..lanes].copy_from_slice(values);
            }
        }
    }

    fn row(&self, hand: usize) -> &[u16] {
        let len = self.layout.row_len(self.window);
        &self.values[hand * len..][..len]
    }
}

fn mean(hands: &[usize], value: impl Fn(usize) -> u16) -> f64 {
    hands.iter().map(|&hand| f64::from(value(hand))).sum::<f64>() / hands.len() as f64
}
