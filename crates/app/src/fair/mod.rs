//! The use cases of the fairness verifier.

mod audit;
mod fault;
mod replay;
mod routes;

pub(crate) use audit::Audits;
pub use fault::FairFault;
use hakem_fair::chain::{Chain, ChainRequest};
pub(crate) use routes::routes;

use crate::Lane;
use crate::job::{AnyJob, Job};

pub(crate) const JOBS: &[&dyn AnyJob] = &[
    &CHAIN,
    &replay::REPLAY,
    &audit::OPEN,
    &audit::CLOSE,
    &audit::READ,
    &audit::SUMMARISE,
    &audit::LIST_BETS,
    &audit::EXPORT,
];

/// The most rounds of a chain that the page lists. The command line streams any number.
const MAX_ROUNDS: u32 = 1000;

const CHAIN: Job<ChainRequest, Chain> = Job {
    name: "fair.chain",
    lane: Lane::Alone,
    work: |_, request| Ok(request.verify(MAX_ROUNDS)?),
};
