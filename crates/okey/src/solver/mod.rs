//! The exact solver. `docs/dev/okey-solver.md` explains the method.
//!
//! One recurrence serves both the whole game, which is solved from the empty position, and a live
//! position, whose held cards rule out most hands.

mod bands;
mod bounds;
mod choice;
mod draws;
mod earnable;
mod earned;
pub(crate) mod hands;
mod kernel;
mod layers;
mod live;
mod lookup;
pub(crate) mod scale;
mod schedule;
mod sharing;
mod space;
pub(crate) mod symmetry;
pub(crate) mod table;
mod transitions;
mod whole;

#[cfg(test)]
mod tests;
#[cfg(test)]
mod twins;

use hands::Hands;
use layers::Layer;
pub(crate) use live::{ENDING_CARDS, LIVE_CARDS, LiveError, Solution};
use scale::Scale;
pub(crate) use schedule::SMALLEST_IN_BOOK;
use schedule::Schedule;
use table::{HandSize, Tables};
pub(crate) use whole::WholeGame;

use crate::Detail;

/// How many scores one vector holds.
const LANES: usize = 8;

type Lanes = [u16; LANES];

const RANKS: usize = 1 << 16;

/// A value for every rank that a `u16` can hold, so that indexing needs no check.
type ByRank<T> = [T; RANKS];

/// What the solving of one layer reads.
#[derive(Clone, Copy)]
struct Context<'a> {
    scale: &'a Scale,
    schedule: &'a Schedule,
    hands: &'a Hands,
    /// The layers with fewer cards.
    solved: &'a [Layer],
}

impl<'a> Context<'a> {
    #[inline(always)]
    fn tables(&self, cards: usize, size: HandSize) -> &'a Tables {
        &self.solved[cards][size as usize]
    }
}
