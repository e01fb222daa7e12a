//! The native driver, with shell scripts for engines.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use hakem_chess::{Analyst, Engine, EngineError};

use crate::simulator::Memory;
use crate::support::import;

fn script(folder: &Path, name: &str, body: &str) -> PathBuf {
    let path = folder.join(name);
    fs::write(&path, format!("#!/bin/sh\ncd \"$(dirname \"$0\")\"\n{body}\n")).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

const SOUND: &str = r#"while read -r line; do case $line in
    uci) echo uciok;; isready) echo readyok;; quit) echo quit >> log; exit;;
    position*' w '*) move=d2d4;; position*) move=e7e5;;
    go*) echo "info depth 1 score cp 5 pv $move"; echo "bestmove $move";;
esac; done"#;

/// It is one test because a script cannot be run while another thread's fork holds it open.
#[test]
fn engines_are_heard_told_to_quit_and_ended_with_what_they_started() {
    let folder = &Path::new(env!("CARGO_TARGET_TMPDIR")).join("engines");
    let _ = fs::remove_dir_all(folder);
    fs::create_dir_all(folder).unwrap();
    let mut host = Memory::default();

    let mut analyst = Analyst::new(vec![Engine::probe(&script(folder, "a", SOUND), None).unwrap()]);
    analyst.jobs = 1.try_into().unwrap();
    assert!(analyst.run(import("1. e4 *").into_iter().map(Ok), &mut host).unwrap());
    assert!(host.results[0].is_ok());
    assert_eq!(fs::read_to_string(folder.join("log")).unwrap(), "quit\nquit\n");

    let broken = script(folder, "b", "echo 'error: libfoo is missing' >&2; echo bye >&2");
    let error = Engine::probe(&broken, None).unwrap_err();
    assert_eq!(error.to_string(), "it stopped, saying: error: libfoo is missing");
    assert!(matches!(Engine::probe(&folder.join("none"), None), Err(EngineError::Start(_))));

    let wrapper = script(folder, "c", "sleep 300 & echo $! > pid; echo uciok; wait");
    Engine::probe(&wrapper, None).unwrap();
    let pid = fs::read_to_string(folder.join("pid")).unwrap();
    assert!((0..300).any(|_| has_ended(pid.trim())), "the wrapper's child is still running");
}

fn has_ended(pid: &str) -> bool {
    std::thread::sleep(Duration::from_millis(100));
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
    state.is_empty() || state.contains(&b'Z')
}
