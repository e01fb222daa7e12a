//! Reviews in the formats of other programs.

mod csv;
mod json;
mod pgn;

pub use self::csv::CsvWriter;
pub use json::ShortReview;
pub use pgn::{annotated_pgn, bare_pgn, variations_pgn};
