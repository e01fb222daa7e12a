//! The evening so far: its games, chests and Yang, and what the remaining card sets are worth.

use hakem_okey::{BookFit, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::books;
use super::prices::{Market, Prices};
use super::worth::{Outcome, Worth};
use crate::job::{Job, JobContext};
use crate::store::okey::{games, history};
use crate::{App, JobQueue, Result, store};

/// An evening is a run of games with no longer break than this, so it may go on past midnight.
const LONGEST_BREAK_SECONDS: i64 = 6 * 60 * 60;

pub const OPENING: Job<Rules, Option<NewGameChances>> =
    Job { name: "okey.opening", queue: JobQueue::Ranking, work: opening };

/// What best play makes of a game before its first card.
#[derive(Serialize, Deserialize)]
pub struct NewGameChances {
    chances: Vec<(String, f64)>,
    fit: BookFit,
}

#[derive(Serialize, TS)]
pub struct Tonight {
    /// The real games that were finished at the table.
    games: u32,
    /// Highest first.
    chests: Vec<ChestsWon>,
    /// Each game at the prices of its own rules. Null unless every chest that was won has one.
    takings: Option<Takings>,
    /// The chests of the chosen rules, highest first.
    priced: Vec<PricedChest>,
    market: Market,
    /// Whether these prices are the rewards that advice goes by.
    advised_by_prices: bool,
    /// Null without prices, or if the chances of a new game are unknown.
    worth: Option<Worth>,
    /// Whether those chances are exact.
    exact: bool,
}

#[derive(Serialize, TS)]
struct ChestsWon {
    name: String,
    won: u32,
    /// What best play wins on average in as many games, if that is known for all their rules.
    expected: Option<f64>,
}

#[derive(Serialize, TS)]
struct Takings {
    won: f64,
    /// On the games' fees.
    spent: f64,
}

#[derive(Serialize, TS)]
struct PricedChest {
    name: String,
    price: Option<f64>,
}

impl App {
    pub(crate) async fn tonight(&self) -> Result<Tonight> {
        let chosen = self.chosen_rules()?;
        let (prices, played, rule_sets) = self.store()?.read(|db| {
            let played = history::latest_run(db, store::now(), LONGEST_BREAK_SECONDS)?;
            Result::Ok((Prices::of(db, &chosen)?, played, games::rule_sets(db)?))
        })?;
        let mut chests = Vec::new();
        let mut takings = Some(Takings { won: 0.0, spent: 0.0 });
        for (id, rules) in rule_sets.iter().rev() {
            let scores: Vec<u32> =
                played.iter().filter(|(of, _)| of == id).map(|&(_, score)| score).collect();
            if !scores.is_empty() {
                let known = self.opening(rules).await?.filter(|it| it.fit != BookFit::Ranking);
                tally(&mut chests, rules, &scores, known.as_ref());
                let prices = self.store()?.read(|db| Prices::of(db, rules))?;
                takings = takings.and_then(|so_far| so_far.plus(rules, &scores, &prices));
            }
        }

        let priced: Vec<PricedChest> = (chosen.chests().iter().rev())
            .map(|chest| PricedChest {
                name: chest.name.clone(),
                price: prices.of_chest(&chest.name),
            })
            .collect();
        // On the site the opening is a download, so it is left until it is needed.
        let is_priced = priced.iter().all(|chest| chest.price.is_some());
        let opening = if is_priced { self.opening(&chosen).await? } else { None };
        let games = chests.iter().map(|chest| chest.won).sum();
        Ok(Tonight {
            games,
            takings,
            chests,
            priced,
            advised_by_prices: (chosen.chests().iter())
                .all(|chest| prices.of_chest(&chest.name) == Some(chest.reward)),
            worth: opening.as_ref().and_then(|opening| worth(opening, &prices)),
            exact: opening.is_some_and(|opening| opening.fit == BookFit::Exact),
            market: prices.market,
        })
    }

    async fn opening(&self, rules: &Rules) -> Result<Option<NewGameChances>> {
        OPENING.on(self, rules)?.value().await
    }
}

/// It has an adviser of its own, so that it never displaces the tables of the game in play.
fn opening(context: &JobContext, rules: Rules) -> Result<Option<NewGameChances>> {
    let adviser = books::adviser(&*context.runner.library, rules)?;
    let chances = adviser.opening()?.and_then(|outlook| outlook.chances);
    Ok(chances.zip(adviser.book_fit()).map(|(chances, fit)| NewGameChances {
        chances: chances.iter().map(|(chest, chance)| (chest.to_owned(), chance)).collect(),
        fit,
    }))
}

/// Adds the games of one rule set. Chests of one name count together.
fn tally(
    chests: &mut Vec<ChestsWon>,
    rules: &Rules,
    scores: &[u32],
    opening: Option<&NewGameChances>,
) {
    for (place, chest) in rules.chests().iter().rev().enumerate() {
        let won = scores.iter().filter(|&&score| rules.chest(score) == chest).count() as u32;
        let expected = opening.map(|opening| opening.chances[place].1 * scores.len() as f64);
        match chests.iter_mut().find(|known| known.name == chest.name) {
            Some(known) => {
                known.won += won;
                known.expected = known.expected.zip(expected).map(|(so_far, more)| so_far + more);
            }
            None => chests.push(ChestsWon { name: chest.name.clone(), won, expected }),
        }
    }
}

impl Takings {
    fn plus(self, rules: &Rules, scores: &[u32], prices: &Prices) -> Option<Self> {
        let worths = scores.iter().map(|&score| prices.of_chest(&rules.chest(score).name));
        Some(Self {
            won: self.won + worths.sum::<Option<f64>>()?,
            spent: self.spent + scores.len() as f64 * prices.market.game_cost,
        })
    }
}

fn worth(opening: &NewGameChances, prices: &Prices) -> Option<Worth> {
    let Market { game_cost, set_price, sets_held } = prices.market;
    let outcomes = (opening.chances.iter())
        .map(|(chest, chance)| Some((prices.of_chest(chest)? - game_cost, *chance)));
    Some(Worth::new(&outcomes.collect::<Option<Vec<Outcome>>>()?, sets_held, set_price))
}
