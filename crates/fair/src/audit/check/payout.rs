//! Whether a bet was paid what it was owed, allowing for the rounding in archives.

use crate::Unconfirmed;
use crate::audit::PayoutCheck;
use crate::game::Due;

/// Archives keep multipliers as 32-bit floats, which are good to about one part in ten million.
const RELATIVE_SLACK: f64 = 5e-7;
/// The site counts money in eight decimals.
const SMALLEST_COIN: f64 = 1e-8;

/// What the rules give for a bet.
pub(super) enum Owed {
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

/// A wrong payout and the right one, each as `multiplier x stake = amount`.
pub(super) struct WrongPayout {
    pub recorded: String,
    pub due: String,
}

impl Money {
    pub(super) fn check(self, owed: Owed) -> Result<PayoutCheck, WrongPayout> {
        let due = match owed {
            Owed::Due(due) => due,
            Owed::Unknown(why) => return Ok(why),
        };
        let (Some(stake), Some(paid)) = (self.stake, self.paid) else {
            return Ok(PayoutCheck::NotRecorded);
        };
        let pays = |multiplier: f64| is_close(paid, stake * multiplier, SMALLEST_COIN);
        let recorded = self.multiplier.unwrap_or(due.multiplier);
        let is_right = pays(due.multiplier) && is_close(recorded, due.multiplier, 0.0);
        // Whichever table is the true one, the record's own multiplier says what was owed.
        let fits_no_table = self.multiplier.is_some() && !pays(recorded) && !pays(due.multiplier);

        let owed = match due.doubt {
            Some(Unconfirmed::Tie) => return Ok(PayoutCheck::Tie),
            _ if is_right => return Ok(PayoutCheck::Verified),
            Some(Unconfirmed::Table) if fits_no_table => recorded,
            Some(Unconfirmed::Table) => return Ok(PayoutCheck::UnconfirmedTable),
            None => due.multiplier,
        };
        Err(WrongPayout {
            recorded: product(recorded, stake, paid),
            due: product(owed, stake, stake * owed),
        })
    }
}

fn is_close(recorded: f64, due: f64, absolute_slack: f64) -> bool {
    (recorded - due).abs() <= due.abs() * RELATIVE_SLACK + absolute_slack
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
        money.check(Owed::Due(due)).unwrap_or(PayoutCheck::Mismatched)
    }

    #[test]
    fn rounding_is_no_mismatch_but_a_hundredth_of_a_percent_is() {
        let due = Due::certain(0.99 * 25.0 / 21.0);
        assert_eq!(check(0.0012756, 0.00150339, 1.1785715, due), PayoutCheck::Verified);
        assert_eq!(check(0.0, 0.0, 1.1785715, due), PayoutCheck::Verified);
        assert_eq!(check(1.0, 1.17845, 1.1785715, due), PayoutCheck::Mismatched);
        assert_eq!(check(0.0, 0.0, 1.17845, due), PayoutCheck::Mismatched);
    }

    #[test]
    fn an_unconfirmed_table_accuses_nobody_unless_the_record_contradicts_itself() {
        let due = Due { multiplier: 1.6, doubt: Some(Unconfirmed::Table) };
        assert_eq!(check(2.0, 3.2, 1.6, due), PayoutCheck::Verified);
        assert_eq!(check(2.0, 3.0, 1.5, due), PayoutCheck::UnconfirmedTable);
        assert_eq!(check(2.0, 3.0, 1.6, due), PayoutCheck::Mismatched);
    }
}
