//! Plays several engines on the same decks and compares them.

mod engine;
mod statistics;

use std::collections::BTreeMap;

use serde::Serialize;
use web_time::Instant;

use engine::Players;
pub use engine::{Engine, UnknownEngine};
pub use statistics::{Difference, Estimate, MoveTimes};

use crate::advice::highest_utility;
use crate::{AdviceError, Adviser, Cancel, Deck, Detail, Move, Position, Rules};

#[derive(Clone, Debug, Serialize)]
pub struct SelfPlay {
    pub rules: String,
    /// How many decks each engine played.
    pub games: usize,
    /// How many orders the Monte Carlo engines solved for each move.
    pub samples: usize,
    pub engines: BTreeMap<Engine, EngineResults>,
    /// Each pair of engines.
    pub comparisons: Vec<Comparison>,
}

#[derive(Clone, Debug, Serialize)]
pub struct EngineResults {
    /// The final score on each deck.
    pub scores: Vec<u32>,
    /// The mean final score.
    pub points: Estimate,
    pub reward: Estimate,
    /// How often each chest was won.
    pub chests: BTreeMap<String, Estimate>,
    /// The expected reward that its moves gave up in a game, by exact values and without knowledge
    /// of the order. There is none without a book.
    pub regret: Option<Estimate>,
    pub move_ms: MoveTimes,
}

/// The first engine's figures minus the second's.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    pub engines: [Engine; 2],
    pub reward: Difference,
    pub points: Difference,
}

#[derive(Default)]
struct Tally {
    scores: Vec<u32>,
    regrets: Vec<Option<f64>>,
    move_ms: Vec<f64>,
}

/// Lets each of `engines` play each of `decks`. Only [`Engine::Hindsight`] is shown the order.
pub fn selfplay(
    adviser: &Adviser,
    engines: &[Engine],
    decks: &[Deck],
    samples: usize,
    mut on_deck: impl FnMut(),
) -> Result<SelfPlay, AdviceError> {
    let (rules, players) = (adviser.rules(), Players::new(adviser, samples));
    // `Exact` sorts first, so it is timed before any grading has solved its positions for it.
    let mut tallies: BTreeMap<Engine, Tally> =
        engines.iter().map(|&engine| (engine, Tally::default())).collect();
    for deck in decks {
        for (&engine, tally) in &mut tallies {
            let mut total = adviser.ranks_exactly().then_some(0.0);
            let score = deck.play(rules, |position| {
                let started = Instant::now();
                let chosen = players.choose(engine, position, deck)?;
                tally.move_ms.push(started.elapsed().as_secs_f64() * 1e3);
                if let Some(so_far) = total {
                    total = regret(adviser, position, chosen)?.map(|lost| so_far + lost);
                }
                Ok(chosen)
            })?;
            tally.scores.push(score);
            tally.regrets.push(total);
        }
        on_deck();
    }
    let mut comparisons = Vec::new();
    for (at, first) in tallies.iter().enumerate() {
        comparisons.extend(tallies.iter().skip(at + 1).map(|second| compare(rules, first, second)));
    }
    Ok(SelfPlay {
        rules: rules.name().to_owned(),
        games: decks.len(),
        samples,
        engines: tallies
            .into_iter()
            .map(|(engine, tally)| (engine, tally.results(rules)))
            .collect(),
        comparisons,
    })
}

fn regret(
    adviser: &Adviser,
    position: &Position,
    chosen: Move,
) -> Result<Option<f64>, AdviceError> {
    let found = adviser.exact_moves(position, Detail::Ranking, &Cancel::new())?;
    Ok(found.and_then(|(_, moves)| {
        let made = moves.iter().find(|ranked| ranked.action == chosen)?;
        Some(highest_utility(&moves) - made.outlook.utility)
    }))
}

fn compare(rules: &Rules, first: (&Engine, &Tally), second: (&Engine, &Tally)) -> Comparison {
    Comparison {
        engines: [*first.0, *second.0],
        reward: Difference::between(&first.1.rewards(rules), &second.1.rewards(rules)),
        points: Difference::between(&first.1.points(), &second.1.points()),
    }
}

impl Tally {
    fn points(&self) -> Vec<f64> {
        self.scores.iter().map(|&score| score.into()).collect()
    }

    fn rewards(&self, rules: &Rules) -> Vec<f64> {
        self.scores.iter().map(|&score| rules.chest(score).reward).collect()
    }

    fn results(self, rules: &Rules) -> EngineResults {
        let chests = rules.chests().iter().map(|chest| {
            let won = self.scores.iter().filter(|&&score| rules.chest(score) == chest).count();
            (chest.name.clone(), Estimate::of_rate(won, self.scores.len()))
        });
        let regrets: Option<Vec<f64>> = self.regrets.iter().copied().collect();
        EngineResults {
            points: Estimate::of_mean(&self.points()),
            reward: Estimate::of_mean(&self.rewards(rules)),
            chests: chests.collect(),
            regret: regrets.map(|regrets| Estimate::of_mean(&regrets)),
            move_ms: MoveTimes::new(self.move_ms),
            scores: self.scores,
        }
    }
}
