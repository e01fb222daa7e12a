//! Lists the moves of one class: which table each leads to, and from which full hands.

use std::ops::Range;

use super::hands::{self, Hands};
use super::scale::Window;
use super::schedule::SetFacts;
use super::space::{Removal, SetIndex};
use super::symmetry::{Order, Places};
use super::table::{Entry, HandSize, MARGIN};
use super::{Context, Detail};
use crate::CardSet;
use crate::position::HAND;

/// One move, made from every full hand that has its cards.
pub(super) struct Transition<'a> {
    /// The points that the move earns, in steps.
    pub gain: u16,
    /// The most that the cards left can add, in steps.
    pub ceiling: u16,
    /// The table that the move leads to. Without one, the outcome is the same for every hand.
    pub table: Option<Source<'a>>,
    origins: Origins<'a>,
}

/// A solved table.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    /// Its values, from [`MARGIN`] before the first, so that a vector may hang over either end.
    pub values: &'a [u16],
    pub window: Window,
    /// The row that each origin leads to, if it is another class's table. Otherwise they come in order.
    rows: Option<&'a [u16]>,
}

impl Source<'_> {
    /// Visits each of `origins` with the start of the row that it leads to.
    #[inline(always)]
    pub(super) fn for_each_row(
        &self,
        origins: &[u16],
        row_len: usize,
        mut visit: impl FnMut(usize, usize),
    ) {
        if let Some(rows) = self.rows {
            for (&hand, &row) in origins.iter().zip(rows) {
                visit(hand.into(), usize::from(row) * row_len);
            }
        } else {
            for (row, &hand) in origins.iter().enumerate() {
                visit(hand.into(), row * row_len);
            }
        }
    }
}

enum Origins<'a> {
    Prepared(&'a [u16]),
    Listed(Range<usize>),
}

/// The moves of the class being solved. One value serves class after class, to spare allocations.
pub(super) struct Transitions<'a> {
    /// The number of each removal that may beat the floor, and what it leaves.
    candidates: [(u8, SetFacts); 256],
    /// The table that each of them leads to.
    entries: [Option<Entry>; 256],
    transitions: Vec<Transition<'a>>,
    listed: Vec<u16>,
    /// The hands of one size and of the next, as masks, while they are being reordered.
    masks: [Vec<u32>; 2],
}

/// The set whose moves are being listed.
struct Parent {
    /// Its cards other than those held at the root.
    free: CardSet,
    places: Places,
}

impl<'a> Transitions<'a> {
    pub(super) fn new() -> Self {
        Self {
            candidates: [Default::default(); 256],
            entries: [None; 256],
            transitions: Vec::new(),
            listed: Vec::new(),
            masks: Default::default(),
        }
    }

    /// Each move, with the ranks of the full hands that can make it: its origins.
    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = (&Transition<'a>, &[u16])> {
        self.transitions.iter().map(|transition| match &transition.origins {
            Origins::Prepared(ranks) => (transition, *ranks),
            Origins::Listed(range) => (transition, &self.listed[range.clone()]),
        })
    }

    /// Lists the moves of `set` that matter at the scores of `window`.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn list(&mut self, context: &Context<'a>, set: SetIndex, window: Window) {
        let (space, hands) = (&context.schedule.space, context.hands);
        let cards = space.cards(set);
        let order = space.symmetry.order(cards);
        let parent = Parent { free: cards - space.root.hand(), places: order.places() };
        let room = HAND - space.held(set);
        self.transitions.clear();
        self.listed.clear();

