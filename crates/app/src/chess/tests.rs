//! Batches, from the page's request to the stored review.

use serde_json::{Value, json};

use super::testing::PAPER_ENGINE;
use crate::store::StoreError;
use crate::testing::TestApp;

const HUNG_QUEEN: &str =
    "[White \"Şule\"] [Black \"FabianoCaruana\"] 1. e4 e5 2. Nf3 Qh4 3. Nxh4 *\n";
const SHORT: &str = "[White \"Ali\"] [Black \"Ece\"] 1. d4 d5 *\n";

fn of_kind<'a>(steps: &'a [Value], kind: &str) -> Vec<&'a Value> {
    steps.iter().filter(|step| step["kind"] == kind).collect()
}

fn list(app: &TestApp, id: &str, files: &[(&str, &[u8])], selection: Value) -> Value {
    let named =
        files.iter().enumerate().map(|(index, (name, _))| json!({"name": name, "index": index}));
    let named = Value::from_iter(named);
    let input = json!({"list": id, "files": named, "pieces": "en", "selection": selection});
    let bytes = files.iter().map(|(_, bytes)| bytes.to_vec()).collect();
    app.exchange("read_games", input, bytes).unwrap().0
}

fn quick() -> Value {
    json!({"engines": [PAPER_ENGINE], "thresholds": ""})
}

#[test]
fn a_game_is_reviewed_by_the_hosts_engine_stored_and_exported() {
    let app = TestApp::new();
    let steps = app.review_chess(HUNG_QUEEN);
    assert_eq!(
        of_kind(&steps, "reviewed")[0]["summary"],
        app.call("newest_reviews", json!({"last": 99}))[0]
    );
    let report = app.call("chess_report", json!({"review": 1, "thresholds": ""}));
    assert_eq!(report["moves"][3]["judgement"]["verdicts"]["lichess"]["label"], "blunder");
    let table = app.call("export_review", json!({"review": 1, "format": "csv", "thresholds": ""}));
    assert!(table.as_str().unwrap().starts_with("\u{feff}file,"));
}

#[test]
fn the_first_game_comes_provisionally_and_ends_as_it_would_without() {
    let app = TestApp::new();
    let report = || app.call("chess_report", json!({"review": 1, "thresholds": ""}));
    let with = app.review_with(quick(), [HUNG_QUEEN, SHORT].concat()).unwrap();
    let previewed = report()["moves"].take();
    let without = app.updates("review_again", json!({"settings": quick()})).unwrap();
    assert_eq!((report()["moves"].take(), of_kind(&without, "provisional").len()), (previewed, 0));
    let first = &of_kind(&with, "provisional")[0]["report"];
    assert_eq!((&first["id"], &first["white"]), (&Value::Null, &json!("Şule")));
    assert!(first["accuracy"]["black"].is_object());
}

#[test]
fn several_files_are_read_each_in_its_own_encoding_and_chosen_from_as_one() {
    let utf16: Vec<u8> =
        format!("\u{feff}{SHORT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [("a.pgn", HUNG_QUEEN.as_bytes()), ("empty.pgn", b""), ("b.pgn", &utf16)];
    let listing = list(&TestApp::new(), "a", &files, json!({"last": 1}));
    assert_eq!(
        (&listing["games"][0]["file"], &listing["unselected"]),
        (&json!("b.pgn"), &json!(1))
    );
    assert_eq!(listing["empty_files"], json!(["empty.pgn"]));
}

#[test]
fn a_list_is_chosen_from_without_its_files_until_another_takes_its_place() {
    let app = TestApp::new();
    let alis = || app.call("list_games", json!({"list": "a", "selection": {"players": ["ali"]}}));
    assert_eq!(alis(), Value::Null);
    list(&app, "a", &[("a.pgn", HUNG_QUEEN.as_bytes()), ("b.pgn", SHORT.as_bytes())], json!({}));
    assert_eq!(alis()["games"][0]["file"], "b.pgn");
    list(&app, "b", &[("b.pgn", SHORT.as_bytes())], json!({}));
    assert_eq!(alis(), Value::Null);
}

#[test]
fn a_part_of_a_name_suggests_the_whole() {
    let games = [SHORT, HUNG_QUEEN].concat();
    let listing =
        list(&TestApp::new(), "a", &[("a.pgn", games.as_bytes())], json!({"players": ["fab"]}));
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
        ("depth", json!(0), "bad_depth"),
        ("thresholds", json!("best = -1"), "bad_thresholds"),
    ] {
        let mut settings = quick();
        settings[field] = value;
        let failure = TestApp::new().review_with(settings, SHORT).unwrap_err();
        assert_eq!(failure.fault["code"], code);
    }
}

#[test]
fn a_damaged_review_is_named_and_the_others_are_reviewed_again() {
    let app = TestApp::new();
    app.review_chess(&[HUNG_QUEEN, SHORT].concat());
    let damage = "UPDATE chess_reviews SET analysis = '{' WHERE id = 1";
    app.0.store().unwrap().write(|db| Ok::<_, StoreError>(db.execute(damage, [])?)).unwrap();
    let steps = app.updates("review_again", json!({"settings": quick()})).unwrap();
    assert_eq!(of_kind(&steps, "damaged")[0]["reviews"], json!([1]));
    assert_eq!(of_kind(&steps, "reviewed")[0]["summary"]["white"], "Ali");
}

#[test]
fn thresholds_have_the_limit_of_their_file() {
    let input = json!({"thresholds": "#".repeat((128 << 10) + 1)});
    let refusal = TestApp::new().try_call("keep_chess_thresholds", input).unwrap_err();
    assert!(refusal.is(crate::CommonFault::TooLarge { bytes: 128 << 10 }));
}

#[test]
fn a_file_that_is_no_text_and_a_move_that_is_no_move_are_refused() {
    let app = TestApp::new();
    assert_eq!(app.review_with(quick(), b"PK\x03\x04").unwrap_err().fault["code"], "not_text");
    app.review_chess(HUNG_QUEEN);
    let attempt = json!({"review": 1, "ply": 3, "uci": "e2e4\nquit", "thresholds": ""});
    assert_eq!(app.try_call("attempt", attempt).unwrap_err().fault["code"], "illegal_move");
}
