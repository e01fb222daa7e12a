//! Games whose result is one number: dice, limbo and wheel, and the cash-outs of crash and slide.

use serde::Deserialize;
use serde_json::Value;

use super::{Dealer, Finding, Owed, State, Unchecked, parse, with_risk};
use crate::audit::PayoutCheck;
use crate::audit::luck::{Sample, Source};
use crate::audit::odds::Odds;
use crate::game::dice::{self, Dice, Wager};
use crate::game::limbo::{self, Limbo};
use crate::game::wheel::Wheel;
use crate::game::{Due, Rules};
use crate::number::{has_six_digits, is_rounding_of};
use crate::{Formula, Setting, Settings};

#[derive(Deserialize)]
pub(super) struct DiceState {
    result: f64,
    target: Option<f64>,
    condition: Option<String>,
}

impl DiceState {
    fn rules(&self) -> Dice {
        let target = self.target.filter(|&target| target > 0.0 && target < 100.0);
        let wager = match (self.condition.as_deref(), target) {
            (Some("above"), Some(target)) => Some(Wager::Above(target)),
            (Some("below"), Some(target)) => Some(Wager::Below(target)),
            _ => None,
        };
        Dice { wager }
    }

    /// Archives hold rolls such as 25.060000000000002.
    fn hundredths(&self) -> Option<u32> {
        (0.0..=100.0).contains(&self.result).then(|| (self.result * 100.0).round() as u32)
    }
}

impl State for DiceState {
    fn compare(&self, dealer: &Dealer) -> Result<Finding, Unchecked> {
        let rules = self.rules();
        let values = dealer.deal(&rules);
        let agrees = self.hundredths() == Some(values[0]);
        let recorded = format!("{:.2}", self.result);
        Ok(Finding::new(agrees, recorded, rules.outcome(&values)).owing(rules.payout(&values)))
    }

    fn owed(&self) -> Owed {
        self.hundredths().and_then(|roll| self.rules().payout(&[roll])).into()
    }

    fn odds(&self) -> Option<Odds> {
        self.rules().wager.map(|wager| Odds::all_or_nothing(wager.chance(), wager.multiplier()))
    }

    fn sample(&self) -> Option<Sample> {
        Sample::new(Source::Dice, &[dice::band(self.hundredths()?)])
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LimboState {
    result: f64,
    multiplier_target: Option<f64>,
}

impl LimboState {
    fn target(&self) -> Option<f64> {
        self.multiplier_target.filter(|&target| target > 1.0 && target <= 1e9)
    }

    /// Archives hold the raw figure. One that was cut to 32 bits or to fewer digits is no accusation.
    fn is_result(&self, raw: f64) -> bool {
        self.result as f32 == raw as f32
            || is_rounding_of(self.result, raw)
            || is_rounding_of(self.result, limbo::floor_to_cents(raw))
            || (has_six_digits(self.result) && (self.result / raw - 1.0).abs() <= 5e-6)
    }
}

impl State for LimboState {
    /// It is unknown when the formula changed, so a result that any of them gives is accepted.
    fn compare(&self, dealer: &Dealer) -> Result<Finding, Unchecked> {
        let mut rules = Limbo { formula: Formula::Live, target: self.target() };
        let values = dealer.deal(&rules);
        let fitting = Formula::ALL.iter().find(|formula| self.is_result(formula.raw(values[0])));
        rules.formula = fitting.copied().unwrap_or(Formula::Live);

        let recomputed = format!("{} ({})", rules.formula.raw(values[0]), rules.formula);
        Ok(Finding::new(fitting.is_some(), self.result, recomputed).owing(rules.payout(&values)))
    }

    fn owed(&self) -> Owed {
        let target = self.target().filter(|_| self.result >= 1.0);
        target.map(|target| limbo::due(self.result, target)).into()
    }

    fn odds(&self) -> Option<Odds> {
        self.target().map(|target| Odds::all_or_nothing(limbo::chance_of_reaching(target), target))
    }

    fn sample(&self) -> Option<Sample> {
        Sample::new(Source::Limbo, &[limbo::band(self.result) as u32])
    }
}

struct WheelState {
    rules: Wheel,
    segments: u32,
    result: u32,
}

pub(super) fn wheel(state: &Value) -> Result<Box<dyn State>, Unchecked> {
    #[derive(Deserialize)]
    struct Fields {
        result: u32,
        segments: u32,
        risk: Option<String>,
    }
    let Fields { result, segments, risk } = parse(state)?;
    let rules = with_risk(Settings::default().with(Setting::Segments, segments), risk, Wheel::new)?;
    Ok(Box::new(WheelState { rules, segments, result }))
}

impl State for WheelState {
    fn compare(&self, dealer: &Dealer) -> Result<Finding, Unchecked> {
        let values = dealer.deal(&self.rules);
        let finding = Finding::new(self.result == values[0], self.result, values[0]);
        Ok(finding.owing(self.rules.payout(&values)))
    }

    fn owed(&self) -> Owed {
        (self.result < self.segments).then(|| self.rules.payout(&[self.result])).flatten().into()
    }

    fn odds(&self) -> Option<Odds> {
        let prizes: Option<Vec<f64>> = (0..self.segments).map(|i| self.rules.pays(i)).collect();
        Some(Odds::table(prizes?.into_iter().map(|pays| (1.0 / f64::from(self.segments), pays))))
    }

    fn sample(&self) -> Option<Sample> {
        Sample::new(Source::Wheel { segments: self.segments as u8 }, &[self.result])
    }
}

/// What a crash or slide record says of its own ending. It does not hold the round's multiplier.
pub(in crate::audit) fn cash_out(record: &Value) -> Owed {
    match (record["result"].as_str(), record["cashoutAt"].as_f64()) {
        (Some("busted"), _) => Owed::Due(Due::by_unconfirmed_table(0.0)),
        (Some("autocashout"), Some(target @ 1.0..1e12)) => {
            Owed::Due(Due::by_unconfirmed_table(target))
        }
        _ => Owed::Unknown(PayoutCheck::NotCovered),
    }
}
