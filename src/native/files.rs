//! Opens the files that users bring, whichever editor saved them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hakem_app::UserFile;

/// The most that [`read`] takes. A list of 100,000 decks is half of this.
const MAX_BYTES: u64 = 16 << 20;

/// What to call a file in a message.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Opens a file for streaming; `-` is standard input.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin()));
    }
    ensure!(!path.is_dir(), "{} is a folder, not a file", name(path));
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", name(path)))?))
}

/// Reads a small text file whole.
pub fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let mut limited = open(path)?.take(MAX_BYTES + 1);
    limited.read_to_end(&mut bytes).with_context(|| format!("cannot read {}", name(path)))?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "{} is over {} MB", name(path), MAX_BYTES >> 20);
    Ok(hakem_text::decode(&bytes))
}

/// Reads a file that people write or paste together, and in which no space is part of the data.
pub fn read_tidied(path: &Path) -> Result<String> {
    Ok(hakem_text::tidy(&read(path)?))
}

/// Reads a small text file for the app.
pub fn user_file(path: &Path) -> Result<UserFile> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(UserFile { place: name(path), stem, text: read(path)? })
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}
