//! The readers of text, through the public interface.
#![allow(clippy::unwrap_used)]

use hakem_okey::{Deck, Game, Record, Rules, Status, Step, parse_cards};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

fn replay(text: &str) -> Result<Game, String> {
    let record: Record = text.parse().map_err(|error| format!("{error}"))?;
    record.replay(Rules::official()).map_err(|error| error.to_string())
}

#[test]
fn each_fault_in_a_record_is_named_with_its_line() {
    let faults = [
        ("", "line 1: the record is empty"),
        ("version 2", "line 1: the record has version `2`"),
        ("draw b1\n\n# a comment\nthrow b1", "line 4: `throw` is not an event"),
        ("draw b1 b9", "line 1: `b9` is not a card"),
        ("draw b1\ndiscard b1\ndraw b1", "line 3: b1 was drawn before"),
        ("draw b1 b2 b3\ndraw b4 b5 b6", "line 2: a hand holds at most 5"),
        ("draw b1 b2 b4\nplay b1 b2 b4", "line 2: b1 b2 b4 is neither a set nor a run"),
        ("draw b1 b2\nplay b1 b2 b3", "line 2: b3 is not in the hand"),
        ("draw b1\nfinish\ndraw b2", "line 3: the game is over"),
        ("draw b1\nversion 1", "line 2: `version` may stand only once"),
        ("start ten b1", "line 1: the form of this line is `start SCORE CARDS`"),
        ("start 100 b1 b2 b3", "line 1: the gone cards cannot have earned a score of 100"),
        ("draw", "line 1: the form of this line is `draw CARDS`"),
    ];
    for (text, cause) in faults {
        let error = replay(text).unwrap_err();
        assert!(error.starts_with(cause), "{text:?}: {error}");
    }
}

#[test]
fn a_record_may_be_typed_loosely() {
    let loose = "  DRAW\tM1, S2,K3 # dealt\n\nPlay 3r2y1b\ndraw k8\nDİSCARD k8\n";
    assert_eq!(replay(loose), replay("draw b1 y2 r3\nplay b1 y2 r3\ndraw r8\ndiscard r8"));
    assert_eq!(replay(loose).unwrap().position().score(), 10);
}

#[test]
fn a_deck_list_names_the_missing_cards() {
    let error =
        Deck::parse_list("# decks\nb1b2b3b4b5b6b7b8 y1y2y3y4y5y6y7y8 r1r2r3r4r5r6").unwrap_err();
    assert_eq!(error.to_string(), "line 2: a deck has all 24 cards, but this one lacks r7 r8");
}

fn game_from(choices: &[Index]) -> Game {
    let mut game = Game::joined(Rules::official(), "b1 y1 r1 r8".parse().unwrap(), 20).unwrap();
    for choice in choices {
        let position = game.position();
        let draws = position.deck().iter().filter(|_| position.to_draw() > 0).map(Step::Draw);
        let steps: Vec<Step> = draws.chain(position.moves().map(Step::Move)).collect();
        if game.status() == Status::InProgress {
            game.push(*choice.get(&steps)).unwrap();
        }
    }
    game
}

/// `text` with a few characters replaced by `patch`.
fn patched(text: &str, at: Index, removed: usize, patch: &str) -> String {
    let at = at.index(text.len());
    text.chars().take(at).chain(patch.chars()).chain(text.chars().skip(at + removed)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_written_game_reads_back(choices in prop::collection::vec(any::<Index>(), 0..45)) {
        let game = game_from(&choices);
        prop_assert_eq!(replay(&game.to_string()), Ok(game));
    }

    #[test]
    fn a_mangled_record_is_refused_or_is_a_legal_game(
        choices in prop::collection::vec(any::<Index>(), 0..30),
        at: Index,
        removed in 0..4_usize,
        patch in "[a-z0-9 \n#]{0,3}|\\PC{0,3}",
    ) {
        match replay(&patched(&game_from(&choices).to_string(), at, removed, &patch)) {
            Ok(game) => prop_assert_eq!(replay(&game.to_string()), Ok(game)),
            Err(error) => prop_assert!(error.starts_with("line ")),
        }
    }

    #[test]
    fn mangled_rules_are_refused_or_read_back(
        at: Index,
        removed in 0..4_usize,
        patch in "[0-9 ,.\\-\\[\\]\"\n]{0,4}|\\PC{0,3}",
    ) {
        if let Ok(rules) = Rules::from_toml(&patched(&Rules::official().to_toml(), at, removed, &patch), "x") {
            prop_assert_eq!(Rules::from_toml(&rules.to_toml(), ""), Ok(rules));
        }
    }

    #[test]
    fn cards_that_are_read_account_for_the_whole_text(text in "[bmyskrB1-9 ,]{0,8}|\\PC{0,6}") {
        if let Ok(cards) = parse_cards(&text) {
            prop_assert_eq!(2 * cards.len(), text.chars().filter(|c| c.is_alphanumeric()).count());
        }
    }
}
