//! The least and the most that best play can score from each set, whatever the hand and the draws.

use super::space::{Removal, SetIndex};

/// Both are in steps.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    /// The best two combinations. They are certain: discard everything else, and any five of their
    /// six cards hold one of them.
    pub floor: u16,
    /// The best partition into combinations.
    pub ceiling: u16,
}

impl Bounds {
    /// Whether the draws cannot change the score.
    #[inline(always)]
    pub fn meet(self) -> bool {
        self.floor == self.ceiling
    }
}

pub(super) struct AllBounds {
    floors: Vec<u16>,
    ceilings: Vec<u16>,
}

impl AllBounds {
    /// The bounds of every subset of `cards` cards, which have the combinations `plays`.
    pub fn new(cards: usize, plays: &[Removal]) -> Self {
        let best_two = || {
            let best_one = best_totals(cards, plays, Some(&vec![0; 1 << cards]));
            best_totals(cards, plays, Some(&best_one))
        };
        let (floors, ceilings) = rayon::join(best_two, || best_totals(cards, plays, None));
        Self { floors, ceilings }
    }

    #[inline(always)]
    pub fn of(&self, set: SetIndex) -> Bounds {
        Bounds { floor: self.floors[set as usize], ceiling: self.ceilings[set as usize] }
    }
}

/// For each set, the most that a combination earns together with the `rest` of the set, or with
/// no `rest`, together with any number of further combinations.
///
/// A set's highest card is left out or is in one combination. The other two cards of that are at
/// most eight bits lower, so the sets that it applies to come in long unbroken runs.
fn best_totals(cards: usize, plays: &[Removal], rest: Option<&[u16]>) -> Vec<u16> {
    let mut totals = vec![0_u16; 1 << cards];
    for highest in 0..cards {
        let half = 1 << highest;
        let (without, with) = totals[..2 * half].split_at_mut(half);
        with.copy_from_slice(without);
        for play in plays.iter().filter(|play| play.index >> highest == 1) {
            let partners = play.index as usize - half;
            let run = 1 << partners.trailing_zeros();
            for first in (0..half).step_by(run).filter(|first| first & partners == partners) {
                let rest = &rest.unwrap_or(without)[first - partners..][..run];
                for (total, rest) in with[first..][..run].iter_mut().zip(rest) {
                    *total = (rest + play.gain).max(*total);
                }
            }
        }
    }
    totals
}
