//! Where jobs run, and what they keep from one to the next.

use crate::job::JobContext;
use crate::{Bundle, Cancel, Contents, Library, Reply, Result, chess, fair, okey};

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
        self.run_from(Bundle::of(job), job, input, file, on_update, cancel)
    }

    /// For a host that loads the bundles one by one.
    pub fn run_from(
        &self,
        bundle: &Bundle,
        job: &str,
        input: &str,
        file: Option<&dyn Contents>,
        on_update: &dyn Fn(&str),
        cancel: &Cancel,
    ) -> Result<Reply> {
        bundle.job(job)?.run(&JobContext { runner: self, cancel, file, on_update }, input)
    }
}
