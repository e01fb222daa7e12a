//! Estimates the chance of each chest by taking the points to come as normally spread.

use std::ops::RangeInclusive;

use statrs::distribution::{ContinuousCDF, Normal};

use crate::plan::sure_score;
use crate::{Chances, Outlook, Position, Rules};

/// The standard deviation of the points to come, as a share of their mean.
const SPREAD: f64 = 0.15;

/// A chest of the book, and how far its true chance lies from the normal curve.
pub(crate) struct Anchor {
    /// How many standard deviations the mean is above the chest.
    margin: f64,
    /// What must be added to that to give the book's chance.
    correction: f64,
    /// A chance near 0 or 1 says little.
    weight: f64,
}

/// An outlook with this exact reward and these estimated points. The curve is moved until its chances
/// give the reward, which makes them far better than the points alone would.
pub(crate) fn around(rules: &Rules, at: &Position, utility: f64, points: f64) -> Outlook {
    const HALVINGS: usize = 30;
    // Where the reward does not tell the curves apart, the one at the points stays.
    let near_enough = 1e-6 * rules.reward_range();
    let mut mean = points - f64::from(at.score());
    let mut shift = mean / 4.0;
    // Best play seldom risks a chest that it can make sure of.
    let range = sure_score(rules, at)..=at.ceiling(rules);
    let mut curve = spread_out(rules, at, &range, mean, &[]);
    for _ in 0..HALVINGS {
        if (utility - curve.utility).abs() <= near_enough {
            break;
        }
        mean += shift.copysign(utility - curve.utility);
        shift /= 2.0;
        curve = spread_out(rules, at, &range, mean, &[]);
    }
    Outlook { utility, points: Some(points), chances: curve.chances }
}

pub(crate) fn to_come(at: &Position, outlook: &Outlook) -> f64 {
    outlook.points.map_or(0.0, |points| points - f64::from(at.score()))
}

/// How many standard deviations `to_come` more points are above what a chest `from` some score needs.
fn margin(rules: &Rules, at: &Position, to_come: f64, from: u32) -> f64 {
    let step = rules.step();
    let needed = (f64::from(from.div_ceil(step)) - 0.5) * f64::from(step) - f64::from(at.score());
    (to_come - needed) / (SPREAD * to_come.max(1.0))
}

pub(crate) fn anchors(solved: &Rules, at: &Position, outlook: &Outlook) -> Vec<Anchor> {
    let chances = outlook.chances.iter().flat_map(Chances::iter);
    let (mut anchors, mut at_least) = (Vec::new(), 0.0);
    for (chest, (_, chance)) in solved.chests()[1..].iter().rev().zip(chances) {
        at_least += chance;
        let chance = f64::clamp(at_least, 0.001, 0.999);
        let margin = margin(solved, at, to_come(at, outlook), chest.from);
        let correction = Normal::standard().inverse_cdf(chance) - margin;
        anchors.push(Anchor { margin, correction, weight: chance * (1.0 - chance) });
    }
    anchors
}

/// The mean of the anchors' corrections, in which the nearer count for more.
fn correction(anchors: &[Anchor], margin: f64) -> f64 {
    let weight = |anchor: &Anchor| anchor.weight / (1.0 + (anchor.margin - margin).powi(2));
    let total: f64 = anchors.iter().map(weight).sum();
    anchors.iter().map(|anchor| anchor.correction * weight(anchor) / total).sum()
}

/// The outlook of a game that ends within `range`, with a mean of `to_come` more points.
pub(crate) fn spread_out(
    rules: &Rules,
    at: &Position,
    range: &RangeInclusive<u32>,
    to_come: f64,
    anchors: &[Anchor],
) -> Outlook {
    let mut at_least = Vec::new();
    for chest in rules.chests() {
        let margin = margin(rules, at, to_come, chest.from);
        let chance = match chest.from {
            from if from <= *range.start() => 1.0,
            from if from > *range.end() => 0.0,
            _ => Normal::standard().cdf(margin + correction(anchors, margin)),
        };
        at_least.push(at_least.last().map_or(chance, |&lower: &f64| lower.min(chance)));
    }
    at_least.push(0.0);
    let shares: Vec<f64> = at_least.array_windows().map(|[this, next]| this - next).collect();
    Outlook {
        utility: rules
            .chests()
            .iter()
            .zip(&shares)
            .map(|(chest, share)| chest.reward * share)
            .sum(),
        points: Some(f64::from(at.score()) + to_come),
        chances: Some(Chances::new(rules, shares)),
    }
}
