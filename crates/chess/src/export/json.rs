//! A review's JSON without what only a board or a study of depths needs, which is two thirds of it.

use serde::Serialize;

use crate::game::origin::SiteAccuracy;
use crate::model::{ByModel, Verdict};
use crate::opening::Opening;
use crate::phase::Phase;
use crate::reason::{Credit, Motif, Oversight, Parry, Reason, Tactic};
use crate::review::{ModelFigures, Note, Story};
use crate::score::Score;
use crate::side::BySide;
use crate::{Accuracy, Comparison, GameInfo, Judgement, Lesson, MoveReview, Review, Routine, Side};

/// Each field is the [`Review`]'s of that name.
#[derive(Serialize)]
pub struct ShortReview<'a> {
    #[serde(flatten)]
    info: &'a GameInfo,
    start: &'a str,
    opening: &'a Option<Opening>,
    own_side: Option<Side>,
    story: &'a Story,
    lessons: Vec<ShortLesson<'a>>,
    accuracy: &'a BySide<Option<Accuracy>>,
    site_accuracy: &'a Option<SiteAccuracy>,
    models: &'a ByModel<ModelFigures>,
    notes: &'a [Note],
    moves: Vec<ShortMove<'a>>,
    comparisons: &'a [Comparison],
}

#[derive(Serialize)]
struct ShortLesson<'a> {
    ply: usize,
    side: Side,
    decisive: bool,
    hasty: bool,
    fen: &'a str,
}

#[derive(Serialize)]
struct ShortMove<'a> {
    ply: usize,
    side: Side,
    number: &'a str,
    san: &'a str,
    uci: &'a str,
    phase: Phase,
    clock: Option<f64>,
    seconds: Option<f64>,
    routine: Option<Routine>,
    credit: &'a Option<Credit>,
    judgement: Option<ShortJudgement<'a>>,
}

#[derive(Serialize)]
struct ShortJudgement<'a> {
    before: Score,
    after: Score,
    best_line: &'a [String],
    verdicts: &'a ByModel<Verdict>,
    reason: Option<ShortReason<'a>>,
}

#[derive(Serialize)]
struct ShortReason<'a> {
    text: &'a Option<String>,
    motifs: &'a [Motif],
    refutation: &'a [String],
    difficulty: Option<u32>,
    allows: &'a Option<Tactic>,
    missed: &'a Option<Tactic>,
    unavoidable: bool,
    oversight: &'a Option<Oversight>,
    parry: &'a Option<Parry>,
}

impl<'a> From<&'a Review> for ShortReview<'a> {
    fn from(review: &'a Review) -> Self {
        Self {
            info: &review.info,
            start: &review.start,
            opening: &review.opening,
            own_side: review.own_side,
            story: &review.story,
            lessons: review.lessons.iter().map(Into::into).collect(),
            accuracy: &review.accuracy,
            site_accuracy: &review.site_accuracy,
            models: &review.models,
            notes: &review.notes,
            moves: review.moves.iter().map(Into::into).collect(),
            comparisons: &review.comparisons,
        }
    }
}

impl<'a> From<&'a Lesson> for ShortLesson<'a> {
    fn from(&Lesson { ply, side, decisive, hasty, ref fen, .. }: &'a Lesson) -> Self {
        Self { ply, side, decisive, hasty, fen }
    }
}

impl<'a> From<&'a MoveReview> for ShortMove<'a> {
    fn from(played: &'a MoveReview) -> Self {
        Self {
            ply: played.ply,
            side: played.side,
            number: &played.step.number,
            san: &played.step.san,
            uci: &played.step.uci,
            phase: played.phase,
            clock: played.clock,
            seconds: played.seconds,
            routine: played.routine,
            credit: &played.credit,
            judgement: played.judgement.as_ref().map(Into::into),
        }
    }
}

impl<'a> From<&'a Judgement> for ShortJudgement<'a> {
    fn from(judgement: &'a Judgement) -> Self {
        Self {
            before: judgement.before,
            after: judgement.after,
            best_line: &judgement.best_line,
            verdicts: &judgement.verdicts,
            reason: judgement.reason.as_ref().map(Into::into),
        }
    }
}

impl<'a> From<&'a Reason> for ShortReason<'a> {
    fn from(reason: &'a Reason) -> Self {
        Self {
            text: &reason.text,
            motifs: &reason.motifs,
            refutation: &reason.refutation,
            difficulty: reason.difficulty,
            allows: &reason.allows,
            missed: &reason.missed,
            unavoidable: reason.unavoidable,
            oversight: &reason.oversight,
            parry: &reason.parry,
        }
    }
}
