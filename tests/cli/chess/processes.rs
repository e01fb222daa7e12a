//! Engine processes, with shell scripts for engines.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::stand_in::eventually;
use super::*;

fn script(hakem: &Hakem, name: &str, body: &str) {
    hakem.file(name, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(hakem.folder().join(name), fs::Permissions::from_mode(0o755)).unwrap();
}

const SOUND: &str = r#"while read -r line; do case $line in
    uci) echo uciok;; isready) echo readyok;; quit) echo quit >> log; exit;;
    position*' w '*) move=d2d4;; position*) move=e7e5;;
    go*) echo "info depth 1 score cp 5 pv $move"; echo "bestmove $move";;
esac; done"#;

#[test]
fn engines_are_heard_told_to_quit_and_ended_with_what_they_started() {
    let hakem = Hakem::new();
    script(&hakem, "sound", SOUND);
    script(&hakem, "broken", "echo 'error: libfoo is missing' >&2; echo bye >&2");
    script(&hakem, "wrapper", "sleep 300 & echo $! > pid; echo uciok; wait");
    let read = |name| fs::read_to_string(hakem.folder().join(name)).unwrap();

    assert_eq!(review(&hakem, "1. e4 *", "--engine sound --jobs 1")["games"][0]["plies"], 1);
    assert_eq!(read("log"), "quit\nquit\n");
    hakem.refuses(&chess("engines --add broken"), "it stopped, saying: error: libfoo is missing");
    script(&hakem, "netless", "echo 'info string CRITICAL ERROR: No network'; echo bye >&2");
    hakem.refuses(&chess("engines --add netless"), "it stopped, saying: No network");
    hakem.refuses(&chess("engines --add none"), "could not be started");

    hakem
        .refuses(&chess("review games.pgn --engine wrapper --engine none"), "could not be started");
    eventually("the wrapper's child has ended", || has_ended(read("pid").trim()));
}

fn has_ended(pid: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
    state.is_empty() || state.contains(&b'Z')
}
