//! The chess tables.

pub mod accounts;
pub(crate) mod copies;
pub mod engines;
pub mod figures;
pub mod players;
pub(crate) mod practice;
pub mod reviews;
pub mod searches;
#[cfg(test)]
mod tests;
pub(crate) mod thresholds;

use rusqlite::{Connection, Params, Row};

use super::StoreError;

type Result<T> = std::result::Result<T, StoreError>;

/// Every row of a query.
fn rows<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> Result<T>,
) -> Result<Vec<T>> {
    db.prepare_cached(sql)?.query_and_then(params, read)?.collect()
}
