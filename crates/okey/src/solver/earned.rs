//! The most that each set of gone cards can have earned since the root.
//!
//! A combination takes three places of the hand, so when the first is played, at most two of the cards
//! held at the root stay. Only those can be in later combinations, or be held still. This rules out
//! many of the scores that the gone cards' best partition would allow.

use super::bounds::raise;
use super::space::Removal;
use crate::Position;
use crate::position::HAND;

/// How many cards stay in the hand when a combination is played.
const STAYING: usize = HAND - 3;

/// The steps for each set of gone cards. `ceilings` has the best partition of each set.
pub(super) fn most(root: &Position, plays: &[Removal], ceilings: &[u16]) -> Vec<u16> {
    let deck = root.deck().len();
    // The held cards have the highest bits, so each choice of them has one block of sets.
    let with_held = |held: usize| &ceilings[held << deck..][..1 << deck];
    let mut most = vec![0; ceilings.len()];
    for (gone, block) in most.chunks_mut(1 << deck).enumerate() {
        let still_held = root.hand().len() - gone.count_ones() as usize;
        let Some(for_later) = STAYING.checked_sub(still_held) else { continue };
        // Either the first combination has at most one held card,
        for (nth, used) in largest_subsets(gone, for_later + 1).enumerate() {
            match nth {
                // Reading fresh memory before writing it would fault each page twice.
                0 => block.copy_from_slice(with_held(used)),
                _ => raise(block, with_held(used), 0, 0),
            }
        }
        // or it has more.
        for first in plays {
            let (held, drawn) = (first.index as usize >> deck, first.index as usize % (1 << deck));
            if held.count_ones() > 1 && held & !gone == 0 {
                for later in largest_subsets(gone - held, for_later) {
                    raise(block, with_held(later), drawn, first.gain);
                }
            }
        }
    }
    most
}

/// The subsets of `bits` with `size` members, or `bits` itself if it has fewer.
fn largest_subsets(bits: usize, size: usize) -> impl Iterator<Item = usize> {
    let size = bits.count_ones().min(size as u32);
    (0..=bits).filter(move |subset| subset & !bits == 0 && subset.count_ones() == size)
}
