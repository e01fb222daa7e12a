//! The built-in books, and those that were solved or loaded into the data folder.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use hakem_app::okey::bad_file;
use hakem_app::{Contents, Library, Result};
use hakem_okey::BookSource;
use sysinfo::System;

use super::data_dir;

pub struct Books;

impl Library for Books {
    fn built_in(&self, preset: &str) -> Option<Arc<dyn BookSource>> {
        Some(Arc::new(Cow::Borrowed(hakem_books::built_in(preset)?)))
    }

    fn solved_names(&self) -> Vec<String> {
        let files = folder().ok().and_then(|folder| folder.read_dir().ok());
        let files = files.into_iter().flatten().flatten().map(|file| file.file_name());
        let mut names: Vec<String> = files.filter_map(|file| name_of(file.to_str()?)).collect();
        names.sort();
        names
    }

    fn solved(&self, name: &str) -> Result<Option<(String, Arc<dyn BookSource>)>> {
        let path = path(name).map_err(bad_file)?;
        let place = path.display().to_string();
        match std::fs::read(&path) {
            Ok(bytes) => Ok(Some((place, Arc::new(Cow::<[u8]>::Owned(bytes))))),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(bad_file(format_args!("cannot read {place}: {error}"))),
        }
    }
}

/// Where the data folder keeps the book of this name.
pub fn path(name: &str) -> anyhow::Result<PathBuf> {
    Ok(folder()?.join(format!("okey-{name}.book")))
}

fn name_of(file_name: &str) -> Option<String> {
    Some(file_name.strip_prefix("okey-")?.strip_suffix(".book")?.to_owned())
}

fn folder() -> anyhow::Result<PathBuf> {
    Ok(data_dir::path()?.join("books"))
}

pub fn keep(name: &str, book: &dyn Contents) -> Result<()> {
    Ok(data_dir::write(&path(name).map_err(bad_file)?, &book.bytes()?)?)
}

/// Four fifths of the memory that is free, so that the game and the browser can go on running.
pub fn memory_for_solving() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    // A container may allow less than the machine has. Its page cache can be given back.
    let container =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    Some(system.available_memory().min(container.unwrap_or(u64::MAX)) / 5 * 4)
}
