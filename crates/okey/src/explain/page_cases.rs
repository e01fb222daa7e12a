//! Writes a case of every wording, for the page's test to hold its own sentences to.

use std::collections::BTreeMap;

use super::tests::{advise, kind, why};
use super::{Reason, Why};
use crate::testing::{official_adviser, random_position};
use crate::{Edge, seeded};

#[test]
fn the_page_has_a_case_of_every_wording() {
    let (adviser, mut rng, mut cases) = (official_adviser(), seeded(2), BTreeMap::new());
    for deck in (0..=8).cycle().take(900).chain([19; 4]) {
        let position = random_position(&mut rng, adviser.rules(), deck);
        let advice = advise(&adviser, &position);
        let rivals = advice.moves.iter().skip(1).map(|it| Some(it.action));
        for rival in [None].into_iter().chain(rivals).filter(|_| !position.is_over()) {
            let why = why(&adviser, &position, &advice, rival);
            for form in forms(&why) {
                cases.entry(form).or_insert_with(|| why.clone());
            }
        }
    }
    assert_fresh_for_the_page(&cases);
}

/// The page must word each of these as `text` does. `HAKEM_UPDATE_TYPES=1` writes the file anew.
fn assert_fresh_for_the_page(cases: &BTreeMap<String, Why>) {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/okey/advice/why.gen.jsonl");
    let line = |why| serde_json::to_string(why).unwrap() + "\n";
    let fresh: String = cases.values().map(line).collect();
    if std::env::var_os("HAKEM_UPDATE_TYPES").is_some() {
        std::fs::write(path, &fresh).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == fresh, "{path} is stale");
}

/// What the wording of `why` depends on.
fn forms(why: &Why) -> Vec<String> {
    let figures = match why.edge {
        Some(Edge::Chest { or_better, better, worse, .. }) => {
            let is_rare = (0.0005..0.005).contains(&worse.min(1.0 - better));
            format!("chest {or_better} {is_rare} {}", better - worse < 0.015)
        }
        Some(Edge::Points { .. }) => "points".to_owned(),
        None => format!("level {}", why.rival.is_some()),
    };
    let form = |reason: &Reason| match *reason {
        Reason::LittleToWaitFor { outs: 0, .. } => "nothing to wait for".to_owned(),
        Reason::KeepsPair { least, most, .. } if least < most => "a range".to_owned(),
        Reason::KeepsCombination { awaits, .. } if awaits.is_empty() => "whole".to_owned(),
        _ => kind(reason),
    };
    why.reason.iter().chain(&why.also).map(form).chain([figures]).collect()
}
