//! The routes under `/api/chess`.

mod players;
mod reviewing;
mod settings;
mod stored;
mod upload;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use super::guard::limit_body;
use crate::store::Store;

const MAX_BODY_BYTES: usize = 1 << 20;
/// A file of games goes to disk as it arrives. This is several hundred thousand games.
const MAX_UPLOAD_BYTES: usize = 1 << 30;

pub fn routes(store: Arc<Store>) -> Router {
    let uploads =
        Router::new().route("/list", post(upload::list)).route("/review", post(reviewing::review));
    let others = Router::new()
        .route("/setup", get(settings::setup))
        .route("/again", post(reviewing::again))
        .route("/reviews", get(stored::list))
        .route("/reviews/{id}", get(stored::show).delete(stored::forget))
        .route("/reviews/{id}/export/{format}", get(stored::export))
        .route("/reviews/{id}/attempt", post(reviewing::attempt))
        .route("/players", get(players::list))
        .route("/players/join", post(players::join))
        .route("/players/separate", post(players::separate))
        .route("/trend", get(players::trend));
    limit_body(uploads, MAX_UPLOAD_BYTES)
        .merge(limit_body(others, MAX_BODY_BYTES))
        .with_state(store)
}

#[test]
fn typescript_is_fresh() {
    super::typescript::Types::default()
        .with::<hakem_chess::Attempt>()
        .with::<crate::store::chess::players::PlayerTrends>()
        .with::<crate::store::chess::reviews::Report>()
        .with::<reviewing::Update>()
        .with::<settings::Settings>()
        .with::<settings::Setup>()
        .with::<upload::Listing>()
        .with::<upload::Reading>()
        .assert_fresh("chess");
}
