//! Reviews by engines that work.

use serde_json::{Value, json};

use super::stand_in::StandIn;
use super::*;

fn labels(game: &Value, at: usize) -> Vec<&Value> {
    let verdicts = game["moves"][at]["judgement"]["verdicts"].as_object().unwrap();
    verdicts.values().map(|verdict| &verdict["label"]).collect()
}

#[test]
fn stockfish_finds_the_blunder_checks_it_deeper_and_signs_the_report() {
    let game = &review(&Hakem::new(), SCHOLARS_MATE, "--depth 6 --format full")["games"][0];
    assert_eq!(game["lessons"][0]["ply"], 6);
    assert_eq!(labels(game, 5), ["blunder"; 5]);
    let judgement = &game["moves"][5]["judgement"];
    assert_eq!((&judgement["after"], &judgement["rechecked"]), (&json!({"mate": 1}), &json!(true)));
    assert_eq!(each(&game["depths"], "/depth"), [1, 2, 3, 4, 5, 6]);

    let stamp = &game["models"]["wdl"]["stamp"];
    assert_eq!((&stamp["engine"], &stamp["model"]), (&json!("Stockfish"), &json!("wdl")));
    let settings = ["limit", "recheck", "thresholds", "wdl"].map(|name| &stamp["settings"][name]);
    assert_eq!(settings, ["depth 6", "depth 10", "2/5/10/20", "engine's own"]);
    assert!(stamp["settings"]["network"].as_str().unwrap().ends_with(".nnue"));
}

#[test]
fn the_readable_report_leads_with_positions_and_names_the_approximation() {
    let text = Hakem::new()
        .file("a.pgn", OPERA_GAME)
        .text(&chess("review a.pgn --nodes 2000 --format full"));
    let at = |words: &str| text.find(words).unwrap_or_else(|| panic!("no {words:?} in {text}"));
    assert!(at("Positions to learn from") < at("\nAccuracy\n"));
    assert!(at("Chess.com (approximation)") < at("Where the models differ"));
    assert!(at("capped at 10 pawns") < at("limit nodes 2000"));
    let is_sentence = |line: &&str| line.contains("costs") || line.starts_with("  - ");
    let longest = text.lines().filter(is_sentence).map(|line| line.chars().count()).max();
    assert!(longest.unwrap() <= 80, "{text}");
}

#[test]
fn results_are_the_same_for_any_number_of_jobs() {
    let games = [OPERA_GAME, SCHOLARS_MATE].concat();
    let [one, three] =
        [1, 3].map(|n| review(&Hakem::new(), &games, &format!("--depth 4 --jobs {n}")));
    assert_eq!(one, three);
}

#[test]
fn the_default_search_is_the_quick_one() {
    let game = &review(&Hakem::new(), "1. f3 e5 2. g4 Qh4# 0-1", "--jobs 2")["games"][0];
    assert_eq!(game["models"]["lichess"]["stamp"]["settings"]["search"], "quick");
    assert_eq!((&game["lessons"][0]["ply"], labels(game, 2)[0]), (&json!(3), &json!("blunder")));
}

#[test]
fn a_download_is_found_in_the_folders_that_it_unpacks_to() {
    let hakem = Hakem::new();
    let folder = hakem.folder().join("stockfish-windows-x86-64-avx2").join("stockfish");
    let program = folder.join(format!("stockfish-x86-64{}", std::env::consts::EXE_SUFFIX));
    std::fs::create_dir_all(folder.join("src")).unwrap();
    let installed = hakem.json(&chess("engines"))["engines"][0]["path"].clone();
    std::fs::copy(installed.as_str().unwrap(), &program).unwrap();

    let mut command = hakem.command(&chess("engines --json"));
    let found = command.env("HAKEM_ENGINE_FOLDERS", hakem.folder()).output().unwrap().stdout;
    let found: Value = serde_json::from_slice(&found).unwrap();
    assert_eq!(each(&found["engines"], "/path"), [&json!(program)]);
    let added = hakem.json(&chess("engines --add stockfish-windows-x86-64-avx2"));
    assert!(added["engines"][0]["path"].as_str().unwrap().contains("stockfish-x86-64"));
    let line = "engines --add stockfish-windows-x86-64-avx2/stockfish/src";
    hakem.refuses(&chess(line), "no Stockfish is in it");
}

