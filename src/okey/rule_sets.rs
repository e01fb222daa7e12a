//! The presets, and the user's own rule sets in the `rules` folder of the data folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use hakem_okey::Rules;

use crate::{data_dir, text};

/// Every rule set that can be chosen by name, presets first. A broken file gives its error.
pub fn all() -> Vec<Result<Rules>> {
    let entries = folder().ok().and_then(|folder| folder.read_dir().ok());
    let mut files: Vec<PathBuf> =
        entries.into_iter().flatten().flatten().map(|e| e.path()).collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")));
    files.sort();
    Rules::presets().into_iter().map(Ok).chain(files.iter().map(|file| read(file))).collect()
}

/// The rule set with this name. It opens no file outside the data folder, so any text is safe here.
pub fn named(name: &str) -> Result<Rules> {
    if let Some(preset) = Rules::preset(name) {
        return Ok(preset);
    }
    let (mut names, mut broken) = (Vec::new(), String::new());
    for found in all() {
        match found {
            Ok(rules) if rules.name().eq_ignore_ascii_case(name) => return Ok(rules),
            Ok(rules) => names.push(rules.name().to_owned()),
            Err(error) => broken += &format!("\n{error:#}"),
        }
    }
    Err(anyhow!("no rule set or file is called `{name}`; there are {}{broken}", names.join(", ")))
}

/// What `--rules` means: a preset, a file, or the name of one in the data folder.
pub fn named_or_file(choice: &Path) -> Result<Rules> {
    let name = choice.to_string_lossy();
    let is_file = choice.exists() || choice.extension().is_some() || name == "-";
    if is_file && Rules::preset(&name).is_none() { read(choice) } else { named(&name) }
}

/// Copies `rules` to the data folder, so that the app and game records can name them. Returns the
/// new file, or nothing if the name is known already.
pub fn keep(rules: &Rules) -> Result<Option<PathBuf>> {
    let file = folder()?.join(format!("{}.toml", rules.name()));
    match named(rules.name()) {
        Ok(known) if known.fingerprint() == rules.fingerprint() => return Ok(None),
        known => ensure!(known.is_err() && !file.exists(), "the name `{}` is taken", rules.name()),
    }
    std::fs::create_dir_all(folder()?)
        .and_then(|()| std::fs::write(&file, rules.to_toml()))
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(Some(file))
}

fn folder() -> Result<PathBuf> {
    Ok(data_dir::path()?.join("rules"))
}

fn read(file: &Path) -> Result<Rules> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    Rules::from_toml(&text::read_tidied(file)?, &stem)
        .with_context(|| format!("the rules in {} are broken", text::name(file)))
}
