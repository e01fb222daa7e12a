//! Okey rules, as a file and as the JSON that the page makes of a link.
#![no_main]

use hakem_okey::{Adviser, Cancel, Detail, Position, Rules, RulesDraft};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let of_link =
        serde_json::from_slice(input).ok().and_then(|draft| RulesDraft::check(draft).ok());
    let of_file = || Rules::from_toml(&hakem_text::decode(input), "fuzzed").ok();
    let Some(rules) = of_link.or_else(of_file) else { return };
    assert_eq!(Rules::from_toml(&rules.to_toml(), "").as_ref(), Ok(&rules));

    // Rules that are accepted can be played.
    let cards = |list: &str| list.parse().expect("these are cards");
    let gone = cards("b1 b2 b3 b4 b5 y1 y2 y3 y4 y5 r1 r2 r3 r4 r5");
    let position = Position::new(&rules, cards("b6 b7 y6 y8 r8"), gone, 0).expect("it is legal");
    let advice = Adviser::new(rules).advise(&position, Detail::Full, &Cancel::new());
    let moves = advice.expect("it is the adviser's own position").moves;
    assert!(moves.iter().all(|ranked| ranked.outlook.utility.is_finite()));
});
