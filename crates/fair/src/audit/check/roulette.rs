//! Roulette: a number, and chips on the table.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{BetDealer, Comparison, Owed, State, Unchecked};
use crate::audit::PayoutCheck;
use crate::audit::luck::{Sample, Source};
use crate::audit::odds::Odds;
use crate::audit::record::{borrowed, with_plain_numbers};
use crate::game::Due;
use crate::game::roulette::{POCKETS, Roulette, colour};
use crate::number;

#[derive(Deserialize)]
#[serde(from = "Fields")]
pub(super) struct RouletteState {
    result: u32,
    /// What the chips return together for each number, as a multiple of their stake.
    returns: Result<Vec<f64>, PayoutCheck>,
    leverage: f64,
}

#[derive(Deserialize)]
struct Fields {
    result: u32,
    /// `numbers`, `colors`, `ranges` and whichever other lists of chips there are.
    #[serde(flatten)]
    lists: BTreeMap<String, Value>,
}

impl From<Fields> for RouletteState {
    fn from(Fields { result, lists }: Fields) -> Self {
        let chips = || lists.values().filter_map(Value::as_array).flatten();
        // The shares of several chips in the stake move with each one's amount; a lone one's do not.
        let staked: f64 = chips().filter_map(|chip| chip["amount"].as_f64()).sum();
        let others = chips().count().saturating_sub(1) as f64;
        let leverage = if staked > 0.0 { 36.0 * others / staked } else { 0.0 };
        Self { result, returns: returns(chips()), leverage }
    }
}

fn returns<'a>(chips: impl Iterator<Item = &'a Value>) -> Result<Vec<f64>, PayoutCheck> {
    let (mut staked, mut returned) = (0.0, [0.0; POCKETS as usize]);
    for chip in chips {
        let covered = chip["value"].as_str().and_then(covered).ok_or(PayoutCheck::UnknownBet)?;
        let amount = with_plain_numbers(&borrowed(&chip["amount"])).as_f64();
        let amount = amount.filter(|a| (0.0..1e18).contains(a)).ok_or(PayoutCheck::NotRecorded)?;
        staked += amount;
        for &pocket in &covered {
            returned[pocket as usize] += amount * 36.0 / covered.len() as f64;
        }
    }
    if staked == 0.0 {
        return Err(PayoutCheck::NotRecorded);
    }
    Ok(returned.map(|amount| amount / staked).to_vec())
}

/// The numbers on which a chip wins. Sources disagree on `row1` to `row3`, so those are unknown.
fn covered(name: &str) -> Option<Vec<u32>> {
    let numbers = 1..POCKETS;
    Some(match name {
        "colorRed" => numbers.filter(|&pocket| colour(pocket) == "red").collect(),
        "colorBlack" => numbers.filter(|&pocket| colour(pocket) == "black").collect(),
        "parityOdd" => numbers.step_by(2).collect(),
        "parityEven" => numbers.skip(1).step_by(2).collect(),
        "range0112" => (1..=12).collect(),
        "range1324" => (13..=24).collect(),
        "range2536" => (25..=36).collect(),
        "range0118" => (1..=18).collect(),
        "range1936" => (19..=36).collect(),
        _ => {
            let digits = name.strip_prefix("number")?;
            vec![number::whole(digits).filter(|n: &u32| *n < POCKETS && n.to_string() == digits)?]
        }
    })
}

impl RouletteState {
    fn owed_at(&self, pocket: u32) -> Owed {
        match &self.returns {
            Ok(returns) => returns.get(pocket as usize).copied().map(Due::certain).into(),
            Err(why) => Owed::Unknown(*why),
        }
    }
}

impl State for RouletteState {
    fn chance(&self) -> f64 {
        1.0 / f64::from(POCKETS)
    }

    fn leverage(&self) -> f64 {
        if self.owed().multiplier() > Some(0.0) { self.leverage } else { 0.0 }
    }

    fn compare(&self, dealer: &BetDealer) -> Result<Comparison, Unchecked> {
        let pocket = dealer.deal(&Roulette { pockets: POCKETS })[0];
        Ok(Comparison::new(self.result == pocket, self.result, pocket).owing(self.owed_at(pocket)))
    }

    fn owed(&self) -> Owed {
        self.owed_at(self.result)
    }

    fn odds(&self) -> Option<Odds> {
        let returns = self.returns.as_ref().ok()?;
        Some(Odds::table(returns.iter().map(|&pays| (1.0 / f64::from(POCKETS), pays))))
    }

    fn sample(&self) -> Option<Sample> {
        Sample::new(Source::Roulette, &[self.result])
    }
}
