//! What a position is worth.

use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::Rules;

/// How much of an [`Outlook`] to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// The expected reward, which is enough to rank moves.
    Ranking,
    /// Chest chances and expected points too. This takes several times as long.
    Full,
}

/// What best play from some position leads to.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(optional_fields)]
#[non_exhaustive]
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
        Self::of_scores(rules, &[f64::from(score)])
    }

    /// The outlook of a game that is equally likely to end on each of `scores`.
    pub(crate) fn of_scores(rules: &Rules, scores: &[f64]) -> Self {
        let count = scores.len() as f64;
        let mut shares = vec![0.0; rules.chests().len()];
        for &score in scores {
            shares[rules.chest_index(score as u32)] += 1.0;
        }
        shares.iter_mut().for_each(|share| *share /= count);
        Self {
            utility: rules.chests().iter().zip(&shares).map(|(c, share)| c.reward * share).sum(),
            points: Some(scores.iter().sum::<f64>() / count),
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

    /// The chance of the chest with this name.
    pub fn of(&self, chest: &str) -> Option<f64> {
        self.iter().find(|&(name, _)| name == chest).map(|(_, chance)| chance)
    }
}

impl Serialize for Chances {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
