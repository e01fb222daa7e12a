//! `hakem okey`.

mod advise;
mod calibrate;
mod read;
mod review;
mod rules;
mod selfplay;
mod solve;
mod watch;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use hakem_app::okey::read_rules;
use hakem_app::{App, SizeLimit};
use hakem_okey::{BookMaker, Chances, Deck, Rules};

use super::{Outcome, Output};
use crate::native::{self, files};

const EXAMPLES: &str = "\
Examples:
  hakem okey advise --hand \"m1 s2 k3 m7 s7\"
  hakem okey review game.txt
  hakem okey solve --rules my-server.toml";

const COARSE: &str = "Not exact: the prices are too far apart to resolve the cheaper chests while \
                      the dearest is possible.";

const OUT_OF_REACH: &str = "\
No ordinary computer can solve them, because the work grows with how fine the steps of score are. \
Advice is estimated until few enough cards are left, and then exact. With scores rounded to tens, \
they can be solved.";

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
    /// Read the cards in screenshots of the game
    Read(read::Args),
    /// Follow games through the frames of a film
    Watch(watch::Args),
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
    let app = native::app();
    match args.command {
        Command::Advise(args) => advise::run(&app, &args, output),
        Command::Review(args) => review::run(&app, &args, output),
        Command::Read(args) => read::run(&args, output),
        Command::Watch(args) => watch::run(&app, &args, output),
        Command::Rules(args) => rules::run(&app, &args, output),
        Command::Solve(args) => solve::run(&app, &args, output),
        Command::Selfplay(args) => selfplay::run(&app, &args, output),
        Command::Calibrate(args) => calibrate::run(&app, &args, output),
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
    fn load(&self, app: &App) -> Result<Rules> {
        named_or_file(app, &self.rules)
    }

    fn solve_hint(&self, rules: &Rules) -> String {
        if !BookMaker::is_within_reach(rules) {
            return format!("These rules have no book. {OUT_OF_REACH}");
        }
        let choice = self.rules.display().to_string();
        let quote = if choice.contains(char::is_whitespace) { "\"" } else { "" };
        format!(
            "These rules have no book. Make it once: hakem okey solve --rules {quote}{choice}{quote}"
        )
    }
}

/// What `--rules` means: a preset, a file, or the name of the user's own rule set.
fn named_or_file(app: &App, choice: &Path) -> Result<Rules> {
    let name = choice.to_string_lossy();
    let is_file = choice.exists() || choice.extension().is_some() || name == "-";
    if is_file && Rules::preset(&name).is_none() {
        return Ok(read_rules(&files::user_file(choice)?)?);
    }
    let rules = app.rules_named(&name)?;
    app.rules_files_hidden_by(&rules).iter().for_each(super::output::note);
    Ok(rules)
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
                let list = files::read_tidied(file, SizeLimit::LIST)?;
                Deck::parse_list(&list).with_context(|| files::name(file))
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
