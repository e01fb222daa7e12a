//! The records whose seed is not known yet, so that a seed that comes later costs only its own bets.
//!
//! The bets of one server seed can be judged apart from all others: copies of a bet share their
//! hash and nonce, and evidence is weighed for each seed pair.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde_json_borrow::Value;

use super::copies::DistinctBets;
use super::file::Style;
use super::judge::{self, Judged, Shared};
use super::record::ArchivedBet;
use super::{Audit, Bet, Keyring, evidence};
use crate::Commitment;

#[derive(Default)]
pub(super) struct Waiting {
    records: HashMap<Commitment, Vec<Record>>,
    /// The name and the style of each archive that has been read to its end.
    files: Vec<(Arc<str>, Style)>,
}

struct Record {
    /// Its file's place in [`Waiting::files`].
    file: usize,
    number: u32,
    json: Box<str>,
}

impl Waiting {
    /// Keeps the record of a bet of the archive that is being read, unless its seed is known.
    pub(super) fn add(&mut self, bet: &Bet, record: &Value, keyring: &Keyring) {
        if let Some(hash) = hash_of_draw(bet).filter(|&hash| keyring.seed(hash).is_none())
            && let Ok(json) = serde_json::to_string(record)
        {
            let record = Record { file: self.files.len(), number: bet.record, json: json.into() };
            self.records.entry(hash).or_default().push(record);
        }
    }

    pub(super) fn close_file(&mut self, name: Arc<str>, style: Style) {
        self.files.push((name, style));
    }

    /// The distinct bets of one server seed, in the order in which they were first read.
    fn judge(&self, hash: Commitment, keyring: &Keyring, shared: &mut Shared) -> Option<Vec<Bet>> {
        let mut distinct = DistinctBets::default();
        for Record { file, number, json } in self.records.get(&hash)? {
            let (name, style) = &self.files[*file];
            let value: Value = serde_json::from_str(json).ok()?;
            let record = ArchivedBet::unwrap(&value)?;
            let course = judge::archived_course(record);
            let place = (name.clone(), *number);
            let Judged { mut bet, claim, .. } =
                judge::judge(record, course, keyring, shared, place);
            claim.into_iter().for_each(|claim| style.settle(&mut bet, claim));
            distinct.add(bet);
        }
        let mut bets = distinct.into_bets();
        evidence::weigh_seed_pairs(&mut bets);
        Some(bets)
    }
}

/// Without a nonce, a seed changes nothing for a bet.
fn hash_of_draw(bet: &Bet) -> Option<Commitment> {
    bet.nonce.and(bet.server_seed_hash)
}

impl Audit {
    /// The audit that its extracts would give with these lists. Nothing if they must be read again
    /// for that: a seed in use was taken away, or the seeds changed and there are tables, whose
    /// schemes are found from all their rows together.
    pub fn with_keyring(mut self, keyring: Keyring) -> Option<Self> {
        let changed = self.keyring.differences(&keyring);
        let in_use = self.bets.iter().filter_map(|bet| bet.server_seed_hash);
        let changed: HashSet<Commitment> = in_use.filter(|hash| changed.contains(hash)).collect();
        let is_same = changed.is_empty() && self.keyring.only_seed() == keyring.only_seed();
        let was_known = changed.iter().any(|&hash| self.keyring.seed(hash).is_some());
        if was_known || (self.tables > 0 && !is_same) {
            return None;
        }
        self.keyring.replace_lists(keyring);

        let mut shared = Shared::default();
        let mut judged = HashMap::new();
        for hash in changed {
            judged.insert(hash, self.waiting.judge(hash, &self.keyring, &mut shared)?.into_iter());
            self.waiting.records.remove(&hash);
        }
        for bet in &mut self.bets {
            if let Some(bets) = hash_of_draw(bet).and_then(|hash| judged.get_mut(&hash)) {
                *bet = bets.next()?;
            }
        }
        judged.values().all(|bets| bets.len() == 0).then_some(self)
    }
}
