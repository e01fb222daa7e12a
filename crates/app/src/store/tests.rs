use std::{fs, thread};

use tempfile::TempDir;

use super::*;

fn execute(store: &Store, sql: &str) -> Result<(), StoreError> {
    store.write(|db| Ok(db.execute_batch(sql)?))
}

#[test]
fn a_newer_store_is_refused_and_left_untouched() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(FILE_NAME);
    let older = Store::open(&path).unwrap();
    execute(&older, "PRAGMA user_version = 1000").unwrap();
    let before = fs::read(&path).unwrap();

    assert!(matches!(Store::open(&path), Err(StoreError::Newer)));
    assert!(matches!(execute(&older, "CREATE TABLE late (x)"), Err(StoreError::Newer)));
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_file_that_is_no_store_is_refused_and_left_untouched() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(FILE_NAME);
    let letter = "Dear diary, ".repeat(100);
    fs::write(&path, &letter).unwrap();

    assert!(matches!(Store::open(&path), Err(StoreError::Damaged(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), letter);
}

#[test]
fn programs_that_start_at_once_all_open_a_new_store() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(FILE_NAME);
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert!(Store::open(&path).is_ok()));
        }
    });
}

#[test]
fn a_full_disk_keeps_what_was_confirmed_and_nothing_of_the_failed_write() {
    let folder = TempDir::new().unwrap();
    let store = Store::open(&folder.path().join(FILE_NAME)).unwrap();
    execute(&store, "CREATE TABLE notes (x); INSERT INTO notes VALUES (1)").unwrap();
    // SQLite reports this cap exactly as it reports a full disk.
    lock(&store.connection).pragma_update(None, "max_page_count", 1).unwrap();

    let large = "INSERT INTO notes VALUES (2); INSERT INTO notes VALUES (zeroblob(1000000))";
    assert!(matches!(execute(&store, large), Err(StoreError::Full)));
    let count =
        lock(&store.connection).query_row("SELECT count(*) FROM notes", [], |row| row.get(0));
    assert_eq!(count, Ok(1));
}
