//! What the Okey pages can ask. `screen.rs` and `seldom.rs` have the calls that a game does not need.

use hakem_grade::Thresholds;
use hakem_okey::{Card, Guide, Why};

use super::Foresight;
use super::guide::GuideOutline;
use super::history::History;
use super::positions::{GradedMoves, Puzzle, PuzzleId};
use super::prices::SavePrices;
use super::review::{Backlog, ReviewView};
use super::rules::{RuleSets, SaveRules};
use super::solving::BookStatus;
use super::table::{Edit, Version};
use super::tonight::Tonight;
use super::view::TableView;
use crate::calls::{Updates, calls};
use crate::json::Json;
use crate::store::okey::GameId;
use crate::store::okey::drills::MoveId;
use crate::store::okey::games::GameKind;
use crate::store::okey::tables::Mode;
use crate::{Cancel, Document};

calls! {
    read fn table(mode: Mode) -> Option<TableView>;
    run  fn start_game(mode: Mode, seen: Option<Version>) -> TableView;
    keep fn edit_table(mode: Mode, seen: Version, edit: Edit) -> TableView;
    run  async fn advise_table(mode: Mode, seen: Version, show: Updates<Json<Foresight>>);
    run  async fn explain_table(mode: Mode, seen: Version, rival: Option<Vec<Card>>) -> Json<Option<Why>>;

    read fn okey_puzzle(id: PuzzleId) -> Puzzle;
    read async fn solve_puzzle(id: PuzzleId) -> Json<GradedMoves>;
    read async fn explain_puzzle(id: PuzzleId, rival: Option<Vec<Card>>) -> Json<Option<Why>>;

    read fn guide_outline() -> GuideOutline;
    read async fn guide_figures() -> Json<Guide>;

    read async fn review_game(game: GameId) -> ReviewView;
    run  async fn review_backlog(kind: GameKind, show: Updates<Backlog>, &cancel: Cancel);

    read fn okey_history(kind: GameKind, page: usize) -> History;
    keep fn note_okey_drilled(id: MoveId, is_solved: bool);
    run  fn delete_game(game: GameId);
    read fn export_games(game: Option<GameId>) -> Document;

    read async fn tonight() -> Tonight;
    keep fn save_prices(prices: SavePrices);

    read fn rule_sets() -> RuleSets;
    keep fn save_rules(request: SaveRules);
    run  fn choose_rules(&name: String);
    run  fn delete_rules(&name: String);
    read fn chosen_thresholds() -> Thresholds;
    keep fn save_thresholds(losses: Option<Vec<f64>>);

    read fn book_status(&rules: String) -> BookStatus;
    read fn book_file(&rules: String) -> Document;
}
