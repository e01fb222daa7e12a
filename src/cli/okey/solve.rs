use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use hakem_app::App;
use hakem_okey::{BookMaker, Outlook};
use serde::Serialize;
use sysinfo::System;
use tempfile::NamedTempFile;

use super::{RulesChoice, list_chances};
use crate::cli::output::{Output, note, progress};
use crate::native::{self, books};

const EXAMPLES: &str = "\
The official book is built in. Solve other rules once, and advice under them is exact from the first deal.

Examples:
  hakem okey solve --rules flat-100
  hakem okey solve --rules my-server.toml";

const GIGABYTE: f64 = 1e9;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    rules: RulesChoice,
    /// Write the book here instead of in the data folder, where other commands look for it
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Refuse if more gigabytes than this are needed [default: the memory that is free]
    #[arg(long, value_name = "GB")]
    max_memory: Option<f64>,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    start: Outlook,
    rules: String,
    book: String,
    book_bytes: usize,
    seconds: f64,
}

pub fn run(app: &App, args: &Args, output: Output) -> Result<()> {
    let rules = args.rules.load(app)?;
    let path = args.output.clone().map_or_else(|| books::path(&rules.fingerprint()), Ok)?;
    let cannot_write = || format!("cannot write {}", path.display());
    ensure!(!path.is_dir(), "{} is a folder; --output takes a file", path.display());
    // Find out now, rather than after the solve.
    draft_beside(&path).with_context(cannot_write)?;

    let started = Instant::now();
    let maker = BookMaker::new(&rules);
    let needed = maker.memory() as f64 / GIGABYTE;
    let allowed = args.max_memory.or_else(free_gigabytes);
    let allowed = allowed.context("cannot tell how much memory is free; set --max-memory")?;
    ensure!(
        needed <= allowed,
        "solving these rules needs {needed:.1} GB of memory, and only {allowed:.1} GB may be used. \
         Close other programs, or set --max-memory to try anyway"
    );
    note(format_args!("Solving the {} rules in {needed:.1} GB of memory.", rules.name()));
    let bar = progress(maker.work(), "Solving");
    let (start, book) = maker.solve(&|work| bar.inc(work));
    bar.finish_and_clear();
    write_atomically(&path, &book).with_context(cannot_write)?;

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
        rules: rules.name().to_owned(),
        book: path.display().to_string(),
        book_bytes: book.len(),
        seconds: started.elapsed().as_secs_f64(),
    };
    output.print(&report, write_report)
}

fn free_gigabytes() -> Option<f64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    // A container may allow less than the machine has. Its page cache can be given back.
    let container =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    Some(system.available_memory().min(container.unwrap_or(u64::MAX)) as f64 / GIGABYTE)
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // Opened by hand to get the usual permissions, where a temporary file would be private.
    let create = |draft: &Path| std::fs::File::create_new(draft);
    tempfile::Builder::new().prefix(".unfinished-").make_in(folder, create)
}

/// Whenever the process dies, `path` holds either its old content or all of the new.
fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = draft_beside(path)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

fn write_report(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let Report { start, rules, book, book_bytes, seconds } = report;
    writeln!(out, "With best play, a game under the {rules} rules is worth {:.4}.", start.utility)?;
    if let Some((chances, points)) = start.chances.as_ref().zip(start.points) {
        writeln!(out, "Chests: {}. Mean score {points:.2}.", list_chances(chances))?;
    }
    writeln!(
        out,
        "Solved in {seconds:.0} s. The book is {book} ({:.1} MB).",
        *book_bytes as f64 / 1e6
    )
}
