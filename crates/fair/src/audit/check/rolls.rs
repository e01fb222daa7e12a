//! Games whose result is one number: dice, limbo and wheel, and the cash-outs of crash and slide.

use serde::Deserialize;
use serde_json_borrow::Value;

use super::{BetDealer, Comparison, Owed, State, Unchecked, parse, with_risk};
use crate::audit::luck::{Sample, Source};
use crate::audit::odds::Odds;
use crate::audit::{PayoutCheck, Reason};
use crate::game::curve::{Curve, floor_to_cents};
use crate::game::dice::{Dice, Rolls, Wager};
use crate::game::limbo::{self, Limbo};
use crate::game::wheel::Wheel;
use crate::game::{Due, Rules};
use crate::number::{is_rounding_of, significant_digits};
use crate::scheme::Scheme;
use crate::{Game, Setting, Settings};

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
        Dice { rolls: Rolls::USUAL, wager }
    }

    /// Archives hold rolls such as 25.060000000000002.
    fn hundredths(&self) -> Option<u32> {
        (0.0..=100.0).contains(&self.result).then(|| (self.result * 100.0).round() as u32)
    }
}

impl State for DiceState {
    fn chance(&self) -> f64 {
        1e-4
    }

    fn figure(&self) -> Option<f64> {
        Some(self.result)
    }

    fn compare(&self, dealer: &BetDealer) -> Result<Comparison, Unchecked> {
        let rules = self.rules();
        let values = dealer.deal(&rules);
        let agrees = self.hundredths() == Some(values[0]);
        let recorded = format!("{:.2}", self.result);
        Ok(Comparison::new(agrees, recorded, rules.outcome(&values)).owing(rules.payout(&values)))
    }

    fn owed(&self) -> Owed {
        self.hundredths().and_then(|roll| self.rules().payout(&[roll])).into()
    }

    fn odds(&self) -> Option<Odds> {
        self.rules().wager.map(|wager| Odds::all_or_nothing(wager.chance(), wager.multiplier()))
    }

    fn sample(&self) -> Option<Sample> {
        Sample::new(Source::Dice, &[Rolls::USUAL.band(self.hundredths()?)])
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
        let decimals = || significant_digits(self.result).max(3) as usize - 1;
        self.result as f32 == raw as f32
            || is_rounding_of(self.result, raw)
            || is_rounding_of(self.result, floor_to_cents(raw))
            || format!("{raw:.*e}", decimals()).parse() == Ok(self.result)
    }
}

impl State for LimboState {
    /// It is unknown when the formula changed, so a result that any of them gives is accepted.
    fn compare(&self, dealer: &BetDealer) -> Result<Comparison, Unchecked> {
        let values = dealer.deal(&Limbo { curve: Curve::STAKE, target: None });
        let formulas = Scheme::all(Game::Limbo).filter(|scheme| scheme.has_payouts());
        let mut formulas = formulas.filter_map(|scheme| scheme.formula.zip(scheme.shape.curve()));
        let fitting = formulas.find(|(_, curve)| self.is_result(curve.raw(&values)));
        let (formula, curve) = fitting.unwrap_or(("live", Curve::STAKE));

        let recomputed = format!("{} ({formula})", curve.raw(&values));
        let due = Limbo { curve, target: self.target() }.payout(&values);
        Ok(Comparison::new(fitting.is_some(), self.result, recomputed).owing(due))
    }

    /// Fewer than one result in fifty is the same to the cent, and one in a hundred is exactly 1.
    fn chance(&self) -> f64 {
        if (self.result * 100.0).fract() == 0.0 || self.result < 1.01 { 0.02 } else { 1e-3 }
    }

    fn figure(&self) -> Option<f64> {
        Some(self.result)
    }

    fn leverage(&self) -> f64 {
        if self.target().is_some_and(|target| self.result >= target) { 0.5 } else { 0.0 }
    }

    fn owed(&self) -> Owed {
        let target = self.target().filter(|_| self.result >= 1.0);
        target.map(|target| limbo::due(self.result, target)).into()
    }

    fn odds(&self) -> Option<Odds> {
        self.target()
            .map(|target| Odds::all_or_nothing(Curve::STAKE.chance_of_reaching(target), target))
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
    fn compare(&self, dealer: &BetDealer) -> Result<Comparison, Unchecked> {
        let values = dealer.deal(&self.rules);
        let comparison = Comparison::new(self.result == values[0], self.result, values[0]);
        Ok(comparison.owing(self.rules.payout(&values)))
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
struct CashOut {
    ending: Option<String>,
    target: Option<f64>,
    curve: Option<Curve>,
}

pub(in crate::audit) fn cash_out(game: &str, record: &Value) -> Box<dyn State> {
    let scheme = game.parse().and_then(|game| Scheme::of(None, game));
    Box::new(CashOut {
        ending: record.get("result").as_str().map(str::to_owned),
        target: record.get("cashoutAt").as_f64().filter(|target| (1.0..1e12).contains(target)),
        curve: scheme.ok().and_then(|scheme| scheme.shape.curve()),
    })
}

impl State for CashOut {
    fn check_provable(&self, _: bool) -> Result<(), Unchecked> {
        Err(Reason::ChainGame.into())
    }

    fn compare(&self, _: &BetDealer) -> Result<Comparison, Unchecked> {
        Err(Reason::ChainGame.into())
    }

    fn owed(&self) -> Owed {
        match (self.ending.as_deref(), self.target) {
            (Some("busted"), _) => Owed::Due(Due::by_unconfirmed_table(0.0)),
            (Some("autocashout"), Some(target)) => Owed::Due(Due::by_unconfirmed_table(target)),
            _ => Owed::Unknown(PayoutCheck::NotCovered),
        }
    }

    fn odds(&self) -> Option<Odds> {
        let target = self.target.filter(|&target| target > 1.0 && self.ending.is_some())?;
        Some(Odds::all_or_nothing(self.curve?.chance_of_reaching(target), target))
    }

    fn is_cashed_out_by_hand(&self) -> bool {
        self.ending.as_deref().is_some_and(|ending| !["busted", "autocashout"].contains(&ending))
    }
}
