//! Chooses how to value a position: from the book, by a live solve, or by an estimate.

mod latest;

use latest::LatestSolves;

use crate::advice::{highest_utility, rank};
use crate::book::FittedBook;
use crate::montecarlo::{self, MonteCarlo};
use crate::position::HAND;
use crate::solver::LIVE_CARDS;
use crate::solver::scale::Scale;
use crate::solver::symmetry::are_twins;
use crate::{
    Advice, Book, BookError, BookFit, Cancel, Card, Detail, Method, Move, Outlook, Position,
    RankedMove, Rules, spread,
};

/// Why no advice was given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AdviceError {
    /// The work was stopped through its [`Cancel`].
    #[error("the solve was cancelled")]
    Cancelled,
    /// The position or game was made under other rules than the adviser's.
    #[error("this does not belong to the adviser's rules")]
    OtherRules,
    /// The part of the book that was needed is missing or damaged.
    #[error(transparent)]
    Book(#[from] BookError),
}

/// Gives the best advice there is under one rule set.
///
/// It keeps the tables of its latest solve, so after the first one each move of a game takes a
/// few milliseconds at most, and waits for nothing. Long solves take turns, in at most 250 MB.
/// Threads may share an adviser, though not rayon's own.
///
/// ```
/// use hakem_okey::{Adviser, Cancel, Detail, Position, Rules};
///
/// let rules = Rules::official();
/// let gone = "b1 b2 b3 b4 b5 y1 y2 y3 y4 r1 r2 r3 r4 r5".parse()?;
/// let position = Position::new(&rules, "b6 b7 b8 y8 y5".parse()?, gone, 200)?;
/// let advice = Adviser::new(rules).advise(&position, Detail::Full, &Cancel::new())?;
/// assert_eq!(advice.moves[0].action.to_string(), "play b6 b7 b8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Adviser {
    scale: Scale,
    book: Option<FittedBook>,
    latest: LatestSolves,
}

/// What best play makes of one card, if it is drawn next.
pub(crate) struct AfterDraw {
    pub card: Card,
    pub outlook: Outlook,
    /// The best move then, unless there is more to draw or the game is over.
    pub reply: Option<Move>,
}

/// The outlooks of some positions, all found in one way.
struct Valuation {
    method: Method,
    outlooks: Vec<Outlook>,
    /// Rewards that differ by no more than this are tied.
    tie: f64,
}

impl Adviser {
    /// An adviser without a book. With 16 or more cards in the deck it can only estimate.
    pub fn new(rules: Rules) -> Self {
        Self { scale: Scale::new(&rules), book: None, latest: LatestSolves::default() }
    }

    /// An adviser that makes the most of a book, whatever it was solved for. See [`BookFit`].
    pub fn with_book(rules: Rules, book: Book) -> Self {
        Self { book: Some(FittedBook::new(book, &rules)), ..Self::new(rules) }
    }

    pub fn rules(&self) -> &Rules {
        self.scale.rules()
    }

    /// Whether it has a full book of this very game.
    pub fn has_book(&self) -> bool {
        self.book_fit() == Some(BookFit::Exact)
    }

    /// Whether it has that or a ranking book.
    pub fn ranks_exactly(&self) -> bool {
        self.book_fit().is_some_and(BookFit::ranks_exactly)
    }

    pub fn book_fit(&self) -> Option<BookFit> {
        self.book.as_ref().map(|book| book.fit)
    }

    /// What best play makes of a new game. Only a book knows that, and a ranking book only estimates
    /// the chances and points.
    pub fn opening(&self) -> Result<Option<Outlook>, AdviceError> {
        Ok(self.estimated_by_book(&[Position::START])?.and_then(|mut found| found.pop()))
    }

