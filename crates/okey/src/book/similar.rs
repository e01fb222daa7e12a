//! Estimates the early moves of rules that have no book, from a book for other scores or chests.
//!
//! The book knows what each move scores without knowledge of the order, which sampling cannot see.
//! Sampling the same orders under both rule sets gives the factor between their points. The points
//! to come are then taken as normally spread, which gives the chance of each chest.

use super::BookError;
use super::fitted::FittedBook;
use crate::advice::rank;
use crate::montecarlo::{MonteCarlo, sample};
use crate::spread::{anchors, spread_out, to_come};
use crate::{Position, RankedMove, Rules, partition};

impl FittedBook {
    /// Ranks the moves of a full hand, unless it is past the book.
    pub(crate) fn estimate(
        &self,
        rules: &Rules,
        position: &Position,
    ) -> Result<Option<Vec<RankedMove>>, BookError> {
        let solved = self.book.rules();
        // Within the book at most three cards are gone, so a score is that of their combination.
        let score =
            if position.score() > 0 { partition::ceiling(solved, position.gone()) } else { 0 };
        let theirs = position.with_score(score);
        let next: Vec<Position> =
            theirs.moves().map(|chosen| theirs.after(solved, chosen)).collect();
        let Some(outlooks) = self.book.estimated_outlooks(&self.scale, &next)? else {
            return Ok(None);
        };
        let known = || next.iter().zip(&outlooks);
        // All moves use the best move's anchors. With their own, the chests of the book's rules
        // would sway the ranking under ours.
        let best = known().max_by(|a, b| a.1.utility.total_cmp(&b.1.utility));
        let anchors = best.map_or(Vec::new(), |(at, outlook)| anchors(solved, at, outlook));

        let samples = MonteCarlo::DEFAULT_SAMPLES;
        let sampled =
            sample(rules, position, samples).into_iter().zip(sample(solved, &theirs, samples));
        let mut moves = Vec::new();
        for (((action, scores), (_, their_scores)), (next, outlook)) in sampled.zip(known()) {
            let after = position.after(rules, action);
            let factor =
                total_to_come(&scores, &after) / total_to_come(&their_scores, next).max(1.0);
            let range = after.score()..=after.ceiling(rules);
            let outlook =
                spread_out(rules, &after, &range, factor * to_come(next, outlook), &anchors);
            moves.push(RankedMove::new(rules, action, outlook));
        }
        // Only the rounding of sums separates equal estimates.
        rank(&mut moves, rules.reward_range() * 1e-9);
        Ok(Some(moves))
    }
}

fn total_to_come(final_scores: &[u32], at: &Position) -> f64 {
    final_scores.iter().map(|&score| f64::from(score - at.score())).sum()
}
