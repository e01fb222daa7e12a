//! Checks each claim by brute force over the cards, and the draws by the plain expectimax.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{Reason, Why, explain};
use crate::testing::{Expectimax, official_adviser, random_position, rule_sets};
use crate::{
    Advice, Adviser, Cancel, Card, CardSet, Combination, Detail, Edge, Move, Outlook, Position,
    RankedMove, Rules, seeded,
};

pub(super) fn advise(adviser: &Adviser, position: &Position) -> Advice {
    adviser.advise(position, Detail::Full, &Cancel::new()).unwrap()
}

pub(super) fn why(
    adviser: &Adviser,
    position: &Position,
    advice: &Advice,
    rival: Option<Move>,
) -> Why {
    explain(adviser, position, advice, rival, &Cancel::new()).unwrap().unwrap()
}

/// What three cards score by the printed rules, if they are a combination.
fn points(rules: &Rules, cards: CardSet) -> Option<u32> {
    let [low, middle, high] = cards.by_number().collect::<Vec<_>>()[..] else { return None };
    let tables = rules.tables();
    let is_one_colour = low.colour() == middle.colour() && low.colour() == high.colour();
    let table = match (middle.number() - low.number(), high.number() - middle.number()) {
        (0, 0) => &tables.set,
        (1, 1) if is_one_colour => &tables.one_colour_run,
        (1, 1) => &tables.mixed_run,
        _ => return None,
    };
    Some(table[usize::from(low.number()) - 1])
}

/// Every combination of `card` with two of `others`.
fn uses(rules: &Rules, card: Card, others: CardSet) -> Vec<(CardSet, u32)> {
    let others = (others - card).iter();
    let pairs =
        others.clone().flat_map(|a| others.clone().filter(move |&b| a < b).map(move |b| [a, b]));
    let triples = pairs.map(|pair| CardSet::from_iter(pair) | card);
    triples.filter_map(|cards| Some((cards, points(rules, cards)?))).collect()
}

/// The most that disjoint combinations of `cards` add up to, with each counted as `worth` says.
fn most_of(rules: &Rules, cards: CardSet, worth: fn(u32) -> u32) -> u32 {
    fn search(
        r: &Rules,
        cards: CardSet,
        worth: fn(u32) -> u32,
        known: &mut HashMap<CardSet, u32>,
    ) -> u32 {
        let Some(card) = cards.by_number().next() else { return 0 };
        if !known.contains_key(&cards) {
            let mut most = search(r, cards - card, worth, known);
            for (used, points) in uses(r, card, cards) {
                most = most.max(worth(points) + search(r, cards - used, worth, known));
            }
            known.insert(cards, most);
        }
        known[&cards]
    }
    search(rules, cards, worth, &mut HashMap::new())
}

/// The cards that a sentence spells out, read as a person would: a number has the last colour named.
fn cards_named(text: &str) -> CardSet {
    let (mut named, mut colour) = (CardSet::EMPTY, None);
    for word in text.to_lowercase().split([' ', ',', '.', '-', ':']).filter(|word| !word.is_empty())
    {
        match (word, colour) {
            ("blue" | "yellow" | "red", _) => colour = word.chars().next(),
            ("and" | "or", _) => {}
            (_, Some(letter)) if word.len() == 1 && word.parse::<u8>().is_ok() => {
                named = named | format!("{letter}{word}").parse::<Card>().unwrap();
            }
            _ => colour = None,
        }
    }
    named
}

/// A position with its two moves, and the means to value what follows them.
struct Case<'a> {
    rules: &'a Rules,
    position: Position,
    moves: &'a [RankedMove],
    rival: &'a RankedMove,
    why: &'a Why,
}

/// The reward and the points of a position with nothing to draw.
type Value<'a> = &'a mut dyn FnMut(Position) -> [f64; 2];

