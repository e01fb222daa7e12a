//! `hakem serve`.

mod guards;
pub mod server;
