//! A file named on the command line, as contents that the app can read more than once.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hakem_app::Contents;

use super::files;

pub enum Source {
    /// It is open only while it is read, so that any number of files can be named.
    File(PathBuf),
    /// A pipe can be read only once, so it is copied to a file that has no name and leaves no trace.
    Copy(File),
}

impl Source {
    pub fn new(path: &Path) -> Result<Self> {
        let mut opened = files::open(path)?;
        if path.is_file() && !files::is_stdio(path) {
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
