//! Decides which tables a solve needs and how large they are, before any is allocated.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::hands;
use super::scale::{Scale, Window};
use super::sharing::{self, SharedTable};
use super::space::{SetIndex, Space};
use super::table::{Entry, HandSize, Layout, MARGIN};
use crate::position::HAND;
use crate::{Detail, Position};

/// Fewer cards than this cannot make three combinations, so their floor is their ceiling.
pub(super) const SMALLEST: usize = 9;

/// A book stores the tables of sets this large, so they get one even if no draw matters.
pub(crate) const SMALLEST_IN_BOOK: usize = 18;

/// Sets that are the same game, and so share their tables.
#[derive(Clone, Copy)]
pub(super) struct Class {
    /// The member that can have the highest score. The others' scores are within its window.
    pub set: SetIndex,
    pub window: Window,
    /// A class that reads another's tables has none of its own.
    pub shared: Option<SharedTable>,
}

pub(super) struct Schedule {
    pub space: Space,
    pub layout: Layout,
    /// The classes with each number of unplayed cards.
    pub layers: Vec<Vec<Class>>,
    /// The [`SetFacts`] of each set.
    facts: Vec<AtomicU32>,
}

/// What a move needs to know of the set that it leaves, packed so that one load fetches it.
#[derive(Clone, Copy, Default)]
pub(super) struct SetFacts(u32);

impl SetFacts {
    /// Eight combinations of at most 1,000 steps fit. The other 19 bits number the classes of a layer,
    /// of which the whole game has under 460,000.
    const CEILING_BITS: u32 = 13;

    fn new(ceiling: u16, class: Option<u32>) -> Self {
        Self(u32::from(ceiling) | class.map_or(0, |class| class + 1) << Self::CEILING_BITS)
    }

    #[inline(always)]
    pub(super) fn ceiling(self) -> u16 {
        (self.0 % (1 << Self::CEILING_BITS)) as u16
    }

    /// The place of the set's class within its layer, unless it needs no table.
    #[inline(always)]
    pub(super) fn class(self) -> Option<usize> {
        ((self.0 >> Self::CEILING_BITS) as usize).checked_sub(1)
    }
}

impl Schedule {
    pub(super) fn new(scale: &Scale, root: Position, detail: Detail) -> Self {
        let space = Space::new(scale, root);
        let without_class = |&ceiling: &u16| AtomicU32::new(SetFacts::new(ceiling, None).0);
        let (facts, candidates) = rayon::join(
            || space.ceilings().iter().map(without_class).collect(),
            || candidates(scale, &space, detail),
        );
        let layout = Layout::new(scale, detail);
        let mut schedule = Self { space, layout, layers: Vec::new(), facts };
        let layers = candidates.into_par_iter().with_max_len(1);
        schedule.layers = layers.map(|sets| schedule.classify(scale, &sets)).collect();
        schedule
    }

    #[inline(always)]
    pub(super) fn facts(&self, set: SetIndex) -> SetFacts {
        SetFacts(self.facts[set as usize].load(Relaxed))
    }

    /// The scores from `least` to `most` at which the values of `set` depend on the score.
    #[inline(always)]
    pub(super) fn open_scores(
        &self,
        scale: &Scale,
        set: SetIndex,
        least: u16,
        most: u16,
    ) -> Window {
        scale.open_window(least, most, self.taken_as_earned(set), self.space.ceiling(set))
    }

    /// The steps that count as earned when asking whether the chest is decided. The ranking counts
    /// the floor. A full solve cannot, since keeping the floor safe can cost points.
    #[inline(always)]
    pub(super) fn taken_as_earned(&self, set: SetIndex) -> u16 {
        if self.layout.detail == Detail::Ranking { self.space.bounds(set).floor } else { 0 }
    }

    /// How many rows the class's own table has.
    #[inline(always)]
    pub(super) fn rows(&self, class: &Class, size: HandSize) -> usize {
        let held = self.space.held(class.set);
        let drawn = size.cards().checked_sub(held).filter(|_| class.shared.is_none());
        drawn.map_or(0, |drawn| hands::count(class.set.count_ones() as usize - held, drawn))
    }

    /// How many values the tables of each layer have.
    pub(super) fn values(&self, size: HandSize) -> Vec<u64> {
        let len = |class: &Class| {
            self.rows(class, size) as u64 * self.layout.row_len(class.window) as u64
        };
        self.layers
            .iter()
            .map(|layer| layer.iter().map(len).sum::<u64>() + 2 * MARGIN as u64)
            .collect()
    }

    /// Lays the tables of a layer end to end. Returns their places, and the values that they need.
    pub(super) fn lay_out(
        &self,
        cards: usize,
        size: HandSize,
        band: Window,
    ) -> (Vec<Entry>, usize) {
        let classes = &self.layers[cards];
        let (mut entries, mut end) = (Vec::with_capacity(classes.len()), MARGIN);
        for class in classes {
            let window = class.window.within(band);
            entries.push(Entry { start: end, window, pinned: 0 });
            end += self.rows(class, size) * self.layout.row_len(window);
        }
        for (reader, class) in classes.iter().enumerate() {
            if let Some(SharedTable { class, pinned }) = class.shared {
                entries[reader] = Entry { pinned, ..entries[class as usize] };
            }
        }
        (entries, end + MARGIN)
    }

    /// The memory that a solve takes apart from the values of its tables.
    pub(super) fn bytes(&self) -> u64 {
        let classes: usize = self.layers.iter().map(Vec::len).sum();
        let for_class = size_of::<Class>() + 2 * size_of::<Entry>();
        // Each set has its facts, three bounds and at most one entry among the hands' ranks.
        (self.facts.len() * (4 + 6 + 2) + classes * for_class) as u64
    }

    fn classify(&self, scale: &Scale, sets: &[SetIndex]) -> Vec<Class> {
        let (space, mut classes) = (&self.space, Vec::<Class>::new());
        let mut numbers = FxHashMap::with_capacity_and_hasher(sets.len() / 4, FxBuildHasher);
        for &set in sets.iter().filter(|&&set| space.held(set) < HAND) {
            let window = self.open_scores(scale, set, space.start, space.highest_score(set));
            if window.len == 0 && self.layout.detail == Detail::Ranking {
                continue;
            }
            let member = Class { set, window, shared: None };
            let key = space.symmetry.key(space.cards(set));
            let number = *numbers.entry(key).or_insert(classes.len() as u32);
            match classes.get_mut(number as usize) {
                None => classes.push(member),
                // The member with the longest window stands for the class. All have the same
                // bounds, so it covers the others' scores.
                Some(class) if window.len > class.window.len => *class = member,
                Some(_) => {}
            }
            let facts = SetFacts::new(space.ceiling(set), Some(number));
            self.facts[set as usize].store(facts.0, Relaxed);
        }
        sharing::assign(space, &mut classes, &numbers);
        classes
    }
}

/// For each number of cards, the sets that pass the cheap tests for needing a table.
fn candidates(scale: &Scale, space: &Space, detail: Detail) -> Vec<Vec<SetIndex>> {
    let to_reach = if detail == Detail::Ranking { scale.next_threshold(space.start) } else { 0 };
    let mut layers = vec![Vec::new(); space.size() + 1];
    space.for_each_uncertain_set(to_reach, |set| layers[set.count_ones() as usize].push(set));
    for (cards, sets) in layers.iter_mut().enumerate().skip(SMALLEST_IN_BOOK) {
        *sets = hands::masks(space.size(), cards).collect();
    }
    layers
}
