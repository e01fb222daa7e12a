//! Which positions of a game one engine searches, how hard, and in what order.

use std::collections::BTreeSet;

use shakmaty::{Chess, Position};

use super::{Analyst, Depth, Run, doubt};
use crate::model::{ByModel, Swing};
use crate::opening::routines;
use crate::{EngineId, Game, Limit, Model, Scoring};

/// The quick search's limits for most positions, and for those around a doubtful label.
pub(super) const QUICK_LIMITS: (Limit, Limit) = (Limit::Nodes(100_000), Limit::Nodes(1_000_000));
/// The limit for theory, for a forced move, and for a provisional review.
const LIGHT: Limit = Limit::Nodes(15_000);
/// How many positions share a hash. It is fixed, so that no result depends on the number of cores.
const STRETCH: usize = 8;
/// A tree search's node is a pass through a large network: thousands of times the usual work.
const TREE_LIMIT: Limit = Limit::Nodes(800);

/// Positions by their index, which one process searches in this order with its hash kept.
pub(super) type Stretch = Vec<(usize, Limit)>;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub limit: Limit,
    pub recheck: Option<Limit>,
    pub is_quick: bool,
}

impl Plan {
    pub(super) fn new(analyst: &Analyst, engine: &EngineId) -> Self {
        let Analyst { limit, recheck, is_quick, .. } = *analyst;
        if !engine.searches_tree {
            return Self { limit, recheck, is_quick };
        }
        // A tree search's depth is an average that hardly grows, so such an engine is always
        // limited by nodes: those that were asked for, or else our own number.
        let suits = |asked: &Limit| !is_quick && matches!(asked, Limit::Nodes(_));
        let limit = Some(limit).filter(suits).unwrap_or(TREE_LIMIT);
        let deeper = recheck.filter(suits).unwrap_or(limit.deeper());
        Self { limit, recheck: recheck.map(|_| deeper), is_quick: false }
    }

    /// A far cheaper plan for a provisional review, unless this one is about as cheap.
    pub(super) fn glance(self) -> Option<Self> {
        let is_slow = matches!(self.limit, Limit::Depth(13..) | Limit::Nodes(50_000..));
        is_slow.then_some(Self { limit: LIGHT, recheck: None, is_quick: true })
    }

    /// Every position.
    pub(super) fn first_pass(self, game: &Game, positions: &[Chess]) -> Vec<Stretch> {
        if !self.is_quick {
            return (0..positions.len()).map(|at| vec![(at, self.limit)]).collect();
        }
        let is_routine: Vec<bool> = routines(game, positions).iter().map(Option::is_some).collect();
        let limit = |at: usize| {
            // A position's score also judges the move that led to it. So it is searched lightly
            // only if that move was routine too, or if its one legal move leads to a position whose
            // search is still in the hash.
            let is_known = at == 0 || is_routine[at - 1];
            let is_led =
                positions[at].legal_moves().len() == 1 && !(at + 1).is_multiple_of(STRETCH);
            let is_light = is_routine.get(at) == Some(&true) && (is_known || is_led);
            if is_light { LIGHT } else { self.limit }
        };
        let all: Vec<(usize, Limit)> = (0..positions.len()).map(|at| (at, limit(at))).collect();
        all.chunks(STRETCH).map(backwards).collect()
    }

    /// The positions that are worth a deeper search, after `run` has had its first pass.
    pub(super) fn second_pass(
        self,
        run: &Run,
        game: &Game,
        positions: &[Chess],
        scoring: &Scoring,
    ) -> Vec<Stretch> {
        let Some(limit) = self.recheck else { return Vec::new() };
        let swings = run.swings(game, positions, Depth::Limit);
        if !self.is_quick {
            return around_errors(&swings, scoring)
                .into_iter()
                .map(|at| vec![(at, limit)])
                .collect();
        }
        let doubted = doubt::positions(&swings, &run.searches, scoring);
        let doubted: Stretch = doubted.into_iter().map(|at| (at, limit)).collect();
        let rows = doubted.chunk_by(|(one, _), (next, _)| one + 1 == *next);
        rows.flat_map(|row| row.chunks(STRETCH)).map(backwards).collect()
    }
}

/// What the engine learns of a position is most of what it needs for the one before.
fn backwards(positions: &[(usize, Limit)]) -> Stretch {
    positions.iter().rev().copied().collect()
}

/// The positions on either side of each move that some model calls an error. The engine's own
/// choice is included if the score falls as far after it: one of its two searches missed
/// something, and Lichess's accuracy would charge the player for that.
fn around_errors(swings: &[Swing], scoring: &Scoring) -> BTreeSet<usize> {
    let is_suspect = |&swing: &Swing| {
        let as_any_move = Swing { is_first_choice: None, ..swing };
        ByModel::judge(&swing, scoring).any_error()
            || Model::Lichess.verdict(&as_any_move, scoring).label.is_error()
    };
    let suspects = (0..).zip(swings).filter(|(_, swing)| is_suspect(swing));
    suspects.flat_map(|(at, _)| [at, at + 1]).collect()
}
