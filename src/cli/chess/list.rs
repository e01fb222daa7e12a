use anyhow::Result;
use hakem_app::App;

use super::input;
use super::printer::Document;
use crate::cli::output::Output;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hakem chess list archive.pgn
  hakem chess list archive.pgn --player Ali --since 2024-01-01")]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
}

pub fn run(app: &App, args: Args, output: Output) -> Result<()> {
    let (games, downloads) = args.input.games(app)?;
    let mut document = Document::open(output, None)?;
    document.downloads = downloads;
    let mut file = String::new();
    for entry in games.entries()? {
        let info = match entry? {
            Ok(game) => {
                let info = game.info();
                for remark in game.notes() {
                    let place = &info.place;
                    document
                        .note(format_args!("Game {} ({}): {remark}", place.game, place.file))?;
                }
                info
            }
            Err(skipped) => {
                document.skip(&skipped)?;
                continue;
            }
        };
        // Columns of fixed width, because a table would have to hold every game first.
        document.game(&info, |out| {
            if file != info.place.file {
                file.clone_from(&info.place.file);
                writeln!(out, "{file}\n  Game  Date        Result   Moves  Evals  Players")?;
            }
            writeln!(
                out,
                "{:>6}  {:<10}  {:<7}  {:>5}  {:<5}  {} - {}",
                info.place.game,
                info.date.as_deref().unwrap_or("?"),
                info.result,
                info.plies.div_ceil(2),
                if info.has_evals { "yes" } else { "no" },
                info.white,
                info.black
            )
        })?;
    }
    document.close(games.unselected(), false)
}
