//! The calls and jobs of Okey that few visits need and that bring much code: see [`crate::Bundle`].

use hakem_okey::Detail;

use super::screen;
use super::solving::{self, MAX_BOOK_BYTES, SolvePlan};
use super::transfer::Imported;
use crate::calls::{Updates, calls};
use crate::job::AnyJob;
use crate::json::Json;
use crate::{Cancel, SizeLimit, Upload};

calls! {
    keep async fn import_games(&file: Upload) -> Imported, up to SizeLimit::HISTORY.bytes;
    keep async fn import_corrections(&file: Upload) -> Imported, up to SizeLimit::HISTORY.bytes;

    keep async fn load_book(&rules: String, file: Upload), up to MAX_BOOK_BYTES;
    read async fn plan_solve(&rules: String) -> SolvePlan;
    run  async fn solve_rules(&rules: String, detail: Detail, on_share: Updates<Json<f64>>, &cancel: Cancel);
}

pub(crate) const JOBS: &[&dyn AnyJob] =
    &[&solving::PLAN, &solving::SOLVE, &solving::CHECK, &screen::LOOK, &screen::TEACH];
