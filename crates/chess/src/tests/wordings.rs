//! Writes the cases by which the page's test holds its English to the English of this crate.

use std::{env, fs};

use serde::Serialize;
use serde_json::json;

use crate::Side::{Black, White};
use crate::reason::{Credit, Man, Placed, Point, Tactic};
use crate::review::{Sentence, Takeaway, Theme};
use crate::ruling::Draw;
use crate::score::Score;
use crate::tests::reasons::of_club_games;

const FILE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/text/en/chess/cases.gen.jsonl");

fn case(kind: &str, data: impl Serialize, text: impl ToString) -> String {
    format!("{}\n", json!({"kind": kind, "data": data, "text": text.to_string()}))
}

/// Those that the club games lack.
fn points() -> Vec<Point> {
    let on = |man, square: &str| Placed { man, square: square.into() };
    let square = || "c6".to_owned();
    vec![
        Point::Mate { moves: 1, back_rank: true },
        Point::Mate { moves: 3, back_rank: true },
        Point::Draw { rule: Draw::FiftyMoves },
        Point::Hanging { piece: on(Man::Rook, "a1") },
        Point::Recapture { piece: on(Man::Knight, "f3") },
        Point::Pin { piece: on(Man::Knight, "f3"), behind: Man::Queen, is_new: true },
        Point::Skewer { front: on(Man::King, "e1"), behind: on(Man::Rook, "h1") },
        Point::Discovery { target: on(Man::King, "e1") },
        Point::Trap { piece: on(Man::Bishop, "a7") },
        Point::LostGuard {
            guard: on(Man::Knight, "f3"),
            target: on(Man::Bishop, "g5"),
            is_taken: true,
        },
        Point::Promotion { square: "a8".into() },
        Point::Threat { moves: vec!["Qh5+".into()], mates_in_two: true },
        Point::KingAttack { attackers: vec![Man::Queen, Man::Rook, Man::Rook, Man::Knight] },
        Point::KingHunt { square: square() },
        Point::ActiveKing { square: square() },
        Point::TradeWhenAhead { man: Man::Queen },
    ]
}

fn sentences() -> Vec<Sentence> {
    vec![
        Sentence::Opening { number: 9, leader: None },
        Sentence::Opening { number: 9, leader: Some(Black) },
        Sentence::NeverWinning,
        Sentence::Winning { side: White, number: 14, again: false },
        Sentence::Winning { side: White, number: 14, again: true },
        Sentence::Slipped { side: Black, number: 20 },
        Sentence::Swung { first: Black, number: 7, other_number: 30 },
        Sentence::Decisive { side: Black, played: "8... Qxg5".into() },
        Sentence::NoSingleMove,
        Sentence::OffTheBoard { result: "1-0".into(), score: Score::Cp(30) },
    ]
}

#[test]
fn the_typescript_cases_are_fresh() {
    let mut cases = String::new();
    for reason in of_club_games().into_iter().map(|(reason, _)| reason) {
        let data = json!({"allows": reason.allows, "missed": reason.missed, "oversight": reason.oversight, "parry": reason.parry, "unavoidable": reason.unavoidable});
        cases.extend(reason.text.map(|text| case("reason", data, text)));
    }
    for tactic in points().into_iter().map(|point| Tactic::new(&[], point, 0)) {
        let moved = Tactic { moves: vec!["Nf3".into()], ..tactic };
        cases += &case("reason", json!({"missed": moved}), format!("misses {moved}"));
    }
    cases.extend(sentences().iter().map(|each| case("sentence", each, each)));
    for (lessons, theme) in (1..).zip([Theme::Allowed, Theme::Missed, Theme::Threats, Theme::Haste])
    {
        let takeaway = Takeaway { side: White, theme, count: 1, lessons };
        cases += &case("takeaway", takeaway, takeaway);
    }
    let credits = [
        Credit::OnlyDefence,
        Credit::OnlySafeMove,
        Credit::Sacrifice { man: Man::Rook },
        Credit::ChanceTaken,
    ];
    cases.extend(credits.iter().map(|each| case("credit", each, each)));

    if env::var_os("HAKEM_UPDATE_TYPES").is_some() {
        fs::write(FILE, &cases).unwrap();
    }
    assert!(fs::read_to_string(FILE).unwrap() == cases, "run this test with HAKEM_UPDATE_TYPES=1");
}
