//! A bound on the chance of so large a loss, which holds however the player staked and stopped.
//!
//! For any weight w, `exp(w * shortfall - cumulant(w))` averages 1 in a fair game, bet after bet,
//! whatever each stake owes to the bets before it. So by Ville's inequality it ever reaches N with
//! a chance of at most 1 / N. This catches a game that cheats only on large stakes.

use crate::audit::odds::Odds;

/// Weights are the powers of two in this range, which is fixed before any bet is seen and covers
/// stakes of every currency. Picking the best one afterwards costs a factor of their number.
const POWERS: std::ops::Range<i32> = -32..32;

pub(super) struct Gamble<'a> {
    pub odds: &'a Odds,
    pub stake: f64,
    pub returned: f64,
}

pub(super) fn chance_bound(gambles: &[Gamble]) -> f64 {
    let shortfall: f64 = gambles.iter().map(|g| g.stake * g.odds.mean() - g.returned).sum();
    if shortfall <= 0.0 {
        return 1.0;
    }
    // The evidence is concave in the weight, so a bisection finds where it stops rising.
    let (mut low, mut high) = (POWERS.start, POWERS.end - 1);
    while low < high {
        let middle = (low + high).div_euclid(2);
        if evidence(gambles, shortfall, middle + 1) > evidence(gambles, shortfall, middle) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    (POWERS.len() as f64 * (-evidence(gambles, shortfall, low)).exp()).min(1.0)
}

fn evidence(gambles: &[Gamble], shortfall: f64, power: i32) -> f64 {
    let weight = 2_f64.powi(power);
    let cumulant = |gamble: &Gamble| gamble.odds.cumulant_of_shortfall(weight * gamble.stake);
    weight * shortfall - gambles.iter().map(cumulant).sum::<f64>()
}
