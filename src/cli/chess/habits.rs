//! A player's most costly habits.

use std::io::{self, Write};

use anyhow::Result;
use hakem_app::chess::Practice;
use hakem_app::{App, Cancel};
use hakem_chess::{Habit, Slip};

use super::trend::unknown_player;
use crate::cli::output::{Output, note, table};

/// The JSON has all of a habit's positions.
const LISTED: usize = 5;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hakem chess review --lichess Ali --last 30 --format brief
  hakem chess habits Ali")]
pub struct Args {
    /// The player, by any of their names
    name: String,
}

pub fn run(app: &App, Args { name }: Args, output: Output) -> Result<()> {
    output.print(&practice(app, &name)?, write)
}

pub fn practice(app: &App, name: &str) -> Result<Practice> {
    let practice = pollster::block_on(app.chess_practice(name, &Cancel::new()))?;
    for id in &practice.unreadable {
        note(format_args!("Review {id} is damaged, and was left out."));
    }
    if practice.games == 0 { Err(unknown_player(app, name)?) } else { Ok(practice) }
}

fn write(out: &mut dyn Write, practice: &Practice) -> io::Result<()> {
    let Practice { games, least_games, habits, drill, .. } = practice;
    if games < least_games {
        let why = "reviewed games to tell a habit from chance";
        writeln!(out, "It takes {least_games} {why}. Reviewed so far: {games}.")?;
    } else if habits.is_empty() {
        writeln!(out, "In {games} games, no kind of error comes back often enough to be a habit.")?;
    } else {
        writeln!(out, "What cost the most in the last {games} games (a point is a won game)")?;
        (1..).zip(habits).try_for_each(|(rank, habit)| write_habit(out, rank, habit))?;
    }
    if !drill.is_empty() {
        writeln!(out, "\nTo try your own positions again: hakem chess drill NAME")?;
    }
    Ok(())
}

fn write_habit(out: &mut dyn Write, rank: usize, habit: &Habit) -> io::Result<()> {
    let Habit { what, count, games, cost, rates, positions, .. } = habit;
    writeln!(out, "\n{rank}. {what}: {count} errors in {games} games, about {cost:.1} points")?;
    if let Some(rates) = rates {
        let [here, elsewhere] = [rates.here, rates.elsewhere].map(|share| 100.0 * share);
        writeln!(
            out,
            "{here:.0}% of these moves are errors, against {elsewhere:.0}% elsewhere. \
             Only the excess is charged."
        )?;
    }
    let headings = [">Review", "Date", "Opponent", "Move", ">Cost"];
    writeln!(out, "{}", table(&headings, positions.iter().take(LISTED).map(row)))
}

fn row(slip: &Slip) -> [String; 5] {
    [
        slip.review.to_string(),
        slip.date.clone().unwrap_or("?".to_owned()),
        slip.opponent.clone(),
        slip.played.clone(),
        format!("{:.2}", slip.cost),
    ]
}
