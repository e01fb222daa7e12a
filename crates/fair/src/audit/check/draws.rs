//! Games that one list of draws settles: plinko, keno and diamonds.

use serde::Deserialize;
use serde_json_borrow::Value;

use super::{BetDealer, Comparison, Owed, State, Unchecked};
use super::{is_draw, length_of, parse, same_values, with_risk};
use crate::audit::luck::{Sample, Source};
use crate::audit::odds::Odds;
use crate::game::diamonds::{self, Gems, gem, kind_of_hand};
use crate::game::keno::{self, Keno};
use crate::game::plinko::Plinko;
use crate::game::{Due, Rules, spaced};
use crate::{Setting, Settings};

struct PlinkoState {
    rules: Plinko,
    rows: u32,
    /// A turn to the right is a 1.
    turns: Vec<u32>,
}

pub(super) fn plinko(state: &Value) -> Result<Box<dyn State>, Unchecked> {
    #[derive(Deserialize)]
    struct Fields {
        path: Vec<char>,
        rows: u32,
        risk: Option<String>,
    }
    let Fields { path, rows, risk } = parse(state)?;
    length_of(&path)?;
    let rules = with_risk(Settings::default().with(Setting::Rows, rows), risk, Plinko::new)?;
    let turn = |side: char| ['L', 'R'].into_iter().zip(0..).find(|&(known, _)| known == side);
    let turns: Option<Vec<u32>> = path.into_iter().map(|side| Some(turn(side)?.1)).collect();
    let turns = turns.ok_or_else(|| Unchecked::unreadable("a turn that is neither L nor R"))?;
    Ok(Box::new(PlinkoState { rules, rows, turns }))
}

impl PlinkoState {
    fn whole_path(&self) -> Option<&[u32]> {
        (self.turns.len() == self.rows as usize).then_some(&self.turns)
    }
}

fn path(turns: &[u32]) -> String {
    turns.iter().map(|&turn| if turn == 0 { 'L' } else { 'R' }).collect()
}

impl State for PlinkoState {
    fn chance(&self) -> f64 {
        0.5_f64.powi(self.rows as i32)
    }

    fn prizes(&self) -> Option<String> {
        let prizes = Some(self.rules.prizes()).filter(|prizes| !prizes.is_empty())?;
        Some(format!("By bucket, from 0 at the left: {}", spaced(prizes)))
    }

    fn compare(&self, dealer: &BetDealer) -> Result<Comparison, Unchecked> {
        let turns = dealer.deal(&self.rules);
        let comparison = Comparison::new(self.turns == turns, path(&self.turns), path(&turns));
        Ok(comparison.owing(self.rules.payout(&turns)))
    }

    fn owed(&self) -> Owed {
        self.whole_path().and_then(|turns| self.rules.payout(turns)).into()
    }

    fn odds(&self) -> Option<Odds> {
        self.rules.odds().map(Odds::table)
    }

    fn sample(&self) -> Option<Sample> {
        Sample::new(Source::Plinko { rows: self.rows as u8 }, &[self.whole_path()?.iter().sum()])
    }
}

struct KenoState {
    rules: Keno,
    drawn: Vec<u32>,
}

pub(super) fn keno(state: &Value) -> Result<Box<dyn State>, Unchecked> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Fields {
        drawn_numbers: Vec<u32>,
        #[serde(default)]
        selected_numbers: Vec<u32>,
        risk: Option<String>,
    }
    let Fields { drawn_numbers: drawn, selected_numbers, risk } = parse(state)?;
    length_of(&drawn)?;
    let settings = Settings::default().with(Setting::Selected, on_board(&selected_numbers));
    Ok(Box::new(KenoState { rules: with_risk(settings, risk, Keno::new)?, drawn }))
}

fn on_board(numbers: &[u32]) -> String {
    spaced(numbers.iter().map(|&number| u64::from(number) + 1))
}

impl KenoState {
    fn whole_draw(&self) -> Option<&[u32]> {
        is_draw(&self.drawn, keno::NUMBERS, keno::DRAWN).then_some(&self.drawn)
    }
}

impl State for KenoState {
    fn chance(&self) -> f64 {
        1e-8
    }

    fn prizes(&self) -> Option<String> {
        Some(format!("By hits, from 0: {}", spaced(self.rules.odds()?.map(|(_, pays)| pays))))
    }

    fn compare(&self, dealer: &BetDealer) -> Result<Comparison, Unchecked> {
        let drawn = dealer.deal(&self.rules);
        let agrees = same_values(&self.drawn, &drawn);
        let comparison = Comparison::new(agrees, on_board(&self.drawn), on_board(&drawn));
        Ok(comparison.owing(self.rules.payout(&drawn)))
    }

    fn owed(&self) -> Owed {
        self.whole_draw().and_then(|drawn| self.rules.payout(drawn)).into()
    }

    fn odds(&self) -> Option<Odds> {
        self.rules.odds().map(Odds::table)
    }

    fn sample(&self) -> Option<Sample> {
        Sample::new(Source::Keno, self.whole_draw()?)
    }
}

struct DiamondsState(Vec<u32>);

pub(super) fn diamonds(state: &Value) -> Result<Box<dyn State>, Unchecked> {
    #[derive(Deserialize)]
    struct Fields {
        hand: Vec<String>,
    }
    let Fields { hand } = parse(state)?;
    length_of(&hand)?;
    let gems: Option<Vec<u32>> = hand.iter().map(|name| gem(name)).collect();
    let gems = gems.ok_or_else(|| Unchecked::unreadable("an unknown gem in the hand"))?;
    Ok(Box::new(DiamondsState(gems)))
}

fn kind_of(gems: &[u32]) -> Option<usize> {
    (gems.len() == 5).then(|| kind_of_hand(gems))
}

fn diamonds_due(gems: &[u32]) -> Option<Due> {
    kind_of(gems).map(|kind| Due::by_unconfirmed_table(diamonds::odds()[kind].1))
}

impl State for DiamondsState {
    fn compare(&self, dealer: &BetDealer) -> Result<Comparison, Unchecked> {
        let (rules, gems) = (Gems::HAND, dealer.deal(&Gems::HAND));
        let agrees = same_values(&self.0, &gems);
        let comparison = Comparison::new(agrees, rules.outcome(&self.0), rules.outcome(&gems));
        Ok(comparison.owing(diamonds_due(&gems)))
    }

    fn owed(&self) -> Owed {
        diamonds_due(&self.0).into()
    }

    fn odds(&self) -> Option<Odds> {
        Some(Odds::table(diamonds::odds()))
    }

    fn sample(&self) -> Option<Sample> {
        Sample::new(Source::Diamonds, &[kind_of(&self.0)? as u32])
    }
}
