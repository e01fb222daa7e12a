use serde_json::json;

use super::assert_near;
use crate::support::Hakem;

const FAVOURABLE: &str = "b6b7b8 y6y7y8 r6r7r8 b3b4b5 y3y4y5 r3r4r5 b1y1r1 b2y2r2\n";

#[test]
fn five_engines_play_the_same_decks_and_none_beats_hindsight() {
    let results = Hakem::new().json(&["okey", "selfplay", "--games", "3", "--seed", "7"]);
    let engines = results["engines"].as_object().unwrap();
    assert_eq!((engines.len(), results["comparisons"].as_array().unwrap().len()), (5, 10));
    for engine in engines.values() {
        for game in 0..3 {
            let best = engines["hindsight"]["scores"][game].as_u64().unwrap();
            assert!(engine["scores"][game].as_u64().unwrap() <= best);
        }
        assert!(engine["move_ms"]["max"].as_f64() >= engine["move_ms"]["median"].as_f64());
    }
    assert_near(&engines["exact"]["regret"]["mean"], 0.0, 0.0003);
    assert!(engines["greedy"]["regret"]["mean"].as_f64().unwrap() > 0.1);
}

#[test]
fn decks_come_from_a_file() {
    let hakem = Hakem::new();
    let args = ["okey", "selfplay", "--decks", "decks.txt", "--engine", "hindsight,greedy"];
    let results = hakem.file("decks.txt", FAVOURABLE).json(&args);
    assert_eq!(results["engines"]["hindsight"]["scores"], json!([560]));
    assert!(hakem.text(&args).contains("greedy - hindsight"));
    hakem.file("decks.txt", format!("{FAVOURABLE}b1 b2")).refuses(&args, "decks.txt: line 2");
    hakem.file("own.toml", hakem.text(&["okey", "rules", "--toml"]).replace("400", "420"));
    hakem
        .refuses(&["okey", "selfplay", "--engine", "exact", "--rules", "own.toml"], "needs a book");
    hakem.refuses(&["okey", "selfplay", "--engine", "psychic"], "`psychic` is not an engine");
}

#[test]
fn calibration_measures_a_shift_near_the_one_in_use() {
    let calibration = Hakem::new().json(&["okey", "calibrate", "--games", "4"]);
    let first = &calibration["decks"][0];
    assert_eq!((&first["deck"], &first["positions"]), (&json!(19), &json!(4)));
    assert_near(&first["shift"], first["shift_in_use"].as_f64().unwrap(), 8.0);
}