impl Case<'_> {
    fn after(&self, ranked: &RankedMove) -> Position {
        self.position.make(self.rules, ranked.action).unwrap()
    }

    fn from(&self, chest: &str) -> u32 {
        self.rules.chests().iter().find(|it| it.name == chest).unwrap().from
    }

    fn ceiling(&self, position: Position) -> u32 {
        position.score() + most_of(self.rules, position.unplayed(), |points| points)
    }

    fn at_least(&self, outlook: &Outlook, chest: &str) -> f64 {
        let counted = self.rules.chests().iter().filter(|it| it.from >= self.from(chest));
        counted.map(|it| outlook.chances.as_ref().unwrap().of(&it.name).unwrap()).sum()
    }

    /// The cards of the deck that make a combination which `counts`, with two held cards.
    fn outs(&self, position: Position, counts: impl Fn(CardSet, u32) -> bool) -> usize {
        let is_out = |&card: &Card| {
            uses(self.rules, card, position.hand()).into_iter().any(|it| counts(it.0, it.1))
        };
        position.deck().iter().filter(is_out).count()
    }

    fn holds(&self, reason: &Reason, value: Value) -> bool {
        let Self { rules, position, moves, rival, .. } = *self;
        let best = &moves[0];
        let (ours, theirs, played) = (self.after(best), self.after(rival), best.action.cards());
        let uses = |card| uses(rules, card, position.unplayed());
        let most = |card| uses(card).into_iter().map(|it| it.1).max().unwrap_or(0);
        let count = |at: Position| most_of(rules, at.unplayed(), |_| 1);
        let scores = |said| points(rules, played) == Some(said);
        let is_swap = |card, kept| {
            played - rival.action.cards() == CardSet::from(card)
                && rival.action.cards() - played == CardSet::from(kept)
        };
        let is_kept_for = |cards: CardSet, awaits: CardSet| {
            let goal =
                self.why.edge.as_ref().unwrap().chest_at_stake(rules).map_or(0, |it| it.from);
            let collected = Move::Play(Combination::new(cards | awaits).unwrap());
            !(cards & rival.action.cards()).is_empty()
                && self.ceiling(ours.after(rules, collected)) >= goal
        };
        let has_more_points = rival.outlook.points > best.outlook.points;
        match *reason {
            Reason::WinsChest { points, ref chest } => {
                scores(points) && (theirs.score() + 1..=ours.score()).contains(&self.from(chest))
            }
            Reason::Needed { card, ref chest } => {
                rival.action == Move::Discard(card) && self.at_least(&rival.outlook, chest) < 1e-9
            }
            Reason::FallsShort { ceiling, ref chest } => {
                self.ceiling(theirs) == ceiling && ceiling < self.from(chest)
            }
            Reason::PlaySafe { ref gone, ref chest } => {
                has_more_points
                    && self.ceiling(position) < self.from(gone)
                    && rules.chest(self.ceiling(position)).name == *chest
            }
            Reason::ChestsFirst => has_more_points && best.outlook.utility > rival.outlook.utility,
            Reason::Dead { card } => played.contains(card) && uses(card).is_empty(),
            Reason::NoUse { card, ref chest } => uses(card).into_iter().all(|(cards, points)| {
                let rest = most_of(rules, position.unplayed() - cards, |points| points);
                played.contains(card) && position.score() + points + rest < self.from(chest)
            }),
            Reason::WorthLess { card, most: said, kept, kept_most } => {
                is_swap(card, kept)
                    && said < kept_most
                    && [most(card), most(kept)] == [said, kept_most]
            }
            Reason::FewerWays { card, ways, kept, kept_ways } => {
                is_swap(card, kept)
                    && ways < kept_ways
                    && [uses(card).len(), uses(kept).len()] == [ways, kept_ways]
            }
            Reason::MoreOuts { better, worse } => {
                better > worse
                    && [ours, theirs].map(|at| self.outs(at, |_, _| true)) == [better, worse]
            }
            Reason::Ceiling { better, worse } => {
                better > worse && [ours, theirs].map(|at| self.ceiling(at)) == [better, worse]
            }
            Reason::FreeDiscard => played.len() == 1 && count(ours) == count(position),
            Reason::CostlyDiscard => {
                count(theirs) < count(position) && count(theirs) <= count(ours)
            }
            Reason::BestUse { points } => {
                scores(points) && played.iter().all(|it| most(it) == points)
            }
            Reason::ClearsWeak { points } => {
                scores(points) && played.iter().map(most).max() < ours.hand().iter().map(most).min()
            }
            Reason::MakesRoom { points, cards } => {
                scores(points) && ours.hand() == cards && ours.to_draw() == 3
            }
            Reason::LittleToWaitFor { points, outs, deck } => {
                let improves = |cards: CardSet, more| more > points && !(cards & played).is_empty();
                scores(points)
                    && (self.outs(position, improves), position.deck().len()) == (outs, deck)
            }
            Reason::Scores { points } => scores(points) && points > rival.gain,
            Reason::Wastes { card, most: said } => {
                rival.action == Move::Discard(card)
                    && theirs.hand().contains(played)
                    && most(card) == said
            }
            Reason::Strands { cards } => {
                cards == theirs.hand()
                    && theirs.deck().iter().all(|it| points(rules, cards | it).is_none())
            }
            Reason::KeepsPair { cards, awaits, least, most } => {
                let all = awaits.iter().map(|card| points(rules, cards | card).unwrap());
                (all.clone().min(), all.max()) == (Some(least), Some(most))
                    && awaits.iter().all(|card| is_kept_for(cards, card.into()))
            }
            Reason::KeepsCombination { cards, awaits, points: said } => {
                points(rules, cards | awaits) == Some(said) && is_kept_for(cards, awaits)
            }
            Reason::BestDraw { card, draw } => {
                rival.action == Move::Discard(card) && self.has_greatest_lead(draw.into(), value)
            }
            Reason::LeftOver { draw, played, cards } => {
                let drawn = ours.draw(draw).unwrap();
                let left =
                    drawn.make(rules, Move::Play(Combination::new(played).unwrap())).unwrap();
                let lost = value(drawn)[0] - value(left)[0];
                left.hand() == cards && lost <= 0.0004 * rules.reward_range() + 1e-9
            }
            Reason::BestHope { cards } => {
                let is_discard = |it: &&RankedMove| it.action.cards().len() == 1;
                let discards = moves.iter().filter(is_discard).skip(3);
                discards.flat_map(|it| it.action.cards().iter()).collect::<CardSet>() == cards
                    && ours.deck().iter().any(|card| points(rules, cards | card).is_some())
            }
        }
    }

    fn has_greatest_lead(&self, draws: CardSet, value: Value) -> bool {
        let (figure, slack) = match self.why.edge {
            Some(Edge::Points { .. }) => (1, 1.5),
            _ => (0, 0.0004 * self.rules.reward_range()),
        };
        let mut leads = BTreeMap::new();
        for card in self.position.deck().iter() {
            let mut after = |ranked| value(self.after(ranked).draw(card).unwrap())[figure];
            leads.insert(card, after(&self.moves[0]) - after(self.rival));
        }
        let greatest = |cards: CardSet| cards.iter().map(|it| leads[&it]).fold(f64::MIN, f64::max);
        greatest(draws) >= greatest(self.position.deck()) - slack
    }

    fn assert_true(&self, value: Value) {
        let Self { position, rival, why, .. } = *self;
        let best = &self.moves[0];
        let context = format!("{position:?} {}: {}", best.action, why.text);
        match why.edge.clone() {
            None => {
                let lead = best.outlook.utility - rival.outlook.utility;
                return assert!(lead <= 0.001 * self.rules.reward_range() + 1e-9, "{context}");
            }
            Some(Edge::Chest { chest, better, worse, .. }) => {
                let shown =
                    why.text.split(' ').filter_map(|word| word.split_once('%')?.0.parse().ok());
                let [first, second] = shown.collect::<Vec<f64>>()[..] else { panic!("{context}") };
                for (ranked, said, shown) in [(best, better, first), (rival, worse, second)] {
                    assert!(
                        (self.at_least(&ranked.outlook, &chest).min(1.0) - said).abs() < 1e-9,
                        "{context}"
                    );
                    assert!((shown - 100.0 * said).abs() <= 0.501 && first > second, "{context}");
                }
            }
            Some(Edge::Points { better, worse }) => {
                assert_eq!(
                    (Some(better), Some(worse)),
                    (best.outlook.points, rival.outlook.points)
                );
                assert!(
                    format!("{better:.1}") != format!("{worse:.1}") && better > worse,
                    "{context}"
                );
            }
        }
        for reason in why.reason.iter().chain(&why.also) {
            assert!(self.holds(reason, value), "{reason:?} is false of {context}");
        }
        assert!(self.after(best).hand().contains(why.keeps), "{context}");
        assert!(
            why.keeps.is_empty() || !(why.keeps & rival.action.cards()).is_empty(),
            "{context}"
        );
        assert!(position.deck().contains(why.awaits) && why.awaits.len() <= 4, "{context}");
        let is_one_set = |cards: CardSet| cards.len() == 3 && points(self.rules, cards).is_some();
        let marked = if is_one_set(why.keeps) { why.awaits } else { why.keeps | why.awaits };
        assert!(cards_named(&why.text).contains(marked), "{context}");
        let are_discards = best.action.cards().len() == 1 && rival.action.cards().len() == 1;
        if are_discards && why.exact && !position.deck().is_empty() {
            assert!(self.has_greatest_lead(why.awaits, value), "{context}");
        }
    }
}

