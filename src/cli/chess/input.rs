//! The files named on the command line, and the choice of games among them.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use hakem_app::chess::{GameFile, Games};
use hakem_app::{App, Contents};
use hakem_chess::{Day, ImportOptions, PieceLetters, Selection, TextEncoding};

use crate::cli::output::note;
use crate::native::files;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// PGN files, or Lichess's JSON and NDJSON exports; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The letters of the pieces
    #[arg(long, value_enum, default_value_t = Pieces::En)]
    pieces: Pieces,
    /// The files' encoding, if it is not UTF-8, UTF-16 or Windows-1254 (or 1252)
    #[arg(long, value_name = "NAME")]
    encoding: Option<TextEncoding>,
    /// Only this player's games, under any of their names; may be repeated
    #[arg(long, value_name = "NAME", help_heading = "Choosing games")]
    player: Vec<String>,
    /// Only games of this day or later, such as 2024-05-17
    #[arg(long, value_name = "DATE", help_heading = "Choosing games")]
    since: Option<Day>,
    /// Only games of this day or earlier
    #[arg(long, value_name = "DATE", help_heading = "Choosing games")]
    until: Option<Day>,
    /// Only the games with these numbers in their file, such as 3,7
    #[arg(long, value_name = "N", value_delimiter = ',', help_heading = "Choosing games")]
    game: Vec<usize>,
    /// Only the N most recently played of those
    #[arg(long, value_name = "N", help_heading = "Choosing games")]
    last: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Pieces {
    /// K Q R B N
    En,
    /// Ş V K F A
    Tr,
}

impl Args {
    pub fn games(self, app: &App) -> Result<Games<'_>> {
        let mut selection = Selection::default();
        (selection.since, selection.until, selection.last) = (self.since, self.until, self.last);
        selection.players = self.player;
        selection.games.extend(self.game);
        let mut options = ImportOptions::default();
        options.encoding = self.encoding;
        options.pieces = match self.pieces {
            Pieces::En => PieceLetters::English,
            Pieces::Tr => PieceLetters::Turkish,
        };

        let mut sources = Vec::new();
        for path in &self.files {
            sources.push(GameFile::new(&files::name(path), Rc::new(Source::new(path)?), options));
        }
        let games = app.games_in(sources, selection)?;
        for name in &games.empty_files {
            note(format_args!("{name} holds no chess game"));
        }
        Ok(games)
    }
}

enum Source {
    /// It is open only while it is read, so that any number of files can be named.
    File(PathBuf),
    /// A pipe can be read only once, so it is copied to a file that has no name and leaves no trace.
    Copy(File),
}

impl Source {
    fn new(path: &Path) -> Result<Self> {
        let mut opened = files::open(path)?;
        if path.is_file() && path.as_os_str() != "-" {
            return Ok(Self::File(path.to_owned()));
        }
        tempfile::tempfile()
            .and_then(|mut copy| io::copy(&mut opened, &mut copy).map(|_| Self::Copy(copy)))
            .with_context(|| format!("cannot copy {} to a temporary file", files::name(path)))
    }
}

impl Contents for Source {
    fn length(&self) -> u64 {
        let metadata = match self {
            Self::File(path) => path.metadata(),
            Self::Copy(copy) => copy.metadata(),
        };
        metadata.map_or(0, |file| file.len())
    }

    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        match self {
            Self::File(path) => Ok(files::open(path).map_err(io::Error::other)?),
            Self::Copy(copy) => {
                let mut reader = copy;
                reader.rewind()?;
                Ok(Box::new(reader))
            }
        }
    }
}
