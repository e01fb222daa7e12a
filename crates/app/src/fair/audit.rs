//! Audits a player's files: those named on the command line, or those that the store keeps.

use std::io::{self, Read, Write};

use hakem_fair::Operator;
use hakem_fair::audit::{Audit, AuditReader, Bet, Filter, Keyring};
use hakem_fair::audit::{Selection, Summary, TableChoices};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::held::Fingerprint;
use crate::job::{Job, JobContext};
use crate::json::Json;
use crate::{App, Cancel, Document, JobQueue, Result};

const BETS_PER_PAGE: usize = 25;

pub const SUMMARISE: Job<(Fingerprint, Filter), Summary> = Job {
    name: "fair.summarise",
    queue: JobQueue::Audit,
    work: |context, (kept, filter)| {
        context.ask_audit(kept, |all| Ok(all.select(&filter)?.summary()))
    },
};
pub const LIST_BETS: Job<(Fingerprint, Filter, usize), ListedBets> =
    Job { name: "fair.list_bets", queue: JobQueue::Audit, work: list_bets };
pub const EXPORT: Job<(Fingerprint, Filter, Export), Document> =
    Job { name: "fair.export", queue: JobQueue::Audit, work: export };

/// What a player brings besides the files of bets.
#[derive(Clone, Copy)]
pub enum Key {
    Seed,
    SeedList,
    SavedHash,
    SavedHashList,
}

/// A file of bets.
pub enum BetFile<'a> {
    Open(Box<dyn Read>, &'a TableChoices),
    /// With the cause, so that the report does not look complete.
    Unopened(String),
}

/// A file that an audit can be saved as.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Export {
    /// A row for each bet.
    Csv,
    /// A row for each currency, day and game.
    Money,
    Json,
    /// The page to send. It speaks for the whole audit, whatever the filter.
    Report,
}

#[derive(Serialize, TS)]
pub struct ListedBets {
    bets: Vec<Bet>,
    /// The bets that pass the filter, on all pages.
    total: usize,
    pages: usize,
}

/// Gathers keys, each with the name that notes on it should have, and its text.
pub fn keyring<Text: AsRef<str>>(
    keys: impl IntoIterator<Item = (Key, Text, Text)>,
) -> Result<Keyring> {
    let mut keyring = Keyring::default();
    for (key, source, text) in keys {
        let add = match key {
            Key::Seed => Keyring::add_seed,
            Key::SeedList => Keyring::add_seeds,
            Key::SavedHash => Keyring::add_saved_hash,
            Key::SavedHashList => Keyring::add_saved_hashes,
        };
        add(&mut keyring, source.as_ref(), text.as_ref());
    }
    keyring.check_length()?;
    Ok(keyring)
}

/// Reads the files one at a time, each with its name. A blank operator is not known.
pub fn audit<'a>(
    keyring: Keyring,
    operator: &str,
    files: impl Iterator<Item = (String, BetFile<'a>)>,
) -> Result<Audit> {
    let mut reader = AuditReader::new(keyring, Operator::named(operator)?);
    for (name, file) in files {
        match file {
            BetFile::Open(source, choices) => reader.read_as(&name, source, choices),
            BetFile::Unopened(cause) => reader.skip(&name, cause),
        }
    }
    Ok(reader.finish())
}

impl Export {
    fn media_type(self) -> &'static str {
        match self {
            Self::Csv | Self::Money => "text/csv; charset=utf-8",
            Self::Json => "application/json",
            Self::Report => "text/html; charset=utf-8",
        }
    }

    pub fn write(self, selection: &Selection, out: impl Write) -> io::Result<()> {
        match self {
            Self::Csv => selection.write_csv(out),
            Self::Money => selection.write_money_csv(out),
            Self::Json => Ok(serde_json::to_writer(out, &selection.document())?),
            Self::Report => selection.audit().write_report(out),
        }
    }
}

impl App {
    pub(super) async fn audit_summary(
        &self,
        filter: Filter,
        on_share: impl Fn(f64),
        cancel: &Cancel,
    ) -> Result<Json<Summary>> {
        let kept = self.hold_audit(on_share, cancel).await?;
        SUMMARISE.on(self, &(kept, filter))?.json().await
    }

    /// Pages count from 0.
    pub(super) async fn audit_bets(&self, filter: Filter, page: usize) -> Result<Json<ListedBets>> {
        let kept = self.hold_audit(|_| (), &Cancel::new()).await?;
        LIST_BETS.on(self, &(kept, filter, page))?.json().await
    }

    pub(super) async fn export_audit(&self, filter: Filter, format: Export) -> Result<Document> {
        let kept = self.hold_audit(|_| (), &Cancel::new()).await?;
        EXPORT.on(self, &(kept, filter, format))?.document().await
    }
}

fn list_bets(
    context: &JobContext,
    (kept, filter, page): (Fingerprint, Filter, usize),
) -> Result<ListedBets> {
    context.ask_audit(kept, |audit| {
        let selection = audit.select(&filter)?;
        let total = selection.bets().count();
        let bets = selection.bets().skip(page.saturating_mul(BETS_PER_PAGE)).take(BETS_PER_PAGE);
        Ok(ListedBets {
            bets: bets.cloned().collect(),
            total,
            pages: total.div_ceil(BETS_PER_PAGE),
        })
    })
}

fn export(
    context: &JobContext,
    (kept, filter, format): (Fingerprint, Filter, Export),
) -> Result<Document> {
    context.ask_audit(kept, |audit| {
        let mut file = Vec::new();
        format.write(&audit.select(&filter)?, &mut file)?;
        Ok(Document::new(format.media_type(), file))
    })
}
