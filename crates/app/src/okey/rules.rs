//! The rule sets that can be chosen by name: the presets, the user's files, and those of the store.

use hakem_okey::{Rules, RulesDraft};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::fault::bad_file;
use super::{OkeyFault, prices};
use crate::settings_file::cause_of_refusal;
use crate::store::okey::settings::{self, Setting};
use crate::{App, Failure, Result, UserFile};

#[derive(Serialize, TS)]
pub struct RuleSets {
    sets: Vec<RuleSet>,
    /// The name of the rule set of new games.
    chosen: String,
    /// What is wrong with each rules file that is left out.
    broken: Vec<String>,
    /// The site has none.
    data_folder: Option<String>,
}

#[derive(Serialize, TS)]
struct RuleSet {
    rules: Rules,
    /// Whether it is in the store, so that the page can change it.
    is_own: bool,
}

#[derive(Deserialize, TS)]
pub struct SaveRules {
    rules: RulesDraft,
    /// Whether other rules of the player's that have this name may go.
    replace: bool,
    /// The name of the player's rules that these are a change of. They go, whatever the new name.
    changes: Option<String>,
}

/// Every rule set, no two with one name.
pub(super) struct Catalogue {
    /// Each with whether it is in the store.
    sets: Vec<(Rules, bool)>,
    left_out: Vec<String>,
}

impl App {
    pub(crate) fn rule_sets(&self) -> Result<RuleSets> {
        let Catalogue { sets, left_out } = self.catalogue()?;
        let sets = sets.into_iter().map(|(rules, is_own)| RuleSet { rules, is_own });
        let (chosen, data_folder) = (self.chosen_name()?, self.host.data_folder());
        Ok(RuleSets { sets: sets.collect(), chosen, broken: left_out, data_folder })
    }

    /// The rule set with this name. A name is never taken for a path, so any text is safe here.
    pub fn rules_named(&self, name: &str) -> Result<Rules> {
        Rules::preset(name).map_or_else(|| self.catalogue()?.named(name), Ok)
    }

    /// Why each rules file that has this name, and other rules than `rules`, is not used.
    pub fn rules_files_hidden_by(&self, rules: &Rules) -> Vec<String> {
        let files = self.host.rules_files().into_iter().flatten();
        files.filter_map(|file| clash(rules, &read_rules(&file).ok()?, &file.place)).collect()
    }

    pub(super) fn chosen_name(&self) -> Result<String> {
        let chosen = self.store()?.read(|db| Setting::ChosenRules.read(db))?;
        Ok(chosen.unwrap_or_else(|| Rules::official().name().to_owned()))
    }

    /// The rules of new games.
    pub(super) fn chosen_rules(&self) -> Result<Rules> {
        self.rules_named(&self.chosen_name()?)
    }

    pub(crate) fn choose_rules(&self, name: &str) -> Result<()> {
        let rules = self.rules_named(name)?;
        Ok(self.store()?.write(|db| Setting::ChosenRules.write(db, &rules.name()))?)
    }

    /// Keeps rules as the player's own, and chooses them.
    pub(crate) fn save_rules(&self, request: SaveRules) -> Result<()> {
        let rules = request.rules.check()?;
        let name = rules.name().to_owned();
        let keeps_name =
            request.changes.as_ref().is_some_and(|old| old.eq_ignore_ascii_case(&name));
        match self.catalogue()?.find(&name) {
            Some((known, _)) if *known == rules => return self.choose_rules(&name),
            Some((_, false)) => {
                let message = format!("`{name}` is the name of a preset or a rules file");
                return Err(Failure::new(OkeyFault::RulesNameTaken { name }, message));
            }
            Some((_, true)) if !request.replace && !keeps_name => {
                let message = format!("other rules are called `{name}` already");
                return Err(Failure::new(OkeyFault::RulesExist { name }, message));
            }
            _ => {}
        }
        self.store()?.write(|db| {
            if let Some(old) = &request.changes {
                settings::rename_own_rules(db, old, &name)?;
            }
            settings::save_own_rules(db, &rules)?;
            prices::follow_rules(db, &rules)?;
            Ok(Setting::ChosenRules.write(db, &name)?)
        })
    }

    /// If they were chosen, the official rules are again.
    pub(crate) fn delete_rules(&self, name: &str) -> Result<()> {
        let was_chosen = self.chosen_name()?.eq_ignore_ascii_case(name);
        self.store()?.write(|db| {
            if !settings::delete_own_rules(db, name)? {
                return Err(Failure::not_found());
            }
            if was_chosen {
                Setting::ChosenRules.clear(db)?;
            }
            Ok(())
        })
    }

    /// Of rule sets with one name, a preset goes before the store, and the store before a file.
    pub(super) fn catalogue(&self) -> Result<Catalogue> {
        let own = self.existing_store()?.map(|store| store.read(|db| settings::own_rules(db)));
        let own = own.transpose()?.into_iter().flatten().map(|rules| (rules, true));
        let sets = Rules::presets().into_iter().map(|rules| (rules, false)).chain(own).collect();
        let mut catalogue = Catalogue { sets, left_out: Vec::new() };
        for file in self.host.rules_files() {
            match file.and_then(|file| Ok((read_rules(&file)?, file.place))) {
                Ok((rules, place)) => match catalogue.find(rules.name()) {
                    Some((known, _)) => {
                        let refusal = clash(known, &rules, &place);
                        catalogue.left_out.extend(refusal);
                    }
                    None => catalogue.sets.push((rules, false)),
                },
                Err(failure) => catalogue.left_out.push(failure.message),
            }
        }
        Ok(catalogue)
    }
}

impl Catalogue {
    pub fn into_rules(self) -> impl Iterator<Item = Rules> {
        self.sets.into_iter().map(|(rules, _)| rules)
    }

    /// The rule set with this name, and whether it is in the store.
    pub fn find(&self, name: &str) -> Option<&(Rules, bool)> {
        self.sets.iter().find(|(rules, _)| rules.name().eq_ignore_ascii_case(name))
    }

    pub fn named(&self, name: &str) -> Result<Rules> {
        if let Some((rules, _)) = self.find(name) {
            return Ok(rules.clone());
        }
        let names: Vec<&str> = self.sets.iter().map(|(rules, _)| rules.name()).collect();
        let mut message =
            format!("no rule set or file is called `{name}`; there are {}", names.join(", "));
        message.extend(self.left_out.iter().flat_map(|cause| ["\n", cause]));
        Err(Failure::new(OkeyFault::UnknownRules { name: name.to_owned() }, message))
    }
}

fn clash(known: &Rules, of_file: &Rules, place: &str) -> Option<String> {
    let name = known.name();
    (name.eq_ignore_ascii_case(of_file.name()) && known != of_file).then(|| {
        format!(
            "the rules in {place} are not used, since `{name}` is taken; give them another name"
        )
    })
}

/// Rules that give no name take that of their file.
pub fn read_rules(file: &UserFile) -> Result<Rules> {
    Rules::from_toml(&hakem_text::tidy(&file.text), &file.stem).map_err(|error| {
        let cause = cause_of_refusal(&file.text, &error);
        bad_file(format_args!("the rules in {} are broken: {cause}", file.place))
    })
}
