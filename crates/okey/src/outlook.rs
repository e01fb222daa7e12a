//! What a position is worth.

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

use crate::Rules;

/// How much of an [`Outlook`] to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Detail {
    /// The expected reward, which is enough to rank moves.
    Ranking,
    /// Chest chances and expected points too. This takes several times as long.
    Full,
}

/// What best play from some position leads to.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(optional_fields)]
pub struct Outlook {
    /// The expected reward.
    pub utility: f64,
    /// The expected final score. [`Detail::Ranking`] may leave it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
    /// The chance of each chest. [`Detail::Ranking`] may leave it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chances: Option<Chances>,
}

impl Outlook {
    /// The outlook of a game that is sure to end on `score`.
    pub(crate) fn certain(rules: &Rules, score: u32) -> Self {
        Self::of_scores(rules, [(score, 1.0)])
    }

    /// The outlook of a game that ends on each of these scores in proportion to its weight.
    pub(crate) fn of_scores(rules: &Rules, scores: impl IntoIterator<Item = (u32, f64)>) -> Self {
        let (mut shares, mut points) = (vec![0.0; rules.chests().len()], 0.0);
        for (score, weight) in scores {
            shares[rules.chest_index(score)] += weight;
            points += f64::from(score) * weight;
        }
        let total: f64 = shares.iter().sum();
        shares.iter_mut().for_each(|share| *share /= total);
        Self {
            utility: rules.chests().iter().zip(&shares).map(|(c, share)| c.reward * share).sum(),
            points: Some(points / total),
            chances: Some(Chances::new(rules, shares)),
        }
    }
}

/// A fraction from 0 to 1 for each chest. In JSON it maps names to fractions, highest chest first.
#[derive(Clone, Debug, PartialEq, TS)]
#[ts(type = "Record<string, number>")]
pub struct Chances(Vec<(String, f64)>);

impl Chances {
    /// Takes one share for each chest, lowest chest first.
    pub(crate) fn new(rules: &Rules, shares: Vec<f64>) -> Self {
        let names = rules.chests().iter().map(|chest| chest.name.clone());
        Self(names.zip(shares).rev().collect())
    }

    /// Each chest's name and chance, highest chest first.
    pub fn iter(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(name, chance)| (name.as_str(), *chance))
    }

    pub fn of(&self, chest: &str) -> Option<f64> {
        self.iter().find(|&(name, _)| name == chest).map(|(_, chance)| chance)
    }
}

impl Serialize for Chances {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
