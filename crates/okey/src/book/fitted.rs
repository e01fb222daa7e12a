//! A book as some rules see it: its figures in their units, their chests and their prices.

use super::{Book, BookError, BookFit};
use crate::solver::scale::Scale;
use crate::{Chances, Method, Outlook, Position, Rules};

pub(crate) struct FittedBook {
    pub(super) book: Book,
    /// The scale of the book's own rules.
    pub(super) scale: Scale,
    pub fit: BookFit,
}

impl FittedBook {
    pub(crate) fn new(book: Book, rules: &Rules) -> Self {
        let fit = BookFit::of(book.rules(), book.detail(), rules);
        Self { scale: Scale::new(book.rules()), fit, book }
    }

    /// The values of positions with short hands, unless the book lacks one or is only similar.
    /// They hold no estimate, so those of a ranking book may have the reward alone.
    pub(crate) fn outlooks(
        &self,
        rules: &Rules,
        positions: &[Position],
    ) -> Result<Option<(Method, Vec<Outlook>)>, BookError> {
        let method = match self.fit {
            BookFit::Exact | BookFit::Ranking if self.scale.is_coarse() => Method::Coarse,
            BookFit::Exact | BookFit::Ranking => Method::Book,
            BookFit::Bound => Method::Bound,
            BookFit::Similar => return Ok(None),
        };
        let found = self.book.outlooks(&self.scale, &self.at_own_scores(rules, positions))?;
        Ok(found.map(|found| (method, self.convert_all(rules, &found))))
    }

    /// [`FittedBook::outlooks`], with estimates for the chances and points that those lack.
    pub(crate) fn estimated_outlooks(
        &self,
        rules: &Rules,
        positions: &[Position],
    ) -> Result<Option<Vec<Outlook>>, BookError> {
        if self.fit == BookFit::Similar {
            return Ok(None);
        }
        let positions = self.at_own_scores(rules, positions);
        let found = self.book.estimated_outlooks(&self.scale, &positions)?;
        Ok(found.map(|found| self.convert_all(rules, &found)))
    }

    fn at_own_scores(&self, rules: &Rules, positions: &[Position]) -> Vec<Position> {
        let step = self.book.rules().step();
        positions.iter().map(|at| at.with_score(at.score() / rules.step() * step)).collect()
    }

    fn convert_all(&self, rules: &Rules, outlooks: &[Outlook]) -> Vec<Outlook> {
        outlooks.iter().map(|outlook| self.convert(rules, outlook)).collect()
    }

    fn convert(&self, rules: &Rules, outlook: &Outlook) -> Outlook {
        let solved = self.book.rules();
        let mut shares = vec![0.0; rules.chests().len()];
        let chances = outlook.chances.iter().flat_map(Chances::iter);
        for (chest, (_, chance)) in solved.chests().iter().rev().zip(chances) {
            let from = chest.from.div_ceil(solved.step()).saturating_mul(rules.step());
            shares[rules.chest_index(from)] += chance;
        }
        // The book's reward is finer than its chances, so it is used where it applies.
        let utility = if self.fit.ranks_exactly() {
            let above_lowest = outlook.utility - solved.chest(0).reward;
            let range = solved.reward_range();
            let factor = if range > 0.0 { rules.reward_range() / range } else { 0.0 };
            rules.chest(0).reward + above_lowest * factor
        } else {
            rules.chests().iter().zip(&shares).map(|(chest, share)| chest.reward * share).sum()
        };
        let factor = f64::from(rules.step()) / f64::from(solved.step());
        Outlook {
            utility,
            points: outlook.points.map(|points| points * factor),
            chances: outlook.chances.as_ref().map(|_| Chances::new(rules, shares)),
        }
    }
}
