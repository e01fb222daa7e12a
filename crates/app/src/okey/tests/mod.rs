mod books;
mod history;
mod imports;
mod rules;
mod tonight;

use hakem_okey::Rules;
use serde_json::{Value, json};

use super::OkeyFault;
use crate::testing::TestApp;

const TABLE: &str = "/okey/tables/assistant";
const GONE: &str = "b1 b2 b3 b4 b5 y1 y2 y3 y4 r1 r2 r3 r4 r5";

fn edit(app: &TestApp, edit: Value) -> crate::Result<Value> {
    let request = json!({ "seen": app.get(TABLE)["version"], "edit": edit });
    app.send(&format!("POST {TABLE}/edits"), request.to_string())
}

/// A game late enough to be solved in a moment.
fn late_game() -> TestApp {
    let app = TestApp::new();
    app.post(TABLE, &json!({ "seen": null, "rules": "official" }));
    let gone: Vec<&str> = GONE.split(' ').collect();
    edit(&app, json!({ "kind": "join", "gone": gone, "score": 200 })).unwrap();
    for card in ["b6", "b7", "b8", "y8", "y5"] {
        edit(&app, json!({ "kind": "draw", "card": card })).unwrap();
    }
    app
}

#[test]
fn advice_ends_with_the_chances_of_the_best_move() {
    let app = late_game();
    let stages = app.post(&format!("{TABLE}/advice"), &app.get(TABLE)["version"]);
    let best = &stages.as_array().unwrap().last().unwrap()["moves"][0];
    assert_eq!(best["cards"], json!(["b6", "b7", "b8"]));
    assert_eq!(best["chances"]["bronze"], 0.0);
}

#[test]
fn a_step_made_for_an_older_table_is_refused() {
    let app = late_game();
    let old = json!({ "seen": app.get(TABLE)["version"], "edit": { "kind": "undo" } });
    app.post(&format!("{TABLE}/edits"), &old);
    let refusal = app.send(&format!("POST {TABLE}/edits"), old.to_string()).unwrap_err();
    assert!(refusal.is(OkeyFault::Stale));
}

#[test]
fn a_finished_game_is_reviewed_and_then_counted_in_the_history() {
    let app = late_game();
    edit(&app, json!({ "kind": "play", "cards": ["b6", "b7", "b8"] })).unwrap();
    edit(&app, json!({ "kind": "finish" })).unwrap();
    assert_eq!(app.get("/okey/history/real")["totals"], json!([]));
    assert_eq!(app.get("/okey/games/1/review")["review"]["chest"], "silver");
    assert_eq!(app.get("/okey/history/real")["totals"][0]["mean_score"], 300.0);
}

#[test]
fn a_record_is_read_under_the_rules_that_it_carries() {
    let own = Rules::preset("flat-100").unwrap().to_toml().replace("flat-100", "ours");
    let carried: String = own.lines().map(|line| format!("#| {line}\n")).collect();
    let file =
        format!("version 1 # 2026-03-01T20:15:00Z real\n{carried}rules ours\ndraw b1 b2 b3\n");
    let app = TestApp::new();
    assert_eq!(app.0.read_record(&file, None).unwrap().rules().to_toml(), own);

    app.send("POST /okey/import", file.clone()).unwrap();
    assert_eq!(app.get("/okey/export"), file);
}

#[test]
fn a_fault_in_a_file_keeps_its_released_form() {
    let file = "version 1\ndraw b1\n\nversion 1\ndraw b2 b2\n";
    let wire = TestApp::new().send("POST /okey/import", file).unwrap_err().to_wire();
    assert_eq!(
        (&wire["code"], &wire["params"]),
        (&json!("seen"), &json!({ "card": "b2", "line": "5" }))
    );
    assert_eq!(wire["fault"], json!({ "code": "seen", "card": "b2" }));
}

/// Starts a game under the chosen rules, in place of the one on the table.
fn start(app: &TestApp) -> Value {
    app.post(TABLE, &json!({ "seen": app.get(TABLE)["version"], "rules": null }))
}

fn draw(app: &TestApp, cards: &str) {
    for card in cards.split(' ') {
        edit(app, json!({ "kind": "draw", "card": card })).unwrap();
    }
}

/// Plays a new game to its end: these runs, such as `b6 b7 b8`, and no more.
fn finish_game(app: &TestApp, runs: &[&str]) {
    start(app);
    for run in runs {
        draw(app, run);
        edit(app, json!({ "kind": "play", "cards": run.split(' ').collect::<Vec<_>>() })).unwrap();
    }
    edit(app, json!({ "kind": "finish" })).unwrap();
}

#[test]
fn the_chances_after_each_next_card_average_to_those_of_the_move() {
    let app = TestApp::new();
    start(&app);
    let gone = ["b1", "b2", "b3", "b4", "b5", "y1", "y2", "y3", "r1", "r2", "r3", "r4"];
    edit(&app, json!({ "kind": "join", "gone": gone, "score": 100 })).unwrap();
    draw(&app, "b6 b7 y4 r7 y8");
    let stages = app.post(&format!("{TABLE}/advice?next_cards=true"), &app.get(TABLE)["version"]);
    let last = stages.as_array().unwrap().last().unwrap();
    let golds: Vec<f64> = (last["next_cards"].as_array().unwrap().iter())
        .map(|next| next["chances"]["gold"].as_f64().unwrap())
        .collect();
    let promised = last["moves"][0]["chances"]["gold"].as_f64().unwrap();
    assert_eq!(golds.len(), 7);
    assert!(golds.iter().any(|gold| (gold - promised).abs() > 0.02), "{golds:?}");
    assert!((golds.iter().sum::<f64>() / 7.0 - promised).abs() < 1e-3);
}

#[test]
fn a_collected_plan_finishes_the_game_with_its_chest_and_no_regret() {
    let app = late_game();
    let stages = app.post(&format!("{TABLE}/advice"), &app.get(TABLE)["version"]);
    let advice = stages.as_array().unwrap().last().unwrap();
    let table = edit(&app, json!({ "kind": "collect", "plan": advice["plan"] })).unwrap();
    assert_eq!((&table["status"], &table["safe_chest"]), (&json!("finished"), &json!("gold")));
    assert!(app.get("/okey/games/1/review")["review"]["regret"].as_f64().unwrap() < 1e-3);
    assert_eq!(edit(&app, json!({ "kind": "undo" })).unwrap()["position"]["score"], 200);
}
