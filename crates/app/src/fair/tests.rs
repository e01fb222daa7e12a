//! The kept audit, and the searches, through their routes.

use serde_json::{Value, json};

use crate::testing::TestApp;

/// A seed pair whose results GuidoHam/fairplay-verifier read from Stake's calculator.
const SERVER_SEED: &str = "e8df2cc3b9ccb583ce5ea92336842387";
const CLIENT_SEED: &str = "83e27f682128eb1852b048203dfd6931";
const ADDRESS: &str = "192.0.2.1";

fn archive(payout: f64) -> Value {
    json!([{"user_id": "user-1", "data": {
        "iid": "house:1", "ip": ADDRESS, "userId": "user-1", "gameName": "dice", "nonce": 1,
        "serverSeedHash": hakem_fair::Commitment::of(SERVER_SEED), "clientSeed": CLIENT_SEED,
        "currency": "ltc", "amount": 1, "payout": payout,
        "stateDice": {"result": 71.5, "target": 50.5, "condition": "above"},
    }}])
}

fn ask(app: &TestApp, question: &str) -> Value {
    let steps = app.post("/fair/kept/open", &json!({}));
    let audit = &steps.as_array().unwrap().last().unwrap()["audit"];
    app.post(&format!("/fair/audits/{audit}/{question}"), &json!({}))
}

#[test]
fn a_kept_audit_is_judged_by_the_seeds_that_come_later() {
    let app = TestApp::new();
    app.post("/fair/kept/files?name=day.json", &archive(2.0));
    assert_eq!(ask(&app, "summary")["verdict"]["proof"]["answer"], "needs_seeds");

    app.post("/fair/kept/lists", &json!({"seeds": SERVER_SEED, "hashes": ""}));
    assert_eq!(ask(&app, "summary")["verdict"]["proof"]["answer"], "yes");
}

#[test]
fn files_are_kept_once_each_without_personal_data_and_removed_singly_or_all() {
    let app = TestApp::new();
    for payout in [2.0, 0.0, 2.0] {
        app.post("/fair/kept/files?name=day.json", &archive(payout));
    }
    assert_eq!(app.get("/fair/kept")["files"].as_array().unwrap().len(), 2);
    let stored = app.0.store().unwrap().read(|db| crate::store::fair::extract(db, 2));
    let stored = stored.unwrap().unwrap();
    assert!(stored.contains("house:1") && !stored.contains(ADDRESS) && !stored.contains("user"));
    assert!(ask(&app, "export/report").as_str().unwrap().contains("Paid 0 LTC, due 2 LTC."));

    app.send("DELETE /fair/kept/files/2", "").unwrap();
    assert_eq!(ask(&app, "summary")["mismatched"], 0);
    let money = ask(&app, "export/money");
    assert_eq!(money.as_str().unwrap().lines().nth(1), Some("site,ltc,,dice,1,1,2"));

    app.post("/fair/kept/lists", &json!({"seeds": SERVER_SEED, "hashes": ""}));
    app.send("DELETE /fair/kept", "").unwrap();
    assert_eq!(app.get("/fair/kept"), json!({"files": [], "lists": {"seeds": "", "hashes": ""}}));
}

#[test]
fn a_damaged_file_is_still_called_so_when_the_audit_is_opened_again() {
    let app = TestApp::new();
    app.send("POST /fair/kept/files?name=cut.json", archive(2.0).to_string().trim_end_matches(']'))
        .unwrap();
    let summary = ask(&app, "summary");
    assert_eq!(
        (&summary["unchecked"], &summary["file_problems"][0]["kind"]),
        (&json!(1), &json!("cut_off"))
    );
}

#[test]
fn a_replay_can_list_its_largest_matches() {
    let play = json!({"game": "limbo", "server_seed": SERVER_SEED, "client_seed": CLIENT_SEED});
    let request = json!({"play": play, "search": {"nonces": "1..2000"}, "largest_first": true});
    let steps = TestApp::new().post("/fair/replay", &request);
    let done = steps.as_array().unwrap().last().unwrap();
    let figures: Vec<f64> =
        done["list"].as_array().unwrap().iter().map(|m| m["figure"].as_f64().unwrap()).collect();
    assert!(figures.len() == 500 && figures.iter().rev().is_sorted());
    assert_eq!(
        (&done["list"][0]["nonce"], &done["summary"]["matches"]),
        (&json!(1108), &json!(2000))
    );
}
