//! What the fairness pages can ask.

use hakem_fair::audit::{Filter, Summary, TableChoices, TablePreview};
use hakem_fair::chain::{Chain, ChainRequest};
use hakem_fair::replay::NonceSearch;
use hakem_fair::{Catalogue, Pasted, Verification, Zoo, ZooRequest};

use super::Export;
use super::audit::ListedBets;
use super::bet::VerifyRequest;
use super::kept::{KeptAudit, SeedLists};
use super::replay::{ReplayRequest, ReplayUpdate};
use crate::calls::{Updates, calls};
use crate::json::Json;
use crate::store::fair::FileId;
use crate::{Cancel, Document, SizeLimit, Upload};

/// A kept file passes through the memory, and SQLite holds it as one value.
const MAX_ARCHIVE_BYTES: usize = 500 << 20;

calls! {
    read fn fair_catalogue() -> Catalogue;
    read fn read_pasted_bet(&text: String) -> Pasted;
    read fn verify_bet(request: VerifyRequest) -> Verification;
    read async fn find_nonce(&bet: Json<VerifyRequest>, &cancel: Cancel) -> Json<NonceSearch>;
    read fn verify_zoo(round: ZooRequest) -> Zoo;
    read async fn verify_chain(&chain: Json<ChainRequest>, &cancel: Cancel) -> Json<Chain>;
    run  async fn replay(
        &request: Json<ReplayRequest>,
        on_update: Updates<Json<ReplayUpdate>>,
        &cancel: Cancel,
    );

    read fn kept_audit() -> KeptAudit;
    read async fn preview_table(file: Upload) -> Json<Option<TablePreview>>, up to MAX_ARCHIVE_BYTES;
    run  fn await_files(count: u32);
    keep async fn keep_bets(file: Upload, &choices: TableChoices, &cancel: Cancel),
        up to MAX_ARCHIVE_BYTES;
    keep fn keep_lists(&before: SeedLists, &after: SeedLists), up to 2 * SizeLimit::LIST.bytes;
    keep fn keep_operator(&name: String);
    run  fn forget_bets(file: FileId);
    run  fn forget_audit();

    read async fn audit_summary(filter: Filter, on_share: Updates<f64>, &cancel: Cancel)
        -> Json<Summary>;
    read async fn audit_bets(filter: Filter, page: usize) -> Json<ListedBets>;
    read async fn export_audit(filter: Filter, format: Export) -> Document;
}
