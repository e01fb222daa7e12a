//! Decides which tables a solve needs and where each lies, before any is allocated.

use std::collections::hash_map::Entry;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::scale::{Scale, Window};
use super::space::{SetIndex, Space};
use super::table::{HandSize, Layout};
use super::{LANES, hands};
use crate::position::HAND;
use crate::{Detail, Position};

/// Fewer cards than this cannot make three combinations, so their bounds meet and need no table.
pub(super) const SMALLEST: usize = 9;

/// A book stores the tables of sets this large, so they get one even if their bounds meet.
pub(crate) const SMALLEST_IN_BOOK: usize = 18;

/// Sets that are the same game, and so share their tables.
#[derive(Clone, Copy)]
pub(super) struct Class {
    /// The member that can have the highest score. The others' scores are within its window.
    pub set: SetIndex,
    pub window: Window,
    /// Where its table of each [`HandSize`] starts among the values of its layer.
    pub starts: [usize; 2],
}

/// The classes with one number of unplayed cards.
#[derive(Default)]
pub(super) struct Layer {
    pub classes: Vec<Class>,
    /// Where the last table of each [`HandSize`] ends.
    pub ends: [usize; 2],
}

impl Layer {
    /// A vector may be loaded from just before the first table or just after the last.
    pub const MARGIN: usize = LANES;

    pub fn len(&self, size: HandSize) -> usize {
        self.ends[size as usize].saturating_add(Self::MARGIN)
    }

    pub fn bytes(&self, size: HandSize) -> u64 {
        self.len(size) as u64 * size_of::<u16>() as u64
    }
}

pub(super) struct Plan {
    pub space: Space,
    pub layout: Layout,
    /// Indexed by the number of unplayed cards.
    pub layers: Vec<Layer>,
    /// For each set, one more than the number of its class within its layer, or 0 for none.
    class_numbers: Vec<AtomicU32>,
}

impl Plan {
    pub fn new(scale: &Scale, root: Position, detail: Detail) -> Self {
        let space = Space::new(scale, root);
        let class_numbers = (0..1_u32 << space.size()).map(|_| AtomicU32::new(0)).collect();
        let layout = Layout::new(scale, detail);
        let mut plan = Self { space, layout, layers: Vec::new(), class_numbers };
        let sizes = (0..plan.space.size() + 1).into_par_iter().with_max_len(1);
        plan.layers = sizes.map(|size| plan.lay_out(plan.classify(scale, size))).collect();
        plan
    }

    /// The class of a set of `size` cards, unless it needs no table.
    #[inline(always)]
    pub fn class(&self, set: SetIndex, size: usize) -> Option<&Class> {
        self.layers[size].classes.get(self.class_number(set)?)
    }

    /// The place of a set's class within its layer.
    #[inline(always)]
    pub fn class_number(&self, set: SetIndex) -> Option<usize> {
        (self.class_numbers[set as usize].load(Relaxed) as usize).checked_sub(1)
    }

    /// The scores from `least` to `most` at which the values of `set` depend on the score.
    #[inline(always)]
    pub fn open_scores(&self, scale: &Scale, set: SetIndex, least: u16, most: u16) -> Window {
        scale.open_window(least, most, self.taken_as_earned(set), self.space.ceiling(set))
    }

    /// The steps that count as earned when asking whether the chest is decided. The ranking counts
    /// the floor. A full solve cannot, since keeping the floor safe can cost points.
    #[inline(always)]
    pub fn taken_as_earned(&self, set: SetIndex) -> u16 {
        if self.layout.detail == Detail::Ranking { self.space.bounds(set).floor } else { 0 }
    }

    /// Gives each class of each layer a new window.
    pub fn set_windows(&mut self, windows: Vec<Vec<Window>>) {
        for (size, windows) in windows.into_iter().enumerate() {
            let mut classes = std::mem::take(&mut self.layers[size].classes);
            classes.iter_mut().zip(windows).for_each(|(class, window)| class.window = window);
            self.layers[size] = self.lay_out(classes);
        }
    }

    /// How many hands a table of `set` has.
    #[inline(always)]
    pub fn hands(&self, set: SetIndex, size: HandSize) -> usize {
        let held = self.space.held(set);
        let drawn = size.cards().checked_sub(held);
        drawn.map_or(0, |drawn| hands::count(set.count_ones() as usize - held, drawn))
    }

    /// The memory that the plan itself takes.
    pub fn bytes(&self) -> u64 {
        let classes: usize = self.layers.iter().map(|layer| layer.classes.len()).sum();
        // Each set has a class number, two bounds and at most one entry among the hands' ranks.
        (self.class_numbers.len() * (4 + 4 + 2) + classes * size_of::<Class>()) as u64
    }

    fn classify(&self, scale: &Scale, size: usize) -> Vec<Class> {
        let mut classes: Vec<Class> = Vec::new();
        if size < SMALLEST {
            return classes;
        }
        let (space, mut numbers) = (&self.space, FxHashMap::default());
        for set in hands::masks(space.size(), size).filter(|&set| space.held(set) < HAND) {
            if space.bounds(set).meet() && size < SMALLEST_IN_BOOK {
                continue;
            }
            let window = self.open_scores(scale, set, space.start, space.highest_score(set));
            if window.len == 0 && self.layout.detail == Detail::Ranking {
                continue;
            }
            let member = Class { set, window, starts: [0; 2] };
            let number = match numbers.entry(space.symmetry.key(space.cards(set))) {
                Entry::Vacant(vacant) => {
                    classes.push(member);
                    *vacant.insert(classes.len() as u32)
                }
                Entry::Occupied(known) => {
                    // Members have the same bounds, so their windows start at the same score.
                    let class = &mut classes[*known.get() as usize - 1];
                    if window.len > class.window.len {
                        *class = member;
                    }
                    *known.get()
                }
            };
            self.class_numbers[set as usize].store(number, Relaxed);
        }
        classes
    }

    fn lay_out(&self, mut classes: Vec<Class>) -> Layer {
        let mut ends = [Layer::MARGIN; 2];
        for class in &mut classes {
            class.starts = ends;
            for size in HandSize::BOTH {
                let len = self.layout.len(self.hands(class.set, size), class.window);
                // Where `usize` has 32 bits, a plan that is far too large must still look so.
                ends[size as usize] = ends[size as usize].saturating_add(len);
            }
        }
        Layer { classes, ends }
    }
}
