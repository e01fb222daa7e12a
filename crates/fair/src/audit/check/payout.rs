//! Whether a bet was paid what it was owed, allowing for the rounding in archives.

use crate::Unconfirmed;
use crate::audit::PayoutCheck;
use crate::game::Due;
use crate::number::{decimal_places, has_six_digits, is_rounding_of};

/// Archives keep multipliers as 32-bit floats, which are good to about one part in ten million.
const RELATIVE_SLACK: f64 = 5e-7;
/// The site counts money in eight decimals.
const SMALLEST_COIN: f64 = 1e-8;
/// Tools that save JSON again keep at least six decimals, or six digits.
const FEWEST_DECIMALS: i32 = 6;
/// What rounding a stake, a multiplier and a payout to six digits can add up to.
const SIX_DIGIT_SLACK: f64 = 1.5e-5;

/// What the rules give for a bet.
#[derive(Clone, Copy)]
pub(in crate::audit) enum Owed {
    Due(Due),
    Unknown(PayoutCheck),
}

impl From<Option<Due>> for Owed {
    fn from(due: Option<Due>) -> Self {
        due.map_or(Self::Unknown(PayoutCheck::NotRecorded), Self::Due)
    }
}

/// The money fields of a record.
#[derive(Clone, Copy)]
pub(in crate::audit) struct Money {
    pub stake: Option<f64>,
    pub paid: Option<f64>,
    pub multiplier: Option<f64>,
}

/// The check of one payout.
pub(in crate::audit) struct Settlement {
    pub check: PayoutCheck,
    /// The amount that was due, if it is known.
    pub due: Option<f64>,
    /// The two payouts, if they differ.
    pub products: Option<Products>,
}

/// A recorded payout and the one that is due, each as `multiplier x stake = amount`.
pub(in crate::audit) struct Products {
    pub recorded: String,
    pub due: String,
}

impl Settlement {
    fn plain(check: PayoutCheck, due: Option<f64>) -> Self {
        Self { check, due, products: None }
    }
}

impl Money {
    pub(in crate::audit) fn check(self, owed: Owed) -> Settlement {
        let payment = match (self.stake, self.paid) {
            // A promotion's bet can win money with no stake, and nothing says what was due.
            (Some(stake), Some(paid)) if stake > 0.0 || paid == 0.0 => {
                Payment { stake, paid, multiplier: self.multiplier }
            }
            _ => return Settlement::plain(PayoutCheck::NotRecorded, None),
        };
        match owed {
            Owed::Due(due) => payment.against(due),
            Owed::Unknown(why) => payment.against_itself(why),
        }
    }
}

#[derive(Clone, Copy)]
struct Payment {
    stake: f64,
    paid: f64,
    multiplier: Option<f64>,
}

impl Payment {
    fn against(self, due: Due) -> Settlement {
        let is_stated = self.multiplier.is_none_or(|own| is_same_multiplier(own, due.multiplier));
        let contradicted = self.contradicted_multiplier();
        match (due.doubt, contradicted) {
            (Some(Unconfirmed::Tie), None) => Settlement::plain(PayoutCheck::Tie, Some(self.paid)),
            _ if is_stated && self.pays(due.multiplier) => {
                Settlement::plain(PayoutCheck::Verified, Some(self.paid))
            }
            _ if is_stated && self.pays_roughly(due.multiplier) => {
                Settlement::plain(PayoutCheck::Rounded, Some(self.paid))
            }
            (None, _) => self.differing(PayoutCheck::Mismatched, due.multiplier),
            // The record confirms the table, so only the amount is out of step.
            (Some(Unconfirmed::Table), _) if self.multiplier == Some(due.multiplier) => {
                self.differing(PayoutCheck::Mismatched, due.multiplier)
            }
            // Whichever rule is the true one, the record's own multiplier says what was owed.
            (Some(_), Some(own)) if !self.pays(due.multiplier) || self.paid == 0.0 => {
                self.differing(PayoutCheck::Mismatched, own)
            }
            (Some(_), _) => self.differing(PayoutCheck::UnconfirmedTable, due.multiplier),
        }
    }

    /// With the rules unknown, more than the multiplier gives may be a refund or a prize.
    fn against_itself(self, why: PayoutCheck) -> Settlement {
        match self.contradicted_multiplier().filter(|own| self.paid < self.stake * own) {
            Some(own) => self.differing(PayoutCheck::Mismatched, own),
            None => Settlement::plain(why, None),
        }
    }

