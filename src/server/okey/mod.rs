//! The routes under `/api/okey`.

mod advice;
mod errors;
mod history;
mod practice;
mod review;
mod rules;
mod sheet;
mod table;
mod transfer;
mod view;

use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use hakem_okey::Advice;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::advice::Coach;
use self::history::History;
use self::review::{ReviewView, Reviewer};
use self::rules::RuleSets;
use self::table::{Edit, Table, Version};
use self::transfer::Imported;
use self::view::TableView;
use super::error::{ApiError, ApiResult};
use super::guard::limit_body;
use super::job::{self, blocking};
use crate::store::Store;
use crate::store::okey::games::{self, Shelf};
use crate::store::okey::tables::Mode;
use crate::store::okey::{GameId, history as stored_history};

const MAX_REQUEST_BYTES: usize = 64 << 10;
/// About 70,000 games.
const MAX_IMPORT_BYTES: usize = 32 << 20;

struct Okey {
    store: Arc<Store>,
    coach: Coach,
    reviewer: Reviewer,
}

type App = State<Arc<Okey>>;
type Answer<T> = ApiResult<Json<T>>;

pub fn routes(store: Arc<Store>) -> Router {
    let small = Router::new()
        .route("/rules", get(list_rules))
        .route("/tables/{mode}", get(show_table).post(start_game))
        .route("/tables/{mode}/edits", post(edit_table))
        .route("/tables/{mode}/advice", post(advise))
        .route("/games/{id}", delete(delete_game))
        .route("/games/{id}/review", get(review_game))
        .route("/games/{id}/puzzles/{index}", get(solve_puzzle))
        .route("/history/{shelf}", get(show_history))
        .route("/history/{shelf}/reviews", post(review_history))
        .route("/export", get(export));
    let large = Router::new().route("/import", post(import));
    let okey = Okey { store, coach: Coach::default(), reviewer: Reviewer::default() };
    limit_body(small, MAX_REQUEST_BYTES)
        .merge(limit_body(large, MAX_IMPORT_BYTES))
        .with_state(Arc::new(okey))
}

async fn list_rules() -> Answer<RuleSets> {
    blocking(RuleSets::find).await.map(Json)
}

async fn show_table(State(app): App, Path(mode): Path<Mode>) -> Answer<Option<TableView>> {
    let table = blocking(move || app.store.read(|db| Table::find(db, mode))).await?;
    Ok(Json(table.map(TableView::from)))
}

#[derive(Deserialize, TS)]
struct StartRequest {
    seen: Option<Version>,
    rules: String,
}

async fn start_game(
    State(app): App,
    Path(mode): Path<Mode>,
    Json(request): Json<StartRequest>,
) -> Answer<TableView> {
    let table = blocking(move || {
        let rules = rules::named(&request.rules)?;
        app.store.write(|db| Table::start(db, mode, request.seen, rules))
    });
    Ok(Json(table.await?.into()))
}

#[derive(Deserialize, TS)]
struct EditRequest {
    seen: Version,
    edit: Edit,
}

async fn edit_table(
    State(app): App,
    Path(mode): Path<Mode>,
    Json(EditRequest { seen, edit }): Json<EditRequest>,
) -> Answer<TableView> {
    let table = blocking(move || app.store.write(|db| Table::at(db, mode, seen)?.edit(db, edit)));
    Ok(Json(table.await?.into()))
}

async fn advise(State(app): App, Path(mode): Path<Mode>, Json(seen): Json<Version>) -> Response {
    job::stream(move |updates| {
        let (table, cancel) = app.store.read(|db| {
            let table = Table::at(db, mode, seen)?;
            // The store's lock keeps a late request from turning the coach back.
            let cancel = app.coach.turn_to(mode, table.game().position());
            ApiResult::Ok((table, cancel))
        })?;
        if !table.is_open() {
            return Ok(());
        }
        let game = table.game();
        if table.stored.shelf == Shelf::Practice && !games::is_blank(game) {
            app.store.write(|db| games::mark_assisted(db, table.stored.id))?;
        }
        app.coach.advise(mode, game.rules(), &game.position(), &cancel, |found| updates.send(found))
    })
}

async fn delete_game(State(app): App, Path(id): Path<GameId>) -> Answer<()> {
    let existed = blocking(move || Ok(app.store.write(|db| games::delete(db, id))?)).await?;
    existed.then_some(Json(())).ok_or_else(ApiError::not_found)
}

async fn review_game(State(app): App, Path(id): Path<GameId>) -> Answer<ReviewView> {
    blocking(move || app.reviewer.review(&app.store, id)).await.map(Json)
}

async fn solve_puzzle(State(app): App, Path((id, index)): Path<(GameId, usize)>) -> Answer<Advice> {
    blocking(move || app.reviewer.puzzle(&app.store, id, index)).await.map(Json)
}

#[derive(Deserialize)]
struct PageQuery {
    #[serde(default)]
    page: usize,
}

async fn show_history(
    State(app): App,
    Path(shelf): Path<Shelf>,
    Query(PageQuery { page }): Query<PageQuery>,
) -> Answer<History> {
    blocking(move || {
        let entries = app.store.read(|db| stored_history::entries(db, shelf))?;
        Ok(Json(History::new(entries, page)))
    })
    .await
}

#[derive(Serialize, TS)]
struct Backlog {
    done: usize,
    total: usize,
}

/// Reviews the finished games that have no summary yet, for as long as the page listens.
async fn review_history(State(app): App, Path(shelf): Path<Shelf>) -> Response {
    job::stream(move |updates| {
        let waiting = app.store.read(|db| stored_history::unreviewed(db, shelf))?;
        let wanted = waiting.iter().take_while(|_| !updates.cancelled().load(Ordering::Relaxed));
        for (done, &id) in wanted.enumerate() {
            updates.send(Backlog { done, total: waiting.len() });
            app.reviewer.catch_up(&app.store, id)?;
        }
        Ok(())
    })
}

#[derive(Deserialize)]
struct ExportQuery {
    game: Option<GameId>,
}

async fn export(
    State(app): App,
    Query(ExportQuery { game }): Query<ExportQuery>,
) -> ApiResult<String> {
    let text = blocking(move || app.store.read(|db| transfer::export(db, game))).await?;
    if text.is_empty() { Err(ApiError::not_found()) } else { Ok(text) }
}

async fn import(State(app): App, file: Bytes) -> Answer<Imported> {
    blocking(move || {
        let text = crate::text::tidy(&crate::text::decode(&file));
        app.store.write(|db| transfer::import(db, &text)).map(Json)
    })
    .await
}

#[test]
fn typescript_is_fresh() {
    super::typescript::Types::default()
        .with::<Mode>()
        .with::<RuleSets>()
        .with::<StartRequest>()
        .with::<EditRequest>()
        .with::<TableView>()
        .with::<Advice>()
        .with::<ReviewView>()
        .with::<History>()
        .with::<Backlog>()
        .with::<Imported>()
        .assert_fresh("okey");
}
