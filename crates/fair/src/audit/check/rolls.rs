//! Games whose result is one number: dice, limbo, roulette and wheel.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{Dealer, Finding, Owed, Unchecked, parse};
use crate::audit::PayoutCheck;
use crate::game::dice::{self, Dice, Wager};
use crate::game::limbo::{Limbo, floor_to_cents};
use crate::game::roulette::{self, Roulette};
use crate::game::wheel::Wheel;
use crate::game::{Due, Rules};
use crate::{Formula, Setting, Settings, number};

pub(super) fn dice(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    struct State {
        result: f64,
        target: Option<f64>,
        condition: Option<String>,
    }
    let State { result, target, condition } = parse(state)?;
    let wager = match (condition.as_deref(), target.filter(|&t| t > 0.0 && t < 100.0)) {
        (Some("above"), Some(target)) => Some(Wager::Above(target)),
        (Some("below"), Some(target)) => Some(Wager::Below(target)),
        _ => None,
    };
    let rules = Dice { wager };
    let values = dealer.deal(&rules);
    // Archives hold rolls such as 25.060000000000002.
    let agrees = (result - dice::roll(&values)).abs() < 0.005;
    let finding = Finding::new(agrees, format_args!("{result:.2}"), rules.outcome(&values));
    Ok(finding.owing(rules.payout(&values)))
}

/// It is unknown when the formula changed, so a result that any of them gives is accepted.
pub(super) fn limbo(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct State {
        result: f64,
        multiplier_target: Option<f64>,
    }
    let State { result, multiplier_target } = parse(state)?;
    let mut rules = Limbo { formula: Formula::Live, target: multiplier_target };
    let values = dealer.deal(&rules);
    let fitting =
        Formula::ALL.iter().find(|formula| is_limbo_result(result, formula.raw(values[0])));
    rules.formula = fitting.copied().unwrap_or(Formula::Live);

    let recomputed = format!("{} ({})", rules.formula.raw(values[0]), rules.formula);
    Ok(Finding::new(fitting.is_some(), result, recomputed).owing(rules.payout(&values)))
}

/// Archives hold the raw figure. One that was cut to 32 bits or to cents is no accusation.
fn is_limbo_result(recorded: f64, raw: f64) -> bool {
    let cents = [floor_to_cents(raw), floor_to_cents(raw + 1e-9), (raw * 100.0).round() / 100.0];
    recorded as f32 == raw as f32 || cents.iter().chain([&raw]).any(|c| (recorded - c).abs() < 1e-8)
}

pub(super) fn wheel(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    struct State {
        result: u32,
        segments: u32,
        risk: Option<String>,
    }
    let State { result, segments, risk } = parse(state)?;
    let settings = Settings::default().with(Setting::Segments, segments);
    let rules = super::with_risk(settings, risk, Wheel::new)?;
    let values = dealer.deal(&rules);
    Ok(Finding::new(result == values[0], result, values[0]).owing(rules.payout(&values)))
}

pub(super) fn roulette(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    struct State {
        result: u32,
        /// `numbers`, `colors`, `ranges` and whichever other lists of chips there are.
        #[serde(flatten)]
        lists: BTreeMap<String, Value>,
    }
    let State { result, lists } = parse(state)?;
    let pocket = dealer.deal(&Roulette)[0];
    let chips = lists.values().filter_map(Value::as_array).flatten();
    Ok(Finding::new(result == pocket, result, pocket).owing(roulette_owed(chips, pocket)))
}

fn roulette_owed<'a>(chips: impl Iterator<Item = &'a Value>, pocket: u32) -> Owed {
    let wins = roulette::wins(pocket);
    let (mut staked, mut returned) = (0.0, 0.0);
    for chip in chips {
        let bet = chip["value"].as_str().and_then(roulette_bet);
        let (Some(bet), Some(amount)) = (bet, chip["amount"].as_f64()) else {
            return Owed::Unknown(PayoutCheck::UnknownBet);
        };
        staked += amount;
        returned += wins.iter().find(|win| win.bet == bet).map_or(0.0, |win| amount * win.payout);
    }
    (staked > 0.0).then(|| Due::certain(returned / staked)).into()
}

/// Our name for a bet, if the archive's name has one of the three forms that have been seen.
fn roulette_bet(name: &str) -> Option<String> {
    let bet = match name {
        "colorRed" => "red",
        "colorBlack" => "black",
        "range0112" => "1-12",
        "range1324" => "13-24",
        "range2536" => "25-36",
        "range0118" => "1-18",
        "range1936" => "19-36",
        _ => {
            let digits = name.strip_prefix("number")?;
            number::whole(digits).filter(|n: &u32| *n <= 36 && n.to_string() == digits)?;
            digits
        }
    };
    Some(bet.to_owned())
}
