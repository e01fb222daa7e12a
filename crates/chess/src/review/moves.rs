//! The moves one by one, and those worth trying again.

use std::fmt;

use serde::Serialize;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};
use ts_rs::TS;

use super::depth::ByDepth;
use super::{Explanation, LabelChange, Sheet};
use crate::game::{fen, move_number, san};
use crate::model::win_percent;
use crate::{ByModel, Game, Phase, Score, Side, Verdict};

/// A move, written in the ways that a reader and a board need.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Step {
    /// `12.` for White and `12...` for Black.
    pub number: String,
    /// Such as `Nf3`.
    pub san: String,
    /// Such as `g1f3`.
    pub uci: String,
    /// The position after the move.
    pub fen: String,
}

impl Step {
    pub(super) fn new(game: &Game, before: &Chess, played: Move) -> Self {
        let mut after = before.clone();
        after.play_unchecked(played);
        let uci = game.uci(played).to_string();
        Self { number: move_number(before), san: san(before, played), uci, fen: fen(&after) }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.number, self.san)
    }
}

/// One move of a [`Review`](crate::Review).
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct MoveReview {
    /// Its place in the game, from 1.
    pub ply: usize,
    /// Who made it.
    pub side: Side,
    /// The move itself.
    #[serde(flatten)]
    pub step: Step,
    /// The part of the game.
    pub phase: Phase,
    /// The mover's seconds left after it.
    pub clock: Option<f64>,
    /// What the models say. There is none if a score is missing.
    pub judgement: Option<Judgement>,
}

/// The scores around a move, and what the models make of them.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Judgement {
    /// The score before the move.
    pub before: Score,
    /// The score after it.
    pub after: Score,
    /// White's chance of winning after it on Lichess's curve, from 0 to 1.
    pub white_chance: f64,
    /// The engine's line from the position before, as far as it is known.
    pub best_line: Vec<String>,
    /// Each model's label and loss.
    pub verdicts: ByModel<Verdict>,
    /// Why the labels differ, if they do.
    pub explanation: Option<Explanation>,
    /// Whether the scores come from the deeper, second search.
    pub rechecked: bool,
    /// The score after the move at depth 1, 2 and so on.
    pub by_depth: Vec<Score>,
    /// The labels that depend on the depth.
    pub label_changes: Vec<LabelChange>,
}

/// An error beyond dispute, ready to be tried again on a board.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Lesson {
    /// The move's place in the game, from 1.
    pub ply: usize,
    /// The position before it.
    pub fen: String,
    /// The line that was better, as far as it is known.
    pub better: Vec<Step>,
    /// Every legal move, in coordinates.
    pub legal: Vec<String>,
}

impl<'a> Sheet<'a> {
    /// The preferred line in place of the move at this index, each move with the position before it.
    pub(super) fn best_line(&self, at: usize) -> impl Iterator<Item = (Chess, Move)> + 'a {
        let line: &[UciMove] = match self.run {
            Some(run) => &run.deepest(at).0.line,
            None => &self.game.plies[at].annotation.better,
        };
        let mut position = self.positions[at].clone();
        line.iter().map_while(move |written| {
            let (before, next) = (position.clone(), written.to_move(&position).ok()?);
            position.play_unchecked(next);
            Some((before, next))
        })
    }

    fn judgement(&self, at: usize, by_depth: &ByDepth) -> Option<Judgement> {
        let (swing, verdicts) = (self.swings[at].as_ref()?, self.verdicts[at].as_ref()?);
        Some(Judgement {
            before: swing.before.score,
            after: swing.after.score,
            white_chance: win_percent(swing.after.score.capped()) / 100.0,
            best_line: self.best_line(at).map(|(before, next)| san(&before, next)).collect(),
            verdicts: verdicts.clone(),
            explanation: Explanation::new(swing, verdicts),
            rechecked: self.run.is_some_and(|run| run.recheck_of(at).is_some()),
            by_depth: by_depth.scores_after(at),
            label_changes: by_depth.label_changes(self, at),
        })
    }

    fn all_call_it_an_error(&self, at: usize) -> bool {
        self.verdicts[at].as_ref().is_some_and(ByModel::all_errors)
    }
}

pub(super) fn review_all(sheet: &Sheet, by_depth: &ByDepth) -> Vec<MoveReview> {
    let moves = sheet.game.plies.iter().enumerate().map(|(at, ply)| MoveReview {
        ply: at + 1,
        side: sheet.positions[at].turn().into(),
        step: Step::new(sheet.game, &sheet.positions[at], ply.played),
        phase: sheet.division.phase(at + 1),
        clock: ply.annotation.clock,
        judgement: sheet.judgement(at, by_depth),
    });
    moves.collect()
}

pub(super) fn lessons(sheet: &Sheet, others: &[Sheet], by_depth: &ByDepth) -> Vec<Lesson> {
    let is_agreed = |&at: &usize| {
        let at_first = by_depth.at_limit(at).map(|swing| ByModel::judge(swing, sheet.scoring));
        at_first.is_none_or(|verdicts| verdicts.all_errors())
            && others.iter().chain([sheet]).all(|each| each.all_call_it_an_error(at))
    };
    let loss = |at: usize| sheet.verdicts[at].as_ref().map_or(0.0, |all| all.lichess.loss);
    let mut agreed: Vec<usize> = (0..sheet.verdicts.len()).filter(is_agreed).collect();
    agreed.sort_by(|&one, &other| loss(other).total_cmp(&loss(one)));

    let lessons = agreed.into_iter().map(|at| {
        let legal = sheet.positions[at].legal_moves();
        Lesson {
            ply: at + 1,
            fen: fen(&sheet.positions[at]),
            better: sheet
                .best_line(at)
                .map(|(before, next)| Step::new(sheet.game, &before, next))
                .collect(),
            legal: legal.iter().map(|&each| sheet.game.uci(each).to_string()).collect(),
        }
    });
    lessons.collect()
}
