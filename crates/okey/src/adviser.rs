//! Chooses how to value a position: from the book, by a live solve, or by an estimate.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fearless_simd::Level;

use crate::advice::{highest_utility, rank};
use crate::montecarlo::{MonteCarlo, estimate};
use crate::position::HAND;
use crate::solver::scale::Scale;
use crate::solver::symmetry::are_twins;
use crate::solver::{LiveError, Solution};
use crate::{
    Advice, Book, BookError, Cancel, Card, Detail, Method, Outlook, Position, RankedMove, Rules,
};

/// The most unplayed cards that are solved live: a full hand and 15 in the deck.
pub(crate) const LIVE_CARDS: usize = 20;

/// Why no advice was given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
/// It keeps the tables of its latest solve, so after the first one the rest of a game costs only
/// look-ups. Threads may share it, though not rayon's own. Solves take turns; look-ups never wait.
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
    book: Option<Book>,
    kept: Mutex<Option<Arc<Solution>>>,
    solving: Mutex<()>,
}

impl Adviser {
    /// An adviser without a book. With 16 or more cards in the deck it can only estimate.
    pub fn new(rules: Rules) -> Self {
        let scale = Scale::new(&rules);
        Self { scale, book: None, kept: Mutex::default(), solving: Mutex::default() }
    }

    /// An adviser that is exact from the first deal.
    pub fn with_book(rules: Rules, book: Book) -> Result<Self, BookError> {
        if !book.rules().plays_like(&rules) {
            return Err(BookError::Foreign(book.rules().name().to_owned()));
        }
        Ok(Self { book: Some(book), ..Self::new(rules) })
    }

    /// The rules that it advises under.
    pub fn rules(&self) -> &Rules {
        self.scale.rules()
    }

    /// Whether it has a book.
    pub fn has_book(&self) -> bool {
        self.book.is_some()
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
        if found.as_ref().is_some_and(|(_, moves)| self.needs_points(position, moves)) {
            found = self.exact_moves(position, Detail::Full, cancel)?.or(found);
        }
        let (method, moves) = match found {
            Some(exact) => exact,
            None => estimate(self.rules(), position, MonteCarlo::DEFAULT_SAMPLES),
        };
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
            self.solution(position, detail, cancel)?;
        }
        Ok(())
    }

    /// The exact outlook, under best play, after each card that can be drawn next. There is none
    /// if the hand is full, or if that would take a larger solve than [`Adviser::prepare`] makes.
    pub fn after_each_draw(
        &self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Option<Vec<(Card, Outlook)>>, AdviceError> {
        self.check(position)?;
        let is_live = position.unplayed().len() <= LIVE_CARDS;
        if position.to_draw() == 0 || is_live && position.deck().len() > LIVE_CARDS - HAND + 1 {
            return Ok(None);
        }
        // One solve then serves every card.
        if is_live && self.solution(position, Detail::Full, cancel)?.is_none() {
            return Ok(None);
        }
        let (mut outlooks, mut missing) = (Vec::new(), Vec::new());
        for card in position.deck().iter() {
            match self.best_outlook(&position.filled_from(&[card]), cancel) {
                Ok(Some(outlook)) => outlooks.push((card, outlook)),
                Ok(None) => return Ok(None),
                Err(AdviceError::Book(BookError::Missing(ranges))) => missing.extend(ranges),
                Err(error) => return Err(error),
            }
        }
        BookError::if_missing(missing)?;
        Ok(Some(outlooks))
    }

    /// The exact value of any position, unless it is too costly to find.
    fn best_outlook(
        &self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Option<Outlook>, AdviceError> {
        if position.to_draw() > 0 || position.is_over() {
            return self.before_drawing(position, cancel);
        }
        let found = self.exact_moves(position, Detail::Full, cancel)?;
        Ok(found.and_then(|(_, moves)| moves.into_iter().next()).map(|best| best.outlook))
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
        let Some((method, outlooks)) = self.outlooks(position, &next, detail, cancel)? else {
            return Ok(None);
        };
        let ranked = |(action, outlook)| RankedMove::new(rules, action, outlook);
        let mut moves: Vec<RankedMove> = position.moves().zip(outlooks).map(ranked).collect();
        rank(&mut moves, self.scale.tie());
        Ok(Some((method, moves)))
    }

    /// The exact value of a position whose hand is short, unless it is too costly to find.
    pub(crate) fn before_drawing(
        &self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Option<Outlook>, AdviceError> {
        let found = self.outlooks(position, &[*position], Detail::Full, cancel)?;
        Ok(found.and_then(|(_, mut outlooks)| outlooks.pop()))
    }

    /// Values `positions`, which have short hands and all follow from `root`, by one method.
    fn outlooks(
        &self,
        root: &Position,
        positions: &[Position],
        detail: Detail,
        cancel: &Cancel,
    ) -> Result<Option<(Method, Vec<Outlook>)>, AdviceError> {
        let by_rules = |position: &Position| {
            let is_last_hand = position.unplayed().len() <= HAND;
            is_last_hand.then(|| Outlook::certain(self.rules(), position.ceiling(self.rules())))
        };
        if let Some(outlooks) = positions.iter().map(by_rules).collect() {
            return Ok(Some((Method::Rules, outlooks)));
        }
        if let Some(book) = &self.book
            && let Some(outlooks) = book.outlooks(&self.scale, positions)?
        {
            return Ok(Some((Method::Book, outlooks)));
        }
        let Some(solution) = self.solution(root, detail, cancel)? else { return Ok(None) };
        let live =
            |at: &Position| by_rules(at).unwrap_or_else(|| solution.outlook(&self.scale, at));
        Ok(Some((Method::Live, positions.iter().map(live).collect())))
    }

    fn solution(
        &self,
        root: &Position,
        detail: Detail,
        cancel: &Cancel,
    ) -> Result<Option<Arc<Solution>>, AdviceError> {
        if root.unplayed().len() > LIVE_CARDS {
            return Ok(None);
        }
        let covers = |kept: &Solution| kept.covers(&self.scale, root);
        let usable =
            || lock(&self.kept).clone().filter(|kept| kept.detail() >= detail && covers(kept));
        if let Some(kept) = usable() {
            return Ok(Some(kept));
        }
        let _turn = lock(&self.solving);
        // The solve that was waited for may have been the one that is needed.
        if let Some(kept) = usable() {
            return Ok(Some(kept));
        }
        if cancel.is_cancelled() {
            return Err(AdviceError::Cancelled);
        }
        // Another game's tables make room first. This game's ranking stays of use meanwhile.
        lock(&self.kept).take_if(|kept| !covers(kept));
        match Solution::new(&self.scale, *root, detail, Level::new(), cancel) {
            Ok(solution) => Ok(Some(lock(&self.kept).insert(Arc::new(solution)).clone())),
            Err(LiveError::TooLarge) => Ok(None),
            Err(LiveError::Cancelled) => Err(AdviceError::Cancelled),
        }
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

/// What these locks guard is whole at every moment, so a panic elsewhere does not spoil it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
