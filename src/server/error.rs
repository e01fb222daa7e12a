//! The one form in which a request fails.

use std::collections::BTreeMap;
use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use ts_rs::TS;

use crate::store::StoreError;

pub type ApiResult<T> = Result<T, ApiError>;

/// Why a request failed.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "Failure")]
pub struct ApiError {
    #[serde(skip)]
    status: StatusCode,
    /// The key of the page's translation.
    code: &'static str,
    /// What the translation fills in.
    params: BTreeMap<&'static str, String>,
    /// The same in English, for scripts and for codes that the page does not know.
    message: String,
}

impl ApiError {
    pub fn new(status: StatusCode, code: &'static str, message: impl Display) -> Self {
        Self { status, code, params: BTreeMap::new(), message: message.to_string() }
    }

    /// The user gave something that cannot be used.
    pub fn bad_input(code: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, message)
    }

    pub fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", "nothing is at this address")
    }

    /// A fault of the program, not of the user.
    pub fn internal(cause: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", format_args!("{cause:#}"))
    }

    /// Adds a value for the translation.
    #[must_use]
    pub fn with(mut self, param: &'static str, value: impl Display) -> Self {
        self.params.insert(param, value.to_string());
        self
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        let (status, code) = match error {
            StoreError::Full => (StatusCode::INSUFFICIENT_STORAGE, "disk_full"),
            StoreError::Busy => (StatusCode::SERVICE_UNAVAILABLE, "store_busy"),
            StoreError::Newer => (StatusCode::INTERNAL_SERVER_ERROR, "store_newer"),
            _ => (StatusCode::INTERNAL_SERVER_ERROR, "store_failed"),
        };
        Self::new(status, code, error)
    }
}

impl From<rusqlite::Error> for ApiError {
    fn from(error: rusqlite::Error) -> Self {
        StoreError::from(error).into()
    }
}
