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

/// The highest final score that some plan makes sure of.
pub(crate) fn sure_score(rules: &Rules, position: &Position) -> u32 {
    let plans = sure_plans(rules, position, 0).into_iter();
    let most = plans.map(|plan| plan.iter().map(|(_, points)| points).sum()).max();
    position.score() + most.unwrap_or(0)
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
pub(crate) fn can_reach(
    rules: &Rules,
    ceilings: &mut Ceilings,
    position: &Position,
    goal: u32,
) -> bool {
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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::testing::{Expectimax, random_position, rule_sets};
    use crate::{Advice, Adviser, Cancel, Detail, seeded};

    fn advise(adviser: &Adviser, position: &Position) -> Advice {
        adviser.advise(position, Detail::Full, &Cancel::new()).unwrap()
    }

    /// The lowest final score, over every order of the deck, of a player who collects `plan`.
    fn worst_score(rules: &Rules, start: Position, plan: &[CardSet]) -> u32 {
        let (mut seen, mut open, mut worst) = (HashSet::new(), vec![start], u32::MAX);
        while let Some(position) = open.pop() {
            if !seen.insert(position) {
                continue;
            }
            let hand = position.hand();
            let spare = plan.iter().fold(hand, |spare, &cards| spare - cards);
            if let Some(&whole) = plan.iter().find(|&&cards| hand.contains(cards)) {
                open.push(
                    position.make(rules, Move::Play(Combination::new(whole).unwrap())).unwrap(),
                );
            } else if let Some(card) = spare.iter().next() {
                open.push(position.make(rules, Move::Discard(card)).unwrap());
            } else if position.to_draw() > 0 {
                open.extend(position.deck().iter().map(|card| position.draw(card).unwrap()));
            } else {
                worst = worst.min(position.score());
            }
        }
        worst
    }

    #[test]
    fn every_plan_wins_on_every_order() {
        let (mut rng, mut plans) = (seeded(1), 0);
        for rules in rule_sets() {
            let adviser = Adviser::new(rules.clone());
            for deck in (0..=9).cycle().take(500) {
                let position = random_position(&mut rng, &rules, deck);
                let advice = advise(&adviser, &position);
                let Some(plan) = advice.plan.filter(|_| !position.is_over()) else { continue };
                let won = rules.chest(worst_score(&rules, position, &plan));
                assert_eq!(Some(&won.name), advice.certain.as_ref(), "{position:?}: {plan:?}");
                let lost = advice.moves[0].outlook.utility - won.reward;
                assert!(lost <= 1e-4 * rules.reward_range() + 1e-9, "{position:?}: {plan:?}");
                plans += usize::from(!plan.is_empty());
            }
        }
        assert!(plans > 1000, "{plans}");
    }

    #[test]
    fn a_plan_never_settles_for_less_than_some_order_allows() {
        let (rules, mut rng) = (Rules::official(), seeded(3));
        let mut under_the_ceiling = 0;
        for deck in (1..=5).cycle().take(600) {
            let position = random_position(&mut rng, &rules, deck);
            let advice = advise(&Adviser::new(rules.clone()), &position);
            let Some(certain) = &advice.certain else { continue };
            let chest = rules.chests().iter().find(|chest| chest.name == *certain).unwrap();
            assert!((Expectimax::new(&rules).value(position)[0] - chest.reward).abs() < 1e-9);
            under_the_ceiling += usize::from(*certain != advice.reachable);
        }
        assert!(under_the_ceiling > 0, "no hand was too crowded for its ceiling");
    }

    #[test]
    fn a_plan_is_given_before_the_hand_is_filled() {
        let rules = Rules::official();
        let gone = "b1 b2 b3 b4 b5 b6 b7 b8 y1 y2 y3 y4 y5 r1 r2 r3".parse().unwrap();
        let position = Position::new(&rules, "r4 r5".parse().unwrap(), gone, 230).unwrap();
        let advice = advise(&Adviser::new(rules), &position);
        assert_eq!(format!("{:?}", advice.plan), "Some([[r4 r5 r6], [y6 y7 y8]])");
        assert_eq!(advice.certain.as_deref(), Some("gold"));
    }
}
