//! The use cases of the fairness verifier.

mod audit;
mod bet;
mod calls;
mod fault;
mod held;
mod kept;
mod replay;
#[cfg(test)]
mod tests;

pub use audit::{BetFile, Export, Key, audit, keyring};
pub(crate) use calls::CALLS;
pub use fault::FairFault;
pub(crate) use held::HeldAudit;
pub use replay::Matches;

use crate::job::AnyJob;

pub(crate) const JOBS: &[&dyn AnyJob] = &[
    &bet::CHAIN,
    &bet::FIND_NONCE,
    &replay::REPLAY,
    &kept::PREVIEW,
    &kept::EXTRACT,
    &held::TURN_TO,
    &held::READ,
    &audit::SUMMARISE,
    &audit::LIST_BETS,
    &audit::EXPORT,
];