    /// Ranks the moves of a position, or says how many cards to draw first.
    pub fn advise(
        &self,
        position: &Position,
        detail: Detail,
        cancel: &Cancel,
    ) -> Result<Advice, AdviceError> {
        self.check(position)?;
        if position.to_draw() > 0 {
            return Ok(Advice::new(self.rules(), position, Method::Rules, Vec::new()));
        }
        let mut found = self.exact_moves(position, detail, cancel)?;
        let is_tied = found.as_ref().is_some_and(|(_, moves)| self.needs_points(position, moves));
        if is_tied && detail == Detail::Ranking {
            found = self.exact_moves(position, Detail::Full, cancel)?;
        }
        let (mut method, mut moves) = match found {
            Some(exact) => exact,
            None => self.estimate(position)?,
        };
        let lacks_chances = moves.iter().any(|ranked| ranked.outlook.chances.is_none());
        if lacks_chances && (is_tied || detail == Detail::Full) {
            self.add_estimates(position, &mut moves)?;
            if method != Method::Coarse {
                method = Method::Ranking;
            }
        }
        Ok(Advice::new(self.rules(), position, method, moves))
    }

    /// Solves ahead if the hand lacks just one card, so that advice is ready whichever card comes.
    /// That costs less than twice one solve. In other positions it does nothing.
    pub fn prepare(
        &self,
        position: &Position,
        detail: Detail,
        cancel: &Cancel,
    ) -> Result<(), AdviceError> {
        self.check(position)?;
        if position.hand().len() == HAND - 1 && position.deck().len() > 1 {
            self.latest.solution(&self.scale, position, detail, cancel)?;
        }
        Ok(())
    }

    /// The exact outlook, under best play, after each card that can be drawn next. There is none
    /// if the hand is full, or if that would take a larger solve than [`Adviser::prepare`] makes.
    pub(crate) fn after_each_draw(
        &self,
        position: &Position,
        detail: Detail,
        cancel: &Cancel,
    ) -> Result<Option<Vec<AfterDraw>>, AdviceError> {
        let is_live = position.unplayed().len() <= LIVE_CARDS;
        // With several cards to draw from so large a deck, a solve is several times the usual one.
        let is_costly = position.to_draw() > 1 && position.deck().len() > LIVE_CARDS - HAND;
        if position.to_draw() == 0 || is_live && is_costly {
            return Ok(None);
        }
        // One solve then serves every card.
        if is_live && self.latest.solution(&self.scale, position, detail, cancel)?.is_none() {
            return Ok(None);
        }
        let mut draws = Vec::new();
        let mut missing = Vec::new();
        for card in position.deck().iter() {
            match self.after_draw(position, card, detail, cancel) {
                Ok(Some(draw)) => draws.push(draw),
                Ok(None) => return Ok(None),
                Err(AdviceError::Book(BookError::Missing(ranges))) => missing.extend(ranges),
                Err(error) => return Err(error),
            }
        }
        BookError::if_missing(missing)?;
        Ok(Some(draws))
    }

    fn after_draw(
        &self,
        position: &Position,
        card: Card,
        detail: Detail,
        cancel: &Cancel,
    ) -> Result<Option<AfterDraw>, AdviceError> {
        let drawn = position.filled_from(&[card]);
        if drawn.to_draw() > 0 || drawn.is_over() {
            let outlook = self.before_drawing(&drawn, cancel)?;
            return Ok(outlook.map(|outlook| AfterDraw { card, outlook, reply: None }));
        }
        let found = self.exact_moves(&drawn, detail, cancel)?;
        let best = found.and_then(|(_, moves)| moves.into_iter().next());
        Ok(best.map(|best| AfterDraw { card, outlook: best.outlook, reply: Some(best.action) }))
    }

    /// The ranked moves of a position with nothing to draw, unless they can only be estimated.
    pub(crate) fn exact_moves(
        &self,
        position: &Position,
        detail: Detail,
        cancel: &Cancel,
    ) -> Result<Option<(Method, Vec<RankedMove>)>, AdviceError> {
        let rules = self.rules();
        let next: Vec<Position> = position.moves().map(|m| position.after(rules, m)).collect();
        let Some(Valuation { method, outlooks, tie }) =
            self.outlooks(position, &next, detail, cancel)?
        else {
            return Ok(None);
        };
        let ranked = |(action, outlook)| RankedMove::new(rules, action, outlook);
        let mut moves: Vec<RankedMove> = position.moves().zip(outlooks).map(ranked).collect();
        rank(&mut moves, tie);
        Ok(Some((method, moves)))
    }

