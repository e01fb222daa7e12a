use std::collections::HashMap;

use rand::seq::SliceRandom;

use super::known_order::{best_score, final_scores};
use super::{MonteCarlo, shifted};
use crate::testing::{random_position, rule_sets};
use crate::{
    Adviser, Cancel, Card, Deck, Detail, Position, RankedMove, Rules, parse_cards, seeded,
};

/// The best final score on a known order, by trying everything.
fn search(
    rules: &Rules,
    from: Position,
    order: &[Card],
    known: &mut HashMap<Position, u32>,
) -> u32 {
    let position = from.filled_from(order);
    if let Some(&score) = known.get(&position) {
        return score;
    }
    let scores =
        position.moves().map(|chosen| search(rules, position.after(rules, chosen), order, known));
    let best = scores.max().unwrap_or(position.score());
    known.insert(position, best);
    best
}

#[test]
fn known_orders_have_the_scores_of_a_plain_search() {
    let mut rng = seeded(1);
    for rules in rule_sets() {
        for deck in [1, 2, 3, 4, 5, 7, 10] {
            let position = random_position(&mut rng, &rules, deck);
            let mut orders: Vec<Vec<Card>> = vec![position.deck().iter().collect(); 3];
            orders.iter_mut().for_each(|order| order.shuffle(&mut rng));
            for (chosen, scores) in final_scores(&rules, &position, &orders) {
                let after = position.after(&rules, chosen);
                let plain =
                    orders.iter().map(|order| search(&rules, after, order, &mut HashMap::new()));
                assert_eq!(scores, plain.collect::<Vec<_>>(), "{position:?} {chosen}");
            }
        }
    }
}

#[test]
fn a_favourable_order_scores_560_and_no_order_more() {
    let rules = Rules::official();
    let favourable = "b6b7b8 y6y7y8 r6r7r8 b3b4b5 y3y4y5 r3r4r5 b1y1r1 b2y2r2";
    assert_eq!(best_score(&rules, &parse_cards(favourable).unwrap()), 560);
    let scores: Vec<u32> =
        Deck::shuffled(1).take(1000).map(|deck| best_score(&rules, deck.cards())).collect();
    assert!(scores.iter().all(|&score| score <= 560));
    // 376.6 was measured over 10,000 decks. The standard error here is about 1.3.
    let mean = f64::from(scores.iter().sum::<u32>()) / 1000.0;
    assert!((mean - 376.6).abs() < 4.0, "{mean}");
}

fn estimate(hand: &str) -> Vec<RankedMove> {
    let rules = Rules::official();
    let position = Position::new(&rules, hand.parse().unwrap(), "".parse().unwrap(), 0).unwrap();
    let advice = MonteCarlo::new(rules, 4000).advise(&position).unwrap();
    assert!(!advice.exact);
    advice.moves
}

#[test]
fn the_four_published_hands_are_reproduced() {
    let hands = [
        ("b1 y2 r3 b7 y7", [("play b1 y2 r3", 355.0), ("discard b1", 365.0)]),
        ("b8 y8 r8 b6 y6", [("play b8 y8 r8", 406.0), ("discard y6", 383.0)]),
        ("b6 b7 b8 y8 r8", [("play b8 y8 r8", 412.0), ("play b6 b7 b8", 410.0)]),
        ("b1 y1 r1 b7 y4", [("play b1 y1 r1", 386.0), ("discard", 371.0)]),
    ];
    for (hand, expected) in hands {
        let moves = estimate(hand);
        for (action, points) in expected {
            let matching =
                moves.iter().filter(|ranked| ranked.action.to_string().starts_with(action));
            let raw = matching.filter_map(|ranked| ranked.raw_points).fold(0.0, f64::max);
            assert!((raw - points).abs() < 2.5, "{hand}, {action}: {raw}");
        }
    }
    let gold = estimate("b8 y8 r8 b6 y6")[0].raw_chances.as_ref().unwrap().of("gold").unwrap();
    assert!((gold - 0.61).abs() < 0.03, "{gold}");
}

#[test]
fn a_shift_of_less_than_a_step_moves_only_its_share_over_a_threshold() {
    let outlook = shifted(&Rules::official(), &Position::START, &[300], 2.5);
    assert_eq!((outlook.points, outlook.utility), (Some(297.5), 0.75));
}

#[test]
fn advice_repeats_and_is_exact_from_eight_cards() {
    let (rules, mut rng) = (Rules::official(), seeded(2));
    let method = MonteCarlo::new(rules.clone(), 50);
    let nine = random_position(&mut rng, &rules, 9);
    assert!(!method.advise(&nine).unwrap().exact);
    assert_eq!(method.advise(&nine), method.advise(&nine));
    let eight = random_position(&mut rng, &rules, 8);
    assert_eq!(
        method.advise(&eight),
        Adviser::new(rules).advise(&eight, Detail::Full, &Cancel::new())
    );
}
