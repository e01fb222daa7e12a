use anyhow::{Result, ensure};
use hakem_app::App;
use hakem_app::chess::{Batch, BatchEvent, Games};
use hakem_chess::Analyst;

use super::input;
use super::printer::{Destination, Format, Printer};
use super::settings::Settings;
use crate::cli::interrupt;
use crate::cli::output::{Output, note, progress};

/// The progress bar counts in whole steps, and a ply is too coarse a one.
const STEPS_PER_PLY: f64 = 10.0;

#[derive(clap::Args)]
#[command(after_help = "\
Ctrl-C cancels. Finished searches are kept, so the same command resumes.

Examples:
  hakem chess review game.pgn
  hakem chess review --chesscom Ali --new                  the latest games not yet reviewed
  hakem chess review https://lichess.org/q7ZvsdUF
  hakem chess review game.pgn --recheck 28                 look harder at the errors
  hakem chess review archive.pgn --player Ali --last 10 --format brief
  hakem chess review lichess.ndjson --evals file           Lichess's own scores, no engine
  hakem chess review game.pgn --engine old --engine new    compare two engines
  hakem chess review game.pgn --format pgn --output annotated.pgn")]
pub struct Args {
    /// How to print the reviews
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    destination: Destination,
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

pub fn run(app: &App, args: Args, output: Output) -> Result<()> {
    let player = args.input.player();
    let (games, downloads) = args.input.games(app)?;
    let analyst = args.settings.analyst(app)?;
    let mut printer =
        Printer::open(args.format, output, args.destination.file()?)?.for_player(app, &player)?;
    printer.document.downloads = downloads;
    review(app, &games, &analyst, !args.no_save, printer)
}

pub fn again(app: &App, args: AgainArgs, output: Output) -> Result<()> {
    let games = app.stored_games(args.player.as_deref())?;
    for id in &games.damaged {
        note(format_args!("Skipped review {id}, which is damaged: hakem chess forget {id}"));
    }
    let has_games = games.survey()?.games() > 0;
    ensure!(has_games, "no such game is stored; `hakem chess history` lists those that are");
    let analyst = args.settings.analyst(app)?;
    let format = args.format.unwrap_or(if output.is_json() { Format::Text } else { Format::Brief });
    let printer = Printer::open(format, output, None)?.for_player(app, args.player.as_slice())?;
    review(app, &games, &analyst, true, printer)
}

fn review(
    app: &App,
    games: &Games,
    analyst: &Analyst,
    saves: bool,
    mut printer: Printer,
) -> Result<()> {
    let bar = progress((games.survey()?.plies() as f64 * STEPS_PER_PLY) as u64, "Reviewing");
    let show = |event| -> Result<()> {
        match event {
            BatchEvent::Finished(result) => bar.suspend(|| match *result {
                Ok(report) => printer.print(report),
                Err(skipped) => printer.document.skip(&skipped),
            })?,
            BatchEvent::Progress(plies) => bar.set_position((plies * STEPS_PER_PLY) as u64),
            BatchEvent::Provisional(_) => {}
        }
        Ok(())
    };
    let entries = games.entries()?;
    // Ctrl+C lets the engines be closed and the results be stored.
    let outcome = interrupt::cancellable(|cancel| {
        let batch = Batch { analyst, saves, cancel };
        pollster::block_on(app.review_games(batch, entries, show))
    });
    bar.finish_and_clear();
    printer.document.close(games.unselected(), !outcome?)
}
