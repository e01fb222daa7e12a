//! The use cases of chess.

pub mod batch;
mod fault;
mod players;
mod reviewing;
mod routes;
mod settings;
mod stored;
mod upload;

pub use fault::ChessFault;
pub(crate) use routes::routes;
