//! Reads PGN and the sites' JSON one game at a time. Every game comes out, whole or as [`Skipped`].

mod builder;
mod clocks;
mod comma;
mod comment;
mod commentary;
mod header;
mod json;
mod letters;
mod lexer;
mod lichess;
mod main_line;
mod nesting;
mod notation;
mod passing;
mod pgn;
mod prose;
mod record;
mod start;
mod tag;
mod text;
mod without_pgn;

use std::io::{self, Read};

pub use hakem_text::TextEncoding;

use crate::game::{Heading, Place, Tags};
use crate::{Game, PieceLetters, Skipped};
use main_line::Conventions;
use record::Records;
pub(crate) use start::{is_opening_array, start};
use text::Text;

/// A game of the input: read, or skipped with its reason.
pub type Entry = Result<Game, Skipped>;

/// What cannot be told from a file itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImportOptions {
    /// The letters of the pieces in PGN. English, the default, yields to another language where
    /// only that makes the moves legal.
    pub pieces: PieceLetters,
    /// Without one, it is detected.
    pub encoding: Option<TextEncoding>,
}

/// The games of one file. An error means that the rest of the file could not be read.
///
/// ```
/// use hakem_chess::{ImportOptions, Importer};
///
/// let pasted = "1. e4 e5 2. ♘f3 *  1. e4 e5 2. Ke3 *";
/// let mut games = Importer::new(pasted.as_bytes(), "pasted", ImportOptions::default());
/// assert_eq!(games.next().unwrap()?.unwrap().info().plies, 3);
/// assert_eq!(games.next().unwrap()?.unwrap_err().reason, "2. Ke3: the move is illegal");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Importer<'a> {
    text: Text<'a>,
    file: String,
    conventions: Conventions,
    records: Records,
    is_json: bool,
    games: usize,
}

impl<'a> Importer<'a> {
    /// Starts to read `source`, which reports will call `file`.
    pub fn new(source: impl Read + 'a, file: &str, options: ImportOptions) -> Self {
        let text = Text::new(source, options.encoding);
        Self {
            text,
            file: file.to_owned(),
            conventions: Conventions::new(options.pieces),
            records: Records::default(),
            is_json: false,
            games: 0,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.file
    }

    /// Either format may come below a title, inside a chat's code fence, or after the other.
    fn find_game(&mut self) -> bool {
        let text = &mut self.text;
        self.is_json = self.is_json && self.records.find(text);
        lexer::skip_blank(text);
        while !self.is_json {
            self.is_json = record::starts_json(text.rest()) && self.records.find(text);
            if !self.is_json && !prose::skip(text) {
                break;
            }
        }
        !text.rest().is_empty()
    }

    /// The next game if it is wanted, and otherwise `Ok(None)`. One that is not wanted costs little
    /// more than its tags, and may have any fault.
    pub fn next_if(
        &mut self,
        is_wanted: impl FnOnce(Heading) -> bool,
    ) -> Option<io::Result<Option<Entry>>> {
        let entry = self.find_game().then(|| self.read_if(is_wanted));
        // A game that a read error cut short must not pass for a whole one.
        self.text.take_error().map(Err).or(entry.map(Ok))
    }

    fn read_if(&mut self, is_wanted: impl FnOnce(Heading) -> bool) -> Option<Entry> {
        self.games += 1;
        let text = &mut self.text;
        let line = text.line();
        let read = if self.is_json {
            let read = json::read(text);
            let tags = read.as_ref().ok().map(|game| &game.tags);
            is_wanted(Heading::new(self.games, tags)).then_some(read)?
        } else {
            let header = header::read(text, &Tags::default());
            if !is_wanted(Heading::new(self.games, header.tags.as_ref().ok())) {
                pgn::pass_over(text, header, &mut self.conventions);
                return None;
            }
            pgn::read(text, header, &mut self.conventions)
        };
        let place = Place { file: self.file.clone(), game: self.games, line };
        Some(match read {
            Ok(game) => Ok(Game { place, ..game }),
            Err(fault) => Err(Skipped::new(place, fault)),
        })
    }
}

impl Iterator for Importer<'_> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_if(|_| true)?.transpose()
    }
}
