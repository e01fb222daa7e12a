//! Combinations that come on every order of the deck.
//!
//! A player who holds the cards of two combinations and discards all others gets both, since any
//! five of those six cards include a whole one. Three can jam the hand, as two, two and one. So a
//! plan is at most a combination that is in hand already, and two more.

use std::cmp::Reverse;

use crate::partition::Ceilings;
use crate::{CardSet, Combination, Move, Position, Rules};

/// A combination's cards and points.
type Scored = (CardSet, u32);

/// Stands for an unused place of a plan.
const NOTHING: Scored = (CardSet::EMPTY, 0);

/// The combinations that make sure of the highest chest that any order still allows, if there are
/// such. They are none if the score has it already. A plan that agrees with `best` is preferred.
pub(crate) fn plan(rules: &Rules, position: &Position, best: Option<Move>) -> Option<Vec<CardSet>> {
    let mut ceilings = Ceilings::new(rules, position.unplayed());
    let mut chests = rules.chests().iter().rev();
    let chest = chests.find(|chest| can_reach(rules, &mut ceilings, position, chest.from))?;
    let needed = chest.from.saturating_sub(position.score());
    if needed == 0 {
        return Some(Vec::new());
    }
    if needed > 3 * rules.all_points().max()? {
        return None;
    }
    let sure = sure_plans(rules, position, needed);
    let easiest = sure.into_iter().min_by_key(|plan| {
        let cards = plan.iter().fold(CardSet::EMPTY, |all, (cards, _)| all | *cards);
        let points: u32 = plan.iter().map(|(_, points)| points).sum();
        let clashes = best
            .is_some_and(|best| !(best.cards() & cards).is_empty() && plan[0].0 != best.cards());
        (clashes, cards.len(), (cards - position.hand()).len(), Reverse(points))
    })?;
    Some(easiest.map(|(cards, _)| cards).into_iter().filter(|cards| !cards.is_empty()).collect())
}

/// Every plan that scores `needed`: the combination in hand, and the two to collect.
fn sure_plans(rules: &Rules, position: &Position, needed: u32) -> Vec<[Scored; 3]> {
    let scored = |cards: CardSet| -> Vec<Scored> {
        let found = Combination::within(cards).map(|it| (it.cards(), rules.combination_points(it)));
        std::iter::once(NOTHING).chain(found).collect()
    };
    let mut plans = Vec::new();
    for ready in scored(position.hand()) {
        let rest = scored(position.unplayed() - ready.0);
        for (at, &first) in rest.iter().enumerate() {
            let fits = |second: &&Scored| {
                (first.0 & second.0).is_empty() && ready.1 + first.1 + second.1 >= needed
            };
            plans.extend(rest[at..].iter().filter(fits).map(|&second| [ready, first, second]));
        }
    }
    plans
}

/// Whether some order of the deck lets the score reach `goal`. The ceiling alone can overstate
/// that, because it may count on more held cards than leave room to draw their partners.
fn can_reach(rules: &Rules, ceilings: &mut Ceilings, position: &Position, goal: u32) -> bool {
    let (hand, unplayed) = (position.hand(), position.unplayed());
    if position.score() + ceilings.of(unplayed) < goal {
        return false;
    }
    let room = crate::position::HAND - hand.len();
    if room >= 2 {
        return true;
    }
    let plays = Combination::within(unplayed).filter(|it| (it.cards() - hand).len() <= room);
    let mut moves = plays.map(Move::Play).chain(hand.iter().map(Move::Discard));
    moves.any(|next| can_reach(rules, ceilings, &position.after(rules, next), goal))
}
