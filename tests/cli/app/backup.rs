use std::fs;

use serde_json::Value;

use super::server::Server;
use crate::support::Hakem;

#[test]
fn a_backup_taken_beside_a_running_server_carries_games_and_rules_files() {
    let (old, new) = (Hakem::new(), Hakem::new());
    let rules = hakem_okey::Rules::official().to_toml().replace("official", "ours");
    fs::create_dir(old.folder().join("rules")).unwrap();
    fs::write(old.folder().join("rules/ours.toml"), rules).unwrap();
    let server = Server::start(old.folder());
    server.request("POST", "/api/okey/import", &[], b"draw b1 y2 r3");
    let file = old.folder().join("copy.sqlite").display().to_string();

    old.json(&["backup", &file]);
    old.refuses(&["backup", &file], "--replace");
    new.json(&["restore", &file]);
    new.refuses(&["restore", &file], "--replace");

    assert_eq!(new.json(&["okey", "rules", "--rules", "ours"])["name"], "ours");
    let (_, history) =
        Server::start(new.folder()).call("GET", "/api/okey/history/real", &Value::Null);
    assert_eq!(history["games"].as_array().unwrap().len(), 1);
}

#[test]
fn a_released_store_is_upgraded_as_it_is_restored() {
    let hakem = Hakem::new();
    hakem.file("old.sqlite", include_bytes!("stores/version-2.sqlite"));
    hakem.json(&["restore", "old.sqlite"]);
    assert!(!hakem.json(&["chess", "history"])["reviews"].as_array().unwrap().is_empty());
    hakem.json(&["backup", "new.sqlite"]);
}
