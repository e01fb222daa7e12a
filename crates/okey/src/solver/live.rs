//! Solves the rest of one game and keeps the tables that its next moves need.

use fearless_simd::Level;

use super::hands::Hands;
use super::layers::{Buffers, Layer, Workers};
use super::scale::{Scale, Window};
use super::schedule::Schedule;
use super::table::HandSize;
use super::{Context, lookup};
use crate::{Cancel, Detail, Outlook, Position};

/// The most memory that one solve may take. A browser never gets memory back from WebAssembly.
const MAX_BYTES: u64 = 250_000_000;

/// The most unplayed cards that are solved live: a full hand and 15 in the deck.
pub(crate) const LIVE_CARDS: usize = 20;

/// An ending has at most this many unplayed cards. Its four-card tables are most of a larger solve's
/// memory, but the one ending that a game reaches is solved again in a millisecond or two.
pub(crate) const ENDING_CARDS: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LiveError {
    Cancelled,
    TooLarge,
}

/// The value of the positions that can follow from a root: all of them if it is an ending, and
/// otherwise those before the ending.
pub(crate) struct Solution {
    scale: Scale,
    schedule: Schedule,
    layers: Vec<Layer>,
}

impl Solution {
    pub(crate) fn new(
        scale: Scale,
        root: Position,
        detail: Detail,
        level: Level,
        cancel: &Cancel,
    ) -> Result<Self, LiveError> {
        let (schedule, hands) =
            rayon::join(|| Schedule::new(&scale, root, detail), || Hands::new(root.deck().len()));
        let dropped = if schedule.space.size() > ENDING_CARDS { ENDING_CARDS } else { 0 };
        let [fours, twos] = HandSize::BOTH.map(|size| schedule.values(size));
        let lens = Buffers::lens(fours[..dropped].iter().copied());
        if schedule.bytes() + 2 * peak_values(lens, &fours[dropped..], &twos) > MAX_BYTES {
            return Err(LiveError::TooLarge);
        }

        let workers = Workers::new(level, cancel);
        let (mut layers, mut buffers) = (Vec::new(), Buffers::new(lens));
        for cards in 0..schedule.layers.len() {
            let context =
                Context { scale: &scale, schedule: &schedule, hands: &hands, solved: &layers };
            // A layer that is kept gets memory of its own size, and its buffer is freed.
            let spare = Some(buffers.take(cards)).filter(|_| cards < dropped).unwrap_or_default();
            let layer = workers.solve_layer(&context, Window::ALL, spare, &|_| {});
            if cards <= dropped {
                buffers.reclaim(&mut layers);
            }
            layers.push(layer.ok_or(LiveError::Cancelled)?);
        }
        Ok(Self { scale, schedule, layers })
    }

    pub(crate) fn detail(&self) -> Detail {
        self.schedule.layout.detail
    }

    pub(crate) fn scale(&self) -> &Scale {
        &self.scale
    }

    /// Whether `position` can follow from the root, as far as the tables care.
    pub(crate) fn leads_to(&self, position: &Position) -> bool {
        let space = &self.schedule.space;
        let (root, cards) = (space.root, position.unplayed());
        if !root.unplayed().contains(cards) || !position.hand().contains(cards & root.hand()) {
            return false;
        }
        let highest = space.highest_score(space.index(cards));
        position.score() >= root.score() && self.scale.steps(position.score()) <= highest
    }

    /// The value of a short hand with more cards in the deck than it lacks. Either the root is an
    /// ending, or `position` is at most one move into it.
    pub(crate) fn outlook(&self, position: &Position) -> Outlook {
        let layer = &self.layers[position.unplayed().len()];
        let is_dropped = layer[HandSize::Four as usize].values.is_empty();
        let size = if is_dropped { HandSize::Two } else { HandSize::Four };
        lookup::outlook(&self.scale, &self.schedule, size, &layer[size as usize], position)
    }
}

/// A bound on the values in memory at one time. One buffer is freed before any layer is kept.
fn peak_values(buffers: [u64; 2], kept_fours: &[u64], twos: &[u64]) -> u64 {
    let (smaller, larger) = (buffers[0].min(buffers[1]), buffers[0].max(buffers[1]));
    larger + smaller.max(kept_fours.iter().sum()) + twos.iter().sum::<u64>()
}
