//! The use cases of the fairness verifier.

mod audit;
mod bet;
mod calls;
mod fault;
mod kept;
mod replay;
#[cfg(test)]
mod tests;

pub(crate) use audit::HeldAudit;
pub use audit::{BetFile, Export, Key, audit, keyring};
pub(crate) use calls::CALLS;
pub use fault::FairFault;
pub use replay::Matches;

use crate::job::AnyJob;

pub(crate) const JOBS: &[&dyn AnyJob] = &[
    &bet::CHAIN,
    &bet::FIND_NONCE,
    &replay::REPLAY,
    &kept::PREVIEW,
    &kept::EXTRACT,
    &audit::UPDATE,
    &audit::AUDIT,
    &audit::SUMMARISE,
    &audit::LIST_BETS,
    &audit::EXPORT,
];
