//! Holds a ranking book, and the advice that rests on it, to the full book of the official rules.

use std::sync::LazyLock;

use rand::seq::IndexedRandom;

use super::{Book, BookFit, BookMaker, block};
use crate::solver::hands;
use crate::solver::scale::Scale;
use crate::testing::{
    assert_within, figures, official_adviser, official_book, official_with_chests,
};
use crate::{
    Adviser, Cancel, Card, Detail, Game, Method, NextCards, Position, Review, Rules, Step, explain,
    review, seeded,
};

/// After one combination, so that the solve takes seconds and a first hand is still in the book.
fn root() -> Position {
    Position::new(&Rules::official(), "".parse().unwrap(), "b3 y3 r3".parse().unwrap(), 40).unwrap()
}

fn maker() -> BookMaker {
    BookMaker::from_root(&Rules::official(), root(), Detail::Ranking)
}

static BYTES: LazyLock<Vec<u8>> =
    LazyLock::new(|| maker().solve(&|_| {}, &Cancel::new()).unwrap().1);

fn book() -> Book {
    Book::open(BYTES.clone()).unwrap()
}

fn first_hands(count: usize) -> Vec<Vec<Card>> {
    let (deck, mut rng) = (root().deck().iter().collect::<Vec<_>>(), seeded(1));
    (0..count).map(|_| deck.sample(&mut rng, 5).copied().collect()).collect()
}

#[test]
fn every_block_has_the_first_plane_of_the_full_book() {
    let (ranking, full, scale) = (book(), official_book(), Scale::new(&Rules::official()));
    let (maker, mut compared) = (maker(), 0);
    for cards in 18..=21 {
        let hands = hands::count(cards, block::hand_size(cards).unwrap().cards());
        for id in maker.wanted_blocks(cards).into_keys() {
            let ours = ranking.planes(&scale, id, hands).unwrap().unwrap();
            let Some(theirs) = full.planes(&scale, id, hands).unwrap() else { continue };
            assert_eq!(ours.len(), 1);
            assert!(ours[0].0 == theirs[0].0, "{id:?}");
            compared += 1;
        }
    }
    assert!(compared > 100, "only {compared} blocks were compared");
}

#[test]
fn advice_has_exact_rewards_and_marks_its_estimates() {
    let (ours, full) = (Adviser::with_book(Rules::official(), book()), official_adviser());
    let cancel = &Cancel::new();
    let mut errors = Vec::new();
    for hand in first_hands(30) {
        let position = root().filled_from(&hand);
        let advice = ours.advise(&position, Detail::Full, cancel).unwrap();
        assert!(advice.method == Method::Ranking && advice.exact_ranking && !advice.exact);
        for wanted in full.advise(&position, Detail::Full, cancel).unwrap().moves {
            let got = advice.moves.iter().find(|it| it.action == wanted.action).unwrap();
            assert_within([1e-9, 15.0, 0.3], &got.outlook, &figures(&wanted.outlook), position);
            let shown = figures(&got.outlook);
            assert!((3.0 * shown[2] + shown[3] - shown[0]).abs() < 1e-4 && !got.more_points);
            errors.push((shown[2] - figures(&wanted.outlook)[2]).abs());
        }
        let ranking = ours.advise(&position, Detail::Ranking, cancel).unwrap();
        assert_eq!(ranking.exact, ranking.moves[0].outlook.chances.is_none());
    }
    let mean_error = errors.iter().sum::<f64>() / errors.len() as f64;
    assert!(mean_error < 0.025, "the chance of gold is off by {mean_error} on average");
}

#[test]
fn nothing_on_top_takes_an_estimate_for_a_fact() {
    let (rules, cancel) = (Rules::official(), &Cancel::new());
    let (ours, full) = (Adviser::with_book(rules.clone(), book()), official_adviser());
    let hand = &first_hands(1)[0];
    let position = root().filled_from(hand);
    let advice = ours.advise(&position, Detail::Full, cancel).unwrap();
    let why = explain(&ours, &position, &advice, None, cancel).unwrap().unwrap();
    assert!(!why.exact && why.text.contains("about"), "{why:?}");
    let last_to_draw = root().filled_from(&hand[..4]);
    let to_draw = ours.advise(&last_to_draw, Detail::Full, cancel).unwrap();
    assert_eq!(NextCards::after(&ours, &last_to_draw, &to_draw, cancel), Ok(None));

    let mut game = Game::joined(rules.clone(), root().gone(), root().score()).unwrap();
    hand.iter().for_each(|&card| game.push(Step::Draw(card)).unwrap());
    game.push(Step::Move(advice.moves.last().unwrap().action)).unwrap();
    let reviewed = |by| review(by, &game, &Review::default_thresholds(&rules), cancel).unwrap();
    let (got, wanted) = (reviewed(&ours), reviewed(&full));
    assert!(got.regret > 0.01 && (got.regret - wanted.regret).abs() < 1e-9);
    assert!(got.is_start_valued && got.start_chances.is_none() && got.stamp != wanted.stamp);
    assert!(got.moves[0].cost.is_none() && got.moves[0].points_lost.is_none());
}

#[test]
fn at_other_prices_a_ranking_book_only_informs_an_estimate() {
    let repriced = official_with_chests(&[(0, 0.0), (300, 1.0), (400, 8.0)]);
    let adviser = Adviser::with_book(repriced, book());
    assert_eq!(adviser.book_fit(), Some(BookFit::Similar));
    let position = root().filled_from(&first_hands(1)[0]);
    let advice = adviser.advise(&position, Detail::Full, &Cancel::new()).unwrap();
    assert!(advice.method == Method::Similar && !advice.exact_ranking);
}

#[test]
fn a_ranking_book_has_a_format_that_older_releases_refuse() {
    assert_eq!(BYTES[16..20], 2_u32.to_le_bytes());
}
