//! How hard a line is to find: a linear model, fitted to the ratings of Lichess's puzzles by
//! `scripts/fit_difficulty.py`. It reads only the line and its score, so any stored review has it.

use std::fmt;

use serde::Serialize;
use shakmaty::{Position, Role};
use ts_rs::TS;

use super::board::{exchange, worth};
use crate::Side;
use crate::game::HalfMove;
use crate::score::Score;

/// In the order of [`features`].
const WEIGHTS: [f64; 14] = [
    1825.6, -64.2, 71.7, 53.1, -0.6, -283.1, 198.8, -24.4, 164.5, -0.7, -112.6, 154.1, 252.0, -98.1,
];
/// Not fitted: taking a man that hangs is too plain to be a puzzle, and counts as the easiest.
pub(super) const ONE_CAPTURE: u32 = 400;
/// The range of nearly all puzzles.
const RATINGS: [f64; 2] = [400.0, 3000.0];

/// The model misses by about 400 points, so players are shown no more than three bands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub(super) fn of(rating: u32) -> Self {
        match rating {
            ..1200 => Self::Easy,
            1200..1800 => Self::Medium,
            1800.. => Self::Hard,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy to find",
            Self::Medium => "takes some thought",
            Self::Hard => "hard to find",
        })
    }
}

/// The puzzle rating at which half of the players find the line, which reaches `score`.
pub(super) fn rating(line: &[HalfMove], score: Score, has_motif: bool) -> Option<u32> {
    let terms = features(line, score, has_motif)?.into_iter().zip(WEIGHTS);
    let rating: f64 = terms.map(|(feature, weight)| feature * weight).sum();
    Some(rating.clamp(RATINGS[0], RATINGS[1]).round() as u32)
}

fn features(line: &[HalfMove], score: Score, has_motif: bool) -> Option<[f64; 14]> {
    let first = line.first()?;
    let legal = first.before.legal_moves();
    let checks = legal.iter().filter(|&&each| HalfMove::new(&first.before, each).after.is_check());
    let own = |is_so: fn(&HalfMove) -> bool| {
        line.iter().step_by(2).take(3).filter(|each| is_so(each)).count() as f64
    };
    let length = (line.len().div_ceil(2) as f64).ln();
    Some([
        1.0,
        f64::from(Side::from(first.before.turn()).sign() * score.capped()) / 100.0,
        checks.count() as f64,
        legal.iter().filter(|each| each.is_capture()).count() as f64,
        (first.after.legal_moves().len() as f64).ln_1p(),
        first.after.is_check().into(),
        (first.played.role() == Role::King).into(),
        first.played.from()?.distance(first.played.to()).into(),
        own(|each| {
            exchange(&each.after, each.played.to()) > each.played.capture().map_or(0, worth)
        }),
        own(|each| !each.played.is_capture() && !each.after.is_check()),
        own(|each| each.played.is_capture()),
        length,
        if score.mating_side().is_some() { length } else { 0.0 },
        has_motif.into(),
    ])
}
