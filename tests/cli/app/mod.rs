//! `hakem serve`.

mod backup;
mod durability;
mod guards;
mod history;
mod interruptions;
mod old_stores;
mod practice;
pub mod server;
mod table;
