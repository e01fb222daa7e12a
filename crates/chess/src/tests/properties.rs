use crate::{Analysis, Entry, ImportOptions, Importer, Review, annotated_pgn};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, Position};

use crate::tests::support::*;

#[rustfmt::skip]
const PIECES_OF_FILES: &[&str] = &[
    " ", " ", "\n", "\n\n", "\r", "{", "}", "(", ")", "[", "]", "\"", "\\", ";", "%", "$", ".", "…",
    "1.", "1-0", "½", "*", "0-0", "--", "e4 ", "e5 ", "Nf3 ", "♘", "Ş", "=", "(Q)", "\u{feff}", ",",
    "[Event \"", "[FEN \"", "4k3/8/8/8/8/8/4P3/4K3 w - - 4294967295 4294967295\"]", "[Date \"2024.02.31\"]",
    "{[%eval ", "{[%evp 65535,", "{[%clk ", "#0]}", "-1e99]}", "0.5]}", "-2147483648", " was best.",
    "O", "-", "**", "[%", "[White ", "'", "2.", "99999999999.", "{\"games\":[",
    "{\"moves\":\"e4 e5\"", ",\"analysis\":[{\"mate\":-9223372036854775808}]", ",\"createdAt\":-1",
];

/// Mostly what a game that is passed over may hold, and what could end it early.
#[rustfmt::skip]
const PIECES_OF_MOVES: &[&str] = &[
    " ", "\n", "\n", ".", "e4 ", "e5", "d4 d5 ", "Nf3", "1", "0", "2", "1.", "1. e4 e5 ", "1... ", "2. ",
    "11. ", "01. d4 ", "O-O", "O", "-", "1-0 ", "1/2", "*", "(", ")", "$", "{a}", "{", "}", ";", "%", "[",
    "{[%eval 0,05]}", "{[%evp 0,1,5]}", "\n[Round \"1\"]\n",
];

/// A random legal game: its moves in SAN, and in coordinates.
fn legal_game() -> impl Strategy<Value = (Vec<String>, Vec<String>)> {
    prop::collection::vec(any::<Index>(), 1..150).prop_map(|choices| {
        let mut position = Chess::default();
        let moves = choices.iter().map_while(|choice| {
            let legal = position.legal_moves();
            let chosen = (!legal.is_empty()).then(|| *choice.get(&legal))?;
            let san = SanPlus::from_move_and_play_unchecked(&mut position, chosen);
            Some((san.to_string(), chosen.to_uci(CastlingMode::Standard).to_string()))
        });
        moves.unzip()
    })
}

/// Takes whatever can be read all the way to a report, an export and the store.
fn review_whatever_is_read(bytes: &[u8]) {
    let entries: Vec<Entry> =
        Importer::new(bytes, "", ImportOptions::default()).flatten().collect();
    let numbers =
        entries.iter().map(|e| e.as_ref().map_or_else(|s| s.place.game, |g| g.info().place.game));
    assert!(numbers.eq(1..=entries.len()));
    for analysis in analyse_all(entries).into_iter().flatten() {
        let review = Review::new(&analysis);
        let figures = review.models.iter().filter_map(|(_, all)| all.white.accuracy);
        figures.for_each(|figure| assert!((0.0..=100.0).contains(&figure)));
        assert_eq!(moves(&only_game(annotated_pgn(&analysis, &review))), moves(analysis.game()));
        assert_eq!(Analysis::restore(&analysis.store().text).unwrap(), analysis);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_legal_game_is_read_back_in_san_and_in_coordinates((sans, coordinates) in legal_game()) {
        for written in [sans.join(" "), sans.join("\n").replace(['x', '=', '+'], ""), coordinates.join(" ")] {
            prop_assert_eq!(moves(&only_game(written)), coordinates.join(" "));
        }
    }

    #[test]
    fn passing_over_games_changes_no_other_game(
        games in prop::collection::vec(prop::collection::vec(select(PIECES_OF_MOVES), 0..6), 30),
    ) {
        let next = "\n\n[White \"Ali\"]\n1. d4 {[%eval 4,50]} *\n\n";
        for pieces in games {
            let text = format!("[White \"Can\"]\n1. e4 e5 {}{next}", pieces.concat());
            let mut importer = Importer::new(text.as_bytes(), "test", ImportOptions::default());
            prop_assert!(importer.next_if(|_| false).unwrap().unwrap().is_none());
            let others: Vec<Entry> = importer.flatten().collect();
            prop_assert_eq!(&others[..], &import(&text)[1..], "{}", text);
        }
    }

    #[test]
    fn no_bytes_cause_a_panic(bytes in prop::collection::vec(any::<u8>(), 0..400)) {
        review_whatever_is_read(&bytes);
    }

    #[test]
    fn no_jumble_of_syntax_causes_a_panic(
        opening in select(&["", "1. e4 {[%eval 0.1]} ", "[Event \"?\"]", "{\"moves\":\"e4\""][..]),
        pieces in prop::collection::vec(select(PIECES_OF_FILES), 0..40),
    ) {
        review_whatever_is_read((opening.to_owned() + &pieces.concat()).as_bytes());
    }

    #[test]
    fn damage_to_one_game_never_costs_its_neighbours(
        (sans, _) in legal_game(),
        at in any::<Index>(),
        damage in select(PIECES_OF_FILES),
    ) {
        let mut damaged = sans.join(" ");
        damaged.insert_str(at.index(damaged.len()), damage);
        let good = "[Event \"good\"]\n[White \"Ali\"]\n\n1. d4 {fine} d5 *\n\n";
        let found = import(format!("{good}[Event \"bad\"]\n\n{damaged} *\n\n{good}"));
        prop_assert!(found.len() >= 3);
        for neighbour in [found.first(), found.last()] {
            let info = neighbour.unwrap().as_ref().unwrap().info();
            prop_assert_eq!((info.white.as_str(), info.plies), ("Ali", 2));
        }
    }
}
