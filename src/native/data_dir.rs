//! The folder that holds the store, the solved books and the user's settings.

use std::path::PathBuf;

use anyhow::{Context, Result};

const OVERRIDE: &str = "HAKEM_DATA_DIR";

/// Where the data folder is. It may not exist yet.
pub fn path() -> Result<PathBuf> {
    if let Some(folder) = std::env::var_os(OVERRIDE).filter(|folder| !folder.is_empty()) {
        return Ok(folder.into());
    }
    let folders = directories::ProjectDirs::from("", "", "hakem")
        .with_context(|| format!("no home folder was found; set {OVERRIDE} to a folder"))?;
    Ok(folders.data_local_dir().to_owned())
}

/// The data folder, made if it is missing.
pub fn create() -> Result<PathBuf> {
    let folder = path()?;
    std::fs::create_dir_all(&folder).with_context(|| {
        format!("cannot make the data folder {} (set {OVERRIDE} to use another)", folder.display())
    })?;
    Ok(folder)
}
