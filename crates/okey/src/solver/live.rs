//! Solves the rest of one game and keeps the tables, so that its later moves are look-ups.

use fearless_simd::Level;

use super::Context;
use super::hands::Hands;
use super::layers::{self, LayerValues, Workers};
use super::plan::Plan;
use super::scale::Scale;
use super::table::HandSize;
use crate::{Cancel, Detail, Outlook, Position};

/// The most that the tables of one solve may take. The ranking's tables, under a third of that,
/// stay in memory while the full ones are made, and both must fit in 1 GB.
const MAX_BYTES: u64 = 700_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LiveError {
    Cancelled,
    TooLarge,
}

/// The value of every position that can follow from a root.
pub(crate) struct Solution {
    plan: Plan,
    values: Vec<LayerValues>,
}

impl Solution {
    pub fn new(
        scale: &Scale,
        root: Position,
        detail: Detail,
        level: Level,
        cancel: &Cancel,
    ) -> Result<Self, LiveError> {
        let plan = Plan::new(scale, root, detail);
        let tables =
            plan.layers.iter().flat_map(|layer| HandSize::BOTH.map(|size| layer.bytes(size)));
        if plan.bytes() + tables.sum::<u64>() > MAX_BYTES {
            return Err(LiveError::TooLarge);
        }
        let (hands, workers) =
            (Hands::new(root.deck().len()), Workers::new(level, cancel, &|_| {}));
        let mut values = Vec::new();
        while values.len() < plan.layers.len() {
            let context = Context { scale, plan: &plan, hands: &hands, solved: &values };
            values.push(workers.solve_layer(&context));
            if cancel.is_cancelled() {
                return Err(LiveError::Cancelled);
            }
        }
        Ok(Self { plan, values })
    }

    pub fn detail(&self) -> Detail {
        self.plan.layout.detail
    }

    /// Whether the tables hold `position` and all that can follow from it.
    pub fn covers(&self, scale: &Scale, position: &Position) -> bool {
        let space = &self.plan.space;
        let (root, cards) = (space.root, position.unplayed());
        if !root.unplayed().contains(cards) || !position.hand().contains(cards & root.hand()) {
            return false;
        }
        let highest = space.highest_score(space.index(cards));
        position.score() >= root.score() && scale.steps(position.score()) <= highest
    }

    /// The value of a covered position that has a card to draw and more in the deck after it.
    pub fn outlook(&self, scale: &Scale, position: &Position) -> Outlook {
        layers::outlook(scale, &self.plan, &self.values[position.unplayed().len()], position)
    }
}
