use std::io::{self, Write};

use anyhow::{Result, ensure};
use hakem_app::App;
use hakem_okey::{Position, Rules};
use serde::Serialize;

use super::RulesChoice;
use crate::cli::output::{Output, table};
use crate::cli::terminal;

const EXAMPLES: &str = "\
Examples:
  hakem okey rules
  hakem okey rules --rules flat-100
  hakem okey rules --toml > my-server.toml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    rules: RulesChoice,
    /// Print a rules file to edit for another server
    #[arg(long)]
    toml: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    rules: Rules,
    ceiling: u32,
}

pub fn run(app: &App, args: &Args, output: Output) -> Result<()> {
    let rules = args.rules.load(app)?;
    if args.toml {
        ensure!(!output.is_json(), "choose either --toml or --json");
        // Without its first line, the name, an edited copy takes the name of its file.
        let file = rules.to_toml();
        let unnamed = file.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
        return Ok(terminal::out_for_export().write_all(unnamed.as_bytes())?);
    }
    output.print(&Report { ceiling: Position::START.ceiling(&rules), rules }, write_rules)
}

fn write_rules(out: &mut dyn Write, Report { rules, ceiling }: &Report) -> io::Result<()> {
    let tables = rules.tables();
    let sets =
        (1..).zip(&tables.set).map(|(n, points)| [format!("{n}-{n}-{n}"), points.to_string()]);
    let runs = (1..).zip(tables.one_colour_run.iter().zip(&tables.mixed_run));
    let runs = runs.map(|(n, (one_colour, mixed))| {
        [format!("{n}-{}-{}", n + 1, n + 2), one_colour.to_string(), mixed.to_string()]
    });
    let chests = rules.chests().iter().rev();
    let chests = chests.map(|c| [c.name.clone(), c.from.to_string(), c.reward.to_string()]);
    writeln!(out, "Rules: {}. The highest possible score is {ceiling}.\n", rules.name())?;
    writeln!(out, "{}\n", table(&["set", ">points"], sets))?;
    writeln!(out, "{}\n", table(&["run", ">one colour", ">mixed"], runs))?;
    writeln!(out, "{}", table(&["chest", ">from", ">reward"], chests))
}
