//! `hakem okey`.

mod advise;
mod calibrate;
mod review;
mod rules;
mod selfplay;
mod solve;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use hakem_okey::{Chances, Deck, Rules};

use super::{Outcome, Output};
use crate::okey::rule_sets;
use crate::text;

const EXAMPLES: &str = "\
Examples:
  hakem okey advise --hand \"m1 s2 k3 m7 s7\"
  hakem okey review game.txt
  hakem okey solve --rules flat-100";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Rank every move of a position
    Advise(advise::Args),
    /// Split a game's result into luck and regret
    Review(review::Args),
    /// Print the score and chest tables
    Rules(rules::Args),
    /// Solve the whole game and keep its opening as a book
    Solve(solve::Args),
    /// Compare engines on the same decks
    Selfplay(selfplay::Args),
    /// Measure the Monte Carlo method's shift against exact play
    Calibrate(calibrate::Args),
}

pub fn run(args: Args, output: Output) -> Result<Outcome> {
    match args.command {
        Command::Advise(args) => advise::run(&args, output),
        Command::Review(args) => review::run(&args, output),
        Command::Rules(args) => rules::run(&args, output),
        Command::Solve(args) => solve::run(&args, output),
        Command::Selfplay(args) => selfplay::run(&args, output),
        Command::Calibrate(args) => calibrate::run(&args, output),
    }?;
    Ok(Outcome::Done)
}

#[derive(clap::Args)]
struct RulesChoice {
    /// A rule set (official, flat-100 or one of your own) or a TOML file
    #[arg(long, value_name = "NAME|FILE", default_value = "official")]
    rules: PathBuf,
}

impl RulesChoice {
    fn load(&self) -> Result<Rules> {
        rule_sets::named_or_file(&self.rules)
    }

    fn solve_hint(&self) -> String {
        let choice = self.rules.display().to_string();
        let quote = if choice.contains(char::is_whitespace) { "\"" } else { "" };
        format!(
            "These rules have no book. Make it once: hakem okey solve --rules {quote}{choice}{quote}"
        )
    }
}

#[derive(clap::Args)]
struct DecksChoice {
    /// How many shuffled decks to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = up_to_a_million())]
    games: usize,
    /// Decides the shuffles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Play these decks instead: 24 cards a line, in draw order
    #[arg(long, value_name = "FILE", conflicts_with_all = ["games", "seed"])]
    decks: Option<PathBuf>,
}

impl DecksChoice {
    fn load(&self) -> Result<Vec<Deck>> {
        match &self.decks {
            Some(file) => {
                Deck::parse_list(&text::read_tidied(file)?).with_context(|| text::name(file))
            }
            None => Ok(Deck::shuffled(self.seed).take(self.games).collect()),
        }
    }
}

fn up_to_a_million() -> RangedU64ValueParser<usize> {
    (1..=1_000_000).into()
}

/// Right-aligned table headings for the chests, in the order of [`Chances::iter`].
fn chest_headings(rules: &Rules) -> impl Iterator<Item = String> {
    rules.chests().iter().rev().map(|chest| format!(">{}", chest.name))
}

fn percent(fraction: f64) -> String {
    format!("{:.1}%", 100.0 * fraction)
}

/// `gold 11.7%, silver 66.7%, bronze 21.6%`.
fn list_chances(chances: &Chances) -> String {
    let each = chances.iter().map(|(chest, chance)| format!("{chest} {}", percent(chance)));
    each.collect::<Vec<_>>().join(", ")
}
