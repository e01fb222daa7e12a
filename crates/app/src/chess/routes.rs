//! The routes under `/chess`.

use hakem_chess::Model;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use super::accounts::FetchUpdate;
use super::settings::{Settings, read_thresholds};
use super::upload::Reading;
use crate::App;
use crate::routes::{Call, Route};

/// A file of games is streamed. This is several hundred thousand games.
const MAX_UPLOAD_BYTES: usize = 1 << 30;
const MAX_LISTED: u32 = 10_000;

/// Where the body is a file, all else is JSON in the query.
#[derive(Deserialize)]
struct ListQuery {
    #[serde(deserialize_with = "from_json")]
    reading: Reading,
}

#[derive(Deserialize)]
struct ReviewQuery {
    #[serde(deserialize_with = "from_json")]
    reading: Reading,
    #[serde(deserialize_with = "from_json")]
    settings: Settings,
    /// Whether to send provisional reviews of the first game.
    #[serde(default)]
    previews: bool,
}

#[derive(Deserialize)]
struct Again {
    player: Option<String>,
    settings: Settings,
}

#[derive(Deserialize)]
struct HistoryQuery {
    player: Option<String>,
    last: Option<u32>,
}

#[derive(Deserialize)]
struct Relabelling {
    #[serde(default)]
    thresholds: String,
}

#[derive(Deserialize)]
struct Tried {
    ply: usize,
    uci: String,
}

#[derive(Deserialize)]
struct TrendQuery {
    player: String,
    model: Model,
}

#[derive(Deserialize)]
struct PlayerQuery {
    player: String,
}

#[derive(Deserialize)]
struct Drilled {
    review: i64,
    ply: u16,
    solved: bool,
}

pub fn routes() -> Vec<Route> {
    [batch_routes(), review_routes(), player_routes()].into_iter().flatten().collect()
}

fn batch_routes() -> Vec<Route> {
    vec![
        Route::get("/chess/setup", async |app: &App, _: &Call| app.chess_setup().await),
        Route::post("/chess/thresholds/check", async |_: &App, call: &Call| {
            read_thresholds(&call.json::<String>()?).map(drop)
        }),
        Route::post("/chess/thresholds", async |app: &App, call: &Call| {
            app.keep_chess_thresholds(&call.json::<String>()?)
        }),
        Route::post("/chess/list", async |app: &App, call: &Call| {
            let ListQuery { reading } = call.query()?;
            app.list_games(reading, call.body())
        })
        .up_to(MAX_UPLOAD_BYTES),
        Route::post("/chess/review", async |app: &App, call: &Call| {
            let ReviewQuery { reading, settings, previews } = call.query()?;
            let (files, updates) = (reading.of(call.body())?, call.updates());
            let games = app.games_in(files, reading.selection)?;
            app.review_in_steps(&games, settings, previews, &updates, call.cancel()).await
        })
        .up_to(MAX_UPLOAD_BYTES),
        Route::post("/chess/again", async |app: &App, call: &Call| {
            let Again { player, settings } = call.json()?;
            let updates = call.updates();
            let games = app.stored_games(player.as_deref())?;
            app.review_in_steps(&games, settings, false, &updates, call.cancel()).await
        }),
    ]
}

fn review_routes() -> Vec<Route> {
    vec![
        Route::get("/chess/reviews", async |app: &App, call: &Call| {
            let HistoryQuery { player, last } = call.query()?;
            app.chess_history(player.as_deref(), last.unwrap_or(MAX_LISTED).min(MAX_LISTED))
        }),
        Route::get("/chess/reviews/{id}", async |app: &App, call: &Call| {
            let Relabelling { thresholds } = call.query()?;
            app.chess_report(call.path("id")?, &thresholds)
        }),
        Route::delete("/chess/reviews/{id}", async |app: &App, call: &Call| {
            app.forget_reviews(&[call.path("id")?])
        }),
        Route::get("/chess/reviews/{id}/export/{format}", async |app: &App, call: &Call| {
            let Relabelling { thresholds } = call.query()?;
            app.export_review(call.path("id")?, call.path("format")?, &thresholds)
        }),
        Route::post("/chess/reviews/{id}/bridge", async |app: &App, call: &Call| {
            app.bridge(call.path("id")?, &call.json()?)
        }),
        Route::get("/chess/reviews/{id}/puzzle/{ply}", async |app: &App, call: &Call| {
            app.puzzle(call.path("id")?, call.path("ply")?).await
        }),
        Route::post("/chess/reviews/{id}/attempt", async |app: &App, call: &Call| {
            let (id, Tried { ply, uci }) = (call.path("id")?, call.json()?);
            let updates = call.updates();
            app.attempt(id, ply, &uci, &|attempt| updates.send(attempt), call.cancel()).await
        }),
    ]
}

fn player_routes() -> Vec<Route> {
    vec![
        Route::get("/chess/players", async |app: &App, _: &Call| app.players()),
        Route::post("/chess/players/join", async |app: &App, call: &Call| {
            app.join_names(&call.json::<Vec<String>>()?)
        }),
        Route::post("/chess/players/separate", async |app: &App, call: &Call| {
            app.separate_names(&[call.json()?])
        }),
        Route::post("/chess/fetch", async |app: &App, call: &Call| {
            let (request, updates) = (call.json()?, call.updates());
            let on_arrival = |games| updates.send(FetchUpdate::Arrived { games });
            let fetched = app.fetch_games(&request, &on_arrival, call.cancel()).await?;
            updates.send(FetchUpdate::Done { fetched });
            Ok(())
        }),
        Route::get("/chess/practice", async |app: &App, call: &Call| {
            app.chess_practice(&call.query::<PlayerQuery>()?.player, call.cancel()).await
        }),
        Route::post("/chess/drilled", async |app: &App, call: &Call| {
            let Drilled { review, ply, solved } = call.json()?;
            app.note_drilled(review, ply, solved)
        }),
        Route::post("/chess/trend/keep-only", async |app: &App, call: &Call| {
            app.keep_only_reviews(&call.json::<Vec<i64>>()?)
        }),
        Route::get("/chess/trend", async |app: &App, call: &Call| {
            let TrendQuery { player, model } = call.query()?;
            app.trends(&player, model)
        }),
    ]
}

fn from_json<'de, D: Deserializer<'de>, T: DeserializeOwned>(text: D) -> Result<T, D::Error> {
    serde_json::from_str(&String::deserialize(text)?).map_err(D::Error::custom)
}

#[test]
fn typescript_is_fresh() {
    crate::typescript::Types::default()
        .with::<hakem_chess::Attempt>()
        .with::<hakem_chess::Bridge>()
        .with::<super::BridgeRequest>()
        .with::<super::attempt::RetryPuzzle>()
        .with::<crate::store::chess::players::PlayerTrends>()
        .with::<crate::store::chess::reviews::Report>()
        .with::<super::reviewing::Update>()
        .with::<Settings>()
        .with::<super::settings::Setup>()
        .with::<super::upload::Listing>()
        .with::<Reading>()
        .with::<super::FetchRequest>()
        .with::<FetchUpdate>()
        .with::<super::Practice>()
        .assert_fresh("chess");
}
