use std::borrow::Cow;
use std::sync::Arc;

use hakem_okey::{BookFit, BookSource, Detail, Rules};
use serde_json::json;

use crate::okey::{OkeyFault, books};
use crate::testing::TestApp;
use crate::{Library, Result};

fn book(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../books/{name}.book", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The official book is built in, and the player has solved flat-100. Another file is no book.
struct BothBooks;

impl Library for BothBooks {
    fn built_in(&self, preset: &str) -> Option<Arc<dyn BookSource>> {
        (preset == "official").then(|| Arc::new(Cow::<[u8]>::Owned(book(preset))) as _)
    }

    fn solved_names(&self) -> Vec<String> {
        vec![flat("", "").fingerprint(), flat("250", "260").fingerprint()]
    }

    fn solved(&self, fingerprint: &str) -> Result<Option<(String, Arc<dyn BookSource>)>> {
        let is_whole = fingerprint == flat("", "").fingerprint();
        let bytes = if is_whole { book("flat-100") } else { Vec::new() };
        Ok(Some(("own.book".to_owned(), Arc::new(Cow::<[u8]>::Owned(bytes)))))
    }
}

fn flat(old: &str, new: &str) -> Rules {
    Rules::from_toml(&Rules::preset("flat-100").unwrap().to_toml().replace(old, new), "").unwrap()
}

#[test]
fn the_players_own_book_also_serves_other_prices_and_chests() {
    let fit = |rules| books::adviser(&BothBooks, rules).map(|adviser| adviser.book_fit());
    assert_eq!(fit(flat("", "")).unwrap(), Some(BookFit::Exact));
    assert_eq!(fit(flat("3.0", "7.0")).unwrap(), Some(BookFit::Bound));
    assert_eq!(fit(flat("250", "300")).unwrap(), Some(BookFit::Similar));
    assert!(fit(flat("250", "260")).unwrap_err().message.contains("cannot use own.book"));
}

/// The player has books of flat-100, of these details.
struct OwnBooks(&'static [Detail]);

impl Library for OwnBooks {
    fn built_in(&self, preset: &str) -> Option<Arc<dyn BookSource>> {
        BothBooks.built_in(preset)
    }

    fn solved_names(&self) -> Vec<String> {
        self.0.iter().map(|&detail| books::book_name(&flat("", ""), detail)).collect()
    }

    fn solved(&self, name: &str) -> Result<Option<(String, Arc<dyn BookSource>)>> {
        let mut bytes = book("flat-100");
        // A choice reads no block, so another format number makes a ranking book of it.
        bytes[16] += u8::from(name.ends_with("-ranking"));
        Ok(Some((name.to_owned(), Arc::new(Cow::<[u8]>::Owned(bytes)))))
    }
}

#[test]
fn a_ranking_book_serves_until_there_is_a_full_one() {
    let fit = |details| books::adviser(&OwnBooks(details), flat("", "")).unwrap().book_fit();
    assert_eq!(fit(&[]), Some(BookFit::Similar));
    assert_eq!(fit(&[Detail::Ranking]), Some(BookFit::Ranking));
    assert_eq!(fit(&[Detail::Full, Detail::Ranking]), Some(BookFit::Exact));
}

#[test]
fn only_a_whole_book_of_this_game_is_taken() {
    let (app, mut flat) = (TestApp::new(), book("flat-100"));
    let failure = app.upload("load_book", json!({"rules": "official"}), flat.clone()).unwrap_err();
    assert!(failure.is(OkeyFault::BookForOtherRules { name: "flat-100".to_owned() }));
    *flat.last_mut().unwrap() ^= 1;
    assert!(
        app.upload("load_book", json!({"rules": "flat-100"}), flat)
            .unwrap_err()
            .is(OkeyFault::NotABook)
    );
}

#[test]
fn the_status_gives_the_rules_to_solve_elsewhere() {
    let status = TestApp::new().call("book_status", json!({"rules": "official"}));
    assert_eq!(status["book"], json!(null));
    assert_eq!(status["rules_file"], Rules::official().to_toml());
}
