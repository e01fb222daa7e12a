//! The routes under `/fair`. Seeds travel only in request bodies.

use hakem_fair::chain::ChainGame;
use hakem_fair::{Game, GameForm, ZooRequest};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::CHAIN;
use super::audit::{self, Query};
use super::replay::{self, VerifyRequest};
use crate::json::Json;
use crate::routes::{Call, Route};
use crate::{App, Result, SizeLimit};

/// A busy day's archive has a few megabytes. A file is streamed, so its size costs no memory.
const MAX_ARCHIVE_BYTES: usize = 2_000 << 20;
/// A kept file passes through the memory, and SQLite holds it as one value.
const MAX_KEPT_ARCHIVE_BYTES: usize = 500 << 20;

/// What the forms offer.
#[derive(Serialize, TS)]
struct Catalogue {
    games: Vec<GameForm>,
    /// The anchor that the operator published for crash.
    crash_anchor: Option<&'static str>,
}

#[derive(Deserialize)]
struct FileName {
    name: String,
}

pub fn routes() -> Vec<Route> {
    [single_bets(), open_audits(), kept_audit()].into_iter().flatten().collect()
}

fn single_bets() -> Vec<Route> {
    vec![
        Route::get("/fair/catalogue", async |_: &App, _: &Call| {
            let games = Game::ALL.iter().map(|game| game.form()).collect();
            Ok(Catalogue { games, crash_anchor: ChainGame::Crash.known_anchor() })
        }),
        Route::post("/fair/verify", async |_: &App, call: &Call| {
            let VerifyRequest { play, nonce, result } = call.json()?;
            Ok(play.verify(&nonce, result.as_deref())?)
        }),
        Route::post("/fair/nonce", async |app: &App, call: &Call| {
            replay::FIND_NONCE.on(app, &call.json_text()?).until(call.cancel()).json().await
        }),
        Route::post("/fair/zoo", async |_: &App, call: &Call| {
            Ok(call.json::<ZooRequest>()?.verify()?)
        }),
        Route::post("/fair/chain", async |app: &App, call: &Call| {
            CHAIN.on(app, &call.json_text()?).until(call.cancel()).json().await
        }),
        Route::post("/fair/replay", async |app: &App, call: &Call| {
            replay::check(&call.json()?)?;
            let updates = call.updates::<replay::ReplayUpdate>();
            let relay = |update: &str| updates.relay(update);
            let run = replay::REPLAY.on(app, &call.json_text()?);
            run.until(call.cancel()).reporting_to(&relay).json().await
        }),
    ]
}

fn open_audits() -> Vec<Route> {
    vec![
        Route::post("/fair/audits", async |app: &App, call: &Call| {
            audit::OPEN.on(app, &call.json_text()?).json().await
        })
        .up_to(SizeLimit::LIST.bytes),
        Route::delete("/fair/audits/{id}", async |app: &App, call: &Call| {
            audit::CLOSE.on(app, &Json::of(&call.path("id")?)?).json().await
        }),
        Route::post("/fair/audits/{id}/files", async |app: &App, call: &Call| {
            let file = Json::of(&(call.path("id")?, call.query::<FileName>()?.name))?;
            audit::READ.on(app, &file).with_file(call.body()).json().await
        })
        .up_to(MAX_ARCHIVE_BYTES),
        Route::post("/fair/audits/{id}/summary", async |app: &App, call: &Call| {
            audit::SUMMARISE.on(app, &Json::of(&query(call)?)?).json().await
        }),
        Route::post("/fair/audits/{id}/bets", async |app: &App, call: &Call| {
            audit::LIST_BETS.on(app, &Json::of(&query(call)?)?).json().await
        }),
        Route::post("/fair/audits/{id}/export/{format}", async |app: &App, call: &Call| {
            let export = Json::of(&(query(call)?, call.path("format")?))?;
            audit::EXPORT.on(app, &export).document().await
        }),
    ]
}

fn kept_audit() -> Vec<Route> {
    vec![
        Route::get("/fair/kept", async |app: &App, _: &Call| app.kept_audit()),
        Route::delete("/fair/kept", async |app: &App, _: &Call| app.forget_audit()),
        Route::post("/fair/kept/files", async |app: &App, call: &Call| {
            app.keep_archive(&call.query::<FileName>()?.name, call.body(), call.cancel()).await
        })
        .up_to(MAX_KEPT_ARCHIVE_BYTES),
        Route::delete("/fair/kept/files/{id}", async |app: &App, call: &Call| {
            app.forget_archive(call.path("id")?)
        }),
        Route::post("/fair/kept/lists", async |app: &App, call: &Call| {
            app.keep_lists(&call.json()?)
        })
        .up_to(SizeLimit::LIST.bytes),
        Route::post("/fair/kept/open", async |app: &App, call: &Call| {
            app.open_kept_audit(&call.updates(), call.cancel()).await
        }),
    ]
}

fn query<T: serde::de::DeserializeOwned>(call: &Call) -> Result<Query<T>> {
    Ok(Query { audit: call.path("id")?, asks: call.json_text()? })
}

#[test]
fn typescript_is_fresh() {
    let types = crate::typescript::Types::default()
        .with::<Catalogue>()
        .with::<VerifyRequest>()
        .with::<hakem_fair::Verification>()
        .with::<hakem_fair::chain::ChainRequest>()
        .with::<hakem_fair::chain::Chain>()
        .with::<replay::ReplayRequest>()
        .with::<replay::ReplayUpdate>()
        .with::<hakem_fair::replay::NonceSearch>()
        .with::<ZooRequest>()
        .with::<hakem_fair::Zoo>()
        .with::<super::kept::KeptAudit>()
        .with::<super::kept::Opening>()
        .with::<super::Export>()
        .with::<audit::BetsRequest>()
        .with::<audit::BetsPage>()
        .with::<hakem_fair::audit::Summary>()
        .with::<hakem_fair::Error>();
    types.assert_fresh("fair");
}