    /// The record's own multiplier, if the amount is not what it gives.
    fn contradicted_multiplier(self) -> Option<f64> {
        self.multiplier.filter(|&own| {
            !self.pays(own)
                && !self.pays_roughly(own)
                && !is_rounding_of(own, self.paid / self.stake)
        })
    }

    /// Whether the amount is right, at the precision that the record has.
    fn pays(self, multiplier: f64) -> bool {
        let due = self.stake * multiplier;
        let off = (self.paid - due).abs() - due * RELATIVE_SLACK;
        if off <= SMALLEST_COIN {
            return true;
        }
        let figures = [self.stake, self.paid, self.multiplier.unwrap_or_default()];
        let places = figures.map(decimal_places).into_iter().fold(FEWEST_DECIMALS, i32::max);
        // The stake may have been rounded too, and its error grows with the multiplier.
        let by_places = 10_f64.powi(-places) * (1.0 + multiplier + self.stake) / 2.0;
        (places < 8 && off <= by_places && (self.paid > 0.0 || due < 10_f64.powi(-places)))
            || (figures.into_iter().all(has_six_digits) && off <= due * SIX_DIGIT_SLACK)
    }

    /// Whether the amount is the right one cut to cents, as a currency with no smaller coin has it.
    fn pays_roughly(self, multiplier: f64) -> bool {
        let is_in_cents = |amount: f64| amount > 0.0 && decimal_places(amount) <= 2;
        is_in_cents(self.stake)
            && is_in_cents(self.paid)
            && is_rounding_of(self.paid, self.stake * multiplier)
    }

    fn differing(self, check: PayoutCheck, owed: f64) -> Settlement {
        let (Self { stake, paid, multiplier }, due) = (self, self.stake * owed);
        let recorded = product(multiplier.unwrap_or(paid / stake), stake, paid);
        let products = Some(Products { recorded, due: product(owed, stake, due) });
        Settlement { check, due: Some(due), products }
    }
}

pub(super) fn is_same_multiplier(recorded: f64, due: f64) -> bool {
    let off = (recorded - due).abs();
    off <= due * RELATIVE_SLACK
        || is_rounding_of(recorded, due)
        || (has_six_digits(recorded) && off <= due * SIX_DIGIT_SLACK)
}

fn product(multiplier: f64, stake: f64, amount: f64) -> String {
    format!("{} x {} = {}", short(multiplier), short(stake), short(amount))
}

/// Drops the noise in the last digits of a product.
fn short(number: f64) -> f64 {
    format!("{number:.9e}").parse().unwrap_or(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(stake: f64, paid: f64, multiplier: f64, due: Due) -> PayoutCheck {
        let money = Money { stake: Some(stake), paid: Some(paid), multiplier: Some(multiplier) };
        money.check(Owed::Due(due)).check
    }

    #[test]
    fn rounding_is_no_mismatch_but_a_hundredth_of_a_percent_is() {
        let due = Due::certain(0.99 * 25.0 / 21.0);
        assert_eq!(check(0.0012756, 0.00150339, 1.1785715, due), PayoutCheck::Verified);
        assert_eq!(check(0.001276, 0.001503, 1.178572, due), PayoutCheck::Verified);
        assert_eq!(check(1234.57, 1455.03, 1.17857, due), PayoutCheck::Verified);
        assert_eq!(check(0.0, 0.0, 1.1785715, due), PayoutCheck::Verified);
        assert_eq!(check(1.0, 1.17, 1.1785715, due), PayoutCheck::Rounded);
        assert_eq!(check(1.0, 1.17845, 1.1785715, due), PayoutCheck::Mismatched);
        assert_eq!(check(0.0, 0.0, 1.17845, due), PayoutCheck::Mismatched);
    }

    #[test]
    fn no_stake_is_so_small_that_its_win_may_go_unpaid() {
        for stake in [1e-8, 1e-6, 0.01] {
            assert_eq!(check(stake, 0.0, 2.0, Due::certain(2.0)), PayoutCheck::Mismatched);
        }
    }

    #[test]
    fn an_unconfirmed_table_accuses_nobody_unless_the_record_contradicts_itself() {
        let due = Due::by_unconfirmed_table(1.6);
        assert_eq!(check(2.0, 3.2, 1.6, due), PayoutCheck::Verified);
        assert_eq!(check(2.0, 3.0, 1.5, due), PayoutCheck::UnconfirmedTable);
        assert_eq!(check(2.0, 3.0, 1.6, due), PayoutCheck::Mismatched);
        assert_eq!(check(2.0, 3.195, 1.6, due), PayoutCheck::Mismatched);
    }
}
