//! Dice: a roll from 0.00 to 100.00, and a bet that it is above or below a target.

use super::rules::starting_with;
use super::{Definition, Due, Figure, Finder, Measure, Outcome, Rules, Spread, Unconfirmed};
use crate::draw::Draw;
use crate::setting::Field;
use crate::{Error, Setting, Settings, number};

/// Rolls are counted in hundredths.
const ROLLS: u32 = 10_001;
const BAND: u32 = 500;

const CONDITION: Field = Field::names(Setting::Condition, &["above", "below"]);
const TARGET: Field = Field::decimal(Setting::Target, 0.01, 99.99);

pub(super) const DICE: Definition = Definition {
    fields: &[CONDITION, TARGET],
    example: "71.50",
    build: |settings| Ok(Box::new(Dice { wager: wager(settings)? })),
};

pub(crate) struct Dice {
    pub wager: Option<Wager>,
}

#[derive(Clone, Copy)]
pub(crate) enum Wager {
    Above(f64),
    Below(f64),
}

fn wager(settings: &Settings) -> Result<Option<Wager>, Error> {
    match (CONDITION.optional(settings)?, TARGET.optional_decimal(settings)?) {
        (None, None) => Ok(None),
        (Some(0), Some(target)) => Ok(Some(Wager::Above(target))),
        (Some(_), Some(target)) => Ok(Some(Wager::Below(target))),
        (None, Some(_)) => Err(Error::MissingSetting { setting: Setting::Condition }),
        (Some(_), None) => Err(Error::MissingSetting { setting: Setting::Target }),
    }
}

pub(crate) fn roll(values: &[u32]) -> f64 {
    f64::from(values[0]) / 100.0
}

impl Rules for Dice {
    fn draws(&self) -> Vec<Draw> {
        vec![Draw::Pick(ROLLS)]
    }

    fn outcome(&self, values: &[u32]) -> Outcome {
        Outcome::Dice { roll: roll(values) }
    }

    fn finder(&self, result: &str) -> Option<Finder> {
        let roll = number::decimal(result).ok().filter(|&roll| roll <= 100.0)?;
        starting_with(vec![(roll * 100.0).round() as u32], 1)
    }

    fn spread(&self) -> Spread {
        let last = ROLLS / BAND - 1;
        let bands = (0..=last).map(|band| {
            // The last band also holds 100.00.
            let rolls = BAND + u32::from(band == last);
            let name = format!("{}-{}", band * BAND / 100, (band + 1) * BAND / 100);
            (name, f64::from(rolls) / f64::from(ROLLS))
        });
        Spread::of_results(bands, move |values| (values[0] / BAND).min(last) as usize)
    }

    fn payout(&self, values: &[u32]) -> Option<Due> {
        let (margin, chance) = match self.wager? {
            Wager::Above(target) => (roll(values) - target, 100.0 - target),
            Wager::Below(target) => (target - roll(values), target),
        };
        // A recorded target can be a rounding error away from its hundredth.
        Some(if margin.abs() < 1e-5 {
            Due { multiplier: 0.0, doubt: Some(Unconfirmed::Tie) }
        } else {
            Due::certain(if margin > 0.0 { 99.0 / chance } else { 0.0 })
        })
    }

    fn measure(&self) -> Option<Measure> {
        Some(Measure::new(Figure::Roll, roll))
    }
}
