//! The routes under `/api/fair`.

use serde_json::{Value, json};

use super::{CLIENT_SEED, SERVER_SEED, archive};
use crate::app::server::Server;
use crate::support::Hakem;

fn dice() -> Value {
    json!({"game": "dice", "server_seed": SERVER_SEED, "client_seed": CLIENT_SEED})
}

#[test]
fn the_page_and_the_command_line_get_the_same_verification() {
    let hakem = Hakem::new();
    let server = Server::start(hakem.folder());
    let (_, served) =
        server.call("POST", "/api/fair/verify", &json!({"play": dice(), "nonce": "1"}));
    let seeds = ["--server-seed", SERVER_SEED, "--client-seed", CLIENT_SEED];
    let printed = hakem.json(&[&["fair", "verify", "dice", "--nonce", "1"][..], &seeds].concat());
    assert_eq!(served, printed);
}

#[test]
fn a_long_list_of_matches_says_where_it_goes_on() {
    let hakem = Hakem::new();
    let request = json!({"play": dice(), "search": {"nonces": "1..600"}}).to_string();
    let json = [("content-type", "application/json")];
    let answer = Server::start(hakem.folder()).request(
        "POST",
        "/api/fair/replay",
        &json,
        request.as_bytes(),
    );
    let done: Value = serde_json::from_str(answer.body().lines().last().unwrap()).unwrap();
    let done = &done["data"];
    assert_eq!((&done["summary"]["matches"], &done["rest"]), (&json!(600), &json!("501..600")));
    assert_eq!(done["list"][499]["nonce"], 500);
}

#[test]
fn an_audit_is_fed_queried_and_pushed_out_by_newer_ones() {
    let hakem = Hakem::new();
    let server = Server::start(hakem.folder());
    let lists = json!({"seeds": SERVER_SEED, "hashes": ""});
    let open = || server.call("POST", "/api/fair/audits", &lists).1;
    let audit = format!("/api/fair/audits/{}", open());
    let summary = || server.call("POST", &format!("{audit}/summary"), &json!({}));

    let (_, bets) = server.call("POST", &format!("{audit}/files?name=a.json"), &archive(71.6));
    assert_eq!(bets, 2);
    let junk = server.request("POST", &format!("{audit}/files?name=b.json"), &[], &[b'x'; 1 << 20]);
    assert_eq!(junk.status(), 200);
    let (_, totals) = summary();
    assert_eq!(
        (&totals["mismatched"], &totals["file_problems"][0]["file"]),
        (&json!(1), &json!("b.json"))
    );

    for _ in 0..4 {
        open();
    }
    assert_eq!(summary().1["code"], "audit_closed");
}
