use std::io::{self, Write};

use anyhow::Result;
use hakem_app::App;
use hakem_okey::{Adviser, Calibration, DeckCalibration, Rules, calibrate};

use super::{DecksChoice, RulesChoice, percent};
use crate::cli::output::{Output, note, progress, table};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  hakem okey calibrate --games 200 --seed 1")]
pub struct Args {
    #[command(flatten)]
    decks: DecksChoice,
    #[command(flatten)]
    rules: RulesChoice,
}

pub fn run(app: &App, args: &Args, output: Output) -> Result<()> {
    let decks = args.decks.load()?;
    let mut adviser = app.adviser(args.rules.load(app)?)?;
    if !adviser.has_book() {
        let hint = match adviser.ranks_exactly() {
            true => "Only the ranking of these rules is solved.".to_owned(),
            false => args.rules.solve_hint(adviser.rules()),
        };
        note(format_args!("Decks of 16 and more are left out. {hint}"));
        // Only a full book of these rules has exact chances to measure against.
        adviser = Adviser::new(adviser.rules().clone());
    }
    let bar = progress(decks.len() as u64, "Playing");
    let calibration = calibrate(&adviser, &decks, || bar.inc(1))?;
    bar.finish_and_clear();
    output.print(&calibration, |out, found| write_calibration(out, adviser.rules(), found))
}

fn write_calibration(out: &mut dyn Write, rules: &Rules, found: &Calibration) -> io::Result<()> {
    let Calibration { games, samples, decks, .. } = found;
    writeln!(out, "{games} games played exactly, with {samples} orders solved in each position.")?;
    writeln!(out, "The shift is the best move's raw expected points minus its exact ones.\n")?;
    let shifts = decks.iter().map(|row| {
        let shifts = [row.shift, row.shift_in_use].map(|shift| format!("{shift:.1}"));
        [row.deck.to_string(), row.positions.to_string()].into_iter().chain(shifts)
    });
    writeln!(out, "{}", table(&[">deck", ">positions", ">shift", ">in use"], shifts))?;
    for chest in rules.chests().iter().rev() {
        let row = |row: &DeckCalibration| {
            let all = [&row.raw, &row.predicted, &row.exact, &row.actual];
            let chances =
                all.map(|chances| chances.of(&chest.name).map(percent).unwrap_or_default());
            std::iter::once(row.deck.to_string()).chain(chances)
        };
        let headings = [">deck", ">raw", ">predicted", ">exact", ">actual"];
        writeln!(out, "\nChance of {}\n{}", chest.name, table(&headings, decks.iter().map(row)))?;
    }
    Ok(())
}
