//! Gets a book for the player's own rules: by solving them, or from a file that a solve made.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use hakem_okey::{Book, BookFit, BookMaker, Detail, Outlook, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use web_time::Instant;

use super::OkeyFault;
use super::books::{self, book_name};
use crate::job::{Job, JobContext};
use crate::json::Json;
use crate::{App, Cancel, CommonFault, Contents, Document, Failure, JobQueue, Result, Upload};

/// The presets' books have about 40 MB.
pub const MAX_BOOK_BYTES: usize = 250 << 20;
const BOOK_TYPE: &str = "application/octet-stream";
const REPORT_EVERY: Duration = Duration::from_millis(300);

/// What a solve may take where the host cannot tell what is free.
const ASSUMED_BYTES: u64 = 2_000_000_000;

/// A solve of the ranking takes more than this only if it must, since the player goes on beside it.
const RANKING_BYTES: u64 = 1_100_000_000;

pub const PLAN: Job<SolveRequest, SolvePlan> = Job {
    name: "okey.plan_solve",
    queue: JobQueue::Alone,
    work: |_, request| Ok(request.plan().plan),
};

pub const SOLVE: Job<SolveRequest, Document> =
    Job { name: "okey.solve", queue: JobQueue::Alone, work: solve };

pub const CHECK: Job<(), (Rules, Detail)> =
    Job { name: "okey.check_book", queue: JobQueue::Alone, work: check };

/// What the first moves under some rules rest on, and what can be done about it.
#[derive(Serialize, TS)]
pub struct BookStatus {
    book: Option<BookInUse>,
    /// Whether an ordinary computer can solve these rules.
    is_within_reach: bool,
    /// Whether their prices are too far apart for a solve to be exact.
    is_coarse: bool,
    /// The rules, for a program on another computer to solve.
    rules_file: String,
}

#[derive(Serialize, TS)]
struct BookInUse {
    /// The name of the rules that it was solved for.
    solved_for: String,
    fit: BookFit,
    is_own: bool,
}

/// What a solve would give and take.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
pub struct SolvePlan {
    pub detail: Detail,
    pub gigabytes: f64,
    /// How much memory it may have. With too little, `gigabytes` is the least that would do.
    allowed_gigabytes: f64,
    pub seconds: f64,
    /// About how large the book is.
    pub book_megabytes: f64,
}

#[derive(Serialize, Deserialize)]
pub struct SolveRequest {
    rules: Rules,
    /// The most that is wanted.
    detail: Detail,
    allowed_bytes: u64,
}

/// A solve of the whole game that has been fitted to its memory.
pub struct Solve {
    pub plan: SolvePlan,
    maker: BookMaker,
}

impl App {
    /// Plans a solve in at most `max_bytes`, or else in most of the free memory. Where a full one
    /// does not fit, it is of the ranking.
    pub fn solve_for(&self, rules: &Rules, detail: Detail, max_bytes: Option<u64>) -> Solve {
        self.solve_request(rules.clone(), detail, max_bytes).plan()
    }

    pub(super) fn book_status(&self, rules: &str) -> Result<BookStatus> {
        let rules = &self.rules_named(rules)?;
        let book = books::choose(self.host.library(), rules)?.map(|book| BookInUse {
            solved_for: book.rules.name().to_owned(),
            fit: book.fit(rules),
            is_own: book.place.is_some(),
        });
        Ok(BookStatus {
            book,
            is_within_reach: BookMaker::is_within_reach(rules),
            is_coarse: BookMaker::is_coarse(rules),
            rules_file: rules.to_toml(),
        })
    }

    /// The player's own book that serves `rules`, to take to the site or another computer.
    pub(super) fn book_file(&self, rules: &str) -> Result<Document> {
        let rules = &self.rules_named(rules)?;
        let book = books::choose(self.host.library(), rules)?.filter(|book| book.place.is_some());
        let source = book.ok_or_else(Failure::not_found)?.source;
        let bytes = source.read(0..source.length()).ok_or_else(super::fault::missing_piece)?;
        Ok(Document::new(BOOK_TYPE, bytes))
    }

    /// Keeps a whole book of the game of `rules`. A full one may have other prices.
    pub(super) async fn load_book(&self, rules: &str, file: Upload) -> Result<()> {
        let rules = &self.rules_named(rules)?;
        let checking = CHECK.on(self, &())?.with_file(Rc::clone(&file.contents));
        let (solved, detail) = checking.value().await?;
        if BookFit::of(&solved, detail, rules) == BookFit::Similar {
            let name = solved.name().to_owned();
            let message =
                format!("the book was solved for other scores, chests or prices (`{name}`)");
            return Err(Failure::new(OkeyFault::BookForOtherRules { name }, message));
        }
        self.host.keep_book(&book_name(&solved, detail), file.contents).await
    }

    pub(super) async fn plan_solve(&self, rules: &str) -> Result<SolvePlan> {
        let request = self.solve_request(self.rules_named(rules)?, Detail::Full, None);
        PLAN.on(self, &request)?.value().await.map_err(broke_off)
    }

