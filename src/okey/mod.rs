//! Finds the files that Okey needs, for the command line and the server alike.

pub mod books;
pub mod rule_sets;
pub mod thresholds;
