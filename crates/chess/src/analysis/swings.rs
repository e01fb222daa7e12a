//! Pairs the scores before and after each move.

use shakmaty::{Chess, Position};

use super::Run;
use crate::engine::{Iteration, Search};
use crate::import::is_opening_array;
use crate::model::Swing;
use crate::score::Value;
use crate::{Game, Model, Score, Scoring};

/// Which of a run's results to read.
#[derive(Clone, Copy)]
pub enum Depth {
    /// What the first searches held at this depth.
    At(u8),
    /// The end of the first searches.
    Limit,
    /// The deeper searches where a move has them on both sides, and the first elsewhere.
    Deepest,
}

impl Run {
    /// The deeper searches before and after the move at this index, if it has both.
    pub fn recheck_of(&self, at: usize) -> Option<(&Search, &Search)> {
        self.rechecks.get(&at).zip(self.rechecks.get(&(at + 1)))
    }

    /// The deepest pair of searches around a move. Scores of unequal depth are never compared.
    pub fn deepest(&self, at: usize) -> (&Search, &Search) {
        self.recheck_of(at).unwrap_or((&self.searches[at], &self.searches[at + 1]))
    }

    pub fn swings(&self, game: &Game, positions: &[Chess], depth: Depth) -> Vec<Swing> {
        let swing = |at: usize| {
            let (first, second) = (&self.searches[at], &self.searches[at + 1]);
            let (before, after) = match depth {
                Depth::At(depth) => (first.at_depth(depth), second.at_depth(depth)),
                Depth::Limit => (&first.last, &second.last),
                Depth::Deepest => (&self.deepest(at).0.last, &self.deepest(at).1.last),
            };
            let value = |found: &Iteration, at: usize| {
                Value::new(found.score, found.wdl, positions[at].board())
            };
            let is_own_choice = before.best == Some(game.uci(game.plies[at].played));
            Swing {
                mover: positions[at].turn().into(),
                before: value(before, at),
                after: value(after, at + 1),
                is_first_choice: Some(is_own_choice || matches!(after.score, Score::Checkmate(_))),
                opens_game: at == 0 && game.has_usual_start(),
                is_unlisted: false,
            }
        };
        (0..game.plies.len()).map(swing).collect()
    }
}

/// The swings by the file's own evaluations. A move that lacks a score on either side has none.
pub fn file_swings(game: &Game, positions: &[Chess]) -> Vec<Option<Swing>> {
    // Lichess's constant suits any opening array; any other start needs a score of its own.
    let is_level_start = is_opening_array(&game.start);
    let start = game.start_score.or(is_level_start.then_some(Score::Cp(15)));
    let listed = |at: usize| match at {
        0 => start,
        _ => game.plies[at - 1].annotation.score,
    };
    let names_better_moves = game.plies.iter().any(|ply| !ply.annotation.better.is_empty());
    let usual_scoring = Scoring::default();

    let swing = |at: usize| {
        let (ply, position, next) = (&game.plies[at], &positions[at], &positions[at + 1]);
        let after = listed(at + 1).or_else(|| Score::by_the_rules(next))?;
        let mut swing = Swing {
            mover: position.turn().into(),
            before: Value::new(listed(at)?, None, position.board()),
            after: Value::new(after, None, next.board()),
            is_first_choice: ply.annotation.better.first().map(|&m| m == game.uci(ply.played)),
            opens_game: at == 0 && game.has_usual_start(),
            is_unlisted: listed(at + 1).is_none(),
        };
        // Lichess names a better move at every error, unless its engine chose the move itself.
        let is_excused = names_better_moves
            && swing.is_first_choice.is_none()
            && !swing.is_unlisted
            && Model::Lichess.verdict(&swing, &usual_scoring).label.is_error();
        if is_excused || next.is_checkmate() || position.legal_moves().len() == 1 {
            swing.is_first_choice = Some(true);
        }
        Some(swing)
    };
    (0..game.plies.len()).map(swing).collect()
}
