//! Files of games, which are read as streams and more than once.

use std::cell::RefCell;
use std::io::{self, Read};
use std::rc::Rc;

use hakem_chess::{Entry, ImportOptions, Importer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ChessFault;
use crate::{Contents, Failure, Result};

/// A file of games, or several whose bytes follow one another.
pub struct GameFile {
    pub(super) parts: Vec<FilePart>,
    pub(super) contents: Rc<dyn Contents>,
    pub(super) options: ImportOptions,
}

/// One of the files in a request's body.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct FilePart {
    pub(super) name: String,
    #[ts(type = "number")]
    pub(super) bytes: u64,
}

pub(super) type Entries<'a> = Box<dyn Iterator<Item = Result<Entry>> + 'a>;

impl GameFile {
    /// `name` is what reports and messages call it.
    pub fn new(name: &str, contents: Rc<dyn Contents>, options: ImportOptions) -> Self {
        Self { parts: vec![FilePart { name: name.to_owned(), bytes: u64::MAX }], contents, options }
    }

    /// Each file's name and games. They share a reader, so each is used up before the next.
    pub(super) fn read(&self) -> Result<impl Iterator<Item = (&str, Entries<'_>)>> {
        let reader = SharedReader(Rc::new(RefCell::new(self.contents.open()?)));
        Ok(self.parts.iter().map(move |FilePart { name, bytes }| {
            let games = Importer::new(reader.clone().take(*bytes), name, self.options);
            let games = games.map(move |entry| entry.map_err(|error| unreadable(name, &error)));
            (name.as_str(), Box::new(games) as Entries)
        }))
    }

    pub(super) fn entries(&self) -> Entries<'_> {
        match self.read() {
            Ok(files) => Box::new(files.flat_map(|(_, games)| games)),
            Err(failure) => Box::new(std::iter::once(Err(failure))),
        }
    }
}

fn unreadable(file: &str, error: &io::Error) -> Failure {
    let message = format!("cannot read {file}: {error}");
    Failure::new(ChessFault::NotText { file: file.to_owned() }, message)
}

#[derive(Clone)]
struct SharedReader<'a>(Rc<RefCell<Box<dyn Read + 'a>>>);

impl Read for SharedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().read(buffer)
    }
}
