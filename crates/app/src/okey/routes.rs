//! The routes under `/okey`.

use serde::Deserialize;
use ts_rs::TS;

use super::Foresight;
use super::table::{Edit, Version};
use crate::json::Json;
use crate::routes::{Call, Route};
use crate::store::okey::GameId;
use crate::{App, SizeLimit};

const MAX_REQUEST_BYTES: usize = 64 << 10;

#[derive(Deserialize, TS)]
struct StartRequest {
    seen: Option<Version>,
    /// A name, or null for the chosen rules. It may not be left out.
    #[serde(deserialize_with = "Option::deserialize")]
    #[ts(type = "string | null")]
    rules: Option<String>,
}

#[derive(Deserialize)]
struct AdviceQuery {
    #[serde(default)]
    next_cards: bool,
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

#[derive(Deserialize, TS)]
struct SaveThresholds {
    /// From best to blunder, or null for the defaults.
    #[ts(as = "Option<Vec<f64>>")]
    losses: Option<[f64; 5]>,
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
        Route::post("/okey/rules", async |app: &App, call: &Call| app.save_rules(call.json()?)),
        Route::post("/okey/rules/choice", async |app: &App, call: &Call| {
            app.choose_rules(&call.json::<Named>()?.name)
        }),
        Route::delete("/okey/rules/own", async |app: &App, call: &Call| {
            app.delete_rules(&call.query::<Named>()?.name)
        }),
        Route::get("/okey/thresholds", async |app: &App, _: &Call| {
            app.okey_thresholds(&app.chosen_rules()?, None)
        }),
        Route::post("/okey/thresholds", async |app: &App, call: &Call| {
            app.save_thresholds(call.json::<SaveThresholds>()?.losses)
        }),
        Route::get("/okey/tonight", async |app: &App, _: &Call| app.tonight().await),
        Route::post("/okey/prices", async |app: &App, call: &Call| app.save_prices(call.json()?)),
        Route::get("/okey/tables/{mode}", async |app: &App, call: &Call| {
            app.table(call.path("mode")?)
        }),
        Route::post("/okey/tables/{mode}", async |app: &App, call: &Call| {
            let (mode, StartRequest { seen, rules }) = (call.path("mode")?, call.json()?);
            app.start_game(mode, seen, rules.as_deref())
        }),
        Route::post("/okey/tables/{mode}/edits", async |app: &App, call: &Call| {
            let (mode, EditRequest { seen, edit }) = (call.path("mode")?, call.json()?);
            app.edit_table(mode, seen, edit)
        }),
        Route::post("/okey/tables/{mode}/advice", async |app: &App, call: &Call| {
            let (mode, seen) = (call.path("mode")?, call.json()?);
            let AdviceQuery { next_cards } = call.query()?;
            let updates = call.updates();
            let foresee = next_cards.then_some(|seen: Json<Foresight>| updates.relay(seen.text()));
            app.advise_table(mode, seen, |advice| updates.send(advice), foresee).await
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
        app.import_games(&*call.body()).await
    });
    let mut routes = Vec::from(small.map(|route| route.up_to(MAX_REQUEST_BYTES)));
    routes.extend(super::solving::routes());
    routes.push(import.up_to(SizeLimit::HISTORY.bytes));
    routes.extend(super::screen::routes());
    routes
}

#[test]
fn typescript_is_fresh() {
    crate::typescript::Types::default()
        .with::<crate::store::okey::tables::Mode>()
        .with::<super::rules::RuleSets>()
        .with::<super::rules::SaveRules>()
        .with::<SaveThresholds>()
        .with::<super::prices::SavePrices>()
        .with::<super::tonight::Tonight>()
        .with::<Foresight>()
        .with::<StartRequest>()
        .with::<EditRequest>()
        .with::<super::view::TableView>()
        .with::<hakem_okey::Advice>()
        .with::<super::review::ReviewView>()
        .with::<super::history::History>()
        .with::<super::review::Backlog>()
        .with::<super::transfer::Imported>()
        .with::<super::solving::BookStatus>()
        .with::<super::solving::SolvePlan>()
        .assert_fresh("okey");
}
