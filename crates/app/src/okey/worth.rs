//! What a number of card sets is worth if they are played.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal};
use ts_rs::TS;

/// The chance left out at each end of the likely range.
const TAIL: f64 = 0.05;

/// Past this many different totals, or this many sets, the normal curve stands in for their sum.
const MAX_TOTALS: usize = 20_000;
const MAX_SUMMED_SETS: u32 = 200;

/// Totals that are less likely than this move no figure that is shown.
const NEGLIGIBLE: f64 = 1e-9;

/// An amount of Yang and its chance.
pub type Outcome = (f64, f64);

/// Card sets played with best play, against the same sets sold. Amounts are Yang, after fees.
#[derive(Debug, Serialize, TS)]
pub struct Worth {
    /// What one set brings on average.
    played: f64,
    sets: u32,
    /// At least nine times in ten, all the sets together bring from `low` to `high`.
    low: f64,
    high: f64,
    sale: Option<Sale>,
}

#[derive(Debug, Serialize, TS)]
struct Sale {
    /// Of one set.
    price: f64,
    /// The chance that playing all the sets brings more than selling them.
    beaten: f64,
}

impl Worth {
    /// `game` has what one game may bring, after its fee.
    pub fn new(game: &[Outcome], sets: u32, set_price: Option<f64>) -> Self {
        let total = Total::of(game, sets);
        let sale = |price: f64| Sale { price, beaten: total.chance_above(price * f64::from(sets)) };
        Self {
            played: mean(game),
            sets,
            low: total.quantile(TAIL),
            high: total.quantile(1.0 - TAIL),
            sale: set_price.map(sale),
        }
    }
}

/// What several games bring together.
enum Total {
    /// Every amount, rising.
    Listed(Vec<Outcome>),
    Curve(Normal),
}

impl Total {
    fn of(game: &[Outcome], sets: u32) -> Self {
        if let Some(totals) = sum_of(game, sets) {
            return Self::Listed(totals);
        }
        let (mean, count) = (mean(game), f64::from(sets));
        let variance: f64 = game.iter().map(|(yang, chance)| chance * (yang - mean).powi(2)).sum();
        // There is no curve if every chest is worth the same.
        Normal::new(count * mean, (count * variance).sqrt())
            .map_or_else(|_| Self::Listed(vec![(count * mean, 1.0)]), Self::Curve)
    }

    fn quantile(&self, share: f64) -> f64 {
        let totals = match self {
            Self::Listed(totals) => totals,
            Self::Curve(curve) => return curve.inverse_cdf(share),
        };
        let mut so_far = 0.0;
        let reached = totals.iter().find(|(_, chance)| {
            so_far += chance;
            so_far >= share
        });
        reached.or(totals.last()).map_or(0.0, |&(yang, _)| yang)
    }

    fn chance_above(&self, amount: f64) -> f64 {
        match self {
            Self::Listed(totals) => {
                totals.iter().filter(|(yang, _)| *yang > amount).map(|(_, chance)| chance).sum()
            }
            Self::Curve(curve) => curve.sf(amount),
        }
    }
}

fn mean(game: &[Outcome]) -> f64 {
    game.iter().map(|(yang, chance)| yang * chance).sum()
}

/// Every total of `sets` games, unless they are too many to list.
fn sum_of(game: &[Outcome], sets: u32) -> Option<Vec<Outcome>> {
    if sets > MAX_SUMMED_SETS {
        return None;
    }
    let mut totals = vec![(0.0, 1.0)];
    for _ in 0..sets {
        let mut next: Vec<Outcome> = Vec::with_capacity(totals.len() * game.len());
        for (yang, chance) in game {
            next.extend(totals.iter().map(|(total, so_far)| (total + yang, so_far * chance)));
        }
        next.sort_by(|a, b| a.0.total_cmp(&b.0));
        let equal = next.chunk_by(|a, b| a.0 == b.0);
        totals =
            equal.map(|same| (same[0].0, same.iter().map(|(_, chance)| chance).sum())).collect();
        totals.retain(|&(_, chance)| chance > NEGLIGIBLE);
        if totals.len() > MAX_TOTALS {
            return None;
        }
    }
    Some(totals)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gold, silver and bronze at 1,500,000, 400,000 and 50,000, less a fee of 30,000.
    const GAME: [Outcome; 3] = [(1_470_000.0, 0.117), (370_000.0, 0.667), (20_000.0, 0.216)];

    #[test]
    fn the_range_is_that_of_every_sequence_of_chests() {
        for sets in 1..=7 {
            let mut all = vec![(0.0, 1.0)];
            for _ in 0..sets {
                all = all.iter().flat_map(|(a, p)| GAME.map(|(b, q)| (a + b, p * q))).collect();
            }
            let chance = |test: &dyn Fn(f64) -> bool| -> f64 {
                all.iter().filter(|(yang, _)| test(*yang)).map(|(_, chance)| chance).sum()
            };
            let Worth { low, high, sale, played, .. } = Worth::new(&GAME, sets, Some(400_000.0));
            assert!(chance(&|yang| yang < low) < TAIL && chance(&|yang| yang <= low) >= TAIL);
            assert!(chance(&|yang| yang > high) <= TAIL && chance(&|yang| yang >= high) > TAIL);
            let beaten = chance(&|yang| yang > 400_000.0 * f64::from(sets));
            assert!((sale.unwrap().beaten - beaten).abs() < 1e-6);
            assert!((played - 423_100.0).abs() < 1e-6);
        }
    }

    #[test]
    fn the_curve_takes_over_from_the_list_without_a_jump() {
        let [listed, curve] =
            [0, 1].map(|more| Worth::new(&GAME, MAX_SUMMED_SETS + more, Some(4e5)));
        let width = listed.high - listed.low;
        assert!((curve.low - curve.played - listed.low).abs() < width / 50.0);
        assert!((curve.high - curve.played - listed.high).abs() < width / 50.0);
        assert!((curve.sale.unwrap().beaten - listed.sale.unwrap().beaten).abs() < 0.01);
    }

    #[test]
    fn chests_of_one_price_leave_no_range() {
        let worth = Worth::new(&[(8.0, 0.5), (8.0, 0.5)], 1_000_000, Some(8.0));
        assert_eq!((worth.low, worth.high, worth.sale.unwrap().beaten), (8e6, 8e6, 0.0));
    }
}
