use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use hakem_chess::{Entry, Skipped, Survey};
use indicatif::ProgressBar;

use super::input::{self, Input};
use super::printer::{Format, Printer};
use super::settings::Settings;
use crate::cli::output::{Output, progress};
use hakem_app::chess::batch::{self, Batch, Listener};
use hakem_app::store::chess::reviews::{self, Report};

/// The progress bar counts in whole steps, and a ply is too coarse a one.
const STEPS_PER_PLY: f64 = 10.0;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
#[command(after_help = "\
Ctrl-C cancels. Finished searches are kept, so the same command resumes.

Examples:
  hakem chess review game.pgn
  hakem chess review game.pgn --recheck 28                 look harder at the errors
  hakem chess review archive.pgn --player Ali --last 10 --format brief
  hakem chess review lichess.ndjson --evals file           Lichess's own scores, no engine
  hakem chess review game.pgn --engine old --engine new    compare two engines
  hakem chess review game.pgn --format pgn > annotated.pgn")]
pub struct Args {
    /// How to print the reviews
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Do not store the reviews
    #[arg(long)]
    no_save: bool,
    #[command(flatten)]
    input: input::Args,
    #[command(flatten)]
    settings: Settings,
}

#[derive(clap::Args)]
#[command(after_help = "\
The earlier reviews are kept. Use this after an engine upgrade, to have one trend over all games.

Examples:
  hakem chess again --player Ali
  hakem chess again --depth 20")]
pub struct AgainArgs {
    /// Only this player's games
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// How to print the reviews
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let store = crate::native::open_store()?;
    let input = Input::survey(args.input, &store)?;
    let analyst = args.settings.analyst(&store)?;
    let batch = Batch { store: &store, analyst: &analyst, saves: !args.no_save };
    review(&batch, input.entries(), &input.survey, Printer::open(args.format, output)?)
}

pub fn again(args: AgainArgs, output: Output) -> Result<()> {
    let store = crate::native::open_store()?;
    let ids = store.read(|db| reviews::latest(db, args.player.as_deref()))?;
    ensure!(!ids.is_empty(), "no such game is stored; `hakem chess history` lists those that are");
    let survey = batch::survey(&store, &ids)?;
    let analyst = args.settings.analyst(&store)?;
    let batch = Batch { store: &store, analyst: &analyst, saves: true };
    let format = args.format.unwrap_or(if output.is_json() { Format::Text } else { Format::Brief });
    review(&batch, batch::stored_games(&store, &ids), &survey, Printer::open(format, output)?)
}

fn review(
    batch: &Batch,
    games: impl Iterator<Item = Result<Entry>>,
    survey: &Survey,
    printer: Printer,
) -> Result<()> {
    // The first Ctrl-C lets the engines be closed and the results be stored; a second does not wait.
    ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(2);
        }
    })?;
    let bar = progress((survey.plies() as f64 * STEPS_PER_PLY) as u64, "Reviewing");
    let mut terminal = Terminal { printer, bar };
    let outcome = batch.run(games, &mut terminal);
    terminal.bar.finish_and_clear();
    terminal.printer.document.close(survey.unselected(), !outcome?)
}

struct Terminal {
    printer: Printer,
    bar: ProgressBar,
}

impl Listener for Terminal {
    type Error = anyhow::Error;

    fn result(&mut self, result: Result<Report, Skipped>) -> Result<()> {
        Ok(self.bar.suspend(|| match result {
            Ok(report) => self.printer.print(&report),
            Err(skipped) => self.printer.document.skip(&skipped),
        })?)
    }

    fn proceed(&mut self, plies: f64) -> bool {
        self.bar.set_position((plies * STEPS_PER_PLY) as u64);
        !INTERRUPTED.load(Ordering::Relaxed)
    }
}
