//! Carries the data folder's rules and thresholds files into a backup, which has no files.

use crate::store::Store;
use crate::store::okey::settings::{self, Setting};
use crate::{App, Result};

impl App {
    /// A file that is broken is left out, as it is of every other use.
    pub(crate) fn copy_okey_files_to(&self, backup: &Store) -> Result<()> {
        let has_thresholds = matches!(self.host.okey_thresholds_file(), Ok(Some(_)));
        for rules in self.catalogue()?.into_rules() {
            if hakem_okey::Rules::preset(rules.name()).is_none() {
                backup.write(|db| settings::save_own_rules(db, &rules))?;
            }
            if has_thresholds && let Ok(thresholds) = self.okey_thresholds(&rules, None) {
                backup.write(|db| Setting::Thresholds(rules.name()).write(db, &thresholds))?;
            }
        }
        Ok(())
    }
}
