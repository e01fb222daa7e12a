//! The TOML form of the rules, and the checks that make them [`Rules`].

use serde::Deserialize;

use super::{Chest, Rules, ScoreTables};
use crate::notation::excerpt;

/// With at most this for a combination, a game's points fit the solver's 16-bit tables.
const MAX_POINTS: u32 = 1000;
const MAX_CHESTS: usize = 64;
const MAX_REWARD: f64 = 1e12;
const MAX_NAME: usize = 40;

/// Why a text is not a rule set. The message names the cause and, where it can, the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesFile {
    name: Option<String>,
    points: ScoreTables,
    chests: Vec<Chest>,
}

impl Rules {
    /// Reads a rules file. If it has no `name`, one is made from `fallback_name`.
    pub fn from_toml(text: &str, fallback_name: &str) -> Result<Self, RulesError> {
        let RulesFile { name, points, mut chests } =
            toml::from_str(text).map_err(|error| syntax_error(text, &error))?;
        let name = name.unwrap_or_else(|| {
            let tidy = |symbol| if is_name_symbol(symbol) { symbol } else { '-' };
            fallback_name.chars().take(MAX_NAME).map(tidy).collect()
        });
        chests.sort_by_key(|chest| chest.from);
        check_name(&name)
            .and_then(|()| check_tables(&points))
            .and_then(|()| check_chests(&chests))
            .map_err(RulesError)?;
        Ok(Self { name, points, chests })
    }

    /// A rules file that reads back as these rules.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("rules hold only tables, strings and finite numbers")
    }
}

fn syntax_error(text: &str, error: &toml::de::Error) -> RulesError {
    let cause = error.message();
    match error.span().filter(|span| span.end > 0).and_then(|span| text.get(..span.start)) {
        Some(before) => RulesError(format!("line {}: {cause}", before.matches('\n').count() + 1)),
        None => RulesError(cause.to_owned()),
    }
}

/// A name stands in game records and in file names.
fn is_name_symbol(symbol: char) -> bool {
    symbol.is_alphanumeric() || matches!(symbol, '-' | '_')
}

fn check_name(name: &str) -> Result<(), String> {
    if (1..=MAX_NAME).contains(&name.chars().count()) && name.chars().all(is_name_symbol) {
        return Ok(());
    }
    Err(format!("the name `{}` must be 1 to {MAX_NAME} letters, digits, - or _", excerpt(name)))
}

fn check_tables(points: &ScoreTables) -> Result<(), String> {
    let tables = [
        ("set", &points.set, 8),
        ("one_colour_run", &points.one_colour_run, 6),
        ("mixed_run", &points.mixed_run, 6),
    ];
    for (name, table, length) in tables {
        if table.len() != length {
            return Err(format!("`{name}` needs {length} scores, but has {}", table.len()));
        }
        if let Some(score) = table.iter().find(|&&score| score > MAX_POINTS) {
            return Err(format!("`{name}` has a score of {score}; the most is {MAX_POINTS}"));
        }
    }
    if tables.iter().flat_map(|(_, table, _)| *table).all(|&score| score == 0) {
        return Err("every combination scores 0".to_owned());
    }
    Ok(())
}

fn check_chests(chests: &[Chest]) -> Result<(), String> {
    if chests.len() > MAX_CHESTS {
        return Err(format!("there are {} chests; the most is {MAX_CHESTS}", chests.len()));
    }
    if chests.first().is_none_or(|lowest| lowest.from != 0) {
        return Err("one chest needs `from = 0`, so that every score wins something".to_owned());
    }
    for (at, chest) in chests.iter().enumerate() {
        let name = excerpt(&chest.name);
        if name != chest.name || name.trim().is_empty() {
            return Err(format!("the chest name `{name}` must be one short line of text"));
        }
        if chests[..at].iter().any(|earlier| earlier.name == name) {
            return Err(format!("two chests are called `{name}`"));
        }
        if !(-MAX_REWARD..=MAX_REWARD).contains(&chest.reward) {
            return Err(format!("the reward of `{name}` must be a number within ±{MAX_REWARD}"));
        }
    }
    for [lower, higher] in chests.array_windows() {
        let (low, high) = (&lower.name, &higher.name);
        if lower.from == higher.from {
            return Err(format!("`{low}` and `{high}` both start from {}", lower.from));
        }
        // Otherwise it could pay to stop early, which the solver does not consider.
        if higher.reward < lower.reward {
            return Err(format!("`{high}` needs more points than `{low}` but is worth less"));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::PRESETS;
    use super::*;

    #[test]
    fn written_rules_read_back() {
        for rules in Rules::presets() {
            assert_eq!(Rules::from_toml(&rules.to_toml(), ""), Ok(rules));
        }
    }

    #[test]
    fn a_file_without_a_name_is_named_for_the_fallback() {
        let text = PRESETS[0].replace("name = \"official\"", "");
        assert_eq!(Rules::from_toml(&text, "my server (2)").unwrap().name(), "my-server--2-");
    }

    #[test]
    fn each_fault_is_named() {
        let faults = [
            ("set = [20, ", "set = [", "`set` needs 8 scores, but has 7"),
            ("[10,", "[-10,", "line 8"),
            ("[10,", "[1001,", "score of 1001"),
            ("mixed_run", "mixed", "unknown field `mixed`"),
            ("from = 0", "from = 10", "`from = 0`"),
            ("from = 400", "from = 300", "both start from 300"),
            ("reward = 3", "reward = 0.5", "is worth less"),
            ("reward = 3", "reward = nan", "reward of `gold`"),
            ("\"gold\"", "\"silver\"", "two chests"),
            ("\"gold\"", "\"a\\nb\"", "one short line"),
            ("\"official\"", "\"../up\"", "the name `../up`"),
        ];
        for (old, new, cause) in faults {
            let error = Rules::from_toml(&PRESETS[0].replace(old, new), "").unwrap_err();
            assert!(error.to_string().contains(cause), "{new}: {error}");
        }
    }
}
