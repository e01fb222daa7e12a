//! The rule sets that can be chosen by name: the presets, and the user's own.

use hakem_okey::Rules;
use serde::Serialize;
use ts_rs::TS;

use super::fault::bad_file;
use super::{OkeyFault, books};
use crate::{App, Failure, Result, UserFile};

#[derive(Serialize, TS)]
pub struct RuleSets {
    sets: Vec<RuleSet>,
    /// What is wrong with each rules file that is left out.
    broken: Vec<String>,
    /// The site has none.
    data_folder: Option<String>,
}

#[derive(Serialize, TS)]
struct RuleSet {
    rules: Rules,
    has_book: bool,
}

impl App {
    pub(crate) fn rule_sets(&self) -> Result<RuleSets> {
        let (mut sets, mut broken) = (Vec::new(), Vec::new());
        for found in self.all_rules() {
            match found {
                Ok(rules) => {
                    let has_book = books::has_book(self.host.library(), &rules);
                    sets.push(RuleSet { rules, has_book });
                }
                Err(failure) => broken.push(failure.message),
            }
        }
        Ok(RuleSets { sets, broken, data_folder: self.host.data_folder() })
    }

    /// The rule set with this name. A name is never taken for a path, so any text is safe here.
    pub fn rules_named(&self, name: &str) -> Result<Rules> {
        if let Some(preset) = Rules::preset(name) {
            return Ok(preset);
        }
        let (mut names, mut broken) = (Vec::new(), String::new());
        for found in self.all_rules() {
            match found {
                Ok(rules) if rules.name().eq_ignore_ascii_case(name) => return Ok(rules),
                Ok(rules) => names.push(rules.name().to_owned()),
                Err(failure) => broken += &format!("\n{failure}"),
            }
        }
        let names = names.join(", ");
        let message = format!("no rule set or file is called `{name}`; there are {names}{broken}");
        Err(Failure::new(OkeyFault::UnknownRules { name: name.to_owned() }, message))
    }

    /// Presets first. A broken file gives its failure.
    fn all_rules(&self) -> impl Iterator<Item = Result<Rules>> {
        let own = self.host.rules_files().into_iter().map(|file| read_rules(&file?));
        Rules::presets().into_iter().map(Ok).chain(own)
    }
}

/// Rules that give no name take that of their file.
pub fn read_rules(file: &UserFile) -> Result<Rules> {
    Rules::from_toml(&hakem_text::tidy(&file.text), &file.stem)
        .map_err(|error| bad_file(format_args!("the rules in {} are broken: {error}", file.place)))
}