/// Checks what is said against `rival`, and returns it.
fn check(
    adviser: &Adviser,
    position: Position,
    advice: &Advice,
    rival: Option<Move>,
    value: Value,
) -> Why {
    let why = why(adviser, &position, advice, rival);
    let moves = &advice.moves;
    let rival = moves.iter().find(|it| Some(it.action) == why.rival).or(moves.last()).unwrap();
    Case { rules: adviser.rules(), position, moves, rival, why: &why }.assert_true(value);
    why
}

pub(super) fn kind(reason: &Reason) -> String {
    format!("{reason:?}").split(' ').next().unwrap().to_owned()
}

#[test]
fn nothing_false_is_said_against_any_move_of_an_ending() {
    let (mut rng, mut seen) = (seeded(1), BTreeSet::new());
    for rules in rule_sets() {
        let adviser = Adviser::new(rules.clone());
        for deck in (0..=6).cycle().take(105) {
            let position = random_position(&mut rng, &rules, deck);
            let advice = advise(&adviser, &position);
            let mut expectimax = Expectimax::new(&rules);
            let mut value = |at| expectimax.value(at)[..2].try_into().unwrap();
            let rivals = advice.moves.iter().skip(1).map(|it| Some(it.action));
            for rival in rivals.chain([None]).filter(|_| !position.is_over()) {
                let why = check(&adviser, position, &advice, rival, &mut value);
                seen.extend(why.reason.iter().chain(&why.also).map(kind));
            }
        }
    }
    assert!(seen.len() >= 22, "too few kinds of reason were put to the test: {seen:?}");
}

