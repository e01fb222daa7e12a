//! What chests, games and card sets are worth in Yang. Each rule set, or server, has its own.

use std::collections::BTreeMap;

use hakem_okey::Rules;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::OkeyFault;
use crate::store::okey::settings::{self, Setting};
use crate::{App, Failure, Result};

const OFFICIAL_FEE: f64 = 30_000.0;
const MAX_YANG: f64 = 1e12;
const MAX_SETS: u32 = 1_000_000;

/// Rewards from here up are taken as Yang. Lower ones, such as 3 and 1, only compare the chests.
const LEAST_YANG: f64 = 10_000.0;

/// Ends the name of a preset's or a file's copy that has the player's prices.
const PRICED_ENDING: &str = "-yang";
const MAX_STEM_CHARS: usize = 35;

#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Market {
    pub game_cost: f64,
    /// What a card set sells for.
    pub set_price: Option<f64>,
    pub sets_held: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Prices {
    /// By name.
    chests: BTreeMap<String, f64>,
    pub market: Market,
}

#[derive(Deserialize, TS)]
pub struct SavePrices {
    chests: Vec<(String, f64)>,
    market: Market,
    /// Whether new games are to be advised by these prices.
    advise: bool,
}

impl Prices {
    pub fn of(db: &Connection, rules: &Rules) -> Result<Self> {
        let market = Market { game_cost: OFFICIAL_FEE, set_price: None, sets_held: 1 };
        let stored = Setting::Prices(rules.name()).read(db)?;
        let mut prices = stored.unwrap_or(Self { chests: BTreeMap::new(), market });
        if is_in_yang(rules) {
            for chest in rules.chests() {
                prices.chests.entry(chest.name.clone()).or_insert(chest.reward);
            }
        }
        Ok(prices)
    }

    pub fn of_chest(&self, name: &str) -> Option<f64> {
        self.chests.get(name).copied()
    }

    fn check(&self) -> Result<()> {
        let Market { game_cost, set_price, sets_held } = self.market;
        let mut amounts = self.chests.values().copied().chain([game_cost]).chain(set_price);
        if amounts.all(|yang| (0.0..=MAX_YANG).contains(&yang))
            && (1..=MAX_SETS).contains(&sets_held)
        {
            return Ok(());
        }
        let message = format!("a price is 0 to {MAX_YANG} Yang, and the sets are 1 to {MAX_SETS}");
        Err(Failure::new(OkeyFault::BadPrices, message))
    }
}

impl App {
    /// Keeps the prices of the chosen rules.
    pub(crate) fn save_prices(&self, request: SavePrices) -> Result<()> {
        let SavePrices { chests, market, advise } = request;
        let prices = Prices { chests: chests.into_iter().collect(), market };
        prices.check()?;
        let chosen = self.chosen_rules()?;
        let priced = advise.then(|| self.with_prices(&chosen, &prices)).transpose()?;
        let next = if advise { priced.clone() } else { self.original_of(&chosen)? };
        self.store()?.write(|db| {
            Setting::Prices(chosen.name()).write(db, &prices)?;
            if let Some(priced) = priced {
                settings::save_own_rules(db, &priced)?;
            }
            if let Some(next) = next {
                Setting::Prices(next.name()).write(db, &prices)?;
                Setting::ChosenRules.write(db, &next.name())?;
            }
            Ok(())
        })
    }

    /// The rules of which `rules` are the copy with the player's prices, if they are one.
    fn original_of(&self, rules: &Rules) -> Result<Option<Rules>> {
        let Some(stem) = rules.name().strip_suffix(PRICED_ENDING) else { return Ok(None) };
        let catalogue = self.catalogue()?;
        let original = catalogue.find(stem).map(|(original, _)| original);
        Ok(original.filter(|original| differ_only_in_prices(original, rules)).cloned())
    }

    /// `rules` with `prices` as their rewards, under a name that replaces no other game's rules.
    fn with_prices(&self, rules: &Rules, prices: &Prices) -> Result<Rules> {
        let catalogue = self.catalogue()?;
        let is_own = catalogue.find(rules.name()).is_some_and(|&(_, is_own)| is_own);
        let stem: String = rules.name().chars().take(MAX_STEM_CHARS).collect();
        let name = if is_own { rules.name().to_owned() } else { stem + PRICED_ENDING };
        let priced =
            rules.repriced(&name, |chest| prices.of_chest(&chest.name).unwrap_or(chest.reward))?;
        let is_replaceable =
            |(known, is_own): &(Rules, bool)| *is_own && differ_only_in_prices(known, &priced);
        if catalogue.find(&name).is_none_or(is_replaceable) {
            return Ok(priced);
        }
        let message = format!("other rules are called `{name}` already");
        Err(Failure::new(OkeyFault::RulesExist { name }, message))
    }
}

/// Lets rules that were just given prices in Yang overrule those that were kept for them before.
pub fn follow_rules(db: &Connection, rules: &Rules) -> Result<()> {
    if is_in_yang(rules) {
        let prices = Prices { chests: BTreeMap::new(), ..Prices::of(db, rules)? };
        Setting::Prices(rules.name()).write(db, &prices)?;
    }
    Ok(())
}

fn differ_only_in_prices(one: &Rules, other: &Rules) -> bool {
    one.repriced(one.name(), |_| 0.0) == other.repriced(one.name(), |_| 0.0)
}

fn is_in_yang(rules: &Rules) -> bool {
    rules.chests().iter().any(|chest| chest.reward >= LEAST_YANG)
}
