use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use hakem_app::App;
use hakem_app::okey::book_name;
use hakem_okey::{BookMaker, Cancel, Detail, Outlook};
use indicatif::HumanDuration;
use serde::Serialize;

use super::{COARSE, OUT_OF_REACH, RulesChoice, list_chances};
use crate::cli::output::{Output, note, progress};
use crate::cli::output_file::{OutputFile, Replace};
use crate::native::{self, books, data_dir};

const EXAMPLES: &str = "\
The books of official and flat-100 are built in, and also serve other prices. Solve other scores or
chests once, and advice under them is exact from the first deal. With too little memory for that, the
ranking alone is solved, and the chances of the first moves stay estimates.

Examples:
  hakem okey solve --rules my-server.toml
  hakem okey solve --rules my-server.toml --max-memory 5 --output my-server.book";

const MORE_MEMORY: &str = "Close other programs, or allow more with --max-memory.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    rules: RulesChoice,
    /// Write the book here instead of in the data folder, where other commands look for it
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    replace: Replace,
    /// Use at most this many gigabytes; less takes longer [default: most of the free memory]
    #[arg(long, value_name = "GB")]
    max_memory: Option<f64>,
    /// Solve the ranking alone, in about 1 GB; the chances of the first moves stay estimates
    #[arg(long)]
    ranking_only: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    start: Outlook,
    ranking_only: bool,
    rules: String,
    book: String,
    book_bytes: usize,
    seconds: f64,
}

pub fn run(app: &App, args: &Args, output: Output) -> Result<()> {
    let rules = args.rules.load(app)?;
    let named =
        args.output.as_deref().map(|path| OutputFile::new(path, args.replace)).transpose()?;

    let started = Instant::now();
    let wanted = if args.ranking_only { Detail::Ranking } else { Detail::Full };
    let solve = app.solve_for(&rules, wanted, args.max_memory.map(|most| (most * 1e9) as u64));
    let remedy = if BookMaker::is_within_reach(&rules) { MORE_MEMORY } else { OUT_OF_REACH };
    solve.check_memory().map_err(|refusal| anyhow!("{refusal}. {remedy}"))?;
    let plan = solve.plan;
    let path =
        args.output.clone().map_or_else(|| books::path(&book_name(&rules, plan.detail)), Ok)?;
    let file = match named {
        Some(file) => file,
        None => data_dir::create().and_then(|_| OutputFile::new(&path, Replace::YES))?.private(),
    };
    if BookMaker::is_coarse(&rules) {
        note(COARSE);
    }
    if plan.detail != wanted {
        note("There is too little memory to solve the chances too, so only the ranking is solved.");
    }
    note(format_args!(
        "Solving the {} rules in {:.1} GB of memory, for a book of about {:.0} MB. It takes about {}; \
         Ctrl+C stops it.",
        rules.name(),
        plan.gigabytes,
        plan.book_megabytes,
        HumanDuration(Duration::from_secs_f64(plan.seconds))
    ));
    let bar = progress(1000, "Solving");
    let (start, book) =
        solve.run(|share| bar.set_position((1e3 * share) as u64), &Cancel::new())?;
    bar.finish_and_clear();
    file.write(|out| out.write_all(&book))?;

    if args.output.is_none() {
        match native::rules::keep(app, &rules) {
            Ok(Some(file)) => {
                note(format_args!("The app finds these rules in {}.", file.display()))
            }
            Ok(None) => {}
            Err(error) => note(format_args!("The app will not list these rules: {error:#}.")),
        }
    }
    let report = Report {
        start,
        ranking_only: plan.detail == Detail::Ranking,
        rules: rules.name().to_owned(),
        book: path.display().to_string(),
        book_bytes: book.len(),
        seconds: started.elapsed().as_secs_f64(),
    };
    output.print(&report, write_report)
}

fn write_report(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let Report { start, ranking_only, rules, book, book_bytes, seconds } = report;
    writeln!(out, "With best play, a game under the {rules} rules is worth {:.4}.", start.utility)?;
    if let Some((chances, points)) = start.chances.as_ref().zip(start.points) {
        writeln!(out, "Chests: {}. Mean score {points:.2}.", list_chances(chances))?;
    }
    if *ranking_only {
        writeln!(
            out,
            "Only the ranking is solved. The chances and points of the first moves are estimates."
        )?;
    }
    writeln!(
        out,
        "Solved in {seconds:.0} s. The book is {book} ({:.1} MB).",
        *book_bytes as f64 / 1e6
    )
}
