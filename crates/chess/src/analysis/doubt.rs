//! Finds the moves whose label, or whose share of the accuracy, a deeper search could change.
//!
//! The labels are those of Lichess's model, which leads every review. The strict centipawn model
//! draws its lines so close together that nearly every move would be in doubt.

use std::collections::BTreeSet;

use hakem_grade::Label;

use crate::engine::Search;
use crate::model::Swing;
use crate::score::{Score, Value};
use crate::{Model, Scoring};

/// At most so many of a hundred positions are searched again, which bounds the cost of a game.
const SHARE: usize = 40;
/// A short game may have this many all the same.
const LEAST: usize = 6;
/// A score's likely error is tried in this many steps, to put the closest calls first.
const STEPS: i32 = 8;

/// The positions on either side of the closest calls. `searches` has one more entry than `swings`.
pub(super) fn positions(
    swings: &[Swing],
    searches: &[Search],
    scoring: &Scoring,
) -> BTreeSet<usize> {
    let errors: Vec<i32> = searches.iter().map(likely_error).collect();
    let calls = swings.iter().enumerate().filter_map(|(at, swing)| {
        Some((steps_to_another_verdict(swing, errors[at], errors[at + 1], scoring)?, at))
    });
    let allowance = (searches.len() * SHARE / 100).max(LEAST);
    let mut chosen = BTreeSet::new();
    for (_, at) in calls.collect::<BTreeSet<_>>() {
        let added = [at, at + 1].iter().filter(|at| !chosen.contains(*at)).count();
        if chosen.len() + added <= allowance {
            chosen.extend([at, at + 1]);
        }
    }
    chosen
}

/// How far a deeper search may move the score, in centipawns: more where the advantage is large,
/// and where the score was still moving over the last depths.
fn likely_error(search: &Search) -> i32 {
    let last = search.last.score.capped();
    let recent = search.earlier.iter().rev().take(3);
    let unrest = recent.map(|earlier| (earlier.score.capped() - last).abs()).max();
    15 + last.abs() / 10 + unrest.unwrap_or(0) / 2
}

/// How many steps the two scores must move, apart or together, for the move to be judged otherwise.
fn steps_to_another_verdict(
    swing: &Swing,
    before: i32,
    after: i32,
    scoring: &Scoring,
) -> Option<i32> {
    let label = error_label(swing, scoring);
    if swing.is_first_choice == Some(true) {
        // If the score falls after the engine's own choice, one of its searches missed something.
        let as_any_move = Swing { is_first_choice: None, ..*swing };
        return error_label(&as_any_move, scoring).map(|_| 0);
    }
    if label == Some(Label::Blunder) {
        // Its label may be safe, but the harmonic mean makes the accuracy hang on its size.
        return Some(0);
    }
    let differs = |steps: i32| {
        let before = shifted(swing.before, before * steps / STEPS);
        let after = shifted(swing.after, -after * steps / STEPS);
        error_label(&Swing { before, after, ..*swing }, scoring) != label
    };
    (1..=STEPS).find(|&steps| differs(steps) || differs(-steps))
}

fn error_label(swing: &Swing, scoring: &Scoring) -> Option<Label> {
    Some(Model::Lichess.verdict(swing, scoring).label).filter(|label| label.is_error())
}

fn shifted(value: Value, by: i32) -> Value {
    match value.score {
        Score::Cp(cp) => Value { score: Score::Cp(cp + by), ..value },
        _ => value,
    }
}
