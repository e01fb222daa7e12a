//! The least and the most that best play can score from each set, whatever the hand and the draws.

use std::array::from_fn;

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

pub(super) struct AllBounds {
    pub floors: Vec<u16>,
    pub ceilings: Vec<u16>,
}

impl AllBounds {
    #[inline(always)]
    pub(super) fn of(&self, set: SetIndex) -> Bounds {
        Bounds { floor: self.floors[set as usize], ceiling: self.ceilings[set as usize] }
    }
}

/// The floor of every subset of `cards` cards, which have the combinations `plays`.
pub(super) fn floors(cards: usize, plays: &[Removal]) -> Vec<u16> {
    // The rest of a set never has its highest card, nor the rest of that its next.
    let nothing = vec![0; 1 << cards.saturating_sub(2)];
    let best_one = best_totals(cards.saturating_sub(1), plays, Some(&nothing));
    best_totals(cards, plays, Some(&best_one))
}

/// Likewise the ceiling.
pub(super) fn ceilings(cards: usize, plays: &[Removal]) -> Vec<u16> {
    best_totals(cards, plays, None)
}

/// For each set, the most that a combination earns together with the `rest` of the set, or with
/// no `rest`, together with any number of further combinations.
///
/// A set's highest card is either left out or in one combination.
fn best_totals(cards: usize, plays: &[Removal], rest: Option<&[u16]>) -> Vec<u16> {
    let mut totals = vec![0_u16; 1 << cards];
    for highest in 0..cards {
        let half = 1 << highest;
        let (without, with) = totals[..2 * half].split_at_mut(half);
        with.copy_from_slice(without);
        for play in plays.iter().filter(|play| play.index >> highest == 1) {
            raise(with, &rest.unwrap_or(without)[..half], play.index as usize - half, play.gain);
        }
    }
    totals
}

/// For each set that has the cards `used`, raises its total to `gain` plus the `rest` of its other
/// cards, if that is more. Neighbouring sets go together, so that the compiler can use vectors.
pub(super) fn raise(totals: &mut [u16], rest: &[u16], used: usize, gain: u16) {
    const CHUNK: usize = 32;
    let masks: [u16; CHUNK] = from_fn(|others| if others & used == 0 { u16::MAX } else { 0 });
    let skipped = used | (CHUNK - 1);
    let mut first = 0;
    while first < rest.len() {
        let (totals, rest) = (&mut totals[first + used..], &rest[first..]);
        // Both arms do the same. In the first the compiler knows the length, which makes it several
        // times as fast.
        match (totals.first_chunk_mut::<CHUNK>(), rest.first_chunk::<CHUNK>()) {
            (Some(totals), Some(rest)) => raise_masked(totals, rest, &masks, gain),
            _ => raise_masked(totals, rest, &masks, gain),
        }
        // The next chunk whose sets have none of the used cards.
        first = ((first | skipped) + 1) & !skipped;
    }
}

#[inline(always)]
fn raise_masked(totals: &mut [u16], rest: &[u16], masks: &[u16], gain: u16) {
    for ((total, rest), mask) in totals.iter_mut().zip(rest).zip(masks) {
        // Every instruction set has the maximum of signed lanes, and no total comes near the sign.
        *total = ((rest + gain) & mask).cast_signed().max(total.cast_signed()).cast_unsigned();
    }
}
