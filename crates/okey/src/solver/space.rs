//! The sets of unplayed cards that can follow from one position.

use super::scale::{Scale, Window};
use super::symmetry::Symmetry;
use crate::position::HAND;
use crate::{CardSet, Combination, Position};

/// Numbers the subsets of the root's unplayed cards, one bit a card, lowest numbers first.
pub(super) type SetIndex = u32;

/// The cards of a discard or a combination.
#[derive(Clone, Copy)]
pub(super) struct Removal {
    pub cards: CardSet,
    pub index: SetIndex,
    /// The points that it earns, in steps.
    pub gain: u16,
}

pub(super) struct Space {
    pub root: Position,
    pub symmetry: Symmetry,
    /// Every discard, then every combination.
    pub removals: Vec<Removal>,
    /// The root's score, in steps.
    start: u16,
    held: SetIndex,
    /// The cards that each value of each byte of an index stands for.
    byte_cards: Box<[[CardSet; 256]; 3]>,
    /// The most that each set can score, in steps.
    ceilings: Vec<u16>,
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
        Self {
            root,
            symmetry: Symmetry::new(root.hand()),
            start: scale.steps(root.score()),
            held: index_among(cards, root.hand()),
            byte_cards,
            ceilings: ceilings(cards.len(), &removals[cards.len()..]),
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
    pub fn ceiling(&self, set: SetIndex) -> u16 {
        self.ceilings[set as usize]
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
        self.start + self.ceiling((self.ceilings.len() - 1) as SetIndex ^ set)
    }

    /// The scores at which `set` needs a table, because the chest depends on the play.
    #[inline(always)]
    pub fn window(&self, scale: &Scale, set: SetIndex) -> Window {
        scale.open_window(self.start, self.highest_score(set), self.ceiling(set))
    }
}

fn index_among(all: CardSet, some: CardSet) -> SetIndex {
    all.by_number().zip(0..).map(|(card, bit)| SetIndex::from(some.contains(card)) << bit).sum()
}

/// A set's highest card is left out or is in one combination. The other two cards of that are at
/// most eight bits lower, so the sets that it applies to come in long unbroken runs.
fn ceilings(cards: usize, plays: &[Removal]) -> Vec<u16> {
    let mut ceilings = vec![0_u16; 1 << cards];
    for highest in 0..cards {
        let half = 1 << highest;
        let (without, with) = ceilings[..2 * half].split_at_mut(half);
        with.copy_from_slice(without);
        for play in plays.iter().filter(|play| play.index >> highest == 1) {
            let partners = play.index as usize - half;
            let run = 1 << partners.trailing_zeros();
            for first in (0..half).step_by(run).filter(|first| first & partners == partners) {
                let rest = &without[first - partners..][..run];
                for (ceiling, rest) in with[first..][..run].iter_mut().zip(rest) {
                    *ceiling = (rest + play.gain).max(*ceiling);
                }
            }
        }
    }
    ceilings
}
