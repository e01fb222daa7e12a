//! The built-in book, and those that `hakem okey solve` has put in the data folder.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use hakem_app::okey::bad_file;
use hakem_app::{Library, Result};
use hakem_okey::BookSource;

use super::data_dir;

#[cfg(has_book)]
static OFFICIAL: Option<&[u8]> = Some(include_bytes!("../../books/official.book"));
/// `books/official.book` was missing at build time. This build can make it.
#[cfg(not(has_book))]
static OFFICIAL: Option<&[u8]> = None;

pub struct Books;

impl Library for Books {
    fn built_in(&self, preset: &str) -> Option<Arc<dyn BookSource>> {
        let bytes = OFFICIAL.filter(|_| preset == "official")?;
        Some(Arc::new(Cow::Borrowed(bytes)))
    }

    fn solved(&self, fingerprint: &str) -> Result<Option<(String, Arc<dyn BookSource>)>> {
        let path = path(fingerprint).map_err(bad_file)?;
        let place = path.display().to_string();
        match std::fs::read(&path) {
            Ok(bytes) => Ok(Some((place, Arc::new(Cow::<[u8]>::Owned(bytes))))),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(bad_file(format_args!("cannot read {place}: {error}"))),
        }
    }
}

/// Where the data folder keeps the book for the rules with this fingerprint.
pub fn path(fingerprint: &str) -> anyhow::Result<PathBuf> {
    Ok(data_dir::path()?.join("books").join(format!("okey-{fingerprint}.book")))
}
