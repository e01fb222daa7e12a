//! The jobs that give advice, and the adviser that a workshop keeps for them.

use std::sync::{Arc, Mutex};

use hakem_okey::{Advice, Adviser, Card, Detail, Position, Rules};
use serde::{Deserialize, Serialize};

use super::books;
use crate::job::{Job, Work};
use crate::json::Json;
use crate::{Failure, Lane, Result, lock};

pub const RANK: Job<Question, Answer> = Job {
    name: "okey.rank",
    lane: Lane::Ranking,
    work: |work, question| advise(work, &question, Detail::Ranking),
};

pub const ADVISE: Job<Question, Answer> = Job {
    name: "okey.advise",
    lane: Lane::Figures,
    work: |work, question| advise(work, &question, Detail::Full),
};

pub const PREPARE_RANKING: Job<Question, ()> = Job {
    name: "okey.prepare_ranking",
    lane: Lane::Ranking,
    work: |work, question| prepare(work, &question, Detail::Ranking),
};

pub const PREPARE_ADVICE: Job<Question, ()> = Job {
    name: "okey.prepare_advice",
    lane: Lane::Figures,
    work: |work, question| prepare(work, &question, Detail::Full),
};

/// The adviser of the rules last asked for. It is kept because it keeps its latest solve.
#[derive(Default)]
pub struct KeptAdviser(Mutex<Option<Kept>>);

struct Kept {
    adviser: Arc<Adviser>,
    /// The player's books when it was made. A new one may serve it better.
    books: Vec<String>,
}

impl Work<'_> {
    pub(super) fn adviser(&self, rules: &Rules) -> Result<Arc<Adviser>> {
        let mut kept = lock(&self.workshop.adviser.0);
        let library = &*self.workshop.library;
        let books = library.solved_fingerprints();
        if let Some(kept) =
            kept.as_ref().filter(|it| it.adviser.rules() == rules && it.books == books)
        {
            return Ok(Arc::clone(&kept.adviser));
        }
        let adviser = Arc::new(books::adviser(library, rules.clone())?);
        Ok(Arc::clone(&kept.insert(Kept { adviser, books }).adviser))
    }
}

/// A position with its rules, as it travels to a workshop.
#[derive(Serialize, Deserialize)]
pub struct Question {
    /// As a rules file.
    rules: String,
    hand: Vec<Card>,
    gone: Vec<Card>,
    score: u32,
}

impl Question {
    pub fn new(rules: &Rules, position: &Position) -> Self {
        Self {
            rules: rules.to_toml(),
            hand: position.hand().iter().collect(),
            gone: position.gone().iter().collect(),
            score: position.score(),
        }
    }

    pub fn read(&self) -> Result<(Rules, Position)> {
        let rules = Rules::from_toml(&self.rules, "").map_err(Failure::internal)?;
        let set = |cards: &[Card]| cards.iter().copied().collect();
        let position = Position::new(&rules, set(&self.hand), set(&self.gone), self.score)?;
        Ok((rules, position))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub advice: Json<Advice>,
    /// Whether every move has its chances, so that a second stage would add nothing.
    pub is_complete: bool,
    /// Where the best move leads.
    pub next: Option<Question>,
}

fn advise(work: &Work, question: &Question, detail: Detail) -> Result<Answer> {
    let (rules, position) = question.read()?;
    let advice = work.adviser(&rules)?.advise(&position, detail, work.cancel)?;
    let next = advice.moves.first().and_then(|best| position.make(&rules, best.action).ok());
    Ok(Answer {
        advice: Json::of(&advice)?,
        is_complete: advice.moves.iter().all(|ranked| ranked.outlook.chances.is_some()),
        next: next.map(|next| Question::new(&rules, &next)),
    })
}

fn prepare(work: &Work, question: &Question, detail: Detail) -> Result<()> {
    let (rules, position) = question.read()?;
    Ok(work.adviser(&rules)?.prepare(&position, detail, work.cancel)?)
}
