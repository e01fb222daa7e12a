use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use hakem_chess::INSTALL_ADVICE;
use serde::Serialize;

use super::settings::probe;
use crate::cli::output::{Output, table};
use hakem_app::store::chess::engines::{self, KnownEngine};

#[derive(clap::Args)]
#[command(after_help = "\
Stockfish is found on PATH and in the usual folders. The first engine listed is the default.

Examples:
  hakem chess engines
  hakem chess engines --add ~/Downloads/stockfish/stockfish-ubuntu-x86-64-avx2")]
pub struct Args {
    /// Remember this UCI engine, make it the default, and offer it in the app
    #[arg(long, value_name = "PATH")]
    add: Option<PathBuf>,
    /// Forget an engine that was added
    #[arg(long, value_name = "PATH")]
    remove: Option<PathBuf>,
}

#[derive(Serialize)]
struct Engines {
    engines: Vec<KnownEngine>,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let store = crate::native::open_store()?;
    if let Some(path) = args.remove {
        let path = std::path::absolute(path)?.display().to_string();
        ensure!(store.write(|db| engines::remove(db, &path))?, "{path} is not an added engine");
    }
    if let Some(path) = args.add {
        let engine = probe(&path, None)?;
        let path = engine.path().to_str().context("the engine's path is not valid Unicode")?;
        store.write(|db| engines::add(db, path))?;
    }
    output.print(&Engines { engines: engines::known(&store)? }, |out, Engines { engines }| {
        if engines.is_empty() {
            return writeln!(out, "No engine was found. {INSTALL_ADVICE}");
        }
        writeln!(out, "{}", table(&["Engine", "Path", "How", "Note"], engines.iter().map(row)))
    })
}

fn row(known: &KnownEngine) -> [String; 4] {
    let advice = known.outdated.then(|| "Stockfish 18 or later is recommended".to_owned());
    [
        known.id.as_ref().map_or("?".to_owned(), |id| id.title()),
        known.path.clone(),
        if known.added { "added" } else { "found" }.to_owned(),
        known.problem.clone().or(advice).unwrap_or_default(),
    ]
}
