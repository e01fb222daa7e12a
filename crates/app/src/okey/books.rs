//! Finds the book for a rule set.

use hakem_okey::{Adviser, Book, BookError, Rules};

use super::fault::{bad_file, missing_piece};
use crate::{App, Failure, Library, Result};

impl App {
    /// The adviser for `rules`, with their book if there is one.
    pub fn adviser(&self, rules: Rules) -> Result<Adviser> {
        adviser(self.host.library(), rules)
    }
}

/// A book that is there but cannot be used is an error, never a reason to estimate.
pub fn adviser(library: &dyn Library, rules: Rules) -> Result<Adviser> {
    let (source, remedy) = if let Some(source) = built_in(library, &rules) {
        (source, "the built-in book cannot be used; install hakem again".to_owned())
    } else if let Some((place, source)) = library.solved(&rules.fingerprint())? {
        (source, format!("cannot use {place} (`hakem okey solve` with these rules replaces it)"))
    } else {
        return Ok(Adviser::new(rules));
    };
    let adviser = Book::from_source(source).and_then(|book| Adviser::with_book(rules, book));
    adviser.map_err(|error| unusable(&error, &remedy))
}

/// It opens no built-in book, since on the site that would be a download.
pub fn has_book(library: &dyn Library, rules: &Rules) -> bool {
    built_in(library, rules).is_some()
        || adviser(library, rules.clone()).is_ok_and(|adviser| adviser.has_book())
}

fn built_in(
    library: &dyn Library,
    rules: &Rules,
) -> Option<std::sync::Arc<dyn hakem_okey::BookSource>> {
    let preset = Rules::presets().into_iter().find(|p| p.fingerprint() == rules.fingerprint())?;
    library.built_in(preset.name())
}

fn unusable(error: &BookError, remedy: &str) -> Failure {
    match error {
        BookError::Missing(_) => missing_piece(),
        _ => bad_file(format_args!("{remedy}: {error}")),
    }
}
