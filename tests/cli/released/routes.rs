//! Replays the recorded requests of each part, in their order, against a new server.

use serde_json::{Value, json};
use ureq::http::Response;

use super::pattern::departures;
use super::{assert_nothing_broke, folder_with_inputs};
use crate::app::server::Server;
use crate::support::Hakem;

#[test]
fn the_okey_routes_answer_as_released() {
    replay(&folder_with_inputs(), include_str!("recorded/okey-routes.json"));
}

#[test]
fn the_chess_routes_answer_as_released() {
    let hakem = folder_with_inputs();
    let added = hakem.json(&["chess", "engines", "--add", "engine.cjs"]);
    let engine = added["engines"][0]["path"].to_string();
    replay(&hakem, &include_str!("recorded/chess-routes.json").replace("\"$engine\"", &engine));
}

#[test]
fn the_fair_routes_answer_as_released() {
    replay(&folder_with_inputs(), include_str!("recorded/fair-routes.json"));
}

/// In a request, `$id` is the latest answer that was marked `gives_id`.
fn replay(hakem: &Hakem, recording: &str) {
    let server = Server::start(hakem.folder());
    let (mut id, mut breaks) = (String::new(), Vec::new());
    for exchange in serde_json::from_str::<Vec<Value>>(recording).unwrap() {
        let request = exchange["request"].as_str().unwrap();
        let (method, path) = request.split_once(' ').unwrap();
        let path = escape(&path.replace("$id", &id));
        let headers = [("content-type", "application/json")];
        let response = server.request(method, &path, &headers, &body(hakem, &exchange));
        if exchange["gives_id"] == true {
            id.clone_from(response.body());
        }
        breaks.extend(departures(&format!("{request}: "), &exchange["answer"], &read(&response)));
    }
    assert_nothing_broke(&breaks);
}

fn escape(path: &str) -> String {
    let escape_byte = |byte: u8| match byte {
        b'"' | b'{' | b'}' | b'[' | b']' | b' ' => format!("%{byte:02X}"),
        _ => char::from(byte).to_string(),
    };
    path.bytes().map(escape_byte).collect()
}

/// A request sends `json`, or `text`, or a `file` of the folder, or nothing.
fn body(hakem: &Hakem, exchange: &Value) -> Vec<u8> {
    match (exchange.get("json"), exchange["file"].as_str()) {
        (Some(json), _) => json.to_string().into(),
        (_, Some(name)) => std::fs::read(hakem.folder().join(name)).unwrap(),
        _ => exchange["text"].as_str().unwrap_or_default().into(),
    }
}

/// The body of a stream or a text is its lines, and that of a table is its headings.
fn read(response: &Response<String>) -> Value {
    let media_type = response.headers()["content-type"].to_str().unwrap();
    let text = response.body();
    let body: Value = match media_type.split(';').next().unwrap() {
        "application/json" => serde_json::from_str(text).unwrap(),
        "application/x-ndjson" => {
            text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
        }
        "text/csv" => text.lines().take(1).flat_map(|headings| headings.split(',')).collect(),
        _ => text.lines().collect(),
    };
    json!({"status": response.status().as_u16(), "type": media_type, "body": body})
}

#[test]
fn serve_prints_its_address_as_json() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let hakem = Hakem::new();
    let mut process = Command::new(env!("CARGO_BIN_EXE_hakem"))
        .args(["serve", "--port", "0", "--no-open", "--json"])
        .env("HAKEM_DATA_DIR", hakem.folder())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let line = BufReader::new(process.stdout.take().unwrap()).lines().next();
    process.kill().unwrap();
    process.wait().unwrap();
    let printed = serde_json::from_str(&line.unwrap().unwrap()).unwrap();
    assert_nothing_broke(&departures("serve: ", &json!({"address": "<string>"}), &printed));
}
