//! What the page cannot be made to send. The browser tests cover the rest of the routes.

use std::io::Write;
use std::net::TcpStream;

use serde_json::json;

use super::stand_in::{StandIn, eventually};
use super::*;
use crate::app::server::Server;

fn review_path(engines: Value, depth: u8) -> String {
    let escape = |value: Value| -> String {
        value.to_string().bytes().map(|b| format!("%{b:02X}")).collect()
    };
    let reading = json!({"name": "test.pgn", "pieces": "en", "selection": {}});
    let settings = json!({"engines": engines, "depth": depth, "recheck": null, "thresholds": ""});
    format!("/api/chess/review?reading={}&settings={}", escape(reading), escape(settings))
}

/// The last line of a streamed answer.
fn last_line(server: &Server, path: &str, body: &[u8]) -> Value {
    let answer = server.request("POST", path, &[("content-type", "application/json")], body);
    serde_json::from_str(answer.body().lines().last().unwrap()).unwrap()
}

/// In a MinGW build, the last bit of a figure can differ between the command line and the server.
fn rounded(value: Value) -> Value {
    match value {
        Value::Object(all) => all.into_iter().map(|(name, each)| (name, rounded(each))).collect(),
        Value::Array(all) => all.into_iter().map(rounded).collect(),
        Value::Number(number) => format!("{:.9}", number.as_f64().unwrap()).into(),
        other => other,
    }
}

#[test]
fn the_page_and_the_command_line_show_the_same_review() {
    let hakem = Hakem::new();
    let server = Server::start(hakem.folder());
    let last = last_line(&server, &review_path(json!([]), 18), EVALUATED.as_bytes());
    assert_eq!(last["data"]["summary"], hakem.json(&chess("history"))["reviews"][0]);
    let shown = hakem.json(&chess("show 1"))["games"][0].clone();
    assert_eq!(rounded(server.get("/api/chess/reviews/1")), rounded(shown));
    assert_eq!(server.call("GET", "/api/chess/reviews/2", &Value::Null).0, 404);
}

#[test]
fn a_request_cannot_name_a_program_to_run() {
    let hakem = Hakem::new();
    let engine = StandIn::new(&hakem, "engine.cjs", json!({}));
    let server = Server::start(hakem.folder());
    let path = review_path(json!([hakem.folder().join("engine.cjs")]), 1);
    assert_eq!(last_line(&server, &path, b"1. e4 *")["error"]["code"], "unknown_engine");
    assert_eq!(engine.heard("pid "), [""; 0]);
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let hakem = Hakem::new();
    review(&hakem, EVALUATED, "--evals file");
    let server = Server::start(hakem.folder());
    let attempt = json!({"ply": 3, "uci": "e2e4\nquit"}).to_string();
    for (path, body, code) in [
        (review_path(json!([]), 0), &b"1. e4 *"[..], "bad_depth"),
        (review_path(json!([]), 18), b"PK\x03\x04", "not_text"),
        ("/api/chess/reviews/1/attempt".to_owned(), attempt.as_bytes(), "illegal_move"),
    ] {
        assert_eq!(last_line(&server, &path, body)["error"]["code"], code);
    }
}

#[test]
fn a_closed_page_leaves_no_engine_behind() {
    let hakem = Hakem::new();
    let engine = StandIn::new(&hakem, "engine.cjs", json!({"fault": "hang"}));
    let added = hakem.json(&chess("engines --add engine.cjs"));
    let server = Server::start(hakem.folder());
    let host = server.address.trim_start_matches("http://");
    let path = review_path(json!([added["engines"][0]["path"]]), 28);
    let mut page = TcpStream::connect(host).unwrap();
    write!(page, "POST {path} HTTP/1.1\r\nHost: {host}\r\nContent-Length: 7\r\n\r\n1. e4 *")
        .unwrap();
    eventually("the engine hangs", || engine.searches() > 0);
    assert_ne!(engine.still_running(), 0);
    drop(page);
    eventually("the engines are gone", || engine.still_running() == 0);
}
