use fearless_simd::Level;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use super::scale::Scale;
use super::{LiveError, Solution, WholeGame};
use crate::adviser::AfterDraw;
use crate::testing::{
    Expectimax, assert_close, figures, official_with_chests, random_position, rule_sets,
};
use crate::{
    Advice, AdviceError, Adviser, Cancel, Card, CardSet, Colour, Detail, Method, Position, Rules,
    seeded,
};

fn advise(rules: &Rules, position: &Position, detail: Detail) -> Advice {
    Adviser::new(rules.clone()).advise(position, detail, &Cancel::new()).unwrap()
}

/// In most small positions the chest no longer hangs on the draws. This looks for one where it does.
fn tense_position(rng: &mut ChaCha8Rng, rules: &Rules, deck: usize) -> Option<Position> {
    (0..400).map(|_| random_position(rng, rules, deck)).find(|position| {
        let best = figures(&advise(rules, position, Detail::Full).moves[0].outlook);
        best[2..].iter().all(|&chance| chance < 0.99)
    })
}

#[test]
fn every_move_has_the_value_of_plain_expectimax() {
    let mut rng = seeded(1);
    let mut uncertain = 0;
    for rules in rule_sets() {
        let any = [0, 1, 2, 3, 4, 5, 6].map(|deck| random_position(&mut rng, &rules, deck));
        let tense =
            [3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 8].map(|deck| tense_position(&mut rng, &rules, deck));
        for position in any.into_iter().chain(tense.into_iter().flatten()) {
            let mut plain = Expectimax::new(&rules);
            for detail in [Detail::Ranking, Detail::Full] {
                let advice = advise(&rules, &position, detail);
                assert!(advice.exact);
                assert_eq!(advice.moves.len(), position.moves().count());
                for ranked in &advice.moves {
                    let wanted = plain.value(position.after(&rules, ranked.action));
                    assert!(
                        detail == Detail::Ranking || figures(&ranked.outlook).len() == wanted.len()
                    );
                    assert_close(&ranked.outlook, &wanted, (&rules, position, ranked.action));
                    uncertain += usize::from(wanted[2..].iter().all(|&chance| chance < 0.99));
                }
                // The first move is the best, ties on reward included.
                let first = plain.value(position.after(&rules, advice.moves[0].action));
                let best = plain.value(position);
                assert!(best[0] - first[0] < 3e-4 && best[1] - first[1] < 0.2, "{position:?}");
            }
        }
    }
    assert!(uncertain > 200, "only {uncertain} moves left the chest to chance");
}

#[test]
fn renaming_the_colours_changes_nothing() {
    use Colour::{Blue, Red, Yellow};
    let (rules, mut rng) = (Rules::official(), seeded(2));
    for names in [[Yellow, Blue, Red], [Red, Blue, Yellow], [Blue, Red, Yellow]] {
        let rename = |cards: CardSet| -> CardSet {
            cards
                .iter()
                .map(|c| Card::new(names[c.colour() as usize], c.number()).unwrap())
                .collect()
        };
        let position = random_position(&mut rng, &rules, 11);
        let twin = Position::new(
            &rules,
            rename(position.hand()),
            rename(position.gone()),
            position.score(),
        );
        let twins = advise(&rules, &twin.unwrap(), Detail::Full).moves;
        for ranked in advise(&rules, &position, Detail::Full).moves {
            let twin =
                twins.iter().find(|t| t.action.cards() == rename(ranked.action.cards())).unwrap();
            assert_eq!(twin.outlook.utility, ranked.outlook.utility);
            assert_close(&twin.outlook, &figures(&ranked.outlook), position);
        }
    }
}

#[test]
fn vector_instructions_give_the_same_bits_as_the_portable_path() {
    let mut levels = vec![Level::new(), Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [Level::new().as_avx2().map(Level::Avx2), Level::new().as_sse4_2().map(Level::Sse4_2)]
            .into_iter()
            .flatten(),
    );
    let mut rng = seeded(3);
    for rules in rule_sets() {
        let (scale, position) = (Scale::new(&rules), random_position(&mut rng, &rules, 9));
        for detail in [Detail::Ranking, Detail::Full] {
            let outlooks = |level| {
                let solution =
                    Solution::new(scale.clone(), position, detail, level, &Cancel::new()).unwrap();
                let outlook = |chosen| solution.outlook(&position.after(&rules, chosen));
                position.moves().map(outlook).collect::<Vec<_>>()
            };
            let portable = outlooks(Level::fallback());
            levels.iter().for_each(|&level| assert_eq!(outlooks(level), portable));
        }
    }
}

