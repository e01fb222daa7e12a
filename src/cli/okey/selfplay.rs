use std::io::{self, Write};

use anyhow::{Result, ensure};
use hakem_app::App;
use hakem_okey::{Difference, Engine, Estimate, MonteCarlo, Rules, SelfPlay, selfplay};

use super::{DecksChoice, RulesChoice, chest_headings, up_to_a_million};
use crate::cli::output::{Output, note, progress, table};

const EXAMPLES: &str = "\
Examples:
  hakem okey selfplay --games 100 --seed 1
  hakem okey selfplay --decks decks.txt --engine exact,greedy";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    decks: DecksChoice,
    /// Any of exact, montecarlo, montecarlo-points, greedy and hindsight [default: all]
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',')]
    engine: Vec<Engine>,
    /// How many orders the Monte Carlo engines solve for each move
    #[arg(long, value_name = "N", default_value_t = MonteCarlo::DEFAULT_SAMPLES, value_parser = up_to_a_million())]
    samples: usize,
    #[command(flatten)]
    rules: RulesChoice,
}

pub fn run(app: &App, args: &Args, output: Output) -> Result<()> {
    let decks = args.decks.load()?;
    let adviser = app.adviser(args.rules.load(app)?)?;
    let mut engines =
        if args.engine.is_empty() { Engine::all().collect() } else { args.engine.clone() };
    if !adviser.ranks_exactly() {
        let hint = args.rules.solve_hint(adviser.rules());
        ensure!(!args.engine.contains(&Engine::Exact), "the exact engine needs a book. {hint}");
        engines.retain(|&engine| engine != Engine::Exact);
        note(format_args!("The exact engine and regrets are left out. {hint}"));
    }
    let bar = progress(decks.len() as u64, "Playing");
    let results = selfplay(&adviser, &engines, &decks, args.samples, || bar.inc(1))?;
    bar.finish_and_clear();
    output.print(&results, |out, results| write_results(out, adviser.rules(), results))
}

fn write_results(out: &mut dyn Write, rules: &Rules, results: &SelfPlay) -> io::Result<()> {
    let SelfPlay { games, samples, engines, comparisons, .. } = results;
    writeln!(
        out,
        "{games} {}, {} rules, {samples} samples. Intervals are at 95%.\n",
        if *games == 1 { "deck" } else { "decks" },
        rules.name()
    )?;

    let means = engines.iter().map(|(engine, results)| {
        let regret = results.regret.map_or("-".to_owned(), |regret| mean(regret, 4));
        let times = [results.move_ms.median, results.move_ms.p99, results.move_ms.max];
        let cells = [engine.to_string(), mean(results.reward, 3), regret, mean(results.points, 1)];
        cells.into_iter().chain(times.map(|ms| format!("{ms:.2}")))
    });
    let headings = ["engine", ">reward", ">regret", ">points", ">median ms", ">p99 ms", ">max ms"];
    writeln!(out, "{}\n", table(&headings, means))?;

    let rates = engines.iter().map(|(engine, results)| {
        let rates = rules.chests().iter().rev().map(|chest| rate(results.chests[&chest.name]));
        std::iter::once(engine.to_string()).chain(rates)
    });
    let headings: Vec<String> =
        ["engine".to_owned()].into_iter().chain(chest_headings(rules)).collect();
    writeln!(out, "{}\n", table(&headings, rates))?;

    if !comparisons.is_empty() {
        let rows = comparisons.iter().map(|pair| {
            let [first, second] = pair.engines;
            let (reward, points) = (mean(pair.reward.estimate, 3), mean(pair.points.estimate, 1));
            [
                format!("{first} - {second}"),
                reward,
                p_value(pair.reward),
                points,
                p_value(pair.points),
            ]
        });
        writeln!(out, "{}\n", table(&["paired t-test", ">reward", ">p", ">points", ">p"], rows))?;
    }
    writeln!(out, "Regret is the expected reward given up in a game, by exact values. It judges")?;
    writeln!(out, "hindsight's moves too by what a player can know.")
}

fn mean(estimate: Estimate, decimals: usize) -> String {
    let margin =
        estimate.interval.map(|[_, high]| format!(" ± {:.decimals$}", high - estimate.mean));
    format!("{:.decimals$}{}", estimate.mean, margin.unwrap_or_default())
}

fn rate(estimate: Estimate) -> String {
    let [low, high] = estimate.interval.unwrap_or([0.0, 1.0]).map(|end| 100.0 * end);
    format!("{:.1}% ({low:.1} to {high:.1})", 100.0 * estimate.mean)
}

fn p_value(difference: Difference) -> String {
    match difference.p_value {
        None => "-".to_owned(),
        Some(p) if p < 0.0001 => "<0.0001".to_owned(),
        Some(p) => format!("{p:.4}"),
    }
}
