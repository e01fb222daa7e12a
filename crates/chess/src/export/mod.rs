//! Reviews in the formats of other programs. JSON needs nothing here: a review is `Serialize`.

mod commands;
mod csv;
mod pgn;
mod tags;

pub use self::csv::CsvWriter;
pub(crate) use commands::Exported;
pub use pgn::annotated_pgn;
