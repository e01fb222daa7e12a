//! Files, flags and exit statuses. The library's own tests cover the notations.

use serde_json::json;

use super::*;

#[test]
fn every_game_is_reviewed_or_skipped_with_its_number_move_and_reason() {
    let games = format!("{EVALUATED}1. e4 e5 2. Ke3 *\n{SCHOLARS_MATE}{EVALUATED}");
    let document = review(&Hakem::new(), &games, "--evals file");
    assert_eq!(each(&document["games"], "/game"), [1, 4]);
    assert_eq!(each(&document["skipped"], "/game"), [2, 3]);
    assert_eq!(document["skipped"][0]["reason"], "2. Ke3: the move is illegal");
    assert_eq!(document["skipped"][1]["problem"]["kind"], "no_evaluations");
}

#[test]
fn skipping_every_game_exits_2_and_still_prints_the_document() {
    let hakem = Hakem::new();
    let mut command = hakem.command(&chess("review - --evals file --json"));
    let done = command.write_stdin("[Variant \"Crazyhouse\"] 1. e4 *").assert().code(2);
    let document: Value = serde_json::from_slice(&done.get_output().stdout).unwrap();
    assert_eq!(document["games"], json!([]));
    assert_eq!(document["skipped"][0]["reason"], "Crazyhouse is not standard chess");
}

#[test]
fn games_are_listed_and_chosen_across_files() {
    let hakem = Hakem::new();
    let game = |white, date| format!("[White \"{white}\"] [Date \"{date}\"] {EVALUATED}");
    hakem.file("a.pgn", game("Ali", "2024.05.01") + &game("Can", "2024.06.01"));
    hakem.file("b.pgn", game("Ali", "2023.01.01"));
    assert!(
        hakem.text(&chess("list a.pgn b.pgn")).contains("2024-06-01  0-1          2  yes    Can")
    );
    let chosen = hakem.json(&chess("review a.pgn b.pgn --evals file --player ali --last 1"));
    assert_eq!(each(&chosen["games"], "/date"), ["2024-05-01"]);
    assert_eq!(chosen["unselected"], 2);
    hakem.refuses(&chess("list a.pgn --player Ece"), "none of the 2 games is selected");
}

#[test]
fn a_thresholds_file_changes_the_labels_and_the_stamp() {
    let hakem = Hakem::new();
    let defaults = hakem.text(&chess("thresholds"));
    hakem.file(
        "own.toml",
        defaults.replace("mistake = 100", "mistake = 90").replace("= \"top-move\"", "= 10"),
    );
    let game = &review(&hakem, EVALUATED, "--evals file --thresholds own.toml")["games"][0];
    assert_eq!(each(&game["moves"], "/judgement/verdicts/cp100/label")[..2], ["mistake", "best"]);
    let settings = &game["models"]["cp100"]["stamp"]["settings"];
    assert_eq!([&settings["thresholds"], &settings["best"]], ["25/50/90/300", "within 10 cp"]);
}

#[test]
fn bad_input_is_named() {
    let hakem = Hakem::new();
    hakem.file("a.pgn", EVALUATED).file("empty.pgn", "Hello").file("a.zip", b"PK\x03\x04");
    hakem.file("bad.pgn", "1. e5 *").file("bad.toml", "[wdl]\nblunder = 1");
    for (line, cause) in [
        ("review missing.pgn", "cannot open missing.pgn"),
        ("review *.ndjson", "cannot open *.ndjson"),
        ("list bad.pgn --json", "game 1 (bad.pgn, line 1): 1. e5: the move is illegal"),
        ("review a.zip", "cannot read a.zip: it is not text"),
        ("list empty.pgn", "empty.pgn holds no chess game"),
        ("review a.pgn --since 17.05.2024", "year-month-day"),
        ("review a.pgn --encoding klingon", "not an encoding"),
        ("review a.pgn --depth 0", "--depth"),
        ("review a.pgn --recheck 18", "must be deeper"),
        ("review a.pgn --thresholds bad.toml", "bad.toml: in [wdl]"),
        ("review a.pgn --evals file --format csv --json", "either --json or --format"),
    ] {
        hakem.refuses(&chess(line), cause);
    }
}

#[test]
fn every_command_shows_examples() {
    let hakem = Hakem::new();
    for command in "review list history show again trend alias forget engines thresholds".split(' ')
    {
        let help = hakem.text(&["chess", command, "--help"]);
        let examples = help.split("Examples:").nth(1).unwrap_or_default();
        assert!(examples.contains(&format!("hakem chess {command}")), "{help}");
    }
}

#[test]
fn a_game_that_was_asked_for_and_skipped_gives_its_own_reason() {
    let hakem = Hakem::new();
    hakem.file("a.pgn", format!("1. e4 e4 *\n\n1. d4 Ke3 *\n\n{EVALUATED}"));
    hakem.refuses(&chess("review a.pgn --evals file --game 2"), "skipped game 2 (a.pgn, line 3)");
}

#[test]
fn a_table_written_to_a_file_has_excels_mark() {
    let hakem = Hakem::new();
    hakem.file("a.pgn", EVALUATED);
    let line = "review a.pgn --evals file --format csv";
    assert_eq!(hakem.text(&chess(&format!("{line} --output a.csv"))), "");
    let read = |name| std::fs::read_to_string(hakem.folder().join(name)).unwrap();
    assert_eq!(read("a.csv"), format!("\u{feff}{}", hakem.text(&chess(line))));
}

#[test]
fn a_folder_and_a_wildcard_that_no_shell_expanded_give_their_files() {
    let hakem = Hakem::new();
    std::fs::create_dir(hakem.folder().join("club [1]")).unwrap();
    hakem.file("club [1]/a.pgn", "1. e4 *").file("club [1]/b.PGN", "1. d4 d5 *");
    hakem.file("club [1]/._a.pgn", "\0\0").file("club [1]/notes.txt", "1. c4 *");
    for named in ["club [1]", "club [1]/*.pgn"] {
        assert_eq!(each(&hakem.json(&["chess", "list", named])["games"], "/plies"), [1, 2]);
    }
}

#[test]
fn the_report_names_a_gambit_as_theory_instead_of_a_lesson() {
    let hakem = Hakem::new();
    hakem.file("a.pgn", "1. e4 {[%eval 0.3]} e5 {[%eval 0.3]} 2. f4 {[%eval -0.6]} *");
    let report = hakem.text(&chess("review a.pgn --evals file"));
    assert!(
        report.contains("None.\n  Counted as errors, but opening theory: 2. f4.\n"),
        "{report}"
    );
}
