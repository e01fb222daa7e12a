//! Rule sets, random positions and a slow, obvious solver for the tests.

use std::collections::HashMap;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::{Adviser, Book, Card, CardSet, Outlook, Position, Rules, partition};

pub(crate) fn custom_rules(tables: [&[u32]; 3], chests: &[(u32, f64)]) -> Rules {
    let [set, one_colour, mixed] = tables;
    let mut text = format!(
        "[points]\nset = {set:?}\none_colour_run = {one_colour:?}\nmixed_run = {mixed:?}\n"
    );
    for (from, reward) in chests {
        text +=
            &format!("[[chests]]\nname = \"from {from}\"\nfrom = {from}\nreward = {reward:?}\n");
    }
    Rules::from_toml(&text, "custom").unwrap()
}

pub(crate) fn official_with_chests(chests: &[(u32, f64)]) -> Rules {
    let tables = Rules::official().tables().clone();
    custom_rules([&tables.set, &tables.one_colour_run, &tables.mixed_run], chests)
}

/// The presets, variants seen on other servers, and awkward cases.
pub(crate) fn rule_sets() -> Vec<Rules> {
    let fives: [&[u32]; 3] = [
        &[35, 50, 65, 80, 95, 110, 125, 140],
        &[75, 90, 105, 120, 135, 150],
        &[15, 30, 45, 60, 75, 90],
    ];
    let odd: [&[u32]; 3] =
        [&[91, 3, 40, 0, 62, 17, 80, 33], &[5, 61, 0, 83, 19, 47], &[44, 0, 31, 7, 52, 66]];
    let variants = [
        official_with_chests(&[(0, 0.0), (300, 1.0), (400, 3.0), (500, 5.0)]),
        custom_rules(fives, &[(0, 0.0), (300, 0.5), (500, 1.0), (600, 2.0), (750, 4.0)]),
        official_with_chests(&[(0, 0.0), (300, 0.0), (400, 1.0)]),
        official_with_chests(&[(0, -1.0), (305, 2.0), (900, 2.5)]),
        official_with_chests(&[(0, 1.0)]),
        custom_rules(odd, &[(0, 0.0), (201, 1.0), (333, 2.5)]),
    ];
    Rules::presets().into_iter().chain(variants).collect()
}

/// A full hand over a deck of `deck` cards, with the chest still open if some score allows that.
pub(crate) fn random_position(rng: &mut ChaCha8Rng, rules: &Rules, deck: usize) -> Position {
    let mut cards: Vec<Card> = Card::all().collect();
    cards.shuffle(rng);
    let set = |cards: &[Card]| cards.iter().copied().collect::<CardSet>();
    let (hand, gone) = (set(&cards[..5]), set(&cards[5 + deck..]));
    let ceiling = partition::ceiling(rules, CardSet::ALL - gone);
    let scores = partition::totals(rules, gone);
    let is_open = |score: &u32| rules.chest(*score) != rules.chest(score + ceiling);
    let open: Vec<u32> = scores.iter().copied().filter(is_open).collect();
    let score = open.choose(rng).or(scores.choose(rng)).unwrap();
    Position::new(rules, hand, gone, *score).unwrap()
}

/// Expectimax straight from the rules, in `f64`.
pub(crate) struct Expectimax<'a> {
    rules: &'a Rules,
    /// The reward, the final score, and each chest's chance from the highest down.
    known: HashMap<Position, Vec<f64>>,
}

impl<'a> Expectimax<'a> {
    pub(crate) fn new(rules: &'a Rules) -> Self {
        Self { rules, known: HashMap::new() }
    }

    pub(crate) fn value(&mut self, position: Position) -> Vec<f64> {
        if let Some(value) = self.known.get(&position) {
            return value.clone();
        }
        let rules = self.rules;
        let value = if position.to_draw() > 0 {
            let deck = position.deck();
            let next: Vec<_> =
                deck.iter().map(|card| self.value(position.draw(card).unwrap())).collect();
            let mean =
                |figure| next.iter().map(|v: &Vec<f64>| v[figure]).sum::<f64>() / deck.len() as f64;
            (0..next[0].len()).map(mean).collect()
        } else if position.is_over() {
            let won = rules.chest(position.score());
            let chances = rules.chests().iter().rev().map(|chest| f64::from(chest == won));
            [won.reward, position.score().into()].into_iter().chain(chances).collect()
        } else {
            let next: Vec<_> = position
                .moves()
                .map(|chosen| self.value(position.make(rules, chosen).unwrap()))
                .collect();
            let least = next.iter().map(|v| v[0]).fold(f64::MIN, f64::max)
                - 1e-4 * rules.reward_range() / 3.0;
            next.into_iter()
                .filter(|v| v[0] >= least - 1e-12)
                .max_by(|a, b| a[1].total_cmp(&b[1]))
                .unwrap()
        };
        self.known.insert(position, value.clone());
        value
    }
}

/// An outlook in the order of [`Expectimax::value`], as far as it goes.
pub(crate) fn figures(outlook: &Outlook) -> Vec<f64> {
    let chances =
        outlook.chances.iter().flat_map(|chances| chances.iter().map(|(_, chance)| chance));
    [outlook.utility].into_iter().chain(outlook.points).chain(chances).collect()
}

/// The errors in reward, points and chances that docs/dev/okey-figures.md allows a live solve.
pub(crate) const LIVE_PRECISION: [f64; 3] = [0.0001, 0.15, 0.0005];
/// The same for a book.
pub(crate) const BOOK_PRECISION: [f64; 3] = [0.0003, 0.4, 0.0025];

/// Compares as many figures as `got` has, within the precision of a live solve.
#[track_caller]
pub(crate) fn assert_close(got: &Outlook, wanted: &[f64], context: impl std::fmt::Debug) {
    assert_within(LIVE_PRECISION, got, wanted, context);
}

#[track_caller]
pub(crate) fn assert_within(
    precision: [f64; 3],
    got: &Outlook,
    wanted: &[f64],
    context: impl std::fmt::Debug,
) {
    let tolerances = precision.into_iter().chain(std::iter::repeat(precision[2]));
    for ((got_one, wanted_one), tolerance) in figures(got).into_iter().zip(wanted).zip(tolerances) {
        assert!((got_one - wanted_one).abs() <= tolerance, "{context:?}: {got:?}, not {wanted:?}");
    }
}

pub(crate) fn official_book() -> Book {
    let book = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../books/official.book"));
    Book::open(book.unwrap()).unwrap()
}

pub(crate) fn official_adviser() -> Adviser {
    Adviser::with_book(Rules::official(), official_book())
}
