//! The routes under `/api/fair`.

use axum::Router;

use super::guard::limit_body;

const MAX_BODY_BYTES: usize = 1 << 20;

pub fn routes() -> Router {
    limit_body(Router::new(), MAX_BODY_BYTES)
}

#[test]
fn typescript_is_fresh() {
    super::typescript::Types::default().assert_fresh("fair");
}
