//! Checks a history of bets: payouts, money and luck from the files alone, and every result
//! against the seeds that were revealed for it.
//!
//! ```
//! use hakem_fair::audit::{AuditReader, Filter, Keyring};
//!
//! let mut keyring = Keyring::default();
//! keyring.add_seeds("seeds.txt", "first revealed seed\nsecond revealed seed\n");
//! let mut reader = AuditReader::new(keyring, None);
//! reader.read("2024-01-07.json", &br#"[{"id": "a", "type": "sportsbook"}]"#[..]);
//!
//! let summary = reader.finish().select(&Filter::default())?.summary();
//! assert_eq!((summary.counts.verified, summary.counts.unchecked), (0, 1));
//! # Ok::<(), hakem_fair::Error>(())
//! ```

mod amount;
mod archive;
mod bet;
mod check;
mod copies;
mod evidence;
mod export;
mod extract;
mod file;
mod judge;
mod keyring;
mod luck;
mod money;
mod odds;
mod pair;
mod reader;
mod record;
mod report;
mod selection;
mod summary;
mod table;
mod time;
mod verdict;
mod waiting;
mod wording;

pub use amount::{Amount, SetApart};
pub use archive::{FileFault, FileProblem};
pub use bet::{Bet, Flaw, PayoutCheck, Reason, Status};
pub use export::{Document, WHAT_A_MATCH_SHOWS};
pub use extract::Extract;
pub use keyring::{Keyring, KeyringNote, Remark};
pub use luck::{Luck, LuckTest, LuckVerdict, Suspicion};
pub use money::{Balance, Cost, CurrencyTotals, DayTotals, DollarTotal, GameTotals, Split, Totals};
pub use pair::{Gap, NeededSeed, SeedPair, Staked};
pub use reader::AuditReader;
pub use selection::{Filter, Selection};
pub use summary::{Counts, GameCounts, Summary};
pub use table::{TableChoices, TablePreview};
pub use time::Time;
pub use verdict::{Difference, Hint, NextStep, Paid, PaidAnswer, Proof, ProofAnswer, Verdict};
pub use wording::{WHAT_LUCK_SHOWS, how_often};

use crate::Operator;

/// The most bets of one audit: over fifty times a long history.
const MAX_BETS: usize = 5_000_000;

/// The verdicts on a history's bets. Of the records, only those of extracts that wait for their
/// seed stay in memory.
pub struct Audit {
    keyring: Keyring,
    bets: Vec<Bet>,
    waiting: waiting::Waiting,
    files: u64,
    tables: u64,
    problems: Vec<FileProblem>,
    /// The operators whose schemes give the results in the tables.
    operators: Vec<Operator>,
    hint: Option<Hint>,
}

impl Audit {
    /// The number of distinct bets.
    pub fn bet_count(&self) -> usize {
        self.bets.len()
    }
}
