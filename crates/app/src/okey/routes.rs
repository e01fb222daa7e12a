//! The routes under `/okey`.

use serde::Deserialize;
use ts_rs::TS;

use super::table::{Edit, Version};
use crate::App;
use crate::routes::{Call, Route};
use crate::store::okey::GameId;

const MAX_REQUEST_BYTES: usize = 64 << 10;
/// About 70,000 games.
const MAX_IMPORT_BYTES: usize = 32 << 20;

#[derive(Deserialize, TS)]
struct StartRequest {
    seen: Option<Version>,
    rules: String,
}

#[derive(Deserialize, TS)]
struct EditRequest {
    seen: Version,
    edit: Edit,
}

#[derive(Deserialize)]
struct PageQuery {
    #[serde(default)]
    page: usize,
}

#[derive(Deserialize)]
struct ExportQuery {
    game: Option<GameId>,
}

pub fn routes() -> Vec<Route> {
    let small = [
        Route::get("/okey/rules", async |app: &App, _: &Call| app.rule_sets()),
        Route::get("/okey/tables/{mode}", async |app: &App, call: &Call| {
            app.table(call.path("mode")?)
        }),
        Route::post("/okey/tables/{mode}", async |app: &App, call: &Call| {
            let (mode, StartRequest { seen, rules }) = (call.path("mode")?, call.json()?);
            app.start_game(mode, seen, &rules)
        }),
        Route::post("/okey/tables/{mode}/edits", async |app: &App, call: &Call| {
            let (mode, EditRequest { seen, edit }) = (call.path("mode")?, call.json()?);
            app.edit_table(mode, seen, edit)
        }),
        Route::post("/okey/tables/{mode}/advice", async |app: &App, call: &Call| {
            let (mode, seen) = (call.path("mode")?, call.json()?);
            let updates = call.updates();
            app.advise_table(mode, seen, |advice| updates.send(advice)).await
        }),
        Route::delete("/okey/games/{id}", async |app: &App, call: &Call| {
            app.delete_game(call.path("id")?)
        }),
        Route::get("/okey/games/{id}/review", async |app: &App, call: &Call| {
            app.review_game(call.path("id")?).await
        }),
        Route::get("/okey/games/{id}/puzzles/{index}", async |app: &App, call: &Call| {
            app.solve_puzzle(call.path("id")?, call.path("index")?).await
        }),
        Route::get("/okey/history/{shelf}", async |app: &App, call: &Call| {
            app.okey_history(call.path("shelf")?, call.query::<PageQuery>()?.page)
        }),
        Route::post("/okey/history/{shelf}/reviews", async |app: &App, call: &Call| {
            let (shelf, updates) = (call.path("shelf")?, call.updates());
            app.review_backlog(shelf, |backlog| updates.send(backlog), call.cancel()).await
        }),
        Route::get("/okey/export", async |app: &App, call: &Call| {
            app.export_games(call.query::<ExportQuery>()?.game)
        }),
    ];
    let import = Route::post("/okey/import", async |app: &App, call: &Call| {
        app.import_games(&call.body().bytes()?)
    });
    let mut routes = Vec::from(small.map(|route| route.up_to(MAX_REQUEST_BYTES)));
    routes.push(import.up_to(MAX_IMPORT_BYTES));
    routes
}

#[test]
fn typescript_is_fresh() {
    crate::typescript::Types::default()
        .with::<crate::store::okey::tables::Mode>()
        .with::<super::rules::RuleSets>()
        .with::<StartRequest>()
        .with::<EditRequest>()
        .with::<super::view::TableView>()
        .with::<hakem_okey::Advice>()
        .with::<super::review::ReviewView>()
        .with::<super::history::History>()
        .with::<super::review::Backlog>()
        .with::<super::transfer::Imported>()
        .assert_fresh("okey");
}
