//! Keeps the targets building, and their first inputs passing. It fuzzes nothing.

use std::path::Path;
use std::process::Command;

#[test]
fn every_target_takes_its_seeds() {
    let programs = Path::new(env!("CARGO_BIN_EXE_pgn"));
    for folder in Path::new("seeds").read_dir().unwrap().map(Result::unwrap) {
        let seeds: Vec<_> = folder.path().read_dir().unwrap().map(|s| s.unwrap().path()).collect();
        let run = Command::new(programs.with_file_name(folder.file_name())).args(&seeds).output();
        let run = run.unwrap();
        let log = String::from_utf8_lossy(&run.stderr);
        assert!(run.status.success(), "{log}");
        assert_eq!(log.matches("Executed ").count(), seeds.len(), "{log}");
    }
}
