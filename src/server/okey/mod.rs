//! The routes under `/api/okey`.

use std::sync::Arc;

use axum::Router;

use super::guard::limit_body;
use crate::store::Store;

const MAX_BODY_BYTES: usize = 1 << 20;

pub fn routes(store: Arc<Store>) -> Router {
    limit_body(Router::new(), MAX_BODY_BYTES).with_state(store)
}

#[test]
fn typescript_is_fresh() {
    super::typescript::Types::default().assert_fresh("okey");
}