#[test]
fn nothing_false_is_said_earlier_in_a_game_and_a_clear_lead_has_a_reason() {
    let (adviser, judge, mut rng) = (official_adviser(), official_adviser(), seeded(4));
    let mut value = |at: Position| {
        let outlook = match at.to_draw() {
            0 => advise(&judge, &at).moves.swap_remove(0).outlook,
            _ => judge.before_drawing(&at, &Cancel::new()).unwrap().unwrap(),
        };
        [outlook.utility, outlook.points.unwrap()]
    };
    for deck in [8, 9, 10, 11, 19].repeat(12) {
        let position = random_position(&mut rng, adviser.rules(), deck);
        let advice = advise(&adviser, &position);
        let why = check(&adviser, position, &advice, None, &mut value);
        let lead = advice.moves[0].outlook.utility - advice.moves[1].outlook.utility;
        assert!(lead < 0.01 || why.reason.is_some(), "{position:?}");
    }
}

#[test]
fn after_the_last_move_of_the_book_the_draw_that_matters_most_is_still_named() {
    let (adviser, rules) = (official_adviser(), Rules::official());
    let (hand, gone) = ("y1 b4 b5 r5 y7".parse().unwrap(), "b2 y2 y4".parse().unwrap());
    let position = Position::new(&rules, hand, gone, 0).unwrap();
    let advice = advise(&adviser, &position);
    let judges = [0, 1].map(|_| Adviser::new(rules.clone()));
    for (judge, ranked) in judges.iter().zip(&advice.moves) {
        judge
            .prepare(&position.after(&rules, ranked.action), Detail::Ranking, &Cancel::new())
            .unwrap();
    }
    let mut value = |at: Position| {
        let judge = &judges[usize::from(!at.gone().contains(advice.moves[0].action.cards()))];
        let (_, moves) = judge.exact_moves(&at, Detail::Ranking, &Cancel::new()).unwrap().unwrap();
        [moves[0].outlook.utility, f64::NAN]
    };
    let why = check(&adviser, position, &advice, None, &mut value);
    assert_eq!((why.rival, why.awaits.len()), (Some(advice.moves[1].action), 1));
}

#[test]
fn opening_hands_get_their_real_reasons() {
    let adviser = official_adviser();
    let text = |hand: &str| {
        let position =
            Position::new(adviser.rules(), hand.parse().unwrap(), CardSet::EMPTY, 0).unwrap();
        why(&adviser, &position, &advise(&adviser, &position), None).text
    };
    assert_eq!(
        text("b1 y1 r1 b7 y4"),
        "Playing 1-1-1 clears your three weakest cards for 20 points. A discard now would cost a \
         combination. Gold: 17%, against 11% if you discard the yellow 4."
    );
    assert_eq!(
        text("b1 y2 r3 b7 y7"),
        "Playing blue 1 + yellow 2 + red 3 clears your three weakest cards for 10 points. A discard \
         now would cost a combination. Silver or better: 78%, against 74% if you discard the blue 1."
    );
    assert_eq!(
        text("b2 b6 b7 r6 y7"),
        "The blue 2 has less to do: 60 points at most, against 100 for the yellow 7. Blue 6 and 7 \
         are the hand's best hope. If the blue 8 comes, you play blue 6-7-8 and still hold red 6 and \
         yellow 7. Silver or better: 81%, against 72% if you discard the yellow 7."
    );
    assert_eq!(
        text("b6 b7 b8 y8 r8"),
        "Keep blue 6 and 7 for the blue 5 (90 points). Playing blue 6-7-8 would leave yellow 8 and \
         red 8, which make nothing together. Gold: 39%, against 35% if you play blue 6-7-8 for 100 \
         points."
    );
}
