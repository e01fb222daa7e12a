//! Opens the files that users bring, whichever editor saved them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use glob::MatchOptions;
use hakem_app::{SizeLimit, UserFile};

/// What to call a file in a message.
pub fn name(path: &Path) -> String {
    if is_stdio(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Opens a file for streaming; `-` is standard input.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if is_stdio(path) {
        return Ok(Box::new(io::stdin()));
    }
    ensure!(!path.is_dir(), "{} is a folder, not a file", name(path));
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", name(path)))?))
}

/// Reads a small text file whole.
pub fn read(path: &Path, limit: SizeLimit) -> Result<String> {
    let mut bytes = Vec::new();
    let mut limited = open(path)?.take(limit.bytes as u64 + 1);
    limited.read_to_end(&mut bytes).with_context(|| format!("cannot read {}", name(path)))?;
    limit.check(bytes.len()).with_context(|| format!("cannot read {}", name(path)))?;
    Ok(hakem_text::decode(&bytes))
}

/// Reads a file that people write or paste together, and in which no space is part of the data.
pub fn read_tidied(path: &Path, limit: SizeLimit) -> Result<String> {
    Ok(hakem_text::tidy(&read(path, limit)?))
}

/// Reads a file of rules or thresholds for the app.
pub fn user_file(path: &Path) -> Result<UserFile> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(UserFile { place: name(path), stem, text: read(path, SizeLimit::SETTINGS)? })
}

/// Whether the path is `-`, which stands for standard input or output.
pub fn is_stdio(path: &Path) -> bool {
    path == Path::new("-")
}

/// The files named, also by wildcards, and those with this ending in and under the folders named.
pub fn expand(paths: &[PathBuf], ending: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths.iter().flat_map(|path| matching(path)) {
        let before = files.len();
        if path.is_dir() {
            add_files_under(&path, ending, &mut files)
                .with_context(|| format!("cannot read the folder {}", path.display()))?;
            ensure!(files.len() > before, "the folder {} holds no .{ending} file", path.display());
            files[before..].sort();
        } else {
            files.push(path);
        }
    }
    Ok(files)
}

/// Windows shells pass `*.pgn` on as it is. A path that matches nothing stands for itself.
fn matching(path: &Path) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists());
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::default() };
    // To those shells a bracket is a letter like any other.
    let found = pattern.and_then(|text| glob::glob_with(&text.replace('[', "[[]"), options).ok());
    let found: Vec<PathBuf> = found.into_iter().flatten().flatten().collect();
    if found.is_empty() { vec![path.to_owned()] } else { found }
}

fn add_files_under(folder: &Path, ending: &str, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        // macOS leaves a hidden `._name.json` beside each file that it copies.
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        // Links to folders are not followed, because they can form a loop.
        if entry.file_type()?.is_dir() {
            add_files_under(&path, ending, files)?;
        } else if path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending)) {
            files.push(path);
        }
    }
    Ok(())
}
