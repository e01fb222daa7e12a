//! Lists the moves of one class: which table each leads to, and from which full hands.

use std::ops::Range;

use super::hands::{self, Hands, NO_PLACE};
use super::plan::Class;
use super::scale::Window;
use super::space::Removal;
use super::symmetry::{Order, Places};
use super::table::HandSize;
use super::{Context, Detail};
use crate::CardSet;
use crate::position::HAND;

/// One move, made from every full hand that has its cards.
pub(super) struct Edge<'a> {
    /// The points that the move earns, in steps.
    pub gain: u16,
    /// The most that the cards left can add, in steps.
    pub ceiling: u16,
    /// The table that the move leads to. Without one, the outcome is the same for every hand.
    pub table: Option<Source<'a>>,
    origins: Origins<'a>,
}

/// A solved table, within its layer so that a vector may hang over either end.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub layer: &'a [u16],
    pub start: usize,
    pub window: Window,
}

enum Origins<'a> {
    Shared(&'a [u16]),
    Listed(Range<usize>),
}

/// The moves of the class in hand. One value serves class after class, to spare allocations.
pub(super) struct Edges<'a> {
    candidates: [Candidate; 256],
    edges: Vec<Edge<'a>>,
    listed: Vec<u16>,
}

/// A move that may beat the floor.
#[derive(Clone, Copy, Default)]
struct Candidate {
    removal: Removal,
    ceiling: u16,
    child: Option<Class>,
}

/// The set whose moves are being listed.
struct Parent {
    /// Its cards other than those held at the root.
    free: CardSet,
    /// How many of those a full hand has.
    room: usize,
    places: Places,
}

impl<'a> Edges<'a> {
    pub fn new() -> Self {
        Self { candidates: [Candidate::default(); 256], edges: Vec::new(), listed: Vec::new() }
    }

    /// Each move, with the rank of the full hand from which each hand of its table is reached.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (&Edge<'a>, &[u16])> {
        self.edges.iter().map(|edge| match &edge.origins {
            Origins::Shared(ranks) => (edge, *ranks),
            Origins::Listed(range) => (edge, &self.listed[range.clone()]),
        })
    }

    #[inline(always)]
    pub fn list(&mut self, context: &Context<'a>, class: &Class) {
        let Context { plan, solved, hands, .. } = *context;
        let space = &plan.space;
        let cards = space.cards(class.set);
        let order = space.symmetry.order(cards);
        let free = cards - space.root.hand();
        let parent = Parent { free, room: HAND - space.held(class.set), places: order.places() };
        self.edges.clear();
        self.listed.clear();

        // These loads miss the cache. A pass of their own, with no branch on them, overlaps them.
        let least = least_worth_trying(context, class);
        let mut found = 0;
        space.for_each_removal(class.set, |removal| {
            let ceiling = space.ceiling(class.set ^ removal.index);
            self.candidates[found % 256] = Candidate { removal: *removal, ceiling, child: None };
            found += usize::from(removal.gain + ceiling >= least);
        });
        for Candidate { removal, child, .. } in &mut self.candidates[..found] {
            let left = cards.len() - removal.cards.len();
            *child = plan.class(class.set ^ removal.index, left).copied();
        }

        for at in 0..found {
            let Candidate { removal, ceiling, child } = self.candidates[at];
            let left = cards - removal.cards;
            let size = if removal.cards.len() == 1 { HandSize::Four } else { HandSize::Two };
            let table = child.map(|child| Source {
                layer: &solved[left.len()][size as usize],
                start: child.starts[size as usize],
                window: child.window,
            });
            // Without a table the hands are all alike, so their order does not matter.
            let new_order = table.map(|_| space.symmetry.order_like(left, &order));
            let new_order = new_order.filter(|new_order| !new_order.agrees_with(&order));
            let origins = self.origins(hands, &parent, &removal, new_order);
            self.edges.push(Edge { gain: removal.gain, ceiling, table, origins });
        }
    }

    #[inline(always)]
    fn origins(
        &mut self,
        hands: &'a Hands,
        parent: &Parent,
        removal: &Removal,
        new_order: Option<Order>,
    ) -> Origins<'a> {
        let (used, left) = (removal.cards & parent.free, parent.free - removal.cards);
        let (kept, used_places) = (parent.room - used.len(), parent.places.mask(used));
        let count = hands::count(left.len(), kept);
        if kept == 0 {
            let only = usize::from(hands.rank(used_places));
            return Origins::Shared(&hands.unchanged(only + 1)[only..]);
        }
        if used.len() <= 1 && new_order.is_none() {
            return Origins::Shared(match used_places {
                0 => hands.unchanged(count),
                place => &hands.with_place(kept, place.trailing_zeros() as usize)[..count],
            });
        }
        // For each place among the cards left, the same card's place in the parent, as a bit.
        let mut parent_bits = [0_u32; NO_PLACE as usize + 1];
        if let Some(new_order) = new_order {
            let places = new_order.places();
            for card in left.iter() {
                parent_bits[places.of(card)] = 1 << parent.places.of(card);
            }
        } else {
            let unused = hands::bits(((1 << parent.free.len()) - 1) & !used_places);
            parent_bits.iter_mut().zip(unused).for_each(|(bit, place)| *bit = 1 << place);
        }
        let first = self.listed.len();
        self.listed.resize(first + count, 0);
        for (rank, members) in self.listed[first..].iter_mut().zip(hands.members(kept)) {
            let add = |hand, &place| hand | parent_bits[usize::from(place & NO_PLACE)];
            *rank = hands.rank(members.iter().fold(used_places, add));
        }
        Origins::Listed(first..self.listed.len())
    }
}

/// The least that a move must be able to score, in steps, to do better than the floor.
#[inline(always)]
fn least_worth_trying(context: &Context, class: &Class) -> u16 {
    let floor = context.plan.space.bounds(class.set).floor;
    if context.plan.layout.detail == Detail::Full {
        return floor + 1;
    }
    let Window { low, len } = class.window;
    let next_chest = context.scale.next_threshold(low + floor);
    next_chest.saturating_sub(low + len - 1).max(floor + 1)
}
