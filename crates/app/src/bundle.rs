//! Every call and job, in two bundles. The site fetches the second's code when it is first used.

use crate::calls::Call;
use crate::job::AnyJob;
use crate::{Failure, Result, calls, chess, fair, okey};

/// Calls, and the jobs that they run.
pub struct Bundle {
    /// By their client's folder in `web/src`.
    pub(crate) calls: &'static [(&'static str, &'static [Call])],
    jobs: &'static [&'static [&'static dyn AnyJob]],
}

impl Bundle {
    /// What a game of Okey needs. All that it reaches is downloaded before the first advice.
    pub const FIRST: &Self =
        &Self { calls: &[("shell", calls::CALLS), ("okey", okey::CALLS)], jobs: &[okey::JOBS] };

    pub const REST: &Self = &Self {
        calls: &[
            ("shell", calls::files::CALLS),
            ("okey", okey::seldom::CALLS),
            ("okey/screen", okey::screen::CALLS),
            ("chess", chess::CALLS),
            ("fair", fair::CALLS),
        ],
        jobs: &[okey::seldom::JOBS, fair::JOBS, chess::LISTING_JOBS, &[&chess::HABITS]],
    };

    /// The bundle to look in for a call or a job, on a host that has both.
    pub(crate) fn of(name: &str) -> &'static Self {
        if Self::FIRST.has(name) { Self::FIRST } else { Self::REST }
    }

    /// Whether it has the call or the job of this name.
    pub fn has(&self, name: &str) -> bool {
        self.calls().any(|call| call.name == name) || self.jobs().any(|job| job.name() == name)
    }

    pub(crate) fn call(&self, name: &str) -> Result<&'static Call> {
        self.calls().find(|call| call.name == name).ok_or_else(Failure::not_found)
    }

    pub(crate) fn job(&self, name: &str) -> Result<&'static dyn AnyJob> {
        let found = self.jobs().find(|job| job.name() == name);
        found.ok_or_else(|| Failure::internal(format!("there is no job `{name}`")))
    }

    fn calls(&self) -> impl Iterator<Item = &'static Call> {
        self.calls.iter().flat_map(|(_, calls)| *calls)
    }

    fn jobs(&self) -> impl Iterator<Item = &'static dyn AnyJob> {
        self.jobs.iter().copied().flatten().copied()
    }
}

#[test]
fn no_two_calls_or_jobs_share_a_name() {
    let mut names = std::collections::HashSet::new();
    for bundle in [Bundle::FIRST, Bundle::REST] {
        for name in bundle.calls().map(|call| call.name).chain(bundle.jobs().map(AnyJob::name)) {
            assert!(names.insert(name), "{name}");
        }
    }
}
