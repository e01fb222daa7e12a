//! Tests of the public interface. One executable, so that it is linked once.
#![allow(clippy::unwrap_used)]

mod audit;
mod audit_input;
mod known_results;
mod later_seeds;
mod luck;
mod mistakes;
mod operator;
mod players;
mod properties;
mod replay;
mod resaved;
mod schemes;
mod seedless;
mod tables;
mod wording;
