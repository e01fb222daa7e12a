//! `hakem backup` and `hakem restore`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use hakem_app::CommonFault;
use serde_json::json;

use super::{Outcome, Output};
use crate::native::draft::write_atomically;
use crate::native::source::Source;
use crate::native::{self, files};

#[derive(clap::Args)]
#[command(after_help = "It is safe while hakem runs.\n\nExample:\n  hakem backup games.sqlite")]
pub struct BackupArgs {
    /// The file to write
    file: PathBuf,
    /// Overwrite the file if it exists
    #[arg(long)]
    replace: bool,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  hakem restore games.sqlite")]
pub struct RestoreArgs {
    /// A file from `hakem backup`, or from "Save my data" on the page
    file: PathBuf,
    /// Drop the games and settings that are here now
    #[arg(long)]
    replace: bool,
}

pub fn backup(BackupArgs { file, replace }: BackupArgs, output: Output) -> Result<Outcome> {
    let name = file.display().to_string();
    ensure!(replace || !file.exists(), "{name} exists; name another file, or add --replace");
    let bytes = native::app().backup()?;
    write_atomically(&file, &bytes).with_context(|| format!("cannot write {name}"))?;
    output.print(&json!({ "file": name, "bytes": bytes.len() }), |out, _| {
        writeln!(out, "Saved everything in {name}.")
    })?;
    Ok(Outcome::Done)
}

pub fn restore(RestoreArgs { file, replace }: RestoreArgs, output: Output) -> Result<Outcome> {
    let name = files::name(&file);
    match native::app().restore(&Source::new(&file)?, replace) {
        Err(failure) if failure.is(CommonFault::WouldReplace) => {
            bail!("{failure}. Save them with `hakem backup` if you want them, then add --replace")
        }
        restored => restored.with_context(|| format!("nothing was restored from {name}"))?,
    }
    output.print(&json!({ "file": name }), |out, _| writeln!(out, "Restored {name}."))?;
    Ok(Outcome::Done)
}
