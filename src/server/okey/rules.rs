//! The rule sets that the page offers.

use hakem_okey::Rules;
use serde::Serialize;
use ts_rs::TS;

use crate::data_dir;
use crate::okey::{books, rule_sets};
use crate::server::error::{ApiError, ApiResult};

#[derive(Serialize, TS)]
pub struct RuleSets {
    sets: Vec<RuleSet>,
    /// What is wrong with each rules file that is left out.
    broken: Vec<String>,
    data_folder: String,
}

#[derive(Serialize, TS)]
struct RuleSet {
    rules: Rules,
    has_book: bool,
}

impl RuleSets {
    pub fn find() -> ApiResult<Self> {
        let (mut sets, mut broken) = (Vec::new(), Vec::new());
        for found in rule_sets::all() {
            match found {
                Ok(rules) => {
                    let has_book = books::adviser(rules.clone()).is_ok_and(|made| made.has_book());
                    sets.push(RuleSet { rules, has_book });
                }
                Err(error) => broken.push(format!("{error:#}")),
            }
        }
        let data_folder = data_dir::path().map_err(ApiError::internal)?.display().to_string();
        Ok(Self { sets, broken, data_folder })
    }
}

pub fn named(name: &str) -> ApiResult<Rules> {
    rule_sets::named(name)
        .map_err(|error| ApiError::bad_input("unknown_rules", error).with("name", name))
}
