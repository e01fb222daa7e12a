use serde_json::{Value, json};

use super::assert_near;
use crate::support::Hakem;

const GAME: &str = "draw y5 b3 y1 b6 y2\nplay b3 y1 y2\ndraw r5 r7 y4\ndiscard y4\ndraw r6\n\
    play r5 r7 r6\ndraw y3 b1 b7\ndiscard y3\ndraw b8\ndiscard b1\ndraw r8\nplay b8 b6 b7\n\
    draw b2 b4 y8\ndiscard r8\ndraw b5\ndiscard b2\ndraw r4\ndiscard b4\ndraw r2\ndiscard b5\n\
    draw r1\ndiscard r1\ndraw y7\ndiscard y5\ndraw r3\nplay r2 r3 r4\ndraw y6\nplay y8 y7 y6\n";

fn assert_adds_up(review: &Value) {
    let [start, luck, regret, ungraded] =
        ["start", "luck", "regret", "ungraded"].map(|field| review[field].as_f64().unwrap());
    assert_near(&review["reward"], start + luck - regret + ungraded, 1e-9);
}

#[test]
fn a_game_is_split_into_luck_and_regret() {
    let hakem = Hakem::new();
    let review = hakem.file("game.txt", GAME).json(&["okey", "review", "game.txt"]);
    assert_eq!((&review["score"], &review["chest"]), (&json!(360), &json!("silver")));
    assert_near(&review["start"], 1.018809, 0.0001);
    assert_near(&review["moves"][3]["regret"], 0.00158, 0.0002);
    assert_eq!(
        (&review["moves"][3]["label"], &review["costliest"]),
        (&json!("excellent"), &json!([3]))
    );
    assert_adds_up(&review);
}

#[test]
fn thresholds_move_the_labels_and_the_stamp() {
    let hakem = Hakem::new();
    hakem.file("game.txt", GAME).file(
        "okey-thresholds.toml",
        "best = 0\ngood = 0.0002\ninaccuracy = 0.0005\nmistake = 0.001\nblunder = 1",
    );
    let text = hakem.text(&["okey", "review", "game.txt"]);
    assert!(
        text.contains("mistake") && text.contains("thresholds 0/0.0002/0.0005/0.001/1"),
        "{text}"
    );
    hakem
        .file("bad.toml", "best = 1")
        .refuses(&["okey", "review", "game.txt", "--thresholds", "bad.toml"], "`good`");
}

#[test]
fn pasted_files_are_read_and_missing_thresholds_keep_their_defaults() {
    let hakem = Hakem::new();
    hakem.file("game.txt", "```\ndraw b8 y8 r8 b6 y6\n```\n");
    hakem.file("mine.toml", "```toml\nblunder\u{a0}= 0.5\n```\n");
    let text = hakem.text(&["okey", "review", "game.txt", "--thresholds", "mine.toml"]);
    assert!(text.contains("thresholds 0.001/0.01/0.03/0.08/0.5"), "{text}");
}

#[test]
fn moves_before_drawing_and_an_early_finish_are_graded() {
    let hakem = Hakem::new();
    hakem.file(
        "game.txt",
        "draw b8 y8\ndiscard b8\ndiscard y8\ndraw r1 r2 r3\nplay r1 r2 r3\nfinish",
    );
    let review = hakem.json(&["okey", "review", "game.txt"]);
    assert_eq!(
        (&review["moves"][0]["before_drawing"], &review["moves"][0]["label"]),
        (&json!(true), &json!("blunder"))
    );
    assert!(review["finish_regret"].as_f64().unwrap() > 0.1);
    assert_adds_up(&review);
}

#[test]
fn a_record_names_a_rule_set_and_never_a_file() {
    let hakem = Hakem::new();
    hakem.file("mine.toml", hakem.text(&["okey", "rules", "--toml"]));
    hakem
        .file("game.txt", "rules mine.toml\ndraw b1")
        .refuses(&["okey", "review", "game.txt"], "no rule set");
    hakem
        .file("game.txt", "draw b1\nplay b1")
        .refuses(&["okey", "review", "game.txt"], "game.txt: line 2");
}
