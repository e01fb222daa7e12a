//! Numbers the hands of a table.
//!
//! A hand is a bit mask over the places of its set's cards, and its rank is its position among the
//! masks with as many bits, in rising order. So a rank does not depend on how many places there are.

use crate::position::HAND;

const PLACES: usize = 24;

/// A place that no card has. It pads [`Shape::members`].
pub(crate) const NO_PLACE: u8 = 31;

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
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |mask| mask >> places == 0)
}

/// The ranks of the hands of `size` cards that contain `part`.
pub(crate) fn containing(places: usize, size: usize, part: u32) -> Vec<usize> {
    let others: Vec<usize> = bits(((1 << places) - 1) & !part).collect();
    let complete = |drawn| rank(bits(drawn).fold(part, |hand, nth| hand | 1 << others[nth]));
    masks(others.len(), size - part.count_ones() as usize).map(complete).collect()
}

/// The lists that the solver's inner loops walk, for sets of up to some number of places.
pub(crate) struct Hands {
    /// The rank of each mask of up to five bits.
    ranks: Vec<u16>,
    /// The ranks 0, 1, 2 and so on.
    unchanged: Vec<u16>,
    shapes: [Shape; HAND],
}

/// The lists for hands of one size.
struct Shape {
    /// The places of each hand.
    members: Vec<[u8; 4]>,
    /// For each place, and each hand of the other places, its rank with that place added.
    with_place: Vec<Vec<u16>>,
    /// For each number of places, and each hand in turn, the ranks that a draw can lead to.
    draws: Vec<Vec<u16>>,
}

impl Hands {
    pub fn new(places: usize) -> Self {
        let mut ranks = vec![0; 1 << places];
        for size in 0..=HAND {
            masks(places, size).zip(0..).for_each(|(hand, rank)| ranks[hand as usize] = rank);
        }
        let shapes = std::array::from_fn(|size| Shape::new(places, size, &ranks));
        let longest = (0..=HAND).map(|size| count(places, size)).max().unwrap_or(0);
        Self { ranks, unchanged: (0..longest as u16).collect(), shapes }
    }

    #[inline(always)]
    pub fn rank(&self, hand: u32) -> u16 {
        self.ranks[hand as usize]
    }

    /// The ranks of the first `hands` hands.
    #[inline(always)]
    pub fn unchanged(&self, hands: usize) -> &[u16] {
        &self.unchanged[..hands]
    }

    /// The places of each hand of `size` cards, padded with [`NO_PLACE`].
    #[inline(always)]
    pub fn members(&self, size: usize) -> &[[u8; 4]] {
        &self.shapes[size].members
    }

    /// The rank of each hand of `size` cards once a new card is slipped in at `place`.
    #[inline(always)]
    pub fn with_place(&self, size: usize, place: usize) -> &[u16] {
        &self.shapes[size].with_place[place]
    }

    /// For each hand of `size` cards, the ranks of the hands that one more card can make of it.
    #[inline(always)]
    pub fn draws(&self, places: usize, size: usize) -> std::slice::ChunksExact<'_, u16> {
        self.shapes[size].draws[places].chunks_exact(places - size)
    }
}

impl Shape {
    fn new(places: usize, size: usize, ranks: &[u16]) -> Self {
        let all: Vec<u32> = masks(places, size).collect();
        let members = |&hand: &u32| {
            let mut places = bits(hand);
            [(); 4].map(|()| places.next().map_or(NO_PLACE, |place| place as u8))
        };
        let with_place = |place: usize| {
            let below = (1 << place) - 1;
            let slip_in = |hand: &u32| (hand & below) | 1 << place | (hand & !below) << 1;
            all[..count(places - 1, size)]
                .iter()
                .map(|hand| ranks[slip_in(hand) as usize])
                .collect()
        };
        let draws = |places: usize| {
            let mut draws = Vec::with_capacity(count(places, size + 1) * (size + 1));
            for &hand in &all[..count(places, size)] {
                let undrawn = bits(((1 << places) - 1) & !hand);
                draws.extend(undrawn.map(|place| ranks[hand as usize | 1 << place]));
            }
            draws
        };
        Self {
            members: all.iter().map(members).collect(),
            with_place: (0..places).map(with_place).collect(),
            draws: (0..=places).map(draws).collect(),
        }
    }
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
}
