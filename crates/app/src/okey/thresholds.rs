//! The regrets at which a review's labels change.

use hakem_grade::Thresholds;
use hakem_okey::{Review, Rules};

use super::fault::bad_file;
use crate::{App, Failure, Result, UserFile};

impl App {
    /// Those of `chosen`, or else the user's own, or else the defaults for `rules`.
    pub fn okey_thresholds(&self, rules: &Rules, chosen: Option<UserFile>) -> Result<Thresholds> {
        let defaults = Review::default_thresholds(rules);
        let file = if chosen.is_some() { chosen } else { self.host.okey_thresholds_file()? };
        file.map_or(Ok(defaults), |file| read(&file, defaults))
    }
}

/// Whatever the file leaves out keeps its default.
fn read(file: &UserFile, defaults: Thresholds) -> Result<Thresholds> {
    let broken = |error: toml::de::Error| {
        bad_file(format_args!("the thresholds in {} are broken: {error}", file.place))
    };
    let mut all = toml::Table::try_from(defaults).map_err(Failure::internal)?;
    all.extend(hakem_text::tidy(&file.text).parse::<toml::Table>().map_err(broken)?);
    all.try_into().map_err(broken)
}
