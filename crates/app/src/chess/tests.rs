//! Batches, from the page's request to the stored review.

use serde_json::{Value, json};

use super::testing::PAPER_ENGINE;
use crate::store::StoreError;
use crate::testing::TestApp;

const HUNG_QUEEN: &str =
    "[White \"Şule\"] [Black \"FabianoCaruana\"] 1. e4 e5 2. Nf3 Qh4 3. Nxh4 *\n";
const SHORT: &str = "[White \"Ali\"] [Black \"Ece\"] 1. d4 d5 *\n";

fn of_kind<'a>(steps: &'a Value, kind: &str) -> Vec<&'a Value> {
    steps.as_array().unwrap().iter().filter(|step| step["kind"] == kind).collect()
}

fn reading(selection: &Value) -> Value {
    json!({"name": "a.pgn", "pieces": "en", "selection": selection})
}

fn quick() -> Value {
    json!({"engines": [PAPER_ENGINE], "thresholds": ""})
}

#[test]
fn a_game_is_reviewed_by_the_hosts_engine_stored_and_exported() {
    let app = TestApp::new();
    let steps = app.review_chess(HUNG_QUEEN);
    assert_eq!(of_kind(&steps, "reviewed")[0]["summary"], app.get("/chess/reviews")[0]);
    let report = app.get("/chess/reviews/1");
    assert_eq!(report["moves"][3]["judgement"]["verdicts"]["lichess"]["label"], "blunder");
    let table = app.get("/chess/reviews/1/export/csv");
    assert!(table.as_str().unwrap().starts_with("\u{feff}file,"));
}

#[test]
fn the_first_game_comes_provisionally_only_if_asked_and_ends_the_same() {
    let [(plain, without), (previewed, with)] = [false, true].map(|previews| {
        let app = TestApp::new();
        let query =
            json!({"reading": reading(&json!({})), "settings": quick(), "previews": previews});
        let steps = app.upload("review", &query, [HUNG_QUEEN, SHORT].concat()).unwrap();
        (app.get("/chess/reviews/1"), steps)
    });
    assert_eq!((plain, of_kind(&without, "provisional").len()), (previewed, 0));
    let first = &of_kind(&with, "provisional")[0]["report"];
    assert_eq!((&first["id"], &first["white"]), (&Value::Null, &json!("Şule")));
    assert!(first["accuracy"]["black"].is_object());
}

#[test]
fn several_files_are_read_each_in_its_own_encoding_and_chosen_from_as_one() {
    let utf16: Vec<u8> =
        format!("\u{feff}{SHORT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [("a.pgn", HUNG_QUEEN.as_bytes()), ("empty.pgn", b""), ("b.pgn", &utf16)];
    let body = files.map(|(_, bytes)| bytes).concat();
    let mut reading = reading(&json!({"last": 1}));
    reading["files"] =
        json!(files.map(|(name, bytes)| json!({"name": name, "bytes": bytes.len()})));

    let (app, query) = (TestApp::new(), json!({"reading": reading}));
    let listing = app.upload("list", &query, body).unwrap();
    assert_eq!(
        (&listing["games"][0]["file"], &listing["unselected"]),
        (&json!("b.pgn"), &json!(1))
    );
    assert_eq!(listing["empty_files"], json!(["empty.pgn"]));
    assert_eq!(app.upload("list", &query, SHORT).unwrap_err().http_status(), 400);
}

#[test]
fn a_part_of_a_name_suggests_the_whole() {
    let query = json!({"reading": reading(&json!({"players": ["fab"]}))});
    let listing = TestApp::new().upload("list", &query, [SHORT, HUNG_QUEEN].concat()).unwrap();
    assert_eq!(
        (&listing["selected"], &listing["players"]),
        (&json!(0), &json!(["FabianoCaruana"]))
    );
}

#[test]
fn bad_settings_are_refused_with_their_cause() {
    for (field, value, code) in [
        ("engines", json!(["/bin/sh"]), "unknown_engine"),
        ("engines", json!([PAPER_ENGINE, PAPER_ENGINE]), "unknown_engine"),
        ("depth", json!(61), "bad_depth"),
        ("recheck", json!(18), "bad_depth"),
        ("thresholds", json!("best = -1"), "bad_thresholds"),
    ] {
        let mut settings = quick();
        settings[field] = value;
        let query = json!({"reading": reading(&json!({})), "settings": settings});
        let failure = TestApp::new().upload("review", &query, SHORT).unwrap_err();
        assert_eq!(failure.to_wire()["code"], code);
    }
}

#[test]
fn a_damaged_review_is_named_and_the_others_are_reviewed_again() {
    let app = TestApp::new();
    app.review_chess(&[HUNG_QUEEN, SHORT].concat());
    let damage = "UPDATE chess_reviews SET analysis = '{' WHERE id = 1";
    app.0.store().unwrap().write(|db| Ok::<_, StoreError>(db.execute(damage, [])?)).unwrap();
    let steps = app.post("/chess/again", &json!({"settings": quick()}));
    assert_eq!(of_kind(&steps, "damaged")[0]["reviews"], json!([1]));
    assert_eq!(of_kind(&steps, "reviewed")[0]["summary"]["white"], "Ali");
}

#[test]
fn thresholds_have_the_limit_of_their_file() {
    let text = serde_json::json!("#".repeat((128 << 10) + 1)).to_string();
    let refusal = TestApp::new().send("POST /chess/thresholds/check", text).unwrap_err();
    assert!(refusal.is(crate::CommonFault::TooLarge { bytes: 128 << 10 }));
}
