//! The files named on the command line, and the choice of games among them.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::PathBuf;

use anyhow::{Context, Result};
use hakem_chess::{
    Day, Entry, ImportOptions, Importer, PieceLetters, Selection, Survey, TextEncoding,
};

use crate::cli::output::note;
use crate::native::files;
use hakem_app::store::Store;
use hakem_app::store::chess::players;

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

/// Files that have been read once, so that the selected games and their length are known.
pub struct Input {
    sources: Vec<Source>,
    pub survey: Survey,
}

impl Input {
    pub fn survey(args: Args, store: &Store) -> Result<Self> {
        let mut selection = Selection::default();
        for player in &args.player {
            selection.players.extend(store.read(|db| players::names(db, player))?);
        }
        (selection.since, selection.until, selection.last) = (args.since, args.until, args.last);
        selection.games.extend(args.game);
        let mut options = ImportOptions::default();
        options.encoding = args.encoding;
        options.pieces = match args.pieces {
            Pieces::En => PieceLetters::English,
            Pieces::Tr => PieceLetters::Turkish,
        };

        let mut input = Self { sources: Vec::new(), survey: Survey::new(selection) };
        for path in args.files {
            let source = Source::new(path, options)?;
            let mut is_empty = true;
            for entry in source.entries() {
                is_empty = false;
                entry?.iter().for_each(|game| input.survey.see(game));
            }
            if is_empty {
                note(format_args!("{} holds no chess game", files::name(&source.path)));
            }
            input.sources.push(source);
        }
        Ok(input)
    }

    /// The selected games, and every game that could not be read.
    pub fn entries(&self) -> impl Iterator<Item = Result<Entry>> {
        self.survey.select(self.sources.iter().flat_map(Source::entries))
    }
}

struct Source {
    path: PathBuf,
    options: ImportOptions,
    /// A pipe can be read only once, so it is copied to a file that has no name and leaves no trace.
    copy: Option<File>,
}

impl Source {
    fn new(path: PathBuf, options: ImportOptions) -> Result<Self> {
        if path.is_file() && path.as_os_str() != "-" {
            return Ok(Self { path, options, copy: None });
        }
        let mut pipe = files::open(&path)?;
        let copy = tempfile::tempfile()
            .and_then(|mut copy| io::copy(&mut pipe, &mut copy).map(|_| copy))
            .with_context(|| format!("cannot copy {} to a temporary file", files::name(&path)))?;
        Ok(Self { path, options, copy: Some(copy) })
    }

    fn open(&self) -> Result<Box<dyn Read + '_>> {
        let Some(mut copy) = self.copy.as_ref() else { return Ok(files::open(&self.path)?) };
        copy.rewind()?;
        Ok(Box::new(copy))
    }

    fn entries(&self) -> Box<dyn Iterator<Item = Result<Entry>> + '_> {
        let name = files::name(&self.path);
        match self.open() {
            Ok(reader) => Box::new(
                Importer::new(reader, &name, self.options)
                    .map(move |entry| entry.with_context(|| format!("cannot read {name}"))),
            ),
            Err(error) => Box::new(std::iter::once(Err(error))),
        }
    }
}
