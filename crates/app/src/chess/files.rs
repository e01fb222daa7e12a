//! Files of games, which are read as streams and more than once.

use std::rc::Rc;
use std::{io, iter};

use hakem_chess::{Entry, Heading, ImportOptions, Importer};

use super::ChessFault;
use crate::{Contents, Failure, Result};

pub struct GameFile {
    /// What reports and messages call it.
    pub(super) name: String,
    contents: Rc<dyn Contents>,
    options: ImportOptions,
}

impl GameFile {
    pub fn new(name: &str, contents: Rc<dyn Contents>, options: ImportOptions) -> Self {
        Self { name: name.to_owned(), contents, options }
    }

    /// Each game in turn, with nothing in the place of one that is not wanted.
    pub(super) fn entries<'a>(
        &'a self,
        is_wanted: impl Fn(&Heading) -> bool + 'a,
    ) -> Box<dyn Iterator<Item = Result<Option<Entry>>> + 'a> {
        let mut games = match self.contents.open() {
            Ok(reader) => Importer::new(reader, &self.name, self.options),
            Err(error) => return Box::new(iter::once(Err(error.into()))),
        };
        let entries = iter::from_fn(move || games.next_if(|heading| is_wanted(&heading)));
        Box::new(entries.map(|entry| entry.map_err(|error| unreadable(&self.name, &error))))
    }
}

pub(super) fn unreadable(file: &str, error: &io::Error) -> Failure {
    let message = format!("cannot read {file}: {error}");
    Failure::new(ChessFault::NotText { file: file.to_owned() }, message)
}
