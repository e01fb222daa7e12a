//! What the chess pages can ask. `thresholds` is a thresholds file, or empty for the review's own.

use hakem_chess::{
    Attempt, BoardView, Bridge, Listing, Model, PieceLetters, Results, Selection, Side,
};

use super::attempt::RetryPuzzle;
use super::reviewing::Update;
use super::settings::{Settings, Setup};
use super::{
    BridgeRequest, ChessReport, ExportFormat, FetchRequest, Fetched, ListedReview, Practice,
};
use crate::calls::{Updates, calls};
use crate::json::Json;
use crate::store::chess::players::PlayerTrends;
use crate::{Cancel, Document, Upload};

/// Files of games are streamed. This is several hundred thousand games.
const MAX_UPLOAD_BYTES: usize = 1 << 30;

calls! {
    read async fn chess_setup() -> Setup;
    keep fn keep_chess_thresholds(&thresholds: String);

    run  async fn fetch_games(&request: FetchRequest, &on_arrival: Updates<usize>, &cancel: Cancel)
        -> Fetched;
    read async fn read_games(
        &list: String,
        files: Vec<Upload>,
        pieces: PieceLetters,
        selection: Selection,
        &cancel: Cancel,
    ) -> Json<Listing>, up to MAX_UPLOAD_BYTES;
    read async fn list_games(&list: String, selection: Selection) -> Json<Option<Listing>>;
    keep async fn review_files(
        files: Vec<Upload>,
        pieces: PieceLetters,
        selection: Selection,
        settings: Settings,
        &send: Updates<Update>,
        &cancel: Cancel,
    ), up to MAX_UPLOAD_BYTES;
    keep async fn review_again(
        player: Option<String>,
        settings: Settings,
        &send: Updates<Update>,
        &cancel: Cancel,
    );

    read fn newest_reviews(last: u32) -> Vec<ListedReview>;
    read fn chess_report(review: i64, &thresholds: String) -> ChessReport;
    read fn export_review(review: i64, format: ExportFormat, &thresholds: String) -> Document;
    read fn bridge(review: i64, &request: BridgeRequest) -> Bridge;
    run  fn forget_reviews(&reviews: Vec<i64>);
    read async fn puzzle(review: i64, ply: usize) -> RetryPuzzle;
    run  async fn attempt(
        review: i64,
        ply: usize,
        &uci: String,
        &thresholds: String,
        &on_answer: Updates<Attempt>,
        &cancel: Cancel,
    );

    read async fn analyse_position(
        &fen: String,
        &moves: Vec<String>,
        &on_view: Updates<BoardView>,
        &cancel: Cancel,
    );
    read fn export_variations(&fen: String, &lines: Vec<Vec<String>>) -> String;
    read fn game_to_share(review: i64) -> String;

    read fn chess_results(files: Vec<Upload>, &player: String, side: Side, &after: Vec<String>)
        -> Results, up to MAX_UPLOAD_BYTES;
    read fn players() -> Vec<String>;
    keep fn join_names(&names: Vec<String>);
    run  fn separate_names(&names: Vec<String>);
    read fn trends(&player: String, model: Model) -> PlayerTrends;
    run  fn keep_only_reviews(&reviews: Vec<i64>);
    read async fn chess_practice(&player: String, &cancel: Cancel) -> Practice;
    keep fn note_drilled(review: i64, ply: u16, solved: bool);
}
