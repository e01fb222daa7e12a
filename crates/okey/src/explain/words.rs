//! The English of an explanation. The page makes its own sentences from the same fields.

use super::{Edge, Reason, Why};
use crate::moves::Kind;
use crate::{Card, CardSet, Colour, Combination, Move, RankedMove};

/// Says that `chest` is certain, and how to collect it by the [plan](crate::Advice::plan).
///
/// ```
/// let plan = ["r4 r5 r6".parse()?, "b8 y8 r8".parse()?];
/// assert_eq!(
///     hakem_okey::plan_in_words("gold", &plan),
///     "The gold chest is certain: collect red 4-5-6 and 8-8-8, discard the rest."
/// );
/// # Ok::<(), hakem_okey::CardError>(())
/// ```
pub fn plan_in_words(chest: &str, plan: &[CardSet]) -> String {
    if plan.is_empty() {
        return format!("The {chest} chest is certain, and no better one is possible.");
    }
    let combinations = list(plan.iter().map(|&cards| combination(cards)).collect(), "and");
    format!("The {chest} chest is certain: collect {combinations}, discard the rest.")
}

pub(super) fn sentence(why: &Why, best: &RankedMove, deck: usize, exact: bool) -> String {
    let Some((rival, edge)) = why.rival.zip(why.edge.as_ref()) else {
        return "No move does better than another.".to_owned();
    };
    let rival = match rival {
        Move::Play(played) => format!("play {}", combination(played.cards())),
        Move::Discard(card) => format!("discard the {}", name(card)),
    };
    let about = if exact { "" } else { "about " };
    let figures = match edge {
        Edge::Chest { chest, or_better, better, worse } => {
            let or_better = if *or_better { " or better" } else { "" };
            let (better, worse) = percentages(*better, *worse);
            format!("{chest}{or_better} {about}{better}, against {worse}")
        }
        Edge::Points { better, worse } => {
            format!("{about}{better:.1} points on average, against {worse:.1}")
        }
    };
    format!("{}: {figures} if you {rival}.", reason(why, best, deck))
}

fn reason(why: &Why, best: &RankedMove, deck: usize) -> String {
    let kept = cards(why.keeps, "and");
    let keeps = match best.gain {
        0 => "Keeps".to_owned(),
        gain => format!("Takes {gain} points and keeps"),
    };
    match why.reason {
        Reason::KeepsPair { least, most } => {
            let (awaited, outs) = (cards(why.awaits, "or"), why.awaits.len());
            let range = if least < most { format!("{least} to ") } else { String::new() };
            format!(
                "{keeps} {kept} for the {awaited} ({outs} of {deck} in the deck, {range}{most} points)"
            )
        }
        Reason::KeepsCombination { points } if why.awaits.is_empty() => {
            format!("{keeps} {} to play later ({points} points)", combination(why.keeps))
        }
        Reason::KeepsCombination { points } => {
            format!("{keeps} {kept} for the {} ({points} points)", cards(why.awaits, "and"))
        }
        Reason::Scores { points } => {
            format!("Takes {points} points now with {}", combination(best.action.cards()))
        }
        Reason::DeadCard => {
            format!("The {} fits nothing any more", cards(best.action.cards(), "and"))
        }
        Reason::Figures => "It leaves the best hand".to_owned(),
    }
}

/// Whole percentages, unless those would hide the difference or look like none or all.
fn percentages(better: f64, worse: f64) -> (String, String) {
    let (better, worse) = (100.0 * better, 100.0 * worse);
    let is_near_an_end = |it: f64| (0.05..0.5).contains(&it) || (99.5..99.95).contains(&it);
    let is_fine = better - worse < 1.5 || is_near_an_end(better) || is_near_an_end(worse);
    let decimals = usize::from(is_fine);
    (format!("{better:.decimals$}%"), format!("{worse:.decimals$}%"))
}

/// `red 4-5-6`, `8-8-8`, or `blue 1 + yellow 2 + red 3`.
fn combination(cards: CardSet) -> String {
    let numbers: Vec<String> = cards.by_number().map(|card| card.number().to_string()).collect();
    match (Combination::new(cards).map(Combination::kind), only_colour(cards)) {
        (Some(Kind::Set), _) => numbers.join("-"),
        (_, Some(colour)) => format!("{} {}", colour_name(colour), numbers.join("-")),
        _ => cards.by_number().map(name).collect::<Vec<_>>().join(" + "),
    }
}

/// `blue 5 and 7`, or `blue 7 and red 7`.
fn cards(cards: CardSet, conjunction: &str) -> String {
    let Some(colour) = only_colour(cards) else {
        return list(cards.by_number().map(name).collect(), conjunction);
    };
    let numbers = cards.iter().map(|card| card.number().to_string()).collect();
    format!("{} {}", colour_name(colour), list(numbers, conjunction))
}

fn list(items: Vec<String>, conjunction: &str) -> String {
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

fn only_colour(cards: CardSet) -> Option<Colour> {
    let colour = cards.iter().next()?.colour();
    cards.iter().all(|card| card.colour() == colour).then_some(colour)
}

fn name(card: Card) -> String {
    format!("{} {}", colour_name(card.colour()), card.number())
}

fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => "blue",
        Colour::Yellow => "yellow",
        Colour::Red => "red",
    }
}
