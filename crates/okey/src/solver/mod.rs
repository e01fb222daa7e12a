//! The exact solver. `docs/okey-solver.md` explains the method.
//!
//! One recurrence serves both the whole game, which is solved from the empty position, and a live
//! position, whose held cards rule out most hands.

mod bounds;
mod earnable;
mod edges;
pub(crate) mod hands;
mod kernel;
mod layers;
mod live;
mod plan;
pub(crate) mod scale;
mod space;
pub(crate) mod symmetry;
pub(crate) mod table;
mod whole;

#[cfg(test)]
mod tests;

use hands::Hands;
use layers::LayerValues;
pub(crate) use live::{LiveError, Solution};
use plan::Plan;
pub(crate) use plan::SMALLEST_IN_BOOK;
use scale::Scale;
pub(crate) use whole::{SolvedLayer, WholeGame};

use crate::Detail;

/// How many scores one vector holds.
const LANES: usize = 8;

/// What the solving of one layer reads.
#[derive(Clone, Copy)]
struct Context<'a> {
    scale: &'a Scale,
    plan: &'a Plan,
    hands: &'a Hands,
    /// The layers with fewer cards.
    solved: &'a [LayerValues],
}
