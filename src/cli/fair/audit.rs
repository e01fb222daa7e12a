//! `hakem fair audit`: gathers the seeds and the files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hakem_fair::Game;
use hakem_fair::audit::{Audit, Filter, Keyring, KeyringNote, Selection, Status};

use super::{Outcome, Output, audit_report};
use crate::cli::output::{note, progress};
use crate::native::files;

const EXAMPLES: &str = "\
The archives are at /my-bets/archive on Stake: one JSON file for each day. They hold no server
seeds. The site reveals a seed when you rotate the seed pair, and a first run lists those needed.

Examples:
  hakem fair audit archive/                                 see which seeds are needed
  hakem fair audit archive/ --seeds seeds.txt --hashes saved.txt
  hakem fair audit day.json --server-seed S --game dice --list unchecked
  hakem fair audit archive/ --seeds seeds.txt --csv report.csv

Exits with 1 if a bet is mismatched, and with 2 if a file could not be read in full.";

/// A wrong file given as the seed list would otherwise bury the report under its lines.
const NOTES_SHOWN: usize = 20;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Archive files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A revealed server seed; may be repeated
    #[arg(long, value_name = "SEED", allow_hyphen_values = true)]
    server_seed: Vec<String>,
    /// A file with a revealed server seed on each line
    #[arg(long, value_name = "FILE")]
    seeds: Vec<PathBuf>,
    /// A hash that you saved before betting; may be repeated
    #[arg(long)]
    hash: Vec<String>,
    /// A file with a saved hash on each line
    #[arg(long, value_name = "FILE")]
    hashes: Vec<PathBuf>,
    /// Report only this game, as the summary names it
    #[arg(long)]
    game: Option<String>,
    /// Report only bets from this day on, in UTC
    #[arg(long, value_name = "YYYY-MM-DD")]
    since: Option<String>,
    /// Report only bets up to and including this day
    #[arg(long, value_name = "YYYY-MM-DD")]
    until: Option<String>,
    /// List these bets one by one [default: mismatched in the report, all in JSON and CSV]
    #[arg(long, value_name = "STATUS", value_parser = listing())]
    list: Option<Listing>,
    /// Also write the bets as CSV; with `-`, print only that
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

/// A status to list, or none for all.
#[derive(Clone, Copy)]
struct Listing(Option<Status>);

fn listing() -> impl TypedValueParser<Value = Listing> {
    let names = Status::ALL.iter().map(|status| status.name()).chain(["all"]);
    PossibleValuesParser::new(names)
        .map(|name| Listing(Status::ALL.iter().copied().find(|status| status.name() == name)))
}

pub fn run(args: Args, output: Output) -> Result<Outcome> {
    let mut filter = Filter::default();
    filter.game = args.game.clone().unwrap_or_default();
    filter.since = args.since.clone().unwrap_or_default();
    filter.until = args.until.clone().unwrap_or_default();
    filter.status = args.list.and_then(|Listing(status)| status);

    let mut audit = Audit::new(keyring(&args)?);
    // A mistyped date should not wait for the files.
    audit.select(&filter)?;
    let files = archives(&args.files)?;
    if let Some(csv) = &args.csv {
        refuse_to_overwrite(csv, files.iter().chain(&args.seeds).chain(&args.hashes))?;
    }
    read(&mut audit, &files);

    let selection = audit.select(&filter)?;
    let document = selection.document();
    let summary = &document.summary;
    if audit.bet_count() > 0 || summary.file_problems.is_empty() {
        if summary.counts.bets() == 0 {
            refuse_mistyped_game(&audit, filter.game.trim())?;
        }
        warn(&summary.seed_notes);
        if !export(&selection, args.csv.as_deref(), output)? {
            let as_table = args.list.is_some();
            output
                .print(&document, |out, document| audit_report::write(out, document, as_table))?;
        }
    }
    if let Some((last, others)) = summary.file_problems.split_last() {
        others.iter().for_each(|problem| note(format_args!("error: {problem}")));
        bail!(last.clone());
    }
    Ok(super::outcome(summary.counts.mismatched > 0))
}

