//! The regrets at which a review's labels change.

use std::path::Path;

use anyhow::{Context, Result};
use hakem_grade::Thresholds;
use hakem_okey::{Review, Rules};

use crate::{data_dir, text};

/// The user's thresholds from the data folder, or else the defaults for `rules`.
pub fn configured(rules: &Rules) -> Result<Thresholds> {
    let file = data_dir::path()?.join("okey-thresholds.toml");
    if file.exists() { read(&file) } else { Ok(Review::default_thresholds(rules)) }
}

pub fn read(file: &Path) -> Result<Thresholds> {
    toml::from_str(&text::read(file)?)
        .with_context(|| format!("the thresholds in {} are broken", text::name(file)))
}
