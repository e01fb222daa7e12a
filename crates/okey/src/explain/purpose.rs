//! Finds what the kept cards are kept for.
//!
//! The solver gives values and no reasons, so the choice among the true things to say is a rule of
//! thumb: the combination that scores well, wastes little of the ceiling, and is nearest to whole.

use super::Reason;
use crate::partition::Ceilings;
use crate::{CardSet, Combination, Position, Rules};

/// Some held cards, and the cards of the deck that would make them score.
pub(super) struct Purpose {
    pub keeps: CardSet,
    pub awaits: CardSet,
    pub reason: Reason,
    weight: f64,
}

/// A combination that could still be played.
#[derive(Clone, Copy)]
struct Prospect {
    held: CardSet,
    missing: CardSet,
    points: u32,
    /// The points, discounted by what playing it takes off the ceiling.
    merit: f64,
}

/// About how likely an awaited card is to come while its partners are still held.
const ARRIVAL: f64 = 0.4;

/// Losing this many points of the ceiling, as a share of a combination's own, halves its merit.
const HALVING_WASTE: f64 = 0.5;

/// The best use, in `position`, of one of the cards in `about`. It leaves a final score of `goal` possible.
pub(super) fn find(
    rules: &Rules,
    position: &Position,
    about: CardSet,
    goal: u32,
) -> Option<Purpose> {
    let prospects = prospects(rules, position, about, goal);
    let purposes = prospects.iter().map(|prospect| match prospect.missing.len() {
        1 => pair(prospect, &prospects),
        missing => Purpose {
            keeps: prospect.held,
            awaits: prospect.missing,
            reason: Reason::KeepsCombination { points: prospect.points },
            weight: prospect.merit * ARRIVAL.powi(missing as i32),
        },
    });
    purposes.max_by(|a, b| a.weight.total_cmp(&b.weight))
}

fn prospects(rules: &Rules, position: &Position, about: CardSet, goal: u32) -> Vec<Prospect> {
    let unplayed = position.unplayed();
    let mut ceilings = Ceilings::new(rules, unplayed);
    let ceiling = ceilings.of(unplayed);
    let mut found = Vec::new();
    for combination in Combination::within(unplayed) {
        let (cards, points) = (combination.cards(), rules.combination_points(combination));
        if (cards & about).is_empty() || points == 0 {
            continue;
        }
        let total = points + ceilings.of(unplayed - cards);
        if position.score() + total >= goal {
            let waste = f64::from(ceiling - total) / f64::from(points);
            let merit = f64::from(points) / (1.0 + waste / HALVING_WASTE);
            let held = cards & position.hand();
            found.push(Prospect { held, missing: cards - held, points, merit });
        }
    }
    found
}

/// The two held cards of `lead`, with every card that completes them nearly as well.
fn pair(lead: &Prospect, all: &[Prospect]) -> Purpose {
    let is_alike = |other: &&Prospect| other.held == lead.held && other.merit >= lead.merit / 2.0;
    let ways: Vec<&Prospect> = all.iter().filter(is_alike).collect();
    let points = || ways.iter().map(|way| way.points);
    let mean_merit = ways.iter().map(|way| way.merit).sum::<f64>() / ways.len() as f64;
    Purpose {
        keeps: lead.held,
        awaits: ways.iter().flat_map(|way| way.missing.iter()).collect(),
        reason: Reason::KeepsPair {
            least: points().fold(lead.points, u32::min),
            most: points().fold(lead.points, u32::max),
        },
        weight: mean_merit * (1.0 - (1.0 - ARRIVAL).powi(ways.len() as i32)),
    }
}
