use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use hakem_app::{App, SizeLimit};
use hakem_okey::{BookFit, Review, ReviewedMove, Stakes, Status};

use super::{RulesChoice, named_or_file};
use crate::cli::output::{Output, note, table};
use crate::native::files;

const EXAMPLES: &str = "\
A record has one event a line:
  draw y5 b3 y1 b6 y2
  play b3 y1 y2
  draw r5 r7 y4
  discard y4

Examples:
  hakem okey review game.txt
  hakem okey review game.txt --thresholds strict.toml";

/// How many of the costliest moves are spelled out.
const COSTLIEST: usize = 3;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A game record, or - for standard input
    file: PathBuf,
    /// A rule set or TOML file [default: the one that the record names or carries, or official]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// A TOML file with the regrets best, good, inaccuracy, mistake and blunder
    #[arg(long, value_name = "FILE")]
    thresholds: Option<PathBuf>,
}

pub fn run(app: &App, args: &Args, output: Output) -> Result<()> {
    let text = files::read(&args.file, SizeLimit::RECORD)?;
    let chosen = args.rules.as_deref().map(|choice| named_or_file(app, choice)).transpose()?;
    let game = app.read_record(&text, chosen).with_context(|| files::name(&args.file))?;
    let thresholds = args.thresholds.as_deref().map(files::user_file).transpose()?;
    let review = app.review_record(&game, thresholds)?;
    let rules = game.rules();
    let choice = RulesChoice { rules: args.rules.clone().unwrap_or_else(|| rules.name().into()) };
    match app.adviser(rules.clone())?.book_fit() {
        Some(BookFit::Exact) => {}
        Some(BookFit::Ranking) => {
            note("Only the ranking of these rules is solved, so early moves have no points lost.")
        }
        Some(BookFit::Bound) => {
            note("Early moves are graded by lower bounds, from a book for other prices.")
        }
        _ => note(format_args!("Early moves are ungraded. {}", choice.solve_hint(rules))),
    }
    output.print(&review, write_review)
}

fn write_review(out: &mut dyn Write, review: &Review) -> io::Result<()> {
    let Review { score, start, luck, regret, ungraded, value, hindsight, .. } = review;
    let result = match (&review.chest, review.status) {
        (Some(chest), _) => format!("{chest} chest"),
        (None, Status::Abandoned) => "abandoned".to_owned(),
        (None, _) => "in progress".to_owned(),
    };
    match hindsight {
        Some(best) => {
            writeln!(out, "{score} points, {result}. In hindsight these draws allowed {best}.")?
        }
        None => writeln!(out, "At least {score} points, {result}. The end was not seen.")?,
    }
    let has_ungraded =
        *ungraded != 0.0 || review.moves.iter().any(|m| m.stakes == Stakes::Ungraded);
    let ungraded = if has_ungraded { format!(" + ungraded {ungraded:+.3}") } else { String::new() };
    writeln!(
        out,
        "start {start:.3} + luck {luck:+.3} - regret {regret:.3}{ungraded} = {value:.3}"
    )?;
    if !review.is_start_valued {
        writeln!(out, "The opening cannot be valued, so this starts from the first known value.")?;
    }
    if review.finish_regret > 0.0 {
        writeln!(out, "Finishing early cost {:.3} of that regret.", review.finish_regret)?;
    }
    match review.accuracy {
        Some(accuracy) => {
            writeln!(out, "Accuracy {accuracy:.1}%, over the moves with something at stake.")?
        }
        None => writeln!(out, "No accuracy: no graded move had anything at stake.")?,
    }

    let headings =
        [">#", "hand", "move", ">luck", ">value", ">reward lost", ">points lost", "label"];
    writeln!(out, "\n{}\n", table(&headings, (1..).zip(&review.moves).map(row)))?;
    for &at in review.costliest.iter().take(COSTLIEST) {
        let costly = &review.moves[at];
        let better = costly.best.map_or("draw first".to_owned(), |best| best.to_string());
        let lost = costly.regret.unwrap_or(0.0);
        writeln!(out, "Move {} lost {lost:.3}: {better}, not {}.", at + 1, costly.action)?;
    }
    writeln!(out, "Method: {}", review.stamp)
}

fn row((number, reviewed): (usize, &ReviewedMove)) -> [String; 8] {
    let show = |value: Option<f64>, form: fn(f64) -> String| value.map_or("-".to_owned(), form);
    let label = match (reviewed.label, reviewed.stakes) {
        (Some(label), _) => label.to_string(),
        (None, Stakes::Decided) => "(decided)".to_owned(),
        (None, Stakes::Forced) => "(forced)".to_owned(),
        (None, _) => "(ungraded)".to_owned(),
    };
    [
        number.to_string(),
        reviewed.position.hand().to_string(),
        reviewed.action.to_string(),
        show(reviewed.luck, |luck| format!("{luck:+.3}")),
        show(reviewed.before, |value| format!("{value:.3}")),
        show(reviewed.regret, |lost| format!("{lost:.3}")),
        show(reviewed.points_lost, |lost| format!("{lost:.1}")),
        if reviewed.before_drawing { format!("{label}, before drawing") } else { label },
    ]
}
