//! Solves the whole game and keeps its top layers as a book.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::block::{self, BlockId, Step};
use super::{codec, file};
use crate::solver::scale::Scale;
use crate::solver::symmetry::Symmetry;
use crate::solver::table::{HandSize, Plane};
use crate::solver::{SolvedLayer, WholeGame};
use crate::{CardSet, Outlook, Position, Rules, partition};

/// Room for the book itself while it is put together, and for the threads' working memory.
const OTHER_BYTES: u64 = 250_000_000;

/// A solve of the whole game. Making one only plans it, so that its cost can be known first.
pub struct BookMaker {
    scale: Scale,
    root: Position,
    game: WholeGame,
}

impl BookMaker {
    /// Plans the solve. This takes a second or so and some 200 MB.
    pub fn new(rules: &Rules) -> Self {
        Self::from_root(rules, Position::START)
    }

    pub(super) fn from_root(rules: &Rules, root: Position) -> Self {
        let scale = Scale::new(rules);
        Self { game: WholeGame::new(&scale, root), scale, root }
    }

    /// The most memory that [`BookMaker::solve`] will use, in bytes.
    pub fn memory(&self) -> u64 {
        self.game.peak_bytes() + OTHER_BYTES
    }

    /// About what the amounts reported by [`BookMaker::solve`] add up to.
    pub fn work(&self) -> u64 {
        self.game.work()
    }

    /// Solves on all cores. Returns the value of a new game, and the bytes of a [`Book`](super::Book).
    pub fn solve(&self, on_progress: &(dyn Fn(u64) + Sync)) -> (Outlook, Vec<u8>) {
        let mut blocks = Vec::new();
        let start = self.game.solve(&self.scale, on_progress, |layer| {
            if let Some(size) = block::hand_size(layer.cards) {
                let wanted = self.wanted_blocks(layer, size).into_par_iter();
                blocks.par_extend(
                    wanted.map(|(id, cards)| (id, self.encode(layer, size, id, cards))),
                );
            }
        });
        (start, file::write(self.scale.rules(), blocks))
    }

    /// Each class at each score that one of its members can have, with such a member.
    fn wanted_blocks(&self, layer: &SolvedLayer, size: HandSize) -> BTreeMap<BlockId, CardSet> {
        let (scale, symmetry) = (&self.scale, Symmetry::new(CardSet::EMPTY));
        // A hand of two follows a combination, so it has a score, unless a combination scores 0.
        let least = match size {
            HandSize::Four => 0,
            HandSize::Two => scale.rules().all_points().min().unwrap_or(0),
        };
        let mut wanted = BTreeMap::new();
        for (cards, ceiling) in layer.sets() {
            let earned = partition::totals(scale.rules(), self.root.unplayed() - cards);
            let scores = earned.into_iter().map(|points| self.root.score() + points);
            for score in scores.filter(|&score| score >= least) {
                let id = BlockId::new(scale, symmetry.key(cards), scale.steps(score), ceiling);
                wanted.insert(id, cards);
            }
        }
        wanted
    }

    fn encode(&self, layer: &SolvedLayer, size: HandSize, id: BlockId, cards: CardSet) -> Vec<u8> {
        let table = layer.table(cards, size);
        let values: Vec<Vec<u16>> = if id.score == BlockId::DECIDED {
            table.decided_points().into_iter().map(<[u16]>::to_vec).collect()
        } else {
            let chances = (0..self.scale.reaches().len()).map(Plane::AtLeast);
            let planes = [Plane::Reward, Plane::Points].into_iter().chain(chances);
            planes.map(|plane| table.at_score(plane, id.score).collect()).collect()
        };
        let steps = Step::of_planes(&self.scale, id);
        let planes: Vec<_> =
            values.iter().zip(steps).map(|(plane, step)| step.round(plane)).collect();
        codec::encode(&planes)
    }
}