#[test]
fn kept_tables_answer_the_rest_of_a_game_even_when_cancelled() {
    let mut rng = seeded(4);
    let cancelled = Cancel::new();
    cancelled.cancel();
    for rules in rule_sets() {
        let adviser = Adviser::new(rules.clone());
        let root = random_position(&mut rng, &rules, 12);
        let short = root.after(&rules, root.moves().last().unwrap());
        adviser.prepare(&short, Detail::Full, &Cancel::new()).unwrap();
        for _ in 0..3 {
            let mut position = short;
            while !position.is_over() {
                if position.to_draw() > 0 {
                    position =
                        position.draw(position.deck().iter().choose(&mut rng).unwrap()).unwrap();
                    continue;
                }
                // Were it to solve anew, the cancelled flag would make this an error.
                let kept = adviser.advise(&position, Detail::Full, &cancelled).unwrap();
                for fresh in advise(&rules, &position, Detail::Full).moves {
                    let same =
                        kept.moves.iter().find(|ranked| ranked.action == fresh.action).unwrap();
                    assert_close(&same.outlook, &figures(&fresh.outlook), position);
                }
                position = position.after(&rules, position.moves().choose(&mut rng).unwrap());
            }
        }
    }
}

#[test]
fn kept_tables_are_not_used_for_another_game() {
    let (rules, mut rng) = (Rules::official(), seeded(5));
    let adviser = Adviser::new(rules.clone());
    let root = random_position(&mut rng, &rules, 8);
    let other_hand: CardSet = root.deck().iter().take(5).collect();
    for score in crate::partition::totals(&rules, root.gone()) {
        for hand in [root.hand(), other_hand] {
            adviser.advise(&root, Detail::Full, &Cancel::new()).unwrap();
            let position = Position::new(&rules, hand, root.gone(), score).unwrap();
            let advice = adviser.advise(&position, Detail::Full, &Cancel::new()).unwrap();
            assert_eq!(advice, advise(&rules, &position, Detail::Full));
        }
    }
}

#[test]
fn the_whole_game_solver_has_the_value_of_plain_expectimax() {
    let mut rng = seeded(6);
    for rules in rule_sets() {
        let dealt = random_position(&mut rng, &rules, 7);
        let root = Position::new(&rules, CardSet::EMPTY, dealt.gone(), dealt.score()).unwrap();
        let scale = Scale::new(&rules);
        let wanted = Expectimax::new(&rules).value(root);
        for (detail, bytes) in [(Detail::Full, u64::MAX), (Detail::Ranking, 0)] {
            let mut game = WholeGame::new(&scale, root, detail);
            game.fit(bytes);
            let solved = game.solve(&scale, &|_| {}, &Cancel::new(), |_| {}).unwrap();
            assert_close(&solved, &wanted, (&rules, root));
        }
    }
}

#[test]
fn a_cancelled_solve_gives_no_answer() {
    let rules = Rules::official();
    let (position, cancel) = (random_position(&mut seeded(7), &rules, 12), Cancel::new());
    cancel.cancel();
    let solved = Solution::new(Scale::new(&rules), position, Detail::Full, Level::new(), &cancel);
    assert_eq!(solved.err(), Some(LiveError::Cancelled));
    let advice = Adviser::new(rules).advise(&position, Detail::Ranking, &cancel);
    assert_eq!(advice, Err(AdviceError::Cancelled));
}