#[test]
fn a_tree_search_gets_nodes_and_its_unnamed_network_is_never_taken_from_the_cache() {
    let hakem = Hakem::new();
    hakem.file("tree-engine.cjs", include_str!("tree-engine.cjs")).file("a.pgn", "1. e4 *");
    hakem.refuses(&chess("review a.pgn --engine tree-engine.cjs"), "no network file is beside me");
    for (network, flags, after) in
        [("20", "--jobs 1", -480), ("90", "--depth 18", -410), ("20", "--nodes 9", -480)]
    {
        hakem.file("tree-engine.net", network);
        let game =
            &review(&hakem, "1. e4 *", &format!("--engine tree-engine.cjs {flags}"))["games"][0];
        assert_eq!(game["moves"][0]["judgement"]["after"], json!({"cp": after}));
        assert_eq!(game["models"]["lichess"]["stamp"]["settings"]["network"], "unknown");
    }
}

#[test]
fn the_figure_at_a_depth_is_that_of_a_search_that_stopped_there() {
    let hakem = Hakem::new();
    let [shallow, deep] = [3, 6].map(|depth| {
        review(&hakem, OPERA_GAME, &format!("--depth {depth} --no-recheck --format full"))
    });
    let by_depth = &deep["games"][0]["depths"][2]["accuracy"]["cp50"]["black"];
    assert_eq!(*by_depth, shallow["games"][0]["models"]["cp50"]["black"]["accuracy"]);
    assert_ne!(*by_depth, deep["games"][0]["models"]["cp50"]["black"]["accuracy"]);
}

#[test]
fn each_position_is_searched_once_from_a_clear_hash_and_never_again() {
    let hakem = Hakem::new();
    let engine = StandIn::new(&hakem, "engine.cjs", json!({}));
    let flags = "--engine engine.cjs --depth 2 --no-recheck";
    let first = review(&hakem, &SCHOLARS_MATE.repeat(2), flags);
    assert_eq!((engine.searches(), engine.heard("ucinewgame").len()), (7, 7));
    assert!(engine.heard("setoption name Threads ").iter().all(|value| value == "value 1"));

    assert_eq!(review(&hakem, &SCHOLARS_MATE.repeat(2), flags), first);
    assert_eq!(engine.searches(), 7);
    review(&hakem, SCHOLARS_MATE, "--engine engine.cjs --depth 3 --no-recheck");
    assert_eq!(engine.searches(), 14);
    assert_eq!(engine.still_running(), 0);
}

#[test]
fn nothing_that_a_file_says_reaches_the_engine_as_text() {
    let hakem = Hakem::new();
    let engine = StandIn::new(&hakem, "engine.cjs", json!({}));
    let start = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    let games = [format!("{start}\nquit"), start.replace(' ', "\n")]
        .map(|fen| json!({"initialFen": fen, "moves": "e4", "id": "x\nquit"}).to_string());
    let document =
        review(&hakem, &games.join("\n"), "--engine engine.cjs --depth 1 --no-recheck --jobs 1");
    assert_eq!(each(&document["skipped"], "/problem/kind"), ["bad_start"]);
    assert_eq!(engine.heard("position fen ")[0], start);
    assert_eq!(engine.heard("quit").len(), engine.heard("pid ").len(), "only at each one's end");
}

/// lila issue 11779, En Croissant issue 72, Chesskit pull request 92 and WintrChess issue 15.
#[test]
fn a_game_from_a_position_has_its_start_searched_and_its_mover_taken_from_it() {
    let games = r#"
        [FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"] 1. e4 e5 *
        [FEN "2br1k2/pp2P1pp/3p4/8/8/2n5/P4PPP/4R1K1 b - - 0 10"] 10... Ke8 11. exd8=Q+ Kxd8 *
        [Variant "Chess960"] [FEN "1r2k3/1p6/8/8/8/8/1P6/1R3K2 w Bb - 0 1"] 1. O-O-O Ke7 *"#;
    let games = &review(&Hakem::new(), games, "--depth 8")["games"];
    assert_eq!(each(games, "/moves/0/side"), ["white", "black", "white"]);
    assert_eq!(each(games, "/lessons"), [&json!([]); 3]);
    assert!(games[0]["moves"][0]["judgement"]["before"]["cp"].as_i64().unwrap() < -500);
    assert_eq!(games[2]["moves"][0]["uci"], "f1b1");
}

/// lila issue 15202.
#[test]
fn a_mate_that_the_next_search_misses_is_checked_before_it_is_called_a_blunder() {
    let hakem = Hakem::new();
    let answers = json!([
        [" w .* go", "mate 9", "d2d4"],
        [" b .* go depth 2", "cp -300", "e7e5"],
        [" b .* go depth 6", "mate -9", "e7e5"],
    ]);
    StandIn::new(&hakem, "engine.cjs", json!({"answers": answers}));
    let pgn = "[FEN \"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"] 1. e4 *";
    let game = &review(&hakem, pgn, "--engine engine.cjs --depth 2 --format full")["games"][0];
    assert_eq!((labels(game, 0), &game["lessons"]), (vec![&json!("excellent"); 5], &json!([])));
    let change = json!({"model": "lichess", "depth": null, "from": "blunder", "to": "excellent"});
    assert_eq!(game["moves"][0]["judgement"]["label_changes"][0], change);
}

