use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use hakem_app::App;
use hakem_app::okey::{AdviceRequest, ExplainedAdvice, Foresight};
use hakem_okey::{
    Advice, CardSet, Detail, Method, MonteCarlo, Move, NextCard, Position, RankedMove, Rules, Why,
    plan_in_words,
};

use super::{RulesChoice, chest_headings, percent, up_to_a_million};
use crate::cli::output::{Output, note, table};

const EXAMPLES: &str = "\
A card is a colour and a number: b y r for blue, yellow and red, or m s k for mavi, sarı and kırmızı.

Examples:
  hakem okey advise --hand \"m1 s2 k3 m7 s7\"
  hakem okey advise --hand b6,r7,b2,y4,b4 --gone b7,y6,r5,b1 --score 50
  hakem okey advise --hand b6b7b8y8r8 --why-not b6b7b8
  hakem okey advise --hand b8y8r8b6y6 --engine montecarlo --samples 2000";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The cards that you hold
    #[arg(long, value_name = "CARDS", required = true, num_args = 1..)]
    hand: Vec<String>,
    /// Every card that you have played or discarded
    #[arg(long, value_name = "CARDS", num_args = 1..)]
    gone: Vec<String>,
    /// Your points so far
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    score: u32,
    #[command(flatten)]
    rules: RulesChoice,
    /// Answer sooner, leaving out chances and points where they cost more
    #[arg(long)]
    ranking_only: bool,
    /// Also show what each next card would do to the chances
    #[arg(long, conflicts_with_all = ["ranking_only", "samples"])]
    next_cards: bool,
    /// Compare the best move with the one that plays or discards these cards
    #[arg(long, value_name = "CARDS", num_args = 1.., conflicts_with = "ranking_only")]
    why_not: Option<Vec<String>>,
    /// How to value the moves
    #[arg(long, value_enum, default_value_t = Engine::Exact)]
    engine: Engine,
    /// How many orders the montecarlo engine solves [default: 200]
    #[arg(long, value_name = "N", value_parser = up_to_a_million())]
    samples: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Engine {
    Exact,
    Montecarlo,
}

pub fn run(app: &App, args: &Args, output: Output) -> Result<()> {
    let rules = args.rules.load(app)?;
    let hand: CardSet = args.hand.join(" ").parse().context("--hand")?;
    let gone: CardSet = args.gone.join(" ").parse().context("--gone")?;
    let position = Position::new(&rules, hand, gone, args.score)?;
    let is_sampled = args.engine == Engine::Montecarlo;
    ensure!(is_sampled || args.samples.is_none(), "--samples needs --engine montecarlo");
    ensure!(!(is_sampled && args.next_cards), "--next-cards needs --engine exact");
    let request = AdviceRequest {
        detail: if args.ranking_only { Detail::Ranking } else { Detail::Full },
        samples: is_sampled.then(|| args.samples.unwrap_or(MonteCarlo::DEFAULT_SAMPLES)),
        rival: args.why_not.as_ref().map(|cards| rival(&position, cards)).transpose()?,
        next_cards: args.next_cards,
    };
    let found = app.advise(&rules, &position, &request)?;
    let Foresight { advice, next_cards, .. } = &found.foresight;
    let is_estimate = matches!(advice.method, Method::Similar | Method::MonteCarlo { .. });
    if is_estimate && !is_sampled && !app.adviser(rules.clone())?.ranks_exactly() {
        note(args.rules.solve_hint(&rules));
    }
    if args.next_cards && next_cards.is_none() {
        note("The chances after each next card are not known in this position.");
    }
    output.print(&found, |out, ExplainedAdvice { why, .. }| {
        write_advice(out, &rules, &position, advice, why.as_ref())?;
        next_cards
            .iter()
            .try_for_each(|cards| writeln!(out, "\n{}", next_cards_table(&rules, cards)))
    })
}

fn rival(position: &Position, typed: &[String]) -> Result<Move> {
    let cards: CardSet = typed.join(" ").parse().context("--why-not")?;
    let refusal = || format!("--why-not: {cards} is neither a held card nor a held combination");
    position.move_of(cards).with_context(refusal)
}

