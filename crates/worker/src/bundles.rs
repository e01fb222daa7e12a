//! Where the module is split: what only [`Bundle::REST`] reaches is a file of its own.

use hakem_app::{Bundle, CommonFault, Failure, Result};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

/// The bundle with this call or job, once `rest.ts` has loaded its code.
pub async fn with(name: &str) -> Result<&'static Bundle> {
    if Bundle::FIRST.has(name) {
        return Ok(Bundle::FIRST);
    }
    rest().await.map_err(|error| Failure::new(CommonFault::Unfetched, error.to_string()))
}

#[wasm_split(rest, fallible)]
fn rest() -> std::result::Result<&'static Bundle, SplitLoaderError> {
    Ok(Bundle::REST)
}