    /// The exact value of a position whose hand is short, unless it is too costly to find.
    pub(crate) fn before_drawing(
        &self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Option<Outlook>, AdviceError> {
        let found = self.outlooks(position, &[*position], Detail::Full, cancel)?;
        Ok(found.and_then(|mut found| found.outlooks.pop()))
    }

    /// Values `positions`, which have short hands and all follow from `root`, by one method.
    /// Where the `detail` is too costly, they have the reward alone.
    fn outlooks(
        &self,
        root: &Position,
        positions: &[Position],
        detail: Detail,
        cancel: &Cancel,
    ) -> Result<Option<Valuation>, AdviceError> {
        let (rules, tie) = (self.rules(), self.scale.tie());
        let by_rules = |position: &Position| {
            let is_last_hand = position.unplayed().len() <= HAND;
            is_last_hand.then(|| Outlook::certain(rules, position.ceiling(rules)))
        };
        if let Some(outlooks) = positions.iter().map(by_rules).collect() {
            return Ok(Some(Valuation { method: Method::Rules, outlooks, tie }));
        }
        if let Some(book) = &self.book
            && let Some((method, outlooks)) = book.outlooks(rules, positions)?
        {
            return Ok(Some(Valuation { method, outlooks, tie }));
        }
        let mut solution = self.latest.solution(&self.scale, root, detail, cancel)?;
        if solution.is_none() && detail == Detail::Full {
            solution = self.latest.solution(&self.scale, root, Detail::Ranking, cancel)?;
        }
        let Some(solution) = solution else { return Ok(None) };
        let live = |at: &Position| by_rules(at).unwrap_or_else(|| solution.outlook(at));
        Ok(Some(Valuation {
            method: if solution.scale().is_coarse() { Method::Coarse } else { Method::Live },
            outlooks: positions.iter().map(live).collect(),
            tie: solution.scale().tie(),
        }))
    }

    /// The ranked moves of a full hand that is too costly to solve.
    fn estimate(&self, position: &Position) -> Result<(Method, Vec<RankedMove>), AdviceError> {
        if let Some(book) = &self.book
            && let Some(moves) = book.estimate(self.rules(), position)?
        {
            return Ok((Method::Similar, moves));
        }
        Ok(montecarlo::estimate(self.rules(), position, MonteCarlo::DEFAULT_SAMPLES))
    }

    /// Gives chances and points to moves that have an exact reward alone.
    fn add_estimates(
        &self,
        position: &Position,
        moves: &mut [RankedMove],
    ) -> Result<(), BookError> {
        let rules = self.rules();
        let next: Vec<Position> = moves.iter().map(|it| position.after(rules, it.action)).collect();
        if let Some(outlooks) = self.estimated_by_book(&next)? {
            moves.iter_mut().zip(outlooks).for_each(|(ranked, outlook)| ranked.outlook = outlook);
        } else {
            let (_, sampled) = montecarlo::estimate(rules, position, MonteCarlo::DEFAULT_SAMPLES);
            for (ranked, after) in moves.iter_mut().zip(&next) {
                let same = sampled.iter().find(|it| it.action == ranked.action);
                if let Some(points) = same.and_then(|it| it.outlook.points) {
                    ranked.outlook = spread::around(rules, after, ranked.outlook.utility, points);
                }
            }
        }
        rank(moves, self.scale.tie());
        // Such points are good enough to break a tie, but not to say which move scores more.
        moves.iter_mut().for_each(|ranked| ranked.more_points = false);
        Ok(())
    }

    fn estimated_by_book(&self, positions: &[Position]) -> Result<Option<Vec<Outlook>>, BookError> {
        self.book.as_ref().map_or(Ok(None), |book| book.estimated_outlooks(self.rules(), positions))
    }

    /// Whether the first move is tied with a different one, and the points that decide are missing.
    fn needs_points(&self, position: &Position, moves: &[RankedMove]) -> bool {
        let Some((first, others)) = moves.split_first() else { return false };
        let after = |ranked: &RankedMove| position.after(self.rules(), ranked.action);
        let least = highest_utility(moves) - self.scale.tie();
        moves.iter().any(|ranked| ranked.outlook.points.is_none())
            && others.iter().any(|other| {
                other.outlook.utility >= least && !are_twins(&after(first), &after(other))
            })
    }

    fn check(&self, position: &Position) -> Result<(), AdviceError> {
        let fits = self.scale.admits(position.ceiling(self.rules()));
        if fits { Ok(()) } else { Err(AdviceError::OtherRules) }
    }
}
