//! The use cases of the fairness verifier.

mod audit;
mod fault;
mod kept;
mod replay;
mod request;
mod routes;
#[cfg(test)]
mod tests;

pub(crate) use audit::Audits;
pub use fault::FairFault;
use hakem_fair::chain::{Chain, ChainRequest};
pub use request::{Export, Key, keyring};
pub(crate) use routes::routes;

use crate::Lane;
use crate::job::{AnyJob, Job};

pub(crate) const JOBS: &[&dyn AnyJob] = &[
    &CHAIN,
    &replay::REPLAY,
    &replay::FIND_NONCE,
    &kept::EXTRACT,
    &audit::OPEN,
    &audit::CLOSE,
    &audit::READ,
    &audit::READ_EXTRACT,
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
