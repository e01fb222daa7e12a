//! Engines that crash, hang or print nonsense, and runs that are interrupted.

use serde_json::json;

use super::stand_in::StandIn;
use super::*;

const FLAGS: &str = "--engine engine.cjs --depth 2 --no-recheck --jobs 1";

fn recovers_from(fault: &str) {
    let (sound, faulty) = (Hakem::new(), Hakem::new());
    StandIn::new(&sound, "engine.cjs", json!({}));
    let engine = StandIn::new(&faulty, "engine.cjs", json!({"fault": fault, "once": true}));
    // Short enough to wait for, and long enough for a busy machine to start an engine.
    let impatient = format!("{FLAGS} --engine-timeout 20");
    assert_eq!(review(&faulty, SCHOLARS_MATE, &impatient), review(&sound, SCHOLARS_MATE, FLAGS));
    assert!(engine.searches() > 7, "the failed search was made again");
    assert_eq!(engine.still_running(), 0);
}

#[test]
fn an_engine_that_crashes_is_restarted() {
    recovers_from("crash");
}

#[test]
fn an_engine_that_hangs_is_restarted() {
    recovers_from("hang");
}

#[test]
fn an_engine_that_prints_nonsense_without_end_is_restarted() {
    recovers_from("babble");
}

#[test]
fn an_illegal_move_or_a_move_without_a_score_is_not_believed() {
    recovers_from("illegal");
    recovers_from("scoreless");
}

#[test]
fn a_position_that_always_kills_the_engine_costs_only_its_game() {
    let hakem = Hakem::new();
    StandIn::new(&hakem, "engine.cjs", json!({"fault": "crash", "at": "/3P4/"}));
    let document = review(&hakem, "1. e4 e5 * 1. d4 d5 * 1. c4 c5 *", FLAGS);
    assert_eq!(each(&document["games"], "/game"), [1, 3]);
    assert_eq!(each(&document["skipped"], "/problem/kind"), ["engine_failed"]);
}

#[test]
fn an_engine_that_never_works_is_given_up_and_every_game_is_accounted_for() {
    let hakem = Hakem::new();
    let engine = StandIn::new(&hakem, "engine.cjs", json!({"fault": "illegal"}));
    hakem.file("games.pgn", OPERA_GAME.repeat(200));
    let done = hakem.command(&chess(&format!("review games.pgn --json {FLAGS}"))).assert().code(2);
    let document: Value = serde_json::from_slice(&done.get_output().stdout).unwrap();
    assert_eq!(each(&document["skipped"], "/problem/kind"), ["engine_failed"; 200]);
    assert!(engine.searches() < 40, "{} searches", engine.searches());
    assert_eq!(engine.still_running(), 0);
}

#[test]
fn a_program_that_is_no_engine_is_refused() {
    let hakem = Hakem::new();
    hakem
        .file("a.pgn", SCHOLARS_MATE)
        .file("mute.cjs", "setInterval(() => {}, 99)")
        .file("gone.cjs", "");
    hakem.refuses(&chess("review a.pgn --engine mute.cjs --engine-timeout 1"), "no UCI answer");
    hakem.refuses(&chess("review a.pgn --engine gone.cjs"), "it stopped");
    hakem.refuses(&chess("review a.pgn --engine missing"), "cannot use the engine missing");
}

#[test]
fn chess960_is_skipped_by_an_engine_that_cannot_play_it() {
    let hakem = Hakem::new();
    StandIn::new(&hakem, "engine.cjs", json!({"hides": "UCI_Chess960"}));
    let games = "1. e4 * [Variant \"Chess960\"] [FEN \"4k3/8/8/8/8/8/8/RK6 w A - 0 1\"] 1. O-O-O *";
    assert_eq!(each(&review(&hakem, games, FLAGS)["skipped"], "/problem/kind"), ["no_chess960"]);
}

/// Windows has no way to send Ctrl-C to one process; there the page's cancelling covers this path.
#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_engines_and_the_same_command_resumes() {
    use std::process::{Command, Stdio};

    let hakem = Hakem::new();
    let plan = json!({"fault": "hang", "once": true, "at": " b KQkq - 3 3"});
    let engine = StandIn::new(&hakem, "engine.cjs", plan);
    let line = "review games.pgn --engine engine.cjs --depth 2 --no-recheck --jobs 1 --json";
    hakem.file("games.pgn", SCHOLARS_MATE);
    let mut command = Command::new(env!("CARGO_BIN_EXE_hakem"));
    command.args(chess(line)).current_dir(hakem.folder()).env("HAKEM_DATA_DIR", hakem.folder());
    let running = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    super::stand_in::eventually("the engine hangs", || engine.searches() == 6);
    let interrupt = format!("kill -INT {}", running.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());

    let done = running.wait_with_output().unwrap();
    let document: Value = serde_json::from_slice(&done.stdout).unwrap();
    assert_eq!((done.status.code(), &document["cancelled"]), (Some(2), &json!(true)));
    assert_eq!(engine.still_running(), 0);
    hakem.text(&chess(line));
    // The fifth answer may have been on its way when the signal came.
    assert!((8..=9).contains(&engine.searches()), "{} searches", engine.searches());
}
