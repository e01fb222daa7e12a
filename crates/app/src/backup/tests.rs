use serde_json::Value;

use crate::CommonFault;
use crate::store::{Store, StoreError};
use crate::testing::TestApp;

fn with_game(record: &str) -> TestApp {
    let app = TestApp::new();
    app.send("POST /okey/import", record).unwrap();
    app
}

fn games(app: &TestApp) -> Value {
    app.get("/okey/export")
}

fn changed(backup: &[u8], sql: &str) -> Vec<u8> {
    let store = Store::from_bytes(backup, backup.len()).unwrap();
    store.write(|db| Ok::<_, StoreError>(db.execute_batch(sql)?)).unwrap();
    store.to_bytes().unwrap()
}

#[test]
fn a_backup_restores_into_a_new_store_even_after_its_table_was_opened() {
    let (old, new) = (with_game("draw b1 b2"), TestApp::new());
    new.send("POST /okey/tables/assistant", r#"{"seen":null,"rules":"official"}"#).unwrap();
    new.send("POST /restore", old.0.backup().unwrap()).unwrap();
    assert_eq!(games(&new), games(&old));
}

#[test]
fn what_is_there_is_replaced_only_when_that_is_asked_for() {
    let (theirs, ours) = (with_game("draw b1 b2"), with_game("draw r8"));
    let (backup, before) = (theirs.0.backup().unwrap(), games(&ours));
    assert!(ours.send("POST /restore", backup.clone()).unwrap_err().is(CommonFault::WouldReplace));
    assert_eq!(games(&ours), before);
    ours.send("POST /restore?replace=true", backup).unwrap();
    assert_eq!(games(&ours), games(&theirs));
}

#[test]
fn a_file_that_is_newer_damaged_or_foreign_changes_nothing() {
    let app = with_game("draw r8");
    let (whole, before) = (with_game("draw b1").0.backup().unwrap(), games(&app));
    let mut scratched = whole.clone();
    scratched[8192..12288].fill(0x55);
    let trigger = "CREATE TRIGGER t AFTER INSERT ON okey_games BEGIN DELETE FROM okey_games; END";
    for (file, fault) in [
        (changed(&whole, "PRAGMA user_version = 1000"), CommonFault::NewerBackup),
        (changed(&whole, "DROP TABLE okey_reviews"), CommonFault::BadBackup),
        (changed(&whole, trigger), CommonFault::BadBackup),
        (whole[..whole.len() - 4096].to_vec(), CommonFault::BadBackup),
        (scratched, CommonFault::BadBackup),
        (b"version 1\ndraw b1\n".repeat(100), CommonFault::BadBackup),
        (Vec::new(), CommonFault::BadBackup),
    ] {
        let refusal = app.send("POST /restore?replace=true", file).unwrap_err();
        assert!(refusal.is(fault), "{refusal}");
        assert_eq!(games(&app), before);
    }
}

#[test]
fn a_backup_brings_no_program_to_run() {
    let backup = TestApp::new().0.backup().unwrap();
    let app = TestApp::new();
    app.send("POST /restore", changed(&backup, "INSERT INTO chess_engines VALUES (1, 'x')"))
        .unwrap();
    let listed = |db: &rusqlite::Transaction| {
        Ok::<_, StoreError>(db.prepare("SELECT 1 FROM chess_engines")?.exists([])?)
    };
    assert!(!app.0.store().unwrap().read(listed).unwrap());
}
