//! The regrets at which a review's labels change.

use std::path::Path;

use anyhow::{Context, Result};
use hakem_grade::Thresholds;
use hakem_okey::{Review, Rules};

use crate::{data_dir, text};

/// The user's thresholds from the data folder, or else the defaults for `rules`.
pub fn configured(rules: &Rules) -> Result<Thresholds> {
    let file = data_dir::path()?.join("okey-thresholds.toml");
    if file.exists() { read(&file, rules) } else { Ok(Review::default_thresholds(rules)) }
}

/// Whatever the file leaves out keeps its default.
pub fn read(file: &Path, rules: &Rules) -> Result<Thresholds> {
    let broken = || format!("the thresholds in {} are broken", text::name(file));
    let mut all = toml::Table::try_from(Review::default_thresholds(rules))?;
    all.extend(text::read_tidied(file)?.parse::<toml::Table>().with_context(broken)?);
    all.try_into().with_context(broken)
}
