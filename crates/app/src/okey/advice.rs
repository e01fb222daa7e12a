//! Advice: at once for the command line, and for the page as jobs, whose runner keeps its adviser.

use std::sync::{Arc, Mutex};

use hakem_okey::{
    Advice, Adviser, Card, ChestAtStake, Detail, MonteCarlo, Move, NextCard, NextCards, Position,
    Rules, Why, explain,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::books;
use crate::job::{Job, JobContext};
use crate::json::Json;
use crate::{App, Cancel, JobQueue, Result, lock};

pub const RANK: Job<RuledPosition, AdviceStage> = Job {
    name: "okey.rank",
    queue: JobQueue::Ranking,
    work: |context, ruled| advise(context, &ruled, Detail::Ranking),
};

pub const ADVISE: Job<RuledPosition, AdviceStage> = Job {
    name: "okey.advise",
    queue: JobQueue::Figures,
    work: |context, ruled| advise(context, &ruled, Detail::Full),
};

pub const PREPARE_RANKING: Job<RuledPosition, ()> = Job {
    name: "okey.prepare_ranking",
    queue: JobQueue::Ranking,
    work: |context, ruled| prepare(context, &ruled, Detail::Ranking),
};

pub const PREPARE_ADVICE: Job<RuledPosition, ()> = Job {
    name: "okey.prepare_advice",
    queue: JobQueue::Figures,
    work: |context, ruled| prepare(context, &ruled, Detail::Full),
};

pub const FORESEE: Job<RuledPosition, Foresight> =
    Job { name: "okey.foresee", queue: JobQueue::Figures, work: foresee };

/// Advice, with a look at the next card.
#[derive(Serialize, TS)]
#[ts(optional_fields)]
pub struct Foresight {
    #[serde(flatten)]
    pub advice: Advice,
    /// After the first move, or now if there is a card to draw. Left out where they are not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_cards: Option<Vec<NextCard>>,
    /// The chests that they bear on, starting with the one where most is at stake.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_stake: Option<Vec<ChestAtStake>>,
}

impl Foresight {
    fn new(advice: Advice, next: Option<NextCards>) -> Self {
        let (next_cards, at_stake) = next.map(|next| (next.cards, next.at_stake)).unzip();
        Self { advice, next_cards, at_stake }
    }
}

pub struct AdviceRequest {
    pub detail: Detail,
    /// How many orders to sample, in place of exact advice.
    pub samples: Option<usize>,
    /// The move to compare the best with, in place of the most tempting.
    pub rival: Option<Move>,
    pub next_cards: bool,
}

#[derive(Serialize)]
pub struct ExplainedAdvice {
    #[serde(flatten)]
    pub foresight: Foresight,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<Why>,
}

impl App {
    /// All the stages that the page gets one by one.
    pub fn advise(
        &self,
        rules: &Rules,
        position: &Position,
        request: &AdviceRequest,
    ) -> Result<ExplainedAdvice> {
        let adviser = self.adviser(rules.clone())?;
        let cancel = &Cancel::new();
        let advice = match request.samples {
            Some(samples) => MonteCarlo::new(rules.clone(), samples).advise(position)?,
            None => adviser.advise(position, request.detail, cancel)?,
        };
        let next = match request.next_cards {
            true => NextCards::after(&adviser, position, &advice, cancel)?,
            false => None,
        };
        let why = match request.detail {
            Detail::Full => explain(&adviser, position, &advice, request.rival, cancel)?,
            Detail::Ranking => None,
        };
        Ok(ExplainedAdvice { foresight: Foresight::new(advice, next), why })
    }
}

/// The adviser of the rules last asked for. It is kept because it keeps its latest solve.
#[derive(Default)]
pub struct KeptAdviser(Mutex<Option<Kept>>);

struct Kept {
    adviser: Arc<Adviser>,
    /// The player's books when it was made. A new one may serve it better.
    books: Vec<String>,
}

impl JobContext<'_> {
    pub(super) fn adviser(&self, rules: &Rules) -> Result<Arc<Adviser>> {
        let mut kept = lock(&self.runner.adviser.0);
        let library = &*self.runner.library;
        let books = library.solved_names();
        if let Some(kept) =
            kept.as_ref().filter(|it| it.adviser.rules() == rules && it.books == books)
        {
            return Ok(Arc::clone(&kept.adviser));
        }
        let adviser = Arc::new(books::adviser(library, rules.clone())?);
        Ok(Arc::clone(&kept.insert(Kept { adviser, books }).adviser))
    }
}

/// A position with its rules, as it travels to a runner.
#[derive(Clone, Serialize, Deserialize)]
pub struct RuledPosition {
    rules: Rules,
    hand: Vec<Card>,
    gone: Vec<Card>,
    score: u32,
}

impl RuledPosition {
    pub fn new(rules: &Rules, position: &Position) -> Self {
        Self {
            rules: rules.clone(),
            hand: position.hand().iter().collect(),
            gone: position.gone().iter().collect(),
            score: position.score(),
        }
    }

    pub fn read(&self) -> Result<(Rules, Position)> {
        let rules = self.rules.clone();
        let set = |cards: &[Card]| cards.iter().copied().collect();
        let position = Position::new(&rules, set(&self.hand), set(&self.gone), self.score)?;
        Ok((rules, position))
    }
}

#[derive(Serialize, Deserialize)]
pub struct AdviceStage {
    pub advice: Json<Foresight>,
    /// Whether every move has its chances, so that a second stage would add nothing.
    pub is_complete: bool,
    /// Where the best move leads.
    pub next: Option<RuledPosition>,
}

fn advise(context: &JobContext, ruled: &RuledPosition, detail: Detail) -> Result<AdviceStage> {
    let (rules, position) = ruled.read()?;
    let advice = context.adviser(&rules)?.advise(&position, detail, context.cancel)?;
    let next = advice.moves.first().and_then(|best| position.make(&rules, best.action).ok());
    Ok(AdviceStage {
        is_complete: advice.moves.iter().all(|ranked| ranked.outlook.chances.is_some()),
        advice: Json::of(&Foresight::new(advice, None))?,
        next: next.map(|next| RuledPosition::new(&rules, &next)),
    })
}

fn prepare(context: &JobContext, ruled: &RuledPosition, detail: Detail) -> Result<()> {
    let (rules, position) = ruled.read()?;
    Ok(context.adviser(&rules)?.prepare(&position, detail, context.cancel)?)
}

fn foresee(context: &JobContext, ruled: RuledPosition) -> Result<Foresight> {
    let (rules, position) = ruled.read()?;
    let adviser = context.adviser(&rules)?;
    let advice = adviser.advise(&position, Detail::Full, context.cancel)?;
    let next = NextCards::after(&adviser, &position, &advice, context.cancel)?;
    Ok(Foresight::new(advice, next))
}