    /// Solves in the `detail` of the plan that the player saw. `on_share` hears what share is done.
    pub(super) async fn solve_rules(
        &self,
        rules: &str,
        detail: Detail,
        on_share: impl Fn(Json<f64>),
        cancel: &Cancel,
    ) -> Result<()> {
        let _turn = Turn::take()?;
        let request = self.solve_request(self.rules_named(rules)?, detail, None);
        let solving = SOLVE.on(self, &request)?.until(cancel).reporting_to(on_share);
        let book = solving.document().await.map_err(broke_off)?;
        let name = book_name(&request.rules, request.detail);
        self.host.keep_book(&name, Rc::<dyn Contents + Send>::from(book.contents)).await
    }

    fn solve_request(&self, rules: Rules, detail: Detail, max_bytes: Option<u64>) -> SolveRequest {
        let allowed_bytes = max_bytes.or_else(|| self.host.memory_for_solving());
        SolveRequest {
            rules,
            detail: detail.min(self.host.detail_for_solving()),
            allowed_bytes: allowed_bytes.unwrap_or(ASSUMED_BYTES),
        }
    }
}

/// Only one solve may run, since each is planned for all of the memory that can be spared.
struct Turn;

static IS_SOLVING: AtomicBool = AtomicBool::new(false);

impl Turn {
    fn take() -> Result<Self> {
        if IS_SOLVING.swap(true, Relaxed) {
            return Err(Failure::new(OkeyFault::SolveRunning, "another solve is running"));
        }
        Ok(Self)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        IS_SOLVING.store(false, Relaxed);
    }
}

/// A worker that runs out of memory dies without a word.
fn broke_off(failure: Failure) -> Failure {
    if failure.is(CommonFault::Internal) {
        return Failure::new(OkeyFault::SolveBrokeOff, failure.message);
    }
    failure
}

impl SolveRequest {
    fn plan(&self) -> Solve {
        let wanted = self.plan_for(self.detail);
        if self.detail == Detail::Ranking || wanted.check_memory().is_ok() {
            return wanted;
        }
        drop(wanted);
        self.plan_for(Detail::Ranking)
    }

    fn plan_for(&self, detail: Detail) -> Solve {
        let bytes = match detail {
            Detail::Full => self.allowed_bytes,
            Detail::Ranking => self.allowed_bytes.min(RANKING_BYTES),
        };
        let maker = BookMaker::new(&self.rules, detail).within(bytes);
        let plan = SolvePlan {
            detail,
            gigabytes: maker.memory() as f64 / 1e9,
            allowed_gigabytes: self.allowed_bytes as f64 / 1e9,
            seconds: maker.duration().as_secs_f64(),
            book_megabytes: maker.book_bytes() as f64 / 1e6,
        };
        Solve { plan, maker }
    }
}

impl Solve {
    pub fn check_memory(&self) -> Result<()> {
        let SolvePlan { gigabytes, allowed_gigabytes, .. } = self.plan;
        let message = format!(
            "solving these rules needs at least {gigabytes:.1} GB of memory, and only \
             {allowed_gigabytes:.1} GB may be used"
        );
        let fits = gigabytes <= allowed_gigabytes;
        fits.then_some(()).ok_or_else(|| Failure::new(OkeyFault::SolveTooLarge, message))
    }

    /// Gives the value of a new game, and the book. `on_share` hears what share of the work is done.
    pub fn run(self, on_share: impl Fn(f64), cancel: &Cancel) -> Result<(Outlook, Vec<u8>)> {
        self.check_memory()?;
        if !self.maker.can_allocate() {
            let message = format!("the system refuses {:.1} GB of memory", self.plan.gigabytes);
            return Err(Failure::new(OkeyFault::SolveTooLarge, message));
        }
        let all = self.maker.work().max(1);
        let done = Cell::new(0);
        let reported = Cell::new(Instant::now());
        let count = |more| {
            done.set(done.get() + more);
            if reported.get().elapsed() >= REPORT_EVERY {
                reported.set(Instant::now());
                on_share(done.get() as f64 / all as f64);
            }
        };
        let solved = self.maker.solve(&count, cancel);
        solved.ok_or_else(|| Failure::new(CommonFault::Cancelled, "the solve was cancelled"))
    }
}

fn solve(context: &JobContext, request: SolveRequest) -> Result<Document> {
    let solve = request.plan_for(request.detail);
    let (_, book) = solve.run(|share| _ = context.report(&share), context.cancel)?;
    Ok(Document::new(BOOK_TYPE, book))
}

/// Returns what the book was solved for.
fn check(context: &JobContext, (): ()) -> Result<(Rules, Detail)> {
    let whole = Book::open(context.file()?.bytes()?).and_then(|book| book.verify().map(|()| book));
    let book = whole.map_err(|error| Failure::new(OkeyFault::NotABook, error))?;
    Ok((book.rules().clone(), book.detail()))
}
