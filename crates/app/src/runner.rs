//! Where jobs run, and what they keep from one to the next.

use crate::job::{AnyJob, JobContext};
use crate::{Cancel, Contents, Failure, Library, Reply, Result, chess, fair, okey};

const JOBS: [&[&dyn AnyJob]; 4] = [okey::JOBS, fair::JOBS, chess::LISTING_JOBS, &[&chess::HABITS]];

/// Runs jobs. It has no store. The program has one, and the site one for each queue.
pub struct JobRunner {
    pub(crate) library: Box<dyn Library>,
    pub(crate) adviser: okey::KeptAdviser,
    pub(crate) audit: fair::HeldAudit,
    pub(crate) game_list: chess::HeldList,
}

impl JobRunner {
    pub fn new(library: impl Library + 'static) -> Self {
        Self {
            library: Box::new(library),
            adviser: okey::KeptAdviser::default(),
            audit: fair::HeldAudit::default(),
            game_list: chess::HeldList::default(),
        }
    }

    /// Runs the job of a [`crate::Task`] to its end.
    pub fn run(
        &self,
        job: &str,
        input: &str,
        file: Option<&dyn Contents>,
        on_update: &dyn Fn(&str),
        cancel: &Cancel,
    ) -> Result<Reply> {
        let found = JOBS.into_iter().flatten().find(|known| known.name() == job);
        let found = found.ok_or_else(|| Failure::internal(format!("there is no job `{job}`")))?;
        found.run(&JobContext { runner: self, cancel, file, on_update }, input)
    }
}

#[test]
fn no_two_jobs_share_a_name() {
    let mut names = std::collections::HashSet::new();
    for job in JOBS.into_iter().flatten() {
        assert!(names.insert(job.name()), "{}", job.name());
    }
}
