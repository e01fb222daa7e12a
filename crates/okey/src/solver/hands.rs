//! Numbers the hands of a table.
//!
//! A hand is a bit mask over the places of its set's cards, and its rank is its position among the
//! masks with as many bits, in rising order. So a rank does not depend on how many places there are.

use std::array::from_fn;
use std::iter::successors;

use crate::position::HAND;

const PLACES: usize = 24;

const CHOOSE: [[usize; HAND + 1]; PLACES + 1] = {
    let mut table = [[0; HAND + 1]; PLACES + 1];
    let mut places = 0;
    while places <= PLACES {
        table[places][0] = 1;
        let mut size = 1;
        while size <= HAND && places > 0 {
            table[places][size] = table[places - 1][size] + table[places - 1][size - 1];
            size += 1;
        }
        places += 1;
    }
    table
};

/// How many hands of `size` cards there are among `places`.
#[inline(always)]
pub(crate) fn count(places: usize, size: usize) -> usize {
    CHOOSE[places][size]
}

pub(crate) fn rank(hand: u32) -> usize {
    bits(hand).zip(1..).map(|(place, nth)| count(place, nth)).sum()
}

pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(place)
    })
}

/// Every mask of `size` bits among `places`, in rising order.
pub(crate) fn masks(places: usize, size: usize) -> impl Iterator<Item = u32> {
    // Gosper's step to the next number with as many bits set.
    let next = |&mask: &u32| {
        let carried = mask + (mask & mask.wrapping_neg());
        (mask != 0).then(|| carried | (mask ^ carried) >> 2 >> mask.trailing_zeros())
    };
    successors(Some((1 << size) - 1), next).take_while(move |mask| mask >> places == 0)
}

/// The ranks of the hands of `size` cards that contain `part`.
pub(crate) fn containing(places: usize, size: usize, part: u32) -> Vec<usize> {
    let others: Vec<usize> = bits(((1 << places) - 1) & !part).collect();
    let complete = |drawn| rank(bits(drawn).fold(part, |hand, nth| hand | 1 << others[nth]));
    masks(others.len(), size - part.count_ones() as usize).map(complete).collect()
}

/// The lists that the solver's inner loops walk, for sets of up to some number of places.
pub(crate) struct Hands {
    places: usize,
    /// The rank of each mask of up to five bits.
    ranks: Vec<u16>,
    /// For each size of hand and each size of part: [`containing`] for one part after another.
    containing: [[Vec<u16>; HAND + 1]; HAND + 1],
}

impl Hands {
    pub(crate) fn new(places: usize) -> Self {
        let mut ranks = vec![0; 1 << places];
        for size in 0..=HAND {
            masks(places, size).zip(0..).for_each(|(hand, rank)| ranks[hand as usize] = rank);
        }
        let containing = from_fn(|size| list_by_part(places, size, &ranks));
        Self { places, ranks, containing }
    }

    #[inline(always)]
    pub(crate) fn rank(&self, hand: u32) -> u16 {
        self.ranks[hand as usize]
    }

    /// The ranks of the hands that have `part` and `others` more cards, rising. Those of a set with
    /// fewer places come first.
    #[inline(always)]
    pub(crate) fn containing(&self, part: u32, others: usize) -> &[u16] {
        let part_size = part.count_ones() as usize;
        let first = usize::from(self.rank(part)) * count(self.places - part_size, others);
        &self.containing[part_size + others][part_size][first..]
    }

    /// For each hand of `size` cards, the ranks of the hands that one more card can make of it.
    #[inline(always)]
    pub(crate) fn draws(&self, places: usize, size: usize) -> impl Iterator<Item = &[u16]> {
        let lists = self.containing[size + 1][size].chunks_exact(self.places - size);
        lists.take(count(places, size)).map(move |drawn| &drawn[..places - size])
    }
}

/// Files each hand of `size` cards under every part of it.
fn list_by_part(places: usize, size: usize, ranks: &[u16]) -> [Vec<u16>; HAND + 1] {
    let hands = count(places, size);
    let mut lists: [Vec<u16>; HAND + 1] = from_fn(|part| vec![0; hands * count(size, part)]);
    // Where the next hand goes in each part's list.
    let mut next: [Vec<usize>; HAND + 1] = from_fn(|part| {
        let parts = count(places, part);
        (0..parts).map(|rank| rank * (lists[part].len() / parts)).collect()
    });
    for (hand, rank) in masks(places, size).zip(0..) {
        for part in successors(Some(hand), |part| part.checked_sub(1).map(|lower| lower & hand)) {
            let part_size = part.count_ones() as usize;
            let at = &mut next[part_size][usize::from(ranks[part as usize])];
            lists[part_size][*at] = rank;
            *at += 1;
        }
    }
    lists
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_come_in_the_order_of_their_ranks() {
        for size in 0..=HAND {
            let expected: Vec<u32> =
                (0..1 << 9).filter(|m: &u32| m.count_ones() == size as u32).collect();
            assert_eq!(masks(9, size).collect::<Vec<_>>(), expected);
            assert!(expected.into_iter().map(rank).eq(0..count(9, size)));
        }
    }

    #[test]
    fn the_prepared_lists_are_those_worked_out_one_by_one() {
        let hands = Hands::new(9);
        for part in (0..=HAND).flat_map(|size| masks(7, size)) {
            let part_size = part.count_ones() as usize;
            for size in part_size..=HAND {
                let plain = containing(7, size, part);
                let prepared = &hands.containing(part, size - part_size)[..plain.len()];
                assert!(prepared.iter().map(|&rank| usize::from(rank)).eq(plain));
            }
        }
    }
}
