//! The audit that a runner holds, so that the page can ask many questions of it.
//!
//! The store hands it one file at a time, so that neither ever has a whole history in memory.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;
use std::sync::Mutex;

use hakem_fair::Operator;
use hakem_fair::audit::{Audit, AuditReader};

use super::FairFault;
use super::kept::KeptAudit;
use crate::job::{Job, JobContext};
use crate::store::fair as store;
use crate::{App, Cancel, CommonFault, Failure, JobQueue, Result, lock};

/// A step for each of hundreds of files would keep the page drawing.
const PROGRESS_STEPS: usize = 20;

/// It answers with the number of files that need no reading.
pub const TURN_TO: Job<KeptAudit, usize> =
    Job { name: "fair.turn_to", queue: JobQueue::Audit, work: turn_to };
/// It takes a file's place in the audit, and answers whether the runner still has that audit.
pub const READ: Job<(Fingerprint, usize), bool> =
    Job { name: "fair.read", queue: JobQueue::Audit, work: read };

/// Stands for the files, lists and operator of a kept audit.
pub type Fingerprint = u64;

#[derive(Default)]
pub struct HeldAudit(Mutex<Option<Held>>);

struct Held {
    kept: KeptAudit,
    fingerprint: Fingerprint,
    stage: Stage,
}

enum Stage {
    /// With the number of files that are read.
    Reading(Box<AuditReader>, usize),
    Done(Box<Audit>),
}

impl App {
    /// Brings the runner's audit up to what is kept.
    pub(super) async fn hold_audit(
        &self,
        on_share: impl Fn(f64),
        cancel: &Cancel,
    ) -> Result<Fingerprint> {
        // Another tab can change the audit meanwhile, and the site's worker can be ended.
        match self.hand_over_files(&on_share, cancel).await? {
            Some(held) => Ok(held),
            None => self.hand_over_files(&on_share, cancel).await?.ok_or_else(changed),
        }
    }

    async fn hand_over_files(
        &self,
        on_share: &dyn Fn(f64),
        cancel: &Cancel,
    ) -> Result<Option<Fingerprint>> {
        let kept = self.kept_audit()?;
        let (audit, count) = (fingerprint(&kept), kept.files.len());
        let first_unread = TURN_TO.on(self, &kept)?.value().await?;
        for (place, file) in kept.files.iter().enumerate().skip(first_unread) {
            if cancel.is_cancelled() {
                return Err(Failure::new(CommonFault::Cancelled, "the audit was cancelled"));
            }
            if place % count.div_ceil(PROGRESS_STEPS) == 0 {
                on_share(place as f64 / count as f64);
            }
            let Some(extract) = self.store()?.read(|db| store::extract(db, file.id))? else {
                return Ok(None);
            };
            let run = READ.on(self, &(audit, place))?.with_file(Rc::new(extract));
            if !run.until(cancel).value().await? {
                return Ok(None);
            }
        }
        Ok(Some(audit))
    }
}

impl JobContext<'_> {
    pub(super) fn ask_audit<T>(
        &self,
        audit: Fingerprint,
        question: impl FnOnce(&Audit) -> Result<T>,
    ) -> Result<T> {
        match lock(&self.runner.audit.0).as_ref().filter(|held| held.fingerprint == audit) {
            Some(Held { stage: Stage::Done(audit), .. }) => question(audit),
            _ => Err(changed()),
        }
    }
}

impl Stage {
    fn after(reader: Box<AuditReader>, read: usize, of: &KeptAudit) -> Self {
        match read == of.files.len() {
            true => Self::Done(Box::new(reader.finish())),
            false => Self::Reading(reader, read),
        }
    }
}

impl Held {
    /// What of it serves another audit.
    fn stage_for(self, kept: &KeptAudit) -> Result<Option<Stage>> {
        Ok(match self.stage {
            _ if self.kept.files != kept.files || self.kept.operator != kept.operator => None,
            same if self.kept.lists == kept.lists => Some(same),
            Stage::Reading(..) => None,
            Stage::Done(audit) => {
                audit.with_keyring(kept.lists.keyring()?).map(|audit| Stage::Done(Box::new(audit)))
            }
        })
    }
}

fn turn_to(context: &JobContext, kept: KeptAudit) -> Result<usize> {
    let mut held = lock(&context.runner.audit.0);
    let stage = match held.take().map_or(Ok(None), |held| held.stage_for(&kept))? {
        Some(stage) => stage,
        None => {
            let reader = AuditReader::new(kept.lists.keyring()?, Operator::named(&kept.operator)?);
            Stage::after(Box::new(reader), 0, &kept)
        }
    };
    let read = if let Stage::Reading(_, read) = stage { read } else { kept.files.len() };
    *held = Some(Held { fingerprint: fingerprint(&kept), kept, stage });
    Ok(read)
}

fn read(context: &JobContext, (audit, place): (Fingerprint, usize)) -> Result<bool> {
    let extract = context.file()?.bytes()?;
    let mut slot = lock(&context.runner.audit.0);
    let Some(mut held) = slot.take_if(|held| held.fingerprint == audit) else { return Ok(false) };
    let leaves_no_gap = !matches!(held.stage, Stage::Reading(_, read) if read < place);
    held.stage = match held.stage {
        Stage::Reading(mut reader, read) if read == place => {
            let name = &held.kept.files[place].name;
            match serde_json::from_slice(&extract) {
                Ok(extract) => reader.read_extract(name, &extract),
                Err(cause) => reader.skip(name, cause),
            }
            Stage::after(reader, read + 1, &held.kept)
        }
        // Two questions that wait for one audit both bring its files.
        other => other,
    };
    *slot = Some(held);
    Ok(leaves_no_gap)
}

fn fingerprint(kept: &KeptAudit) -> Fingerprint {
    let mut hasher = DefaultHasher::new();
    (&kept.files, &kept.lists, &kept.operator).hash(&mut hasher);
    hasher.finish()
}

fn changed() -> Failure {
    Failure::new(FairFault::AuditChanged, "the audit has changed meanwhile")
}
