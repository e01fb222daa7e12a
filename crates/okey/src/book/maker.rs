//! Solves the whole game and keeps its top layers as a book.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Duration;

use rayon::prelude::*;

use super::block::{self, BlockId, StoredUnit};
use super::{codec, file};
use crate::solver::WholeGame;
use crate::solver::scale::Scale;
use crate::solver::symmetry::Symmetry;
use crate::solver::table::HandSize;
use crate::{Cancel, CardSet, Detail, Outlook, Position, Rules, partition};

/// Room for the book itself while it is put together, and for the threads' working memory.
fn other_bytes(detail: Detail) -> u64 {
    match detail {
        Detail::Full => 250_000_000,
        Detail::Ranking => 100_000_000,
    }
}

/// The presets have 10. Time, and the memory that no band can avoid, grow in proportion.
const MOST_STEPS_OF_A_COMBINATION: u32 = 60;

/// How much of [`BookMaker::work`] one core did in a second, on the machine of docs/dev/figures.md.
const WORK_A_SECOND: u64 = 25_000_000;

/// A solve of the whole game. Making one only plans it, so that its cost can be known first.
pub struct BookMaker {
    scale: Scale,
    root: Position,
    detail: Detail,
    game: WholeGame,
}

impl BookMaker {
    /// Plans the solve. This takes a second or so and some 200 MB.
    ///
    /// [`Detail::Ranking`] makes a ranking book, in a fraction of the memory. It has exact rewards,
    /// but no chances.
    pub fn new(rules: &Rules, detail: Detail) -> Self {
        Self::from_root(rules, Position::START, detail)
    }

    pub(super) fn from_root(rules: &Rules, root: Position, detail: Detail) -> Self {
        let scale = Scale::new(rules);
        Self { game: WholeGame::new(&scale, root, detail), scale, root, detail }
    }

    /// Whether an ordinary computer can make at least a ranking book, judged at once and roughly.
    pub fn is_within_reach(rules: &Rules) -> bool {
        let steps = rules.all_points().max().unwrap_or(0) / rules.step();
        steps <= MOST_STEPS_OF_A_COMBINATION || Scale::new(rules).thresholds().is_empty()
    }

    /// Whether the prices are so far apart that even a book of these rules is not exact.
    pub fn is_coarse(rules: &Rules) -> bool {
        Scale::new(rules).is_coarse()
    }

    /// Solves the scores in bands, as few as fit in `bytes` of memory. Narrower bands take longer.
    /// If even single scores do not fit, [`BookMaker::memory`] gives the least that would do.
    pub fn within(mut self, bytes: u64) -> Self {
        self.game.fit(bytes.saturating_sub(other_bytes(self.detail)));
        self
    }

    #[cfg(test)]
    pub(super) fn bands(&self) -> usize {
        self.game.bands()
    }

    /// The most memory that [`BookMaker::solve`] will use, in bytes.
    pub fn memory(&self) -> u64 {
        self.game.peak_bytes() + other_bytes(self.detail)
    }

    /// Asks for the solve's memory and gives it back, so that a refusal comes now and not near the end.
    pub fn can_allocate(&self) -> bool {
        const PIECE_BYTES: u64 = 1 << 26;
        let bytes = self.game.table_bytes() + other_bytes(self.detail);
        let mut pieces = vec![Vec::<u8>::new(); bytes.div_ceil(PIECE_BYTES) as usize];
        let reserve =
            |piece: &mut Vec<u8>| black_box(piece).try_reserve_exact(PIECE_BYTES as usize);
        pieces.iter_mut().try_for_each(reserve).is_ok()
    }

    /// About what the amounts reported by [`BookMaker::solve`] add up to.
    pub fn work(&self) -> u64 {
        self.game.work()
    }

    /// About how long [`BookMaker::solve`] takes with this computer's cores, if they are idle.
    pub fn duration(&self) -> Duration {
        Duration::from_secs(
            self.work().div_ceil(WORK_A_SECOND * rayon::current_num_threads() as u64),
        )
    }

    /// About how large the book will be. That hardly depends on the scores.
    pub fn book_bytes(&self) -> u64 {
        match self.detail {
            Detail::Full => 30_000_000 + 10_000_000 * self.scale.reaches().len() as u64,
            Detail::Ranking => 35_000_000,
        }
    }

    /// Solves on all cores. Returns the value of a new game, and the bytes of a [`Book`](super::Book).
    /// Gives up soon after `cancel` is raised.
    pub fn solve(self, on_progress: &dyn Fn(u64), cancel: &Cancel) -> Option<(Outlook, Vec<u8>)> {
        let layers = 0..=self.root.unplayed().len();
        let mut wanted: Vec<_> = layers.map(|cards| self.wanted_blocks(cards)).collect();
        let Self { scale, detail, game, .. } = self;
        let mut blocks = Vec::new();
        let start = game.solve(&scale, on_progress, cancel, |layer| {
            let Some(size) = block::hand_size(layer.cards) else { return };
            let is_ready =
                |id: &BlockId| id.score == BlockId::DECIDED || layer.band.contains(id.score);
            let ready: Vec<_> = wanted[layer.cards].extract_if(.., |id, _| is_ready(id)).collect();
            blocks.par_extend(ready.into_par_iter().map(|(id, cards)| {
                let planes = match id.score {
                    BlockId::DECIDED => vec![layer.decided_points(cards, size)],
                    score => layer.planes(cards, size, score),
                };
                (id, encode(&planes, &StoredUnit::of_planes(&scale, detail, id)))
            }));
        })?;
        Some((start, file::write(scale.rules(), detail, blocks)))
    }

    /// Each class of a layer at each score that one of its members can have, with such a member.
    pub(super) fn wanted_blocks(&self, cards: usize) -> BTreeMap<BlockId, CardSet> {
        let (scale, symmetry) = (&self.scale, Symmetry::new(CardSet::EMPTY));
        // A hand of two follows a combination, so it has a score, unless a combination scores 0.
        let least = match block::hand_size(cards) {
            None => return BTreeMap::new(),
            Some(HandSize::Four) => 0,
            Some(HandSize::Two) => scale.rules().all_points().min().unwrap_or(0),
        };
        let mut wanted = BTreeMap::new();
        for (cards, ceiling) in self.game.sets(cards) {
            let earned = partition::totals(scale.rules(), self.root.unplayed() - cards);
            let scores = earned.into_iter().map(|points| self.root.score() + points);
            for score in scores.filter(|&score| score >= least) {
                let class = symmetry.key(cards);
                wanted.insert(BlockId::new(scale, class, scale.steps(score), ceiling), cards);
                if self.detail == Detail::Ranking {
                    wanted.insert(BlockId::decided(class), cards);
                }
            }
        }
        wanted
    }
}

fn encode(planes: &[Vec<u16>], units: &[StoredUnit]) -> Vec<u8> {
    let rounded: Vec<_> = planes.iter().zip(units).map(|(plane, unit)| unit.round(plane)).collect();
    codec::encode(&rounded)
}