fn write_advice(
    out: &mut dyn Write,
    rules: &Rules,
    position: &Position,
    advice: &Advice,
    why: Option<&Why>,
) -> io::Result<()> {
    let (hand, score) = (position.hand(), position.score());
    let hand = if hand.is_empty() { "empty".to_owned() } else { hand.to_string() };
    writeln!(
        out,
        "Hand {hand}, {} in the deck, score {score}, {} rules\n",
        advice.deck,
        rules.name()
    )?;
    if advice.draw > 0 {
        writeln!(out, "Draw {} first: no move is better than filling the hand.", advice.draw)?;
    } else if position.is_over() {
        writeln!(out, "Nothing is left to score. Press End to take the {} chest.", advice.secured)?;
        return Ok(());
    } else {
        if let Some(why) = why {
            writeln!(out, "Best: {}. {}\n", why.best, why.text)?;
        }
        writeln!(out, "{}\n\n{}", moves_table(rules, advice), method_note(&advice.method))?;
    }
    if let Some((chest, plan)) = advice.certain.as_ref().zip(advice.plan.as_ref()) {
        writeln!(out, "{}", plan_in_words(chest, plan))?;
    }
    writeln!(out, "Ceiling {}. {}", advice.ceiling, chest_note(rules, advice))?;
    match advice.free_discards {
        0 => writeln!(out, "No free discard: the next one costs a combination."),
        free => writeln!(out, "Free discards: {free}."),
    }
}

fn moves_table(rules: &Rules, advice: &Advice) -> String {
    let moves = &advice.moves;
    let mark = if advice.method == Method::Ranking { "~" } else { "" };
    let has_details = moves.iter().all(|ranked| ranked.outlook.points.is_some());
    let mut headings = vec!["move".to_owned(), ">reward".to_owned()];
    if has_details {
        headings.extend(chest_headings(rules).chain([">points".to_owned(), String::new()]));
    }
    let row = |ranked: &RankedMove| {
        let gain = if ranked.gain > 0 { format!(" (+{})", ranked.gain) } else { String::new() };
        let mut cells =
            vec![format!("{}{gain}", ranked.action), format!("{:.3}", ranked.outlook.utility)];
        if has_details {
            cells.extend(detail_cells(ranked, mark));
        }
        cells
    };
    table(&headings, moves.iter().map(row))
}

fn next_cards_table(rules: &Rules, cards: &[NextCard]) -> String {
    let headings: Vec<String> =
        ["next card".to_owned()].into_iter().chain(chest_headings(rules)).collect();
    let rows = cards.iter().map(|NextCard { card, chances }| {
        [card.to_string()].into_iter().chain(chances.iter().map(|(_, chance)| percent(chance)))
    });
    table(&headings, rows)
}

fn detail_cells(ranked: &RankedMove, mark: &str) -> Vec<String> {
    let with_raw = |shown: String, raw: Option<String>| match raw {
        Some(raw) => format!("{shown} ({raw})"),
        None => format!("{mark}{shown}"),
    };
    let chances = ranked.outlook.chances.iter().flat_map(|chances| chances.iter());
    let chances = chances.map(|(chest, chance)| {
        let raw = ranked.raw_chances.as_ref().and_then(|raw| raw.of(chest));
        with_raw(percent(chance), raw.map(percent))
    });
    let show = |points: f64| format!("{points:.1}");
    let points = ranked.outlook.points.map(|all| with_raw(show(all), ranked.raw_points.map(show)));
    let remark = ranked.more_points.then(|| "more points, less reward".to_owned());
    chances.chain(points).chain(remark).collect()
}

fn method_note(method: &Method) -> String {
    match *method {
        Method::Book => "Exact, from the book of the solved game.".to_owned(),
        Method::Ranking => {
            "The order and the rewards are exact. Chances and points (~) are estimates.".to_owned()
        }
        Method::MonteCarlo { samples, shift, borrowed_shift, .. } => {
            let source = if borrowed_shift { ", as measured under the official rules" } else { "" };
            format!(
                "Estimated from {samples} shuffled decks, each solved as if its order were known.\n\
                 {shift:.1} points are taken off for that knowledge{source}; raw figures are in parentheses."
            )
        }
        Method::Bound => {
            "From a book solved for other prices. Following it gives these chances, so each \
                          reward is a lower bound."
                .to_owned()
        }
        Method::Similar => {
            "Estimated from the book of similar rules, corrected by sampling.".to_owned()
        }
        Method::Coarse => super::COARSE.to_owned(),
        _ => "Exact, from solving the rest of this game.".to_owned(),
    }
}

fn chest_note(rules: &Rules, advice: &Advice) -> String {
    let chests = rules.chests();
    if advice.secured == advice.reachable {
        return format!("The chest is decided: {}. Play is for points alone.", advice.secured);
    }
    let mut notes = Vec::new();
    if advice.secured != chests[0].name {
        notes.push(format!("Already safe: {}.", advice.secured));
    }
    let lost = chests.iter().filter(|chest| chest.from > advice.ceiling).map(|c| c.name.as_str());
    match lost.collect::<Vec<_>>().as_slice() {
        [] => notes.push(format!("Still possible: {}.", advice.reachable)),
        lost => notes.push(format!("No longer possible: {}.", lost.join(", "))),
    }
    notes.join(" ")
}
