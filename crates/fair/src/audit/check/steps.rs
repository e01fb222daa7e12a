//! Mines and dragon tower: the player picks tile after tile, and may cash out after each.

use serde::Deserialize;
use serde_json_borrow::Value;

use super::{
    BetDealer, Comparison, Owed, State, Unchecked, is_draw, length_of, parse, same_values,
};
use crate::audit::Reason;
use crate::audit::luck::{Sample, Source};
use crate::audit::odds::Odds;
use crate::game::mines::{self, Mines, TILES};
use crate::game::tower::Levels;
use crate::game::{Due, Rules, spaced, spaced_groups};
use crate::{Error, Setting, Settings};

/// Inferred from real bets, whose multipliers are this over the chance, rounded to cents.
const TOWER_RETURN: f64 = 0.98;

#[derive(Deserialize)]
pub(super) struct MinesState {
    #[serde(rename = "_mines", alias = "mines")]
    mines: Vec<u32>,
    #[serde(rename = "minesCount")]
    count: u32,
    #[serde(default)]
    rounds: Vec<MinesRound>,
}

#[derive(Deserialize)]
struct MinesRound {
    field: u32,
}

impl MinesState {
    fn rules(&self) -> Result<Mines, Error> {
        let opened = spaced(self.rounds.iter().map(|round| round.field));
        let settings = Settings::default().with(Setting::Mines, self.count);
        Mines::new(&settings.with(Setting::Selected, opened))
    }

    fn whole_board(&self) -> Option<&[u32]> {
        ((1..TILES).contains(&self.count) && is_draw(&self.mines, TILES, self.count))
            .then_some(&self.mines)
    }
}

impl State for MinesState {
    fn chance(&self) -> f64 {
        if (2..TILES - 1).contains(&self.count) { 1.0 / 300.0 } else { 1.0 / 25.0 }
    }

    fn compare(&self, dealer: &BetDealer) -> Result<Comparison, Unchecked> {
        length_of(&self.mines)?;
        let rules = self.rules()?;
        let placed = dealer.deal(&rules);
        let agrees = same_values(&self.mines, &placed);
        Ok(Comparison::new(agrees, spaced(&self.mines), spaced(&placed))
            .owing(rules.payout(&placed)))
    }

    fn owed(&self) -> Owed {
        self.whole_board().and_then(|mines| self.rules().ok()?.payout(mines)).into()
    }

    /// An automatic bet lists its tiles past the first mine, but those were never at stake.
    fn odds(&self) -> Option<Odds> {
        let mines = self.whole_board()?;
        let opened: Vec<u32> = self.rounds.iter().map(|round| round.field).collect();
        if !is_draw(&opened, TILES, opened.len() as u32) {
            return None;
        }
        let fatal = opened.iter().position(|tile| mines.contains(tile));
        let steps = fatal.map_or(opened.len(), |fatal| fatal + 1) as u32;
        let chance = |step| 1.0 - f64::from(self.count) / f64::from(TILES - step);
        Odds::steps(mines::RETURN_TO_PLAYER, (0..steps).map(chance).collect())
    }

    fn sample(&self) -> Option<Sample> {
        Sample::new(Source::Mines { count: self.count as u8 }, self.whole_board()?)
    }
}

struct TowerState {
    rules: Levels,
    all: Vec<Vec<u32>>,
    played: Vec<Vec<u32>>,
    selected: Vec<u32>,
}

pub(super) fn dragon_tower(state: &Value) -> Result<Box<dyn State>, Unchecked> {
    #[derive(Deserialize)]
    struct Fields {
        difficulty: String,
        #[serde(rename = "_rounds", default)]
        all: Vec<Vec<u32>>,
        #[serde(rename = "playedRounds", default)]
        played: Vec<Vec<u32>>,
        #[serde(rename = "tilesSelected", default)]
        selected: Vec<u32>,
    }
    let Fields { difficulty, all, played, selected } = parse(state)?;
    if difficulty.trim().is_empty() {
        return Err(Unchecked::unreadable("difficulty"));
    }
    if all.is_empty() && played.is_empty() {
        return Err(Reason::NoResult.into());
    }
    let rules = Levels::dragon_tower(&Settings::default().with(Setting::Difficulty, difficulty))?;
    Ok(Box::new(TowerState { rules, all, played, selected }))
}

impl TowerState {
    fn levels(&self) -> &[Vec<u32>] {
        if self.all.is_empty() { &self.played } else { &self.all }
    }

    /// The levels that were tried, and whether the last one held an egg.
    fn climb(&self) -> Option<(usize, bool)> {
        let levels =
            self.levels().get(..self.selected.len()).filter(|l| (1..=9).contains(&l.len()))?;
        let miss = self.selected.iter().zip(levels).position(|(tile, eggs)| !eggs.contains(tile));
        Some(miss.map_or((levels.len(), true), |miss| (miss + 1, false)))
    }
}

impl State for TowerState {
    fn chance(&self) -> f64 {
        0.5_f64.powi(self.levels().len().min(9) as i32)
    }

    fn compare(&self, dealer: &BetDealer) -> Result<Comparison, Unchecked> {
        let eggs = dealer.deal(&self.rules);
        let levels: Vec<&[u32]> = eggs.chunks(self.rules.filled as usize).collect();
        let differs = |recorded: &&[Vec<u32>]| {
            recorded.len() > levels.len()
                || recorded.iter().zip(&levels).any(|(a, b)| !same_values(a, b))
        };
        let wrong = [&self.all[..], &self.played].into_iter().find(differs);
        let shown = spaced_groups(wrong.unwrap_or(self.levels()));
        Ok(Comparison::new(wrong.is_none(), shown, self.rules.outcome(&eggs)))
    }

    fn owed(&self) -> Owed {
        let due = self.climb().map(|(levels, is_safe)| {
            // In whole numbers until the last step, so that 2.205 rounds up as the site's does.
            let [all, safe] = [self.rules.width, self.rules.filled].map(|n| n.pow(levels as u32));
            let cents = (100.0 * TOWER_RETURN).round() * f64::from(all) / f64::from(safe);
            Due::by_unconfirmed_table(if is_safe { cents.round() / 100.0 } else { 0.0 })
        });
        due.into()
    }

    fn odds(&self) -> Option<Odds> {
        let chance = f64::from(self.rules.filled) / f64::from(self.rules.width);
        Odds::steps(TOWER_RETURN, vec![chance; self.climb()?.0])
    }

    fn sample(&self) -> Option<Sample> {
        let Levels { width, filled, .. } = self.rules;
        let eggs = self.levels().first().filter(|eggs| is_draw(eggs, width, filled))?;
        Sample::new(Source::Tower { width: width as u8, eggs: filled as u8 }, eggs)
    }
}
