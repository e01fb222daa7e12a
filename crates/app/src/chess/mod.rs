//! The use cases of chess.

mod accounts;
pub mod batch;
mod fault;
mod players;
mod reviewing;
mod routes;
mod settings;
mod stored;
mod upload;

pub use accounts::{Connection, Exchanged, FetchRequest, Fetched};
pub use fault::ChessFault;
pub(crate) use routes::routes;