#[test]
fn a_solve_that_would_not_fit_in_memory_is_refused() {
    let chests: Vec<(u32, f64)> = (0..50).map(|nth| (10 * nth, nth.into())).collect();
    let rules = official_with_chests(&chests);
    let position = random_position(&mut seeded(8), &rules, 15);
    let solved =
        Solution::new(Scale::new(&rules), position, Detail::Full, Level::new(), &Cancel::new());
    assert_eq!(solved.err(), Some(LiveError::TooLarge));
    // The reward alone fits, so only the chances are estimated.
    let advice = advise(&rules, &position, Detail::Full);
    assert!(advice.method == Method::Ranking && advice.exact_ranking && !advice.exact);
    assert!(advice.moves.iter().all(|ranked| ranked.outlook.chances.is_some()));
}

#[test]
fn a_position_from_other_rules_is_an_error() {
    let fives = &rule_sets()[3];
    let position =
        Position::new(fives, "b4 b5 b6 b7 b8".parse().unwrap(), "b1 y1 r1".parse().unwrap(), 35);
    let advice =
        Adviser::new(Rules::official()).advise(&position.unwrap(), Detail::Full, &Cancel::new());
    assert_eq!(advice, Err(AdviceError::OtherRules));
}

#[test]
fn each_next_card_has_the_value_of_plain_expectimax() {
    let (rules, mut rng) = (Rules::official(), seeded(9));
    for deck in [1, 2, 6, 7] {
        let full = random_position(&mut rng, &rules, deck);
        let (adviser, mut plain) = (Adviser::new(rules.clone()), Expectimax::new(&rules));
        assert!(adviser.after_each_draw(&full, Detail::Full, &Cancel::new()).unwrap().is_none());
        for short in full.moves().map(|chosen| full.after(&rules, chosen)) {
            let draws =
                adviser.after_each_draw(&short, Detail::Full, &Cancel::new()).unwrap().unwrap();
            assert_eq!(draws.len(), deck);
            for AfterDraw { card, outlook, .. } in draws {
                assert_close(&outlook, &plain.value(short.draw(card).unwrap()), (short, card));
            }
        }
    }
}

fn with_gold_at(price: f64) -> Rules {
    official_with_chests(&[(0, 0.0), (300, 1.0), (400, price)])
}

#[test]
fn the_price_of_a_gold_that_is_out_of_reach_changes_nothing() {
    let (hand, gone) = ("y1 r1 y3 r3 b2".parse().unwrap(), "r4 b5 b6 r7 y7 r8 y8".parse().unwrap());
    let position = Position::new(&Rules::official(), hand, gone, 40).unwrap();
    let usual = advise(&with_gold_at(3.0), &position, Detail::Full);
    for price in [300.0, 1000.0, 1e9] {
        let advice = advise(&with_gold_at(price), &position, Detail::Full);
        assert!(advice.exact);
        assert_eq!(advice.moves[0].action.to_string(), "discard b2");
        assert_close(&advice.moves[0].outlook, &figures(&usual.moves[0].outlook), price);
    }
}

#[test]
fn under_prices_far_apart_only_what_is_resolved_is_called_exact() {
    let (rules, mut rng) = (with_gold_at(1000.0), seeded(10));
    let (adviser, mut plain) = (Adviser::new(rules.clone()), Expectimax::new(&rules));
    let (mut exact, mut coarse) = (0, 0);
    for _ in 0..25 {
        // Playing on makes the adviser choose between its kept tables and finer ones.
        let mut position = random_position(&mut rng, &rules, 6);
        while !position.is_over() {
            let advice = adviser.advise(&position, Detail::Full, &Cancel::new()).unwrap();
            let may_be_gold =
                position.moves().any(|m| position.after(&rules, m).ceiling(&rules) >= 400);
            let next = position.after(&rules, advice.moves[0].action);
            let lost = plain.value(position)[0] - plain.value(next)[0];
            assert!(lost < if may_be_gold { 0.05 } else { 3e-4 }, "{position:?} loses {lost}");
            assert!(advice.exact || may_be_gold && advice.method == Method::Coarse);
            exact += usize::from(advice.method == Method::Live);
            coarse += usize::from(advice.method == Method::Coarse);
            position = next.filled_from(&next.deck().iter().collect::<Vec<_>>());
        }
    }
    assert!(exact > 10 && coarse > 0, "{exact} exact and {coarse} coarse");
}
