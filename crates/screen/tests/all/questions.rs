//! Gaps, doubts and typing, one case at a time.

use hakem_screen::{Doubt, Event, Pace, Page, Report, Sight, Standing, Tracker};
use serde_json::json;

use crate::scene::faces;

const HAND: &str = "b1 b2 b3 y5 r8";

/// A tracker that is stored between pictures, as on the page, and the game that it is shown.
struct Table {
    tracker: Tracker,
    game: Standing,
}

impl Table {
    fn holding(hand: &str) -> Self {
        let mut table = Self { tracker: Tracker::default(), game: standing("", "") };
        assert_eq!(table.film(hand).events.len(), hand.split(' ').count());
        table.game = standing(hand, "");
        table
    }

    fn follow(&mut self, sight: &Sight, pace: Pace) -> Report {
        self.tracker = serde_json::from_value(json!(self.tracker)).expect("a stored tracker");
        self.tracker.follow(sight, pace, self.game)
    }

    /// Shows one sight until something happens, or for three seconds.
    fn show(&mut self, sight: &Sight) -> Report {
        let mut reports = (0..15).map(|_| self.follow(sight, Pace::Film));
        reports.find(|report| !is_quiet(report)).unwrap_or_default()
    }

    fn film(&mut self, slots: &str) -> Report {
        self.show(&Sight::new(Page::Game, faces(slots)))
    }

    fn still(&mut self, slots: &str) -> Report {
        self.follow(&Sight::new(Page::Game, faces(slots)), Pace::Still)
    }
}

fn standing(hand: &str, gone: &str) -> Standing {
    let [hand, gone] = [hand, gone].map(|cards| cards.split_whitespace().collect::<Vec<_>>());
    serde_json::from_value(json!({"hand": hand, "gone": gone, "is_open": true})).expect("cards")
}

fn is_quiet(report: &Report) -> bool {
    report.events.is_empty() && report.question.is_none()
}

fn words(events: &[Event]) -> String {
    let words = events.iter().map(|event| match event {
        Event::Draw { card } => format!("+{card}"),
        Event::Discard { card } => format!("-{card}"),
        Event::Play { cards } => format!("({cards})"),
        Event::Replace { wrong, right } => format!("{wrong}={right}"),
        other => format!("{other:?}"),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn doubt(report: Report) -> Option<Doubt> {
    assert_eq!(report.events, []);
    report.question.map(|question| question.doubt)
}

fn answers(report: Report) -> Vec<String> {
    report.question.iter().flat_map(|question| &question.answers).map(|way| words(way)).collect()
}

#[test]
fn the_rules_explain_what_happened_between_two_screenshots() {
    for (next, events) in [
        ("b1 b2 b3 r1 r8", "-y5 +r1"),
        ("b1 b2 b3 r1 y1", "-y5 -r8 +r1 +y1"),
        ("r1 y1 b7 y5 r8", "(b1 b2 b3) +r1 +y1 +b7"),
        ("- - b3 y5 r8 b1 b2", ""),
    ] {
        assert_eq!(words(&Table::holding(HAND).still(next).events), events);
    }
}

#[test]
fn a_gap_with_several_explanations_is_asked_about() {
    let ways = answers(Table::holding(HAND).film("r1 y1 b3 b7 r8"));
    assert_eq!(ways, ["-y5 +y3 (b1 b2 y3)", "-y5 +r3 (b1 b2 r3)", "-b1 -b2 -y5", "Finish Next"]);
}

#[test]
fn an_unread_card_is_asked_about_and_typing_answers() {
    let mut table = Table::holding("b1 b2 b3 y5");
    assert_eq!(doubt(table.film("b1 b2 b3 y5 ?")), Some(Doubt::Unread { slot: 4 }));
    table.game = standing(HAND, "");
    assert_eq!(doubt(table.film("b1 b2 b3 y5 ?")), None);
    assert_eq!(words(&table.film("b1 b2 b3 y5 -").events), "-r8");
}

#[test]
fn a_cover_is_no_doubt_in_a_film_but_is_in_a_screenshot() {
    let mut table = Table::holding(HAND);
    assert_eq!(doubt(table.film("b1 ? ? y5 r8 ? ? ?")), None);
    assert_eq!(doubt(table.still("b1 ? b3 y5 r8")), Some(Doubt::Unread { slot: 1 }));
}

#[test]
fn a_correction_stands_against_the_screen() {
    let mut table = Table::holding(HAND);
    table.game = standing("b1 b2 b3 y5 r3", "");
    assert_eq!(doubt(table.film(HAND)), None);
    assert_eq!(doubt(table.film("b1 b2 b3 y5 - r8")), Some(Doubt::Unread { slot: 5 }));
}

#[test]
fn a_typo_that_the_screen_contradicts_is_asked_about() {
    let mut table = Table::holding("b1 b2 b3 y5");
    table.game = standing("b1 b2 b3 y5 r3", "");
    assert_eq!(answers(table.film(HAND)), ["-r3", "r3=r8", "Finish Next"]);
}

#[test]
fn a_move_can_be_typed_before_it_is_made() {
    let mut table = Table::holding(HAND);
    table.game = standing("b1 b2 b3 y5", "r8");
    assert_eq!(doubt(table.film(HAND)), None);
    assert_eq!(words(&table.film("b1 b2 b3 y5 y7").events), "+y7");
}

#[test]
fn another_move_than_the_typed_one_is_asked_about() {
    let mut table = Table::holding(HAND);
    table.game = standing("b1 b2 b3 y5", "r8");
    let cards = "r8".parse().unwrap();
    assert_eq!(doubt(table.film("b1 b2 b3 - r8")), Some(Doubt::Unexpected { cards }));
}

#[test]
fn an_undone_move_is_not_made_again_unasked() {
    let mut table = Table::holding(HAND);
    assert_eq!(words(&table.film("- - - y5 r8").events), "(b1 b2 b3)");
    assert_eq!(answers(table.film("- - - y5 r8")), ["(b1 b2 b3)", "-b1 -b2 -b3", "Finish Next"]);
}

#[test]
fn a_card_that_comes_back_was_not_discarded() {
    let mut table = Table::holding(HAND);
    assert_eq!(words(&table.film("b1 b2 b3 y5 -").events), "-r8");
    table.game = standing("b1 b2 b3 y5", "r8");
    assert_eq!(words(&table.film("b1 b2 b3 y5 - r8").events), "Undo");
}

#[test]
fn cards_that_come_twice_begin_another_game() {
    let mut table = Table::holding(HAND);
    table.game = standing(HAND, "y1 y2 y3");
    let report = table.film("y1 y2 r4 r5 b1");
    assert_eq!(words(&report.events), "Finish Next +y1 +y2 +r4 +r5 +b1");
    assert!(report.may_be_midway);
}

#[test]
fn only_the_start_page_ends_a_game() {
    let mut table = Table::holding(HAND);
    assert!(is_quiet(&table.show(&Sight::default())));
    assert_eq!(words(&table.show(&Sight::new(Page::Start, Default::default())).events), "Finish");
}
