//! Writes a file whole or not at all.

use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// An empty file in the folder of `path`, which is removed unless it is persisted.
pub fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // Opened by hand to get the usual permissions, where a temporary file would be private.
    let create = |draft: &Path| std::fs::File::create_new(draft);
    tempfile::Builder::new().prefix(".unfinished-").make_in(folder, create)
}

/// Whenever the process dies, `path` holds either its old content or all of the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = draft_beside(path)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
