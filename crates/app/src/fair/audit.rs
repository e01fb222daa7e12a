//! Audits a player's files: those named on the command line, or those that the store keeps.
//!
//! The page asks many questions of one audit, so the last one stays in its runner until its files
//! change.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::rc::Rc;
use std::sync::Mutex;

use hakem_fair::Operator;
use hakem_fair::audit::{Audit, AuditReader, Bet, Extract, Filter, Keyring};
use hakem_fair::audit::{Selection, Summary, TableChoices};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::FairFault;
use super::kept::KeptAudit;
use crate::job::{Job, JobContext};
use crate::json::Json;
use crate::store::fair as store;
use crate::{App, Cancel, CommonFault, Document, Failure, JobQueue, Result, lock};

const BETS_PER_PAGE: usize = 25;
/// A step for each of hundreds of files would keep the page drawing.
const PROGRESS_STEPS: usize = 20;

pub const UPDATE: Job<KeptAudit, bool> =
    Job { name: "fair.update", queue: JobQueue::Audit, work: update };
pub const AUDIT: Job<KeptAudit, ()> =
    Job { name: "fair.audit", queue: JobQueue::Audit, work: audit_extracts };
pub const SUMMARISE: Job<(Fingerprint, Filter), Summary> = Job {
    name: "fair.summarise",
    queue: JobQueue::Audit,
    work: |context, (kept, filter)| ask(context, kept, |all| Ok(all.select(&filter)?.summary())),
};
pub const LIST_BETS: Job<(Fingerprint, Filter, usize), ListedBets> =
    Job { name: "fair.list_bets", queue: JobQueue::Audit, work: list_bets };
pub const EXPORT: Job<(Fingerprint, Filter, Export), Document> =
    Job { name: "fair.export", queue: JobQueue::Audit, work: export };

/// Stands for the files, lists and operator of a kept audit.
type Fingerprint = u64;

#[derive(Default)]
pub struct HeldAudit(Mutex<Option<(KeptAudit, Audit)>>);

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
    Kept(Extract),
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
            BetFile::Kept(extract) => reader.read_extract(&name, &extract),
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
        on_share: impl Fn(Json<f64>),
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

    /// Audits what is kept, unless the runner can bring the audit that it holds up to date.
    async fn hold_audit(
        &self,
        on_share: impl Fn(Json<f64>),
        cancel: &Cancel,
    ) -> Result<Fingerprint> {
        let kept = self.kept_audit()?;
        if UPDATE.on(self, &kept)?.value().await? {
            return Ok(fingerprint(&kept));
        }
        let (kept, extracts) = self
            .store()?
            .read(|db| Ok::<_, Failure>((KeptAudit::read(db)?, store::extracts(db)?)))?;
        let run = AUDIT.on(self, &kept)?.with_file(Rc::new(extracts));
        run.until(cancel).reporting_to(on_share).value().await?;
        Ok(fingerprint(&kept))
    }
}

fn fingerprint(kept: &KeptAudit) -> Fingerprint {
    let mut hasher = DefaultHasher::new();
    (&kept.files, &kept.lists, &kept.operator).hash(&mut hasher);
    hasher.finish()
}

/// Returns whether the runner now holds the audit of what is kept. If not, it holds none.
fn update(context: &JobContext, kept: KeptAudit) -> Result<bool> {
    let mut held = lock(&context.runner.audit.0);
    let Some((before, audit)) = held.take() else { return Ok(false) };
    let audit = if before.files != kept.files || before.operator != kept.operator {
        None
    } else if before.lists == kept.lists {
        Some(audit)
    } else {
        audit.with_keyring(kept.lists.keyring()?)
    };
    *held = audit.map(|audit| (kept, audit));
    Ok(held.is_some())
}

/// The job's file has each kept file's extract on a line.
fn audit_extracts(context: &JobContext, kept: KeptAudit) -> Result<()> {
    let lines = BufReader::new(context.file()?.open()?).lines();
    let files = kept.files.iter().zip(lines).enumerate();
    let files = files.take_while(|_| !context.cancel.is_cancelled()).map(|(done, (file, line))| {
        if done % kept.files.len().div_ceil(PROGRESS_STEPS) == 0 {
            // A share that fails to arrive costs only a step of the progress bar.
            let _ = context.report(&(done as f64 / kept.files.len() as f64));
        }
        let extract = line.and_then(|line| Ok(serde_json::from_str(&line)?));
        (
            file.name.clone(),
            extract.map_or_else(|e| BetFile::Unopened(e.to_string()), BetFile::Kept),
        )
    });
    let audit = audit(kept.lists.keyring()?, &kept.operator, files)?;
    if context.cancel.is_cancelled() {
        return Err(Failure::new(CommonFault::Cancelled, "the audit was cancelled"));
    }
    *lock(&context.runner.audit.0) = Some((kept, audit));
    Ok(())
}

fn ask<T>(
    context: &JobContext,
    kept: Fingerprint,
    question: impl FnOnce(&Audit) -> Result<T>,
) -> Result<T> {
    match &*lock(&context.runner.audit.0) {
        Some((held, audit)) if fingerprint(held) == kept => question(audit),
        _ => Err(Failure::new(FairFault::AuditChanged, "the audit has changed meanwhile")),
    }
}

fn list_bets(
    context: &JobContext,
    (kept, filter, page): (Fingerprint, Filter, usize),
) -> Result<ListedBets> {
    ask(context, kept, |audit| {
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
    ask(context, kept, |audit| {
        let mut file = Vec::new();
        format.write(&audit.select(&filter)?, &mut file)?;
        Ok(Document::new(format.media_type(), file))
    })
}
