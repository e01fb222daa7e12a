//! A player's accuracy over time, and the names that count as theirs.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Error, Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hakem_app::App;
use hakem_chess::{Model, name_key};
use hakem_grade::{Trend, TrendPoint};
use serde::Serialize;

use super::report::percent;
use crate::cli::output::{Output, table};

/// The points of accuracy that one mark of a bar stands for.
const POINTS_PER_MARK: f64 = 4.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hakem chess trend Ali\n  hakem chess trend Ali --model wdl")]
pub struct Args {
    /// The player, by any of their names
    name: String,
    /// The scoring model
    #[arg(long, default_value = "lichess", value_parser = model_parser())]
    model: Model,
}

fn model_parser() -> impl TypedValueParser<Value = Model> {
    PossibleValuesParser::new(Model::ALL.iter().map(|model| model.key()))
        .try_map(|key| serde_json::from_value(key.into()))
}

pub fn run(app: &App, Args { name, model }: Args, output: Output) -> Result<()> {
    let found = app.trends(&name, model)?;
    if found.trends.is_empty() {
        return Err(unknown_player(app, &name)?);
    }
    output.print(&found, |out, found| {
        writeln!(out, "Accuracy of {}", found.names.join(", also "))?;
        let main = &found.trends[found.main].trend;
        write_trend(out, main, &found.dates)?;
        for other in found.trends.iter().map(|one| &one.trend).filter(|&other| other != main) {
            let (games, mean) = (other.points.len(), percent(Some(other.mean)));
            writeln!(out, "\nMade in another way: games {games}, mean {mean}. {}", other.stamp)?;
        }
        if found.games > main.points.len() {
            writeln!(
                out,
                "\nFigures made in different ways are never joined. For one trend over all these \
                 games, run: hakem chess again --player NAME"
            )?;
        }
        Ok(())
    })
}

/// The error for a name that has no scored game. It suggests names, those like it first.
pub fn unknown_player(app: &App, name: &str) -> Result<Error> {
    let mut known = app.players()?;
    ensure!(!known.is_empty(), "no review is stored yet; make one with: hakem chess review FILE");
    known.sort_by_key(|other| !name_key(other).contains(&name_key(name)));
    known.truncate(10);
    Ok(anyhow!("no stored review has an accuracy for {name}; some names are: {}", known.join("; ")))
}

fn write_trend(
    out: &mut dyn Write,
    trend: &Trend,
    dates: &BTreeMap<i64, String>,
) -> io::Result<()> {
    let row = |point: &TrendPoint| {
        [
            dates.get(&point.game).cloned().unwrap_or("?".to_owned()),
            point.game.to_string(),
            percent(Some(point.value)),
            percent(Some(point.moving_mean)),
            "█".repeat((point.value / POINTS_PER_MARK).round() as usize),
        ]
    };
    let headings = ["Date", ">Review", ">Accuracy", ">Moving mean", ""];
    writeln!(out, "\nMethod: {}\n{}", trend.stamp, table(&headings, trend.points.iter().map(row)))?;
    writeln!(
        out,
        "Mean {}. It is a plain mean: each game counts once, however long. The moving mean covers \
         the last {} games.",
        percent(Some(trend.mean)),
        trend.window
    )
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hakem chess alias \"Kaya, Ali\" alikaya35 AliK    one player on three sites
  hakem chess alias AliK                          show this player's names
  hakem chess alias AliK --separate")]
pub struct AliasArgs {
    /// The names of one player
    #[arg(required = true, value_name = "NAME", value_parser = name)]
    names: Vec<String>,
    /// Make each of these names a player of its own again
    #[arg(long)]
    separate: bool,
}

fn name(text: &str) -> Result<String> {
    ensure!(!text.trim().is_empty(), "a name cannot be empty");
    Ok(text.to_owned())
}

#[derive(Serialize)]
struct Names {
    names: Vec<String>,
}

pub fn alias(app: &App, AliasArgs { names, separate }: AliasArgs, output: Output) -> Result<()> {
    if separate {
        app.separate_names(&names)?;
    } else if names.len() > 1 {
        app.join_names(&names)?;
    }
    let names = app.names_of(&names[0])?;
    output.print(&Names { names }, |out, Names { names }| {
        writeln!(out, "One player: {}", names.join("; "))
    })
}
