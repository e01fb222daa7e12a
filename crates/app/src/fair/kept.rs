//! The audit that outlives the page. The store keeps its files, without their personal data, and
//! its lists. Its verdicts are not kept: they are found again whenever it is opened.

use std::cell::Cell;
use std::collections::HashSet;

use hakem_fair::audit::{Extract, Keyring, TableChoices, TablePreview};
use hakem_fair::{Commitment, Operator};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Key, keyring};
use crate::job::Job;
use crate::json::Json;
use crate::store::fair::{self as store, FileId, KeptFile};
use crate::{App, Cancel, Failure, JobQueue, Result, Upload};

/// It reports the number of bets, so that the store can take the extract unread.
pub const EXTRACT: Job<TableChoices, Extract> = Job {
    name: "fair.extract",
    queue: JobQueue::Audit,
    work: |context, choices| {
        let extract = Extract::of(context.file()?.open()?, &choices);
        context.report(&extract.bets)?;
        Ok(extract)
    },
};

pub const PREVIEW: Job<(), Option<TablePreview>> = Job {
    name: "fair.preview",
    queue: JobQueue::Audit,
    work: |context, ()| Ok(TablePreview::of(context.file()?.open()?)),
};

#[derive(Serialize, Deserialize, TS)]
pub struct KeptAudit {
    pub files: Vec<KeptFile>,
    pub lists: SeedLists,
    /// Where the bets in its tables were played; blank if the player has not said.
    pub operator: String,
    /// The files of the last drop that have not been kept.
    files_awaited: u32,
}

/// Two pasted lists. Notes on them have `seeds` or `hashes` as their source.
#[derive(PartialEq, Hash, Serialize, Deserialize, TS)]
pub struct SeedLists {
    seeds: String,
    hashes: String,
}

impl KeptAudit {
    pub(super) fn read(db: &Connection) -> Result<Self> {
        let (seeds, hashes) = store::lists(db)?;
        let (operator, files_awaited) = store::settings(db)?;
        Ok(Self {
            files: store::files(db)?,
            lists: SeedLists { seeds, hashes },
            operator,
            files_awaited,
        })
    }
}

impl SeedLists {
    pub(super) fn keyring(&self) -> Result<Keyring> {
        keyring([
            (Key::SeedList, "seeds", &*self.seeds),
            (Key::SavedHashList, "hashes", &self.hashes),
        ])
    }
}

impl App {
    pub(super) fn kept_audit(&self) -> Result<KeptAudit> {
        self.store()?.read(|db| KeptAudit::read(db))
    }

    /// Nothing if the file is no table.
    pub(super) async fn preview_table(&self, file: Upload) -> Result<Json<Option<TablePreview>>> {
        PREVIEW.on(self, &())?.with_file(file.contents).json().await
    }

    /// Notes how many files are about to be kept, so that a drop that is cut short shows.
    pub(super) fn await_files(&self, count: u32) -> Result<()> {
        Ok(self.store()?.write(|db| store::await_files(db, count))?)
    }

    pub(super) async fn keep_bets(
        &self,
        file: Upload,
        choices: &TableChoices,
        cancel: &Cancel,
    ) -> Result<()> {
        let bets = Cell::new(None);
        let run = EXTRACT.on(self, choices)?.with_file(file.contents).until(cancel);
        let run = run.reporting_to(|count: Json<u32>| bets.set(count.parse().ok()));
        let extract = run.json().await?;
        let bets = bets.get().ok_or_else(|| Failure::internal("a file's bets were not counted"))?;
        Ok(self.store()?.write(|db| store::add_file(db, &file.name, bets, extract.text()))?)
    }

    /// Takes the lists as the page last saw them too, since another tab may have added lines.
    pub(super) fn keep_lists(&self, before: &SeedLists, after: &SeedLists) -> Result<()> {
        self.store()?.write(|db| {
            let (seeds, hashes) = store::lists(db)?;
            let lists = SeedLists {
                seeds: merged(&seeds, &before.seeds, &after.seeds),
                hashes: merged(&hashes, &before.hashes, &after.hashes),
            };
            lists.keyring()?;
            Ok(store::save_lists(db, &lists.seeds, &lists.hashes)?)
        })
    }

    pub(super) fn keep_operator(&self, name: &str) -> Result<()> {
        let name = Operator::named(name)?.map_or("", Operator::name);
        Ok(self.store()?.write(|db| store::save_operator(db, name))?)
    }

    pub(super) fn forget_bets(&self, file: FileId) -> Result<()> {
        Ok(self.store()?.write(|db| store::remove_file(db, file))?)
    }

    pub(super) fn forget_audit(&self) -> Result<()> {
        Ok(self.store()?.write(|db| store::remove_all(db))?)
    }

    /// Whether a kept bet has this as the hash of its server seed.
    pub(super) fn is_kept_hash(&self, hash: Commitment) -> Result<bool> {
        let mentions = self.store()?.read(|db| store::extracts_with(db, &hash.to_string()))?;
        for extract in mentions {
            if serde_json::from_str::<Extract>(&extract).map_err(Failure::internal)?.has_hash(hash)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The player's list, and after it the stored lines that they have not seen.
fn merged(stored: &str, before: &str, after: &str) -> String {
    let seen: HashSet<&str> = before.lines().chain(after.lines()).collect();
    let unseen = stored.lines().filter(|line| !line.is_empty() && !seen.contains(line));
    let unseen: Vec<&str> = unseen.collect();
    match (unseen.is_empty(), after.trim_end_matches('\n')) {
        (true, _) => after.to_owned(),
        (false, "") => unseen.join("\n"),
        (false, own) => format!("{own}\n{}", unseen.join("\n")),
    }
}
