//! The flags that say how games are analysed.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use hakem_chess::{Analyst, Engine, INSTALL_ADVICE, Limit, Scoring};

use crate::cli::output::{Output, note};
use crate::native::files;
use hakem_app::store::Store;
use hakem_app::store::chess::engines;

const MAX_DEPTH: i64 = Limit::MAX_DEPTH as i64;
const MAX_ENGINES: usize = 4;

#[derive(clap::Args)]
#[command(next_help_heading = "Analysis")]
pub struct Settings {
    /// A UCI engine; give a second to compare them [default: the first of `hakem chess engines`]
    #[arg(long, value_name = "PATH")]
    engine: Vec<PathBuf>,
    /// Search every position to this depth [default: 18]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MAX_DEPTH))]
    depth: Option<u8>,
    /// Search every position for this many nodes instead
    #[arg(long, value_name = "N", conflicts_with = "depth", value_parser = value_parser!(u32).range(1..=1_000_000_000))]
    nodes: Option<u32>,
    /// Search errors again to this depth, such as 28 [default: 4 deeper, or 4 times the nodes]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=MAX_DEPTH))]
    recheck: Option<u8>,
    /// Do not search errors again
    #[arg(long, conflicts_with = "recheck")]
    no_recheck: bool,
    /// Where the scores come from [default: an engine if there is one]
    #[arg(long, value_enum)]
    evals: Option<Evals>,
    /// Label moves by this file; `hakem chess thresholds` prints one
    #[arg(long, value_name = "FILE")]
    thresholds: Option<PathBuf>,
    /// How many searches run at once; the results are the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Restart an engine that takes longer over one position [default: grows with the depth]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..))]
    engine_timeout: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Evals {
    /// Search with an engine
    Engine,
    /// Take the evaluations stored in the file, and start no engine
    File,
}

impl Settings {
    pub fn analyst(&self, store: &Store) -> Result<Analyst> {
        let mut analyst = Analyst::new(Vec::new());
        let limit = self.depth.map(Limit::Depth).or(self.nodes.map(Limit::Nodes));
        analyst.limit = limit.unwrap_or_default();
        if let (Limit::Depth(depth), Some(recheck)) = (analyst.limit, self.recheck) {
            ensure!(recheck > depth, "--recheck {recheck} must be deeper than --depth {depth}");
        }
        let recheck = self.recheck.map_or(analyst.limit.deeper(), Limit::Depth);
        analyst.recheck = (!self.no_recheck).then_some(recheck);
        analyst.scoring = read_thresholds(self.thresholds.as_deref())?;
        analyst.timeout = self.engine_timeout.map(|seconds| Duration::from_secs(seconds.into()));
        if let Some(jobs) = self.jobs.and_then(|jobs| NonZeroUsize::new(jobs.into())) {
            analyst.jobs = jobs;
        }
        analyst.engines = self.engines(store, analyst.timeout)?;
        for id in analyst.engines.iter().map(Engine::id).filter(|id| id.is_outdated()) {
            note(format_args!("Using {}. Stockfish 18 or later is recommended.", id.title()));
        }
        Ok(analyst)
    }

    fn engines(&self, store: &Store, timeout: Option<Duration>) -> Result<Vec<Engine>> {
        if self.evals == Some(Evals::File) {
            ensure!(self.engine.is_empty(), "--evals file starts no engine, so leave --engine out");
            return Ok(Vec::new());
        }
        ensure!(self.engine.len() <= MAX_ENGINES, "at most {MAX_ENGINES} engines can be compared");
        if !self.engine.is_empty() {
            return self.engine.iter().map(|path| probe(path, timeout)).collect();
        }
        match engines::known(store)?.into_iter().next() {
            Some(first) => match first.engine {
                Some(engine) => Ok(vec![engine]),
                None => bail!(
                    "cannot use the engine {}: {}; see `hakem chess engines --help`",
                    first.path,
                    first.problem.unwrap_or_default()
                ),
            },
            None if self.evals == Some(Evals::Engine) => {
                bail!("no engine was found. {INSTALL_ADVICE}")
            }
            None => {
                note("No engine was found, so the evaluations stored in the file are used.");
                note(INSTALL_ADVICE);
                Ok(Vec::new())
            }
        }
    }
}

pub fn probe(path: &Path, timeout: Option<Duration>) -> Result<Engine> {
    Engine::probe(path, timeout)
        .with_context(|| format!("cannot use the engine {}", path.display()))
}

fn read_thresholds(path: Option<&Path>) -> Result<Scoring> {
    let Some(path) = path else { return Ok(Scoring::default()) };
    Scoring::from_toml(&files::read_tidied(path)?)
        .with_context(|| format!("cannot use the thresholds in {}", files::name(path)))
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hakem chess thresholds > mine.toml                 start from the defaults
  hakem chess thresholds mine.toml                   check the file, and show it in full
  hakem chess review game.pgn --thresholds mine.toml")]
pub struct ThresholdsArgs {
    /// A file to check and complete
    file: Option<PathBuf>,
}

pub fn print_thresholds(args: ThresholdsArgs, output: Output) -> Result<()> {
    let scoring = read_thresholds(args.file.as_deref())?;
    output.print(&scoring, |out, scoring| write!(out, "{}", scoring.to_toml()))
}