        for at in 0..self.find_candidates(context, set, window) {
            let ((number, facts), entry) = (self.candidates[at], self.entries[at]);
            let removal = space.removal(number);
            let used = parent.places_of(removal);
            let kept = room - used.count_ones() as usize;
            let count = hands::count((parent.free - removal.cards).len(), kept);
            let mut origins = Origins::Prepared(&hands.containing(used, kept)[..count]);
            let mut table = None;
            // A ranking reads a table only for the scores that it has.
            let reached = Window { low: window.low + removal.gain, ..window };
            let is_read = |entry: &Entry| {
                context.schedule.layout.detail == Detail::Full
                    || entry.window.within(reached).len > 0
            };
            if let Some(Entry { start, window, pinned }) = entry.filter(is_read) {
                let left = cards - removal.cards;
                let values =
                    &context.tables(left.len(), size_after(removal)).values[start - MARGIN..];
                let rows = (pinned != 0).then(|| hands.containing(pinned, kept));
                table = Some(Source { values, window, rows });
                let new_order = space.symmetry.order_like(left, &order);
                if kept > 0 && !new_order.agrees_with(&order) {
                    origins = self.reordered(hands, &parent, removal, &new_order, kept);
                }
            }
            self.transitions.push(Transition {
                gain: removal.gain,
                ceiling: facts.ceiling(),
                table,
                origins,
            });
        }
    }

    /// These loads miss the cache. In passes of their own, the processor overlaps them.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn find_candidates(&mut self, context: &Context<'a>, set: SetIndex, window: Window) -> usize {
        let space = &context.schedule.space;
        let least = least_worth_trying(context, set, window);
        let (mut legal, mut found) = (0, 0);
        space.for_each_removal(set, |number, removal| {
            self.candidates[legal % 256] = (number, context.schedule.facts(set ^ removal.index));
            legal += 1;
        });
        for at in 0..legal {
            let (number, left) = self.candidates[at % 256];
            self.candidates[found % 256] = (number, left);
            found += usize::from(space.removal(number).gain + left.ceiling() >= least);
        }
        let cards = set.count_ones() as usize;
        let tables =
            [context.tables(cards - 1, HandSize::Four), context.tables(cards - 3, HandSize::Two)];
        for (entry, &(number, left)) in self.entries.iter_mut().zip(&self.candidates[..found]) {
            let tables = tables[size_after(space.removal(number)) as usize];
            *entry = left.class().map(|class| tables.entries[class]);
        }
        found
    }

    /// The origins of a move that breaks an interval, so that the cards left stand in a new order.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn reordered(
        &mut self,
        hands: &Hands,
        parent: &Parent,
        removal: &Removal,
        new_order: &Order,
        kept: usize,
    ) -> Origins<'a> {
        let (left, places) = (parent.free - removal.cards, new_order.places());
        // For each place among the cards left, the same card's place in the parent, as a bit.
        let mut parent_bits = [0_u32; 32];
        for card in left.iter() {
            parent_bits[places.of(card)] = 1 << parent.places.of(card);
        }
        // In the order of ranks, the hands whose highest place is `top` are the smaller hands below
        // it, each with that place added.
        let [smaller, larger] = &mut self.masks;
        smaller.clear();
        smaller.push(parent.places_of(removal));
        for size in 1..kept {
            larger.clear();
            for (top, bit) in parent_bits.iter().enumerate().take(left.len()) {
                larger.extend(smaller[..hands::count(top, size - 1)].iter().map(|hand| hand | bit));
            }
            std::mem::swap(smaller, larger);
        }
        let first = self.listed.len();
        for (top, bit) in parent_bits.iter().enumerate().take(left.len()) {
            let below = &smaller[..hands::count(top, kept - 1)];
            self.listed.extend(below.iter().map(|hand| hands.rank(hand | bit)));
        }
        Origins::Listed(first..self.listed.len())
    }
}

impl Parent {
    /// The places of the removed cards that were not held at the root, as bits.
    #[inline(always)]
    fn places_of(&self, removal: &Removal) -> u32 {
        removal.members.iter().fold(0, |mask, &card| mask | self.places.bit(card, self.free))
    }
}

#[inline(always)]
fn size_after(removal: &Removal) -> HandSize {
    if removal.members[0] == removal.members[1] { HandSize::Four } else { HandSize::Two }
}

/// The least that a move must be able to score, in steps, to do better than the floor.
#[inline(always)]
fn least_worth_trying(context: &Context, set: SetIndex, window: Window) -> u16 {
    let floor = context.schedule.space.bounds(set).floor;
    if context.schedule.layout.detail == Detail::Full {
        return floor + 1;
    }
    let next_chest = context.scale.next_threshold(window.low + floor);
    next_chest.saturating_sub(window.end() - 1).max(floor + 1)
}
