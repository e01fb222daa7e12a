//! Checks every bet of a history against the seeds that were revealed for it.
//!
//! ```
//! use hakem_fair::audit::{Audit, Filter, Keyring};
//!
//! let mut keyring = Keyring::default();
//! keyring.add_seeds("seeds.txt", "first revealed seed\nsecond revealed seed\n");
//! let mut audit = Audit::new(keyring);
//! audit.read("2024-01-07.json", &br#"[{"id": "a", "type": "sportsbook"}]"#[..]);
//!
//! let summary = audit.select(&Filter::default())?.summary();
//! assert_eq!((summary.counts.verified, summary.counts.unchecked), (0, 1));
//! # Ok::<(), hakem_fair::Error>(())
//! ```

mod archive;
mod bet;
mod check;
mod export;
mod keyring;
mod pair;
mod record;
mod resaved;
mod selection;
mod summary;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::Read;
use std::ops::ControlFlow;

pub use archive::{FileFault, FileProblem};
pub use bet::{Bet, PayoutCheck, Reason, Status, Time};
pub use export::{Document, WHAT_A_MATCH_SHOWS};
pub use keyring::{Keyring, KeyringNote, Remark};
pub use pair::{Gap, NeededSeed, SeedPair};
use record::{Identity, Names, Record};
pub use selection::{Filter, Selection};
pub use summary::{Counts, GameCounts, Summary};

/// The most bets of one audit: over fifty times a long history.
const MAX_BETS: usize = 5_000_000;

/// The bets read so far, each checked as it arrived. Only their verdicts stay in memory.
pub struct Audit {
    keyring: Keyring,
    bets: Vec<Bet>,
    positions: HashMap<Identity, u32>,
    names: Names,
    files: u64,
    problems: Vec<FileProblem>,
}

impl Audit {
    /// An audit with these seeds and no bets yet.
    pub fn new(keyring: Keyring) -> Self {
        Self {
            keyring,
            bets: Vec::new(),
            positions: HashMap::new(),
            names: Names::default(),
            files: 0,
            problems: Vec::new(),
        }
    }

    /// Streams one archive, in either layout. If it is damaged, the bets before the damage are
    /// kept, and the summary lists the problem.
    pub fn read(&mut self, file: &str, source: impl Read) {
        let file = self.names.label(file);
        let mut number = 0;
        let mut strangers = Vec::new();
        let mut full = false;
        let ending = archive::read(source, |value| {
            number += 1;
            full = self.bets.len() >= MAX_BETS || number as usize > MAX_BETS;
            match Record::unwrap(&value) {
                _ if full => return ControlFlow::Break(()),
                Some(record) => {
                    let bet = record.judge(&self.keyring, &mut self.names, file.clone(), number);
                    self.add(record.identity(), bet);
                }
                None => strangers.push(number),
            }
            ControlFlow::Continue(())
        });

        let not_bets = strangers
            .first()
            .map(|&first| FileFault::NotBets { first, count: strangers.len() as u32 });
        let ending =
            if full { Some(FileFault::ManyBets { limit: MAX_BETS }) } else { ending.err() };
        let faults = not_bets.into_iter().chain(ending);
        self.problems.extend(faults.map(|fault| FileProblem { file: file.clone(), fault }));
        self.files += 1;
    }

    /// Notes a file that could not even be opened, so that the report does not look complete.
    pub fn skip(&mut self, file: &str, cause: impl ToString) {
        let fault = FileFault::Unreadable { cause: cause.to_string() };
        self.problems.push(FileProblem { file: self.names.label(file), fault });
    }

    /// The number of distinct bets so far.
    pub fn bet_count(&self) -> usize {
        self.bets.len()
    }

    fn add(&mut self, identity: Option<Identity>, bet: Bet) {
        match identity.map(|identity| self.positions.entry(identity)) {
            Some(Entry::Occupied(known)) => self.bets[*known.get() as usize].merge(bet),
            Some(Entry::Vacant(new)) => {
                new.insert(self.bets.len() as u32);
                self.bets.push(bet);
            }
            None => self.bets.push(bet),
        }
    }
}
