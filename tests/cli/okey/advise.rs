use serde_json::json;

use super::assert_near;
use crate::support::Hakem;

const OPENING: [&str; 4] = ["okey", "advise", "--hand", "m1 s2 k3 m7 s7"];

#[test]
fn the_first_deal_gets_exact_readable_advice() {
    let hakem = Hakem::new();
    let text = hakem.text(&OPENING);
    let first = text.lines().find(|line| line.starts_with("play") || line.starts_with("discard"));
    assert!(first.unwrap().starts_with("play b1 y2 r3 (+10)   0.928"), "{text}");
    assert!(text.contains("Exact, from the book") && text.contains("Ceiling 560"), "{text}");

    let advice = hakem.json(&OPENING);
    assert_eq!((&advice["exact"], &advice["free_discards"]), (&json!(true), &json!(0)));
    assert_eq!(advice["moves"][1]["cards"], json!(["b1"]));
    assert_near(&advice["moves"][1]["utility"], 0.884983, 0.001);
    assert_near(&advice["moves"][1]["chances"]["gold"], 0.0714, 0.005);
    assert_near(&advice["moves"][1]["points"], 315.73, 1.5);
}

#[test]
fn advice_says_why_and_what_each_next_card_would_do() {
    let (hakem, args) = (Hakem::new(), ["okey", "advise", "--hand", "b6 b7 y8 r1 y2"]);
    assert!(hakem.text(&args).contains("Best: discard r1. Keep blue 6 and 7 for the blue 5 or 8"));
    let advice = hakem.json(&[&args[..], &["--next-cards"]].concat());
    let why = &advice["why"];
    assert_eq!((&why["keeps"], &why["awaits"]), (&json!(["b6", "b7"]), &json!(["b5", "b8"])));
    assert_eq!(advice["next_cards"][5]["card"], "b8");
    assert_near(&advice["next_cards"][5]["chances"]["gold"], 0.37, 0.01);
    assert!(advice.get("plan").is_none());

    let asked = hakem.json(&[&args[..], &["--why-not", "m7"]].concat());
    assert_eq!(asked["why"]["rival"], json!({"action": "discard", "cards": ["b7"]}));
    hakem.refuses(&[&args[..], &["--why-not", "b6 b7 b8"]].concat(), "neither a held card");
}

#[test]
fn a_certain_chest_comes_with_its_plan() {
    let (hakem, gone) = (Hakem::new(), "b1 b2 b3 b4 b5 b6 b7 b8 y1 y2 y3 y4 y5 r1 r2 r3");
    let args = ["okey", "advise", "--hand", "r4 r5", "--gone", gone, "--score", "230"];
    assert_eq!(hakem.json(&args)["plan"], json!([["r4", "r5", "r6"], ["y6", "y7", "y8"]]));
    assert!(hakem.text(&args).contains("collect red 4-5-6 and yellow 6-7-8, discard the rest"));
}

#[test]
fn cards_need_no_quotes() {
    let hakem = Hakem::new();
    let unquoted = ["okey", "advise", "--hand", "m1", "s2", "k3", "m7", "s7"];
    assert_eq!(hakem.text(&unquoted), hakem.text(&OPENING));
}

#[test]
fn a_short_hand_is_told_to_draw() {
    let advice = Hakem::new().json(&["okey", "advise", "--hand", "b6 b7 b8"]);
    assert_eq!((&advice["draw"], &advice["moves"]), (&json!(2), &json!([])));
}

#[test]
fn the_text_says_which_chests_are_safe_or_lost() {
    let advise = |score| {
        let gone = "b3 b4 b5 b6 b7 b8 y3 y4 y5 y6 y7 y8 r6 r7 r8";
        Hakem::new().text(&[
            "okey",
            "advise",
            "--hand",
            "b1 y1 r1 r3 r4",
            "--gone",
            gone,
            "--score",
            score,
        ])
    };
    assert!(advise("300").contains("Already safe: silver. Still possible: gold."));
    assert!(advise("200").contains("No longer possible: gold."));
    assert!(advise("0").contains("The chest is decided: bronze."));
}

/// What advice on the opening hand prints and notes, under the official rules with one edit.
fn advise_edited(old: &str, new: &str) -> [String; 2] {
    let hakem = Hakem::new();
    hakem.file("own.toml", hakem.text(&["okey", "rules", "--toml"]).replace(old, new));
    let done = hakem.command(&[&OPENING[..], &["--rules", "own.toml"]].concat()).assert().success();
    [&done.get_output().stdout, &done.get_output().stderr]
        .map(|b| String::from_utf8_lossy(b).into())
}

#[test]
fn rules_without_a_book_get_an_estimate_and_a_hint() {
    let [text, notes] = advise_edited("from = 400", "from = 420");
    assert!(text.contains("Estimated from the book of similar rules"), "{text}");
    assert!(notes.contains("hakem okey solve --rules own.toml"), "{notes}");
}

#[test]
fn other_prices_get_a_bound_and_need_no_solve() {
    let [text, notes] = advise_edited("reward = 3", "reward = 8");
    assert!(text.contains("lower bound") && !notes.contains("solve"), "{text}{notes}");
}

#[test]
fn no_solve_is_suggested_that_no_computer_could_run() {
    let [_, notes] = advise_edited("set = [20", "set = [21");
    assert!(notes.contains("No ordinary computer") && !notes.contains("okey solve"), "{notes}");
}

#[test]
fn flat_100_is_exact_from_the_first_deal() {
    let advice = Hakem::new().json(&[&OPENING[..], &["--rules", "flat-100"]].concat());
    assert_eq!((&advice["exact"], &advice["method"]["name"]), (&json!(true), &json!("book")));
}

#[test]
fn printed_rules_can_be_edited_and_used() {
    let hakem = Hakem::new();
    let edited = hakem.text(&["okey", "rules", "--toml"]).replace("from = 400", "from = 420");
    hakem.file("my server.toml", format!("\u{feff}{}", edited.replace('\n', "\r\n")));
    let rules = hakem.json(&["okey", "rules", "--rules", "my server.toml"]);
    assert_eq!((&rules["name"], &rules["chests"][2]["from"]), (&json!("my-server"), &json!(420)));
    assert!(hakem.text(&["okey", "rules"]).contains("6-7-8         100     60"));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let hakem = Hakem::new();
    hakem.file("broken.toml", "[points]\nset = [1, 2\n");
    let refuses = |args: &[&str], cause| {
        hakem.refuses(&[&["okey", "advise", "--hand"], args].concat(), cause)
    };
    refuses(&["b1 b9"], "`b9` is not a card");
    refuses(&["b1 m1"], "b1 is given twice");
    refuses(&["b1 b2 b3 b4 b5 b6"], "at most 5 cards, not 6");
    refuses(&["b1 b2", "--gone", "b2"], "b2 cannot be both");
    refuses(&["b1", "--gone", "r1 r2 r3", "--score", "30"], "the nearest they allow are 0 and 50");
    refuses(&["b1", "--score", "-10"], "--score");
    refuses(&["b1", "--rules", "broken.toml"], "broken.toml are broken: line 2");
    refuses(&["b1", "--rules", "missing.toml"], "cannot open missing.toml");
    refuses(&["b1", "--rules", "flat100"], "there are official, flat-100");
    refuses(&["b1", "--samples", "10"], "--engine montecarlo");
    refuses(&["b1", "--engine", "montecarlo", "--samples", "0"], "--samples");
}