/// Chess Madra issue 15.
#[test]
fn the_engines_own_choice_is_best_even_if_the_score_then_falls() {
    let hakem = Hakem::new();
    let answers = json!([[" w ", "cp 20", "e2e4"], [" b ", "cp 600", "e7e5"]]);
    StandIn::new(&hakem, "engine.cjs", json!({"answers": answers}));
    let game =
        &review(&hakem, "1. e4 *", "--engine engine.cjs --depth 2 --format full")["games"][0];
    assert_eq!(labels(game, 0), ["best"; 5]);
    assert_eq!(game["moves"][0]["judgement"]["rechecked"], true, "the fall still costs accuracy");
}

#[test]
fn a_draw_by_repetition_is_scored_as_a_draw() {
    let start = "[FEN \"4k3/8/8/8/8/8/8/Q3K3 w - - 0 1\"]";
    let pgn = format!("{start} {} 1/2-1/2", "Kd1 Kd8 Ke1 Ke8 ".repeat(2));
    let game = &review(&Hakem::new(), &pgn, "--depth 2")["games"][0];
    assert_eq!(game["moves"][7]["judgement"]["after"], json!({"cp": 0}));
}

#[test]
fn two_engines_are_compared_move_by_move_and_the_second_vetoes_no_lesson() {
    let hakem = Hakem::new();
    StandIn::new(&hakem, "one.cjs", json!({}));
    let blind = json!([[" b KQkq - 3 3", "cp 0", "g8f6"]]);
    StandIn::new(
        &hakem,
        "two.cjs",
        json!({"name": "Blind 2", "answers": blind, "hides": "UCI_ShowWDL"}),
    );
    let flags = "--engine one.cjs --engine two.cjs --depth 4";
    let game = &review(&hakem, SCHOLARS_MATE, flags)["games"][0];
    let other = &game["comparisons"][0];
    assert_eq!([0, 5].map(|at| &other["moves"][at]["differs"]["lichess"]), [false, true]);
    assert!(each(&game["lessons"], "/ply").contains(&&json!(6)));
    assert_eq!(other["models"]["wdl"]["stamp"]["settings"]["wdl"], "Stockfish 18's formula");
    let text = hakem.text(&chess("show 1"));
    assert!(
        text.lines().any(|line| line.contains("Stand-in 1.0") && line.contains("Blind 2")),
        "{text}"
    );
}

#[test]
fn an_added_engine_is_the_default_until_it_is_removed() {
    let hakem = Hakem::new();
    StandIn::new(&hakem, "engine.cjs", json!({}));
    let default = || {
        review(&hakem, "1. e4 *", "--depth 1")["games"][0]["models"]["cp50"]["stamp"]["engine"]
            .clone()
    };
    hakem.text(&chess("engines --add engine.cjs"));
    assert_eq!(default(), "Stand-in");
    hakem.text(&chess("engines --remove engine.cjs"));
    assert_eq!(default(), "Stockfish");
    hakem.refuses(&chess("engines --add games.pgn"), "cannot use the engine games.pgn");
}

#[test]
fn without_an_engine_the_files_scores_are_used_or_the_way_to_install_one_is_told() {
    let hakem = Hakem::new();
    hakem.file("scored.pgn", EVALUATED).file("plain.pgn", SCHOLARS_MATE);
    for (line, status, words) in [
        ("review scored.pgn", 0, "the evaluations stored in the file are used"),
        ("review plain.pgn", 2, "stockfishchess.org"),
        ("review scored.pgn --evals engine", 2, "stockfishchess.org"),
    ] {
        let mut command = hakem.command(&chess(line));
        let done = command.env("HAKEM_ENGINE_FOLDERS", hakem.folder()).assert().code(status);
        assert!(String::from_utf8_lossy(&done.get_output().stderr).contains(words), "{line}");
    }
}
