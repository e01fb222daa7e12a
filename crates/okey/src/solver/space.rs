//! The sets of unplayed cards that can follow from one position.

use std::array::from_fn;

use super::bounds::{AllBounds, Bounds};
use super::scale::Scale;
use super::symmetry::Symmetry;
use crate::position::HAND;
use crate::{CardSet, Combination, Position};

/// Numbers the subsets of the root's unplayed cards, one bit a card, lowest numbers first.
pub(super) type SetIndex = u32;

/// The cards of a discard or a combination.
#[derive(Clone, Copy, Default)]
pub(super) struct Removal {
    pub cards: CardSet,
    pub index: SetIndex,
    /// The points that it earns, in steps.
    pub gain: u16,
}

/// One bit for each of the at most 24 discards and 170 combinations.
type RemovalSet = [u64; 4];

pub(super) struct Space {
    pub root: Position,
    pub symmetry: Symmetry,
    /// Every discard, then every combination.
    removals: Vec<Removal>,
    /// The root's score, in steps.
    pub start: u16,
    all: SetIndex,
    held: SetIndex,
    /// The cards that each value of each byte of an index stands for.
    byte_cards: Box<[[CardSet; 256]; 3]>,
    /// The removals that each value of each byte of an index allows.
    byte_removals: Box<[[RemovalSet; 256]; 3]>,
    /// The removals that a hand has room for, by how many of the root's held cards it still has.
    fitting: [RemovalSet; HAND + 1],
    bounds: AllBounds,
}

impl Space {
    pub fn new(scale: &Scale, root: Position) -> Self {
        let cards = root.unplayed();
        let removal = |removed: CardSet, points: u32| Removal {
            cards: removed,
            index: index_among(cards, removed),
            gain: scale.steps(points),
        };
        let discards = cards.by_number().map(|card| removal(card.into(), 0));
        let plays = Combination::within(cards)
            .map(|played| removal(played.cards(), scale.rules().combination_points(played)));
        let removals: Vec<Removal> = discards.chain(plays).collect();

        let mut byte_cards = Box::new([[CardSet::EMPTY; 256]; 3]);
        for (bit, card) in cards.by_number().enumerate() {
            for byte in (0..256).filter(|byte| byte >> (bit % 8) & 1 == 1) {
                byte_cards[bit / 8][byte] = byte_cards[bit / 8][byte] | card;
            }
        }
        let those = |is_member: &dyn Fn(&Removal) -> bool| {
            let mut set: RemovalSet = [0; 4];
            for (at, removal) in removals.iter().enumerate() {
                set[at / 64] |= u64::from(is_member(removal)) << (at % 64);
            }
            set
        };
        let allowed = |nth: usize, byte: usize| {
            those(&|removal| usize::from(removal.index.to_le_bytes()[nth]) & !byte == 0)
        };
        Self {
            root,
            symmetry: Symmetry::new(root.hand()),
            start: scale.steps(root.score()),
            all: index_among(cards, cards),
            held: index_among(cards, root.hand()),
            byte_cards,
            byte_removals: Box::new(from_fn(|nth| from_fn(|byte| allowed(nth, byte)))),
            fitting: from_fn(|held| those(&|r| (r.cards - root.hand()).len() + held <= HAND)),
            bounds: AllBounds::new(cards.len(), &removals[cards.len()..]),
            removals,
        }
    }

    /// How many cards the largest set has.
    pub fn size(&self) -> usize {
        self.root.unplayed().len()
    }

    pub fn index(&self, cards: CardSet) -> SetIndex {
        index_among(self.root.unplayed(), cards)
    }

    #[inline(always)]
    pub fn cards(&self, set: SetIndex) -> CardSet {
        let [low, middle, high, _] = set.to_le_bytes().map(usize::from);
        self.byte_cards[0][low] | self.byte_cards[1][middle] | self.byte_cards[2][high]
    }

    #[inline(always)]
    pub fn bounds(&self, set: SetIndex) -> Bounds {
        self.bounds.of(set)
    }

    #[inline(always)]
    pub fn ceiling(&self, set: SetIndex) -> u16 {
        self.bounds(set).ceiling
    }

    /// Visits, in order, the removals that some full hand of `set` can make.
    #[inline(always)]
    pub fn for_each_removal<'a>(&'a self, set: SetIndex, mut visit: impl FnMut(&'a Removal)) {
        let [low, middle, high, _] = set.to_le_bytes().map(usize::from);
        let [lows, middles, highs] = &*self.byte_removals;
        for (word, &fits) in self.fitting[self.held(set)].iter().enumerate() {
            let mut legal = fits & lows[low][word] & middles[middle][word] & highs[high][word];
            while legal != 0 {
                visit(&self.removals[64 * word + legal.trailing_zeros() as usize]);
                legal &= legal - 1;
            }
        }
    }

    /// How many of the root's held cards are still there. Every hand of the set has them.
    #[inline(always)]
    pub fn held(&self, set: SetIndex) -> usize {
        (set & self.held).count_ones() as usize
    }

    /// A score that no game can pass on its way to `set`.
    #[inline(always)]
    pub fn highest_score(&self, set: SetIndex) -> u16 {
        // With three cards held all along, the hand never had room for a combination.
        if self.held(set) + 3 > HAND {
            return self.start;
        }
        self.start + self.ceiling(self.all ^ set)
    }
}

fn index_among(all: CardSet, some: CardSet) -> SetIndex {
    all.by_number().zip(0..).map(|(card, bit)| SetIndex::from(some.contains(card)) << bit).sum()
}
