//! A bound on the chance of so large a loss, which holds however the player staked and stopped.
//!
//! For any weight w, `exp(w * shortfall - cumulant(w))` averages 1 in a fair game, bet after bet,
//! whatever each stake owes to the bets before it. So by Ville's inequality it ever reaches N with
//! a chance of at most 1 / N. This catches a game that cheats only on large stakes.

use crate::audit::Bet;
use crate::audit::odds::Odds;

/// Weights are the powers of two in this range, which is fixed before any bet is seen and covers
/// stakes of every currency. Picking the best one afterwards costs a factor of their number.
const POWERS: std::ops::Range<i32> = -32..32;

/// Takes the bets of one currency.
pub(super) fn chance_bound(bets: &[&Bet]) -> f64 {
    let shortfall: f64 =
        gambles(bets).map(|(odds, (stake, paid))| stake * odds.mean() - paid).sum();
    if shortfall <= 0.0 {
        return 1.0;
    }
    // The evidence is concave in the weight, so a bisection finds where it stops rising.
    let (mut low, mut high) = (POWERS.start, POWERS.end - 1);
    while low < high {
        let middle = (low + high).div_euclid(2);
        if evidence(bets, shortfall, middle + 1) > evidence(bets, shortfall, middle) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    (POWERS.len() as f64 * (-evidence(bets, shortfall, low)).exp()).min(1.0)
}

fn evidence(bets: &[&Bet], shortfall: f64, power: i32) -> f64 {
    let weight = 2_f64.powi(power);
    let cumulants =
        gambles(bets).map(|(odds, (stake, _))| odds.cumulant_of_shortfall(weight * stake));
    weight * shortfall - cumulants.sum::<f64>()
}

/// Each bet's odds, stake and payout.
fn gambles<'a>(bets: &[&'a Bet]) -> impl Iterator<Item = (&'a Odds, (f64, f64))> {
    bets.iter().filter_map(|bet| bet.odds.as_deref().zip(bet.amounts()))
}
