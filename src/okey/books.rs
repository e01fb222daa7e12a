//! The built-in book, and those that `hakem okey solve` has put in the data folder.

use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result};
use hakem_okey::{Adviser, Book, Rules};

use crate::data_dir;

#[cfg(has_book)]
static OFFICIAL: &[u8] = include_bytes!("../../books/official.book");
/// `books/official.book` was missing at build time. This build can make it.
#[cfg(not(has_book))]
static OFFICIAL: &[u8] = &[];

/// The adviser for `rules`, with their book if there is one. A book that cannot be used is an error.
pub fn adviser(rules: Rules) -> Result<Adviser> {
    if is_built_in(&rules) {
        let adviser = Book::open(OFFICIAL).and_then(|book| Adviser::with_book(rules, book));
        return adviser.context("the built-in book cannot be used; install hakem again");
    }
    let path = path(&rules)?;
    let bytes = match std::fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Adviser::new(rules)),
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let adviser = Book::open(bytes).and_then(|book| Adviser::with_book(rules, book));
    adviser.with_context(|| {
        format!("cannot use {} (`hakem okey solve` with these rules replaces it)", path.display())
    })
}

/// Where the data folder keeps the book for `rules`, whatever they are called.
pub fn path(rules: &Rules) -> Result<PathBuf> {
    Ok(data_dir::path()?.join("books").join(format!("okey-{}.book", rules.fingerprint())))
}

fn is_built_in(rules: &Rules) -> bool {
    !OFFICIAL.is_empty() && rules.fingerprint() == Rules::official().fingerprint()
}
