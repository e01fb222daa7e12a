//! The method of the best published assistant: our baseline, and the estimate where no book exists.

mod calibration;
pub(crate) mod known_order;
#[cfg(test)]
mod tests;

use rand::seq::SliceRandom;
use rayon::prelude::*;

pub use calibration::{Calibration, DeckCalibration, calibrate};

use crate::advice::rank;
use crate::{
    Advice, AdviceError, Adviser, Cancel, Card, Detail, Method, Move, Outlook, Position,
    RankedMove, Rules, seeded,
};

/// With this many cards in the deck or fewer, the method plays exactly.
const EXACT_DECK: usize = 8;

/// The points by which knowing the order lifts the expected score under the official rules, for 9 to
/// 19 cards in the deck. From `hakem okey calibrate --games 500 --seed 1`.
const SHIFTS: [f64; 11] = [5.2, 7.8, 10.7, 14.3, 18.2, 21.9, 26.3, 30.6, 35.4, 41.6, 46.1];

/// Advises by solving shuffled decks as if their order were known, and exactly from 8 cards down.
///
/// The orders are seeded by the position, so asking again gives the same advice.
pub struct MonteCarlo {
    endgame: Adviser,
    samples: usize,
}

impl MonteCarlo {
    /// How many orders the published method solves.
    pub const DEFAULT_SAMPLES: usize = 200;

    /// Solves `samples` orders for each position, and at least one.
    pub fn new(rules: Rules, samples: usize) -> Self {
        Self { endgame: Adviser::new(rules), samples: samples.max(1) }
    }

    /// Ranks the moves of a position, or says how many cards to draw first.
    pub fn advise(&self, position: &Position) -> Result<Advice, AdviceError> {
        if position.to_draw() > 0 || position.deck().len() <= EXACT_DECK {
            return self.endgame.advise(position, Detail::Full, &Cancel::new());
        }
        let rules = self.endgame.rules();
        let (method, moves) = estimate(rules, position, self.samples);
        Ok(Advice::new(rules, position, method, moves))
    }
}

/// Ranks the moves of a full hand with cards in the deck.
pub(crate) fn estimate(
    rules: &Rules,
    position: &Position,
    samples: usize,
) -> (Method, Vec<RankedMove>) {
    let shift = shift(position.deck().len());
    let estimated = |(action, scores): (Move, Vec<u32>)| {
        let outlook = |shift| shifted(rules, &position.after(rules, action), &scores, shift);
        let raw = outlook(0.0);
        let ranked = RankedMove::new(rules, action, outlook(shift));
        RankedMove { raw_points: raw.points, raw_chances: raw.chances, ..ranked }
    };
    let mut moves: Vec<RankedMove> =
        sample(rules, position, samples).into_iter().map(estimated).collect();
    // Only the rounding of sums separates equal estimates.
    rank(&mut moves, rules.reward_range() * 1e-9);
    let borrowed_shift = !rules.plays_like(&Rules::official());
    (Method::MonteCarlo { samples, shift, borrowed_shift }, moves)
}

fn shift(deck: usize) -> f64 {
    SHIFTS[deck.saturating_sub(EXACT_DECK + 1)]
}

/// The outlook once `shift` is taken off each score, though never off points already earned.
///
/// Scores come in steps, so a shift of 3 takes a step of 10 off three tenths of each sample. Taken
/// off plainly, it would turn every 300 into bronze, just as a shift of 10 does.
fn shifted(rules: &Rules, after: &Position, scores: &[u32], shift: f64) -> Outlook {
    let step = rules.step();
    let steps = shift.max(0.0) / f64::from(step);
    let parts = [(steps as u32, 1.0 - steps.fract()), (steps as u32 + 1, steps.fract())];
    let lower = |score: u32, steps: u32| score.saturating_sub(steps * step).max(after.score());
    let split = |&score: &u32| parts.map(|(steps, weight)| (lower(score, steps), weight));
    Outlook::of_scores(rules, scores.iter().flat_map(split))
}

/// Each move's best final score on the same `samples` orders of the deck.
pub(crate) fn sample(rules: &Rules, position: &Position, samples: usize) -> Vec<(Move, Vec<u32>)> {
    let seed = u64::from(position.hand().bits()) << 24 | u64::from(position.gone().bits());
    let solve_batch = |batch: usize| {
        let mut rng = seeded(seed);
        rng.set_stream(batch as u64);
        let size = known_order::BATCH.min(samples - batch * known_order::BATCH);
        let mut orders: Vec<Vec<Card>> = vec![position.deck().iter().collect(); size];
        orders.iter_mut().for_each(|order| order.shuffle(&mut rng));
        known_order::final_scores(rules, position, &orders)
    };
    let join = |mut all: Vec<(Move, Vec<u32>)>, more: Vec<(Move, Vec<u32>)>| {
        all.iter_mut().zip(more).for_each(|((_, all), (_, more))| all.extend(more));
        all
    };
    let batches = (0..samples.div_ceil(known_order::BATCH)).into_par_iter();
    batches.map(solve_batch).reduce_with(join).unwrap_or_default()
}