/// An empty report would look like a clean one.
fn refuse_mistyped_game(audit: &Audit, game: &str) -> Result<()> {
    let games = audit.select(&Filter::default())?.summary().games;
    let names: Vec<&str> = games.iter().map(|row| &*row.game).collect();
    let is_known =
        game.parse::<Game>().is_ok() || names.iter().any(|n| n.eq_ignore_ascii_case(game));
    ensure!(
        is_known || game.is_empty() || names.is_empty(),
        "no game is called {game:?} in these files; they hold {}",
        names.join(", ")
    );
    Ok(())
}

fn warn(remarks: &[KeyringNote]) {
    for remark in remarks.iter().take(NOTES_SHOWN) {
        note(format_args!("note: {remark}"));
    }
    if let more @ 1.. = remarks.len().saturating_sub(NOTES_SHOWN) {
        note(format_args!("note: and {more} more such notes, which --json lists"));
    }
}

fn keyring(args: &Args) -> Result<Keyring> {
    let mut keyring = Keyring::default();
    for (number, seed) in (1..).zip(&args.server_seed) {
        keyring.add_seed(&format!("--server-seed number {number}"), seed);
    }
    for (number, hash) in (1..).zip(&args.hash) {
        keyring.add_saved_hash(&format!("--hash number {number}"), hash);
    }
    for file in &args.seeds {
        keyring.add_seeds(&files::name(file), &files::read(file)?);
    }
    for file in &args.hashes {
        keyring.add_saved_hashes(&files::name(file), &files::read(file)?);
    }
    Ok(keyring)
}

/// The files named, and the JSON files in and under the folders named.
fn archives(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        if path.is_dir() {
            add_json_files(path, &mut files)
                .with_context(|| format!("cannot read the folder {}", path.display()))?;
            ensure!(files.len() > before, "the folder {} holds no .json file", path.display());
            files[before..].sort();
        } else {
            files.push(path.clone());
        }
    }
    Ok(files)
}

fn add_json_files(folder: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        // macOS leaves a hidden `._name.json` beside each file that it copies.
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        // Links to folders are not followed, because they can form a loop.
        if entry.file_type()?.is_dir() {
            add_json_files(&path, files)?;
        } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")) {
            files.push(path);
        }
    }
    Ok(())
}

fn refuse_to_overwrite<'a>(
    csv: &Path,
    mut inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<()> {
    // `--csv day1.json day2.json` is a slip that would destroy an archive.
    let is_json = csv.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    let is_input = csv.canonicalize().is_ok_and(|target| {
        is_json || inputs.any(|input| input.canonicalize().is_ok_and(|input| input == target))
    });
    ensure!(!is_input, "--csv would overwrite {}; name another file", csv.display());
    Ok(())
}

fn read(audit: &mut Audit, files: &[PathBuf]) {
    let bar = progress(files.len() as u64, "Auditing");
    for file in bar.wrap_iter(files.iter()) {
        match files::open(file) {
            Ok(source) => audit.read(&files::name(file), source),
            Err(error) => audit.skip(&files::name(file), error.root_cause()),
        }
    }
    bar.finish_and_clear();
}

/// Writes the CSV if one is asked for, and says whether it has taken standard output.
fn export(selection: &Selection, target: Option<&Path>, output: Output) -> Result<bool> {
    let Some(target) = target else { return Ok(false) };
    if target == Path::new("-") {
        ensure!(!output.is_json(), "--json and --csv - both want standard output");
        selection.write_csv(std::io::stdout().lock())?;
        return Ok(true);
    }
    fs::File::create(target)
        .and_then(|file| selection.write_csv(file))
        .with_context(|| format!("cannot write {}", target.display()))?;
    Ok(false)
}
