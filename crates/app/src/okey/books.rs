//! Finds the best book for a rule set, among the built-in ones and the player's own.

use std::sync::Arc;

use hakem_okey::{Adviser, Book, BookError, BookFit, BookSource, Detail, Rules};

use super::fault::{bad_file, missing_piece};
use crate::{App, Failure, Library, Result};

impl App {
    /// The adviser for `rules`, with the book that serves them best.
    pub fn adviser(&self, rules: Rules) -> Result<Adviser> {
        adviser(self.host.library(), rules)
    }
}

/// A book that has been chosen. A built-in one is not opened yet, since on the site that is a download.
pub(super) struct ChosenBook {
    /// The rules that it was solved for.
    pub rules: Rules,
    pub detail: Detail,
    pub source: Arc<dyn BookSource>,
    /// Where it is, if it is the player's own.
    pub place: Option<String>,
}

/// A book that is there but cannot be used is an error, never a reason to estimate.
pub fn adviser(library: &dyn Library, rules: Rules) -> Result<Adviser> {
    let Some(ChosenBook { source, place, .. }) = choose(library, &rules)? else {
        return Ok(Adviser::new(rules));
    };
    let book = Book::from_source(source).map_err(|error| unusable(&error, place.as_deref()))?;
    Ok(Adviser::with_book(rules, book))
}

/// What the player's book for `rules` is kept under. A ranking book has a name of its own, so that
/// it never replaces a full one, and older releases pass it over.
pub fn book_name(rules: &Rules, detail: Detail) -> String {
    match detail {
        Detail::Full => rules.fingerprint(),
        Detail::Ranking => rules.fingerprint() + "-ranking",
    }
}

pub(super) fn choose(library: &dyn Library, rules: &Rules) -> Result<Option<ChosenBook>> {
    let built_in = |rules: Rules| {
        let source = library.built_in(rules.name())?;
        Some(ChosenBook { rules, detail: Detail::Full, source, place: None })
    };
    let mut books: Vec<ChosenBook> = Rules::presets().into_iter().filter_map(built_in).collect();
    // A full book's name comes first, and then its ranking book is not needed.
    for name in library.solved_names() {
        if books.iter().all(|book| book.fit(rules) != BookFit::Exact) {
            books.extend(own_book(library, &name, rules)?);
        }
    }
    let closest = BookFit::closest(books.iter().map(|book| (&book.rules, book.detail)), rules);
    Ok(closest.map(|place| books.swap_remove(place)))
}

/// A damaged book is an error for the rules that it is filed under. Other rules do without it.
fn own_book(library: &dyn Library, name: &str, wanted: &Rules) -> Result<Option<ChosenBook>> {
    let is_theirs = name.starts_with(&wanted.fingerprint());
    let (place, source) = match library.solved(name) {
        Ok(Some(found)) => found,
        Err(failure) if is_theirs => return Err(failure),
        _ => return Ok(None),
    };
    let error = match Book::from_source(Arc::clone(&source)) {
        Ok(book) if name.starts_with(&book.rules().fingerprint()) => {
            let rules = book.rules().clone();
            return Ok(Some(ChosenBook {
                rules,
                detail: book.detail(),
                source,
                place: Some(place),
            }));
        }
        Ok(book) => BookError::Foreign(book.rules().name().to_owned()),
        Err(error) => error,
    };
    let matters = is_theirs || matches!(error, BookError::Missing(_));
    if matters { Err(unusable(&error, Some(&place))) } else { Ok(None) }
}

impl ChosenBook {
    pub(super) fn fit(&self, rules: &Rules) -> BookFit {
        BookFit::of(&self.rules, self.detail, rules)
    }
}

fn unusable(error: &BookError, place: Option<&str>) -> Failure {
    match (error, place) {
        (BookError::Missing(_), _) => missing_piece(),
        (_, None) => {
            bad_file(format_args!("the built-in book cannot be used; install hakem again: {error}"))
        }
        (_, Some(place)) => bad_file(format_args!(
            "cannot use {place} (delete it, and run `hakem okey solve` with these rules): {error}"
        )),
    }
}
