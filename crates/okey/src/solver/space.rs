//! The sets of unplayed cards that can follow from one position.

use std::array::from_fn;

use super::bounds::{self, AllBounds, Bounds};
use super::earned;
use super::scale::Scale;
use super::symmetry::Symmetry;
use crate::position::HAND;
use crate::{Card, CardSet, Combination, Position};

/// Numbers the subsets of the root's unplayed cards, one bit a card: the deck, then the held cards.
/// So the sets with the same held cards lie together, and most moves stay among them.
pub(super) type SetIndex = u32;

/// The cards of a discard or a combination.
pub(super) struct Removal {
    pub cards: CardSet,
    pub index: SetIndex,
    /// The points that it earns, in steps.
    pub gain: u16,
    /// The index of each card. A discard has its one card three times, which spares a branch.
    pub members: [u8; 3],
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
    /// For each set of gone cards, the most steps that they can have earned since the root.
    most_earned: Vec<u16>,
}

impl Space {
    pub(super) fn new(scale: &Scale, root: Position) -> Self {
        let cards = root.unplayed();
        let removal = |removed: CardSet, points: u32| Removal {
            cards: removed,
            index: index_among(&root, removed),
            gain: scale.steps(points),
            members: from_fn(|nth| {
                removed.iter().take(nth + 1).last().map_or(0, |c| c.index() as u8)
            }),
        };
        let discards = cards.by_number().map(|card| removal(card.into(), 0));
        let plays = Combination::within(cards)
            .map(|played| removal(played.cards(), scale.rules().combination_points(played)));
        let removals: Vec<Removal> = discards.chain(plays).collect();

        let mut byte_cards = Box::new([[CardSet::EMPTY; 256]; 3]);
        for (bit, card) in cards_by_bit(&root).enumerate() {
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
        let plays = &removals[cards.len()..];
        let with_most_earned = || {
            let ceilings = bounds::ceilings(cards.len(), plays);
            (earned::most(&root, plays, &ceilings), ceilings)
        };
        let (floors, (most_earned, ceilings)) =
            rayon::join(|| bounds::floors(cards.len(), plays), with_most_earned);
        Self {
            root,
            symmetry: Symmetry::new(root.hand()),
            start: scale.steps(root.score()),
            all: index_among(&root, cards),
            held: index_among(&root, root.hand()),
            byte_cards,
            byte_removals: Box::new(from_fn(|nth| from_fn(|byte| allowed(nth, byte)))),
            fitting: from_fn(|held| those(&|r| (r.cards - root.hand()).len() + held <= HAND)),
            most_earned,
            bounds: AllBounds { floors, ceilings },
            removals,
        }
    }

    /// How many cards the largest set has.
    pub(super) fn size(&self) -> usize {
        self.root.unplayed().len()
    }

    pub(super) fn index(&self, cards: CardSet) -> SetIndex {
        index_among(&self.root, cards)
    }

    #[inline(always)]
    pub(super) fn cards(&self, set: SetIndex) -> CardSet {
        let [low, middle, high, _] = set.to_le_bytes().map(usize::from);
        self.byte_cards[0][low] | self.byte_cards[1][middle] | self.byte_cards[2][high]
    }

    #[inline(always)]
    pub(super) fn bounds(&self, set: SetIndex) -> Bounds {
        self.bounds.of(set)
    }

    #[inline(always)]
    pub(super) fn ceiling(&self, set: SetIndex) -> u16 {
        self.bounds(set).ceiling
    }

    /// The ceiling of every set.
    pub(super) fn ceilings(&self) -> &[u16] {
        &self.bounds.ceilings
    }

    /// Visits, rising, the sets whose floor is below their ceiling and with which a game can reach `score`.
    pub(super) fn for_each_uncertain_set(&self, score: u16, mut visit: impl FnMut(SetIndex)) {
        const CHUNK: usize = 64;
        let to_earn = score.saturating_sub(self.start);
        let floors = self.bounds.floors.as_chunks::<CHUNK>().0;
        let ceilings = self.bounds.ceilings.as_chunks::<CHUNK>().0;
        let earned = self.most_earned.as_chunks::<CHUNK>().0.iter().rev();
        for (chunk, ((floors, ceilings), earned)) in
            floors.iter().zip(ceilings).zip(earned).enumerate()
        {
            // Most sets fail, in no pattern, so they are tested with vectors and not with branches.
            let flags: [u8; CHUNK] = from_fn(|at| {
                let can_reach = ceilings[at] + earned[CHUNK - 1 - at] >= to_earn;
                u8::from((floors[at] != ceilings[at]) & can_reach)
            });
            let bytes = from_fn(|byte| gather_flags(flags.as_chunks().0[byte]));
            let mut passed = u64::from_le_bytes(bytes);
            while passed != 0 {
                visit((chunk * CHUNK) as SetIndex + passed.trailing_zeros());
                passed &= passed - 1;
            }
        }
    }

    #[inline(always)]
    pub(super) fn removal(&self, number: u8) -> &Removal {
        &self.removals[usize::from(number)]
    }

    /// Visits, in order and with their numbers, the removals that some full hand of `set` can make.
    #[inline(always)]
    pub(super) fn for_each_removal(&self, set: SetIndex, mut visit: impl FnMut(u8, &Removal)) {
        let [low, middle, high, _] = set.to_le_bytes().map(usize::from);
        let [lows, middles, highs] = &*self.byte_removals;
        for (word, &fits) in self.fitting[self.held(set)].iter().enumerate() {
            let mut legal = fits & lows[low][word] & middles[middle][word] & highs[high][word];
            while legal != 0 {
                let number = 64 * word as u8 + legal.trailing_zeros() as u8;
                visit(number, self.removal(number));
                legal &= legal - 1;
            }
        }
    }

    /// How many of the root's held cards are still there. Every hand of the set has them.
    #[inline(always)]
    pub(super) fn held(&self, set: SetIndex) -> usize {
        (set & self.held).count_ones() as usize
    }

    /// A score that no game can pass on its way to `set`.
    #[inline(always)]
    pub(super) fn highest_score(&self, set: SetIndex) -> u16 {
        self.start + self.most_earned[(self.all ^ set) as usize]
    }
}

/// Eight flags of 0 or 1 as the bits of one byte. The product shifts each to its place in the top byte.
#[inline(always)]
fn gather_flags(flags: [u8; 8]) -> u8 {
    (u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

fn cards_by_bit(root: &Position) -> impl Iterator<Item = Card> {
    root.deck().by_number().chain(root.hand().by_number())
}

fn index_among(root: &Position, cards: CardSet) -> SetIndex {
    cards_by_bit(root).zip(0..).map(|(card, bit)| SetIndex::from(cards.contains(card)) << bit).sum()
}
