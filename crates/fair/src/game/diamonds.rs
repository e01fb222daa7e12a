//! Diamonds (five gems) and diamond poker (the dealer's five, then the player's).

use super::rules::{starting_with, value_named};
use super::{Definition, Finder, Outcome, Rules, Spread, Subject};
use crate::draw::Draw;
use crate::number;

const GEMS: [&str; 7] = ["green", "purple", "yellow", "red", "cyan", "orange", "blue"];
const KINDS: u32 = GEMS.len() as u32;
const EXAMPLE: &str = "red yellow orange blue orange";

pub(super) const DIAMONDS: Definition =
    Definition { fields: &[], example: EXAMPLE, build: |_| Ok(Box::new(Gems::HAND)) };

pub(super) const DIAMOND_POKER: Definition =
    Definition { fields: &[], example: EXAMPLE, build: |_| Ok(Box::new(Gems { count: 10 })) };

pub(crate) struct Gems {
    count: u32,
}

impl Gems {
    pub const HAND: Self = Self { count: 5 };
}

fn name(gem: u32) -> &'static str {
    GEMS[gem as usize]
}

/// Newer documentation calls the orange gem pink.
pub(crate) fn gem(text: &str) -> Option<u32> {
    value_named(if text.eq_ignore_ascii_case("pink") { "orange" } else { text }, KINDS, name)
}

impl Rules for Gems {
    fn draws(&self) -> Vec<Draw> {
        vec![Draw::Pick(KINDS); self.count as usize]
    }

    fn outcome(&self, gems: &[u32]) -> Outcome {
        Outcome::Gems { gems: gems.iter().map(|&gem| name(gem)).collect() }
    }

    fn finder(&self, result: &str) -> Option<Finder> {
        starting_with(number::items(result).map(gem).collect::<Option<_>>()?, self.count)
    }

    fn spread(&self) -> Spread {
        Spread::of_first(Subject::FirstDrawn, KINDS, name)
    }
}
