//! Chess through the server, with real processes.

use std::io::Write;
use std::net::TcpStream;

use serde_json::json;

use super::stand_in::{StandIn, eventually};
use super::*;
use crate::app::server::{Server, body_with_file};

fn review_input(engines: Value, depth: u8) -> Value {
    let settings = json!({"engines": engines, "depth": depth, "recheck": null, "thresholds": ""});
    json!({"pieces": "en", "selection": {}, "settings": settings})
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
    server.upload("review_files", review_input(json!([]), 18), EVALUATED).unwrap();
    assert_eq!(
        server.call("newest_reviews", json!({"last": 9})),
        hakem.json(&chess("history"))["reviews"]
    );
    let shown = hakem.json(&chess("show 1 --format full"))["games"][0].clone();
    assert_eq!(
        rounded(server.call("chess_report", json!({"review": 1, "thresholds": ""}))),
        rounded(shown)
    );
}

#[test]
fn a_request_cannot_name_a_program_to_run() {
    let hakem = Hakem::new();
    let engine = StandIn::new(&hakem, "engine.cjs", json!({}));
    let server = Server::start(hakem.folder());
    let input = review_input(json!([hakem.folder().join("engine.cjs")]), 1);
    let failure = server.upload("review_files", input, "1. e4 *").unwrap_err();
    assert_eq!(failure["fault"]["code"], "unknown_engine");
    assert_eq!(engine.heard("pid "), [""; 0]);
}

#[test]
fn a_closed_page_leaves_no_engine_behind() {
    let hakem = Hakem::new();
    let engine = StandIn::new(&hakem, "engine.cjs", json!({"fault": "hang"}));
    let added = hakem.json(&chess("engines --add engine.cjs"));
    let server = Server::start(hakem.folder());
    let host = server.address.trim_start_matches("http://");
    let input = review_input(json!([added["engines"][0]["path"]]), 28);
    let mut page = TcpStream::connect(host).unwrap();
    let body = body_with_file(input, "1. e4 *");
    let head = format!(
        "POST /api/review_files HTTP/1.1\r\nHost: {host}\r\nAuthorization: {}",
        server.authorization
    );
    write!(page, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    eventually("the engine hangs", || engine.searches() > 0);
    assert_ne!(engine.still_running(), 0);
    drop(page);
    eventually("the engines are gone", || engine.still_running() == 0);
}
