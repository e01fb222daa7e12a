//! The routes under `/api/fair`. Seeds travel only in request bodies, and nothing is stored.

mod audit;
mod replay;

use axum::routing::{get, post};
use axum::{Json, Router};
use hakem_fair::chain::{Chain, ChainGame, ChainRequest};
use hakem_fair::{Game, GameForm, Play, Verification};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::error::{ApiError, ApiResult};
use super::guard::limit_body;
use super::job;

const MAX_BODY_BYTES: usize = 1 << 20;

/// The most rounds of a chain that the page lists. The command line streams any number.
const MAX_ROUNDS: u32 = 1000;

pub fn routes() -> Router {
    let small = Router::new()
        .route("/catalogue", get(catalogue))
        .route("/verify", post(verify))
        .route("/chain", post(chain))
        .route("/replay", post(replay::run));
    limit_body(small, MAX_BODY_BYTES).merge(audit::routes())
}

/// What the forms offer.
#[derive(Serialize, TS)]
struct Catalogue {
    games: Vec<GameForm>,
    /// The anchor that the operator published for crash.
    crash_anchor: Option<&'static str>,
}

#[derive(Deserialize, TS)]
struct VerifyRequest {
    play: Play,
    nonce: String,
    /// The result that the user saw.
    result: Option<String>,
}

async fn catalogue() -> Json<Catalogue> {
    let games = Game::ALL.iter().map(|game| game.form()).collect();
    Json(Catalogue { games, crash_anchor: ChainGame::Crash.known_anchor() })
}

async fn verify(Json(request): Json<VerifyRequest>) -> ApiResult<Json<Verification>> {
    Ok(Json(request.play.verify(&request.nonce, request.result.as_deref())?))
}

async fn chain(Json(request): Json<ChainRequest>) -> ApiResult<Json<Chain>> {
    job::blocking(move || Ok(Json(request.verify(MAX_ROUNDS)?))).await
}

/// The page words an input error from its JSON form, which travels as the parameter `cause`.
impl From<hakem_fair::Error> for ApiError {
    fn from(error: hakem_fair::Error) -> Self {
        let cause = serde_json::to_value(&error).unwrap_or(Value::Null);
        Self::bad_input("fair_input", error).with("cause", cause)
    }
}

#[test]
fn typescript_is_fresh() {
    let types = super::typescript::Types::default()
        .with::<Catalogue>()
        .with::<VerifyRequest>()
        .with::<Verification>()
        .with::<ChainRequest>()
        .with::<Chain>()
        .with::<replay::ReplayRequest>()
        .with::<replay::ReplayUpdate>()
        .with::<audit::NewAudit>()
        .with::<audit::BetsRequest>()
        .with::<audit::BetsPage>()
        .with::<hakem_fair::audit::Summary>()
        .with::<hakem_fair::Error>();
    types.assert_fresh("fair");
}
