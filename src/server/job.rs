//! Runs slow work off the server's own threads, so that no request waits for another.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use tokio::sync::mpsc;

use super::error::{ApiError, ApiResult};

/// Runs work that computes or uses the store.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> ApiResult<T> + Send + 'static,
) -> ApiResult<T> {
    tokio::task::spawn_blocking(work).await.map_err(ApiError::internal)?
}

/// Runs work that answers in several steps, each sent at once as a line of JSON.
pub fn stream<T: Serialize + Send + 'static>(
    work: impl FnOnce(&Updates<T>) -> ApiResult<()> + Send + 'static,
) -> Response {
    let (lines, receiver) = mpsc::channel(16);
    let updates = Updates { lines: lines.clone(), cancelled: Arc::default() };
    let listener = Listener { receiver, cancelled: Arc::clone(&updates.cancelled) };
    tokio::spawn(async move {
        if let Err(error) = blocking(move || work(&updates)).await {
            let _ = lines.send(Line::Error(error)).await;
        }
    });
    let body = futures_util::stream::unfold(listener, |mut listener| async move {
        let line = listener.receiver.recv().await?;
        Some((serde_json::to_string(&line).map(|json| json + "\n"), listener))
    });
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(body)).into_response()
}

/// The work's end of a [`stream`].
pub struct Updates<T> {
    lines: mpsc::Sender<Line<T>>,
    cancelled: Arc<AtomicBool>,
}

impl<T> Updates<T> {
    /// Sends an update, unless the page has stopped listening.
    pub fn send(&self, update: T) {
        let _ = self.lines.blocking_send(Line::Data(update));
    }

    /// Turns true when the page stops listening.
    pub fn cancelled(&self) -> &Arc<AtomicBool> {
        &self.cancelled
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Line<T> {
    Data(T),
    Error(ApiError),
}

/// The connection's end of a [`stream`]; the server drops it when the connection closes.
struct Listener<T> {
    receiver: mpsc::Receiver<Line<T>>,
    cancelled: Arc<AtomicBool>,
}

impl<T> Drop for Listener<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
