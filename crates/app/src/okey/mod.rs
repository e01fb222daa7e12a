//! The use cases of Okey.

mod advice;
mod books;
mod calls;
mod fault;
mod files;
mod guide;
mod habits;
mod history;
mod positions;
mod practice;
mod prices;
mod records;
mod review;
mod rules;
pub(crate) mod screen;
pub(crate) mod seldom;
mod solving;
mod table;
mod table_advice;
#[cfg(test)]
mod tests;
mod thresholds;
mod tonight;
mod transfer;
mod view;
mod worth;

pub(crate) use advice::KeptAdviser;
pub use advice::{AdviceRequest, ExplainedAdvice, Foresight};
pub use books::book_name;
pub(crate) use calls::CALLS;
pub use fault::{OkeyFault, bad_file};
pub use rules::read_rules;
pub use solving::{Solve, SolvePlan};
pub(crate) use table_advice::SolvesAhead;

use crate::job::AnyJob;

pub(crate) const JOBS: &[&dyn AnyJob] = &[
    &advice::RANK,
    &advice::ADVISE,
    &advice::PREPARE_RANKING,
    &advice::PREPARE_ADVICE,
    &advice::FORESEE,
    &positions::EXPLAIN,
    &positions::GRADE_MOVES,
    &guide::FIGURES,
    &tonight::OPENING,
    &review::GRADE,
];
