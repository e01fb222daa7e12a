//! Hands each request under `/api` to the app's table of routes, on a thread of its own.

use std::convert::Infallible;
use std::rc::Rc;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, Method, header};
use axum::response::{IntoResponse, Response};
use hakem_app::{App, Cancel, Failure, Listener, Reply};
use serde_json::json;
use tokio::sync::mpsc;

use super::refusal::Refusal;
use super::upload::Upload;

/// What the app's thread tells the connection.
enum Event {
    Began,
    Update(String),
    Ended(hakem_app::Result<Reply>),
}

pub async fn answer(State(app): State<Arc<App>>, request: Request) -> Result<Response, Refusal> {
    let (head, body) = request.into_parts();
    let method = if head.method == Method::HEAD { Method::GET } else { head.method }.to_string();
    let target = head.uri.path_and_query().map_or("", |target| target.as_str()).to_owned();
    let body = Upload::receive(body, hakem_app::body_limit(&method, &target)?).await?;
    let is_json = is_json(&head.headers);

    let (sender, events) = mpsc::channel(16);
    let mut connection = Connection { events, cancel: Cancel::new() };
    let (cancel, page) = (connection.cancel.clone(), Page(sender.clone()));
    let work = tokio::task::spawn_blocking(move || {
        let request = hakem_app::Request { method, target, body: Rc::new(body), is_json, cancel };
        pollster::block_on(app.answer(request, &page))
    });
    tokio::spawn(async move {
        let outcome = work.await.unwrap_or_else(|panic| Err(Failure::internal(panic)));
        let _ = sender.send(Event::Ended(outcome)).await;
    });
    match connection.events.recv().await {
        Some(Event::Ended(outcome)) => Ok(whole(outcome?)),
        _ => Ok(in_steps(connection)),
    }
}

pub fn is_json(headers: &HeaderMap) -> bool {
    let declared = headers.get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let kind = declared.and_then(|kind| kind.split(';').next()).unwrap_or("");
    let kind = kind.trim().to_ascii_lowercase();
    kind == "application/json" || kind.ends_with("+json")
}

fn whole(reply: Reply) -> Response {
    match reply {
        Reply::Json(text) => ([(header::CONTENT_TYPE, "application/json")], text).into_response(),
        Reply::Document(file) => {
            ([(header::CONTENT_TYPE, file.media_type)], file.bytes).into_response()
        }
    }
}

/// Sends each step at once, as a line of JSON.
fn in_steps(connection: Connection) -> Response {
    let lines = futures_util::stream::unfold(connection, |mut connection| async move {
        let line = match connection.events.recv().await? {
            Event::Began => String::new(),
            Event::Update(json) => format!("{{\"data\":{json}}}\n"),
            Event::Ended(outcome) => format!("{}\n", json!({ "error": outcome.err()?.to_wire() })),
        };
        Some((Ok::<_, Infallible>(line), connection))
    });
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response()
}

/// The app's end. What it sends after the page has stopped listening is dropped.
struct Page(mpsc::Sender<Event>);

impl Listener for Page {
    fn begin(&self) {
        let _ = self.0.blocking_send(Event::Began);
    }

    fn update(&self, json: &str) {
        let _ = self.0.blocking_send(Event::Update(json.to_owned()));
    }
}

/// The server drops this when the connection closes.
struct Connection {
    events: mpsc::Receiver<Event>,
    cancel: Cancel,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
