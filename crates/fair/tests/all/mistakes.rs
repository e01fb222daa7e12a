//! The mistakes that people make when they verify one bet.

use hakem_fair::{Error, Game, HashCheck, Note, Play, Setting, Settings, Verification};

use crate::operator::{CLIENT_SEED, SERVER_SEED, hash};

fn dice(server_seed: &str, client_seed: &str, hash: &str) -> Result<Verification, Error> {
    let mut play = Play::new(Game::Dice, server_seed, client_seed);
    play.hash = hash.to_owned();
    play.verify("1", None)
}

#[test]
fn the_hash_in_the_seeds_place_is_recognised() {
    let hash = hash(SERVER_SEED);
    assert_eq!(dice(&hash, CLIENT_SEED, &hash.to_uppercase()).unwrap_err(), Error::SeedIsHash);
    assert_eq!(dice(&hash, CLIENT_SEED, SERVER_SEED).unwrap_err(), Error::SeedAndHashSwapped);
}

#[test]
fn a_malformed_hash_is_not_checked_and_only_another_hash_is_a_mismatch() {
    let right = hash(SERVER_SEED);
    let cases = [
        (format!(" 0x{right} "), HashCheck::Match),
        (right[1..].to_owned(), HashCheck::NotChecked),
        (hash("another seed"), HashCheck::Mismatch),
        (" ".to_owned(), HashCheck::NotGiven),
    ];
    for (hash, check) in cases {
        let bet = dice(SERVER_SEED, CLIENT_SEED, &hash).unwrap();
        assert_eq!((bet.hash_check, bet.is_mismatch()), (check, check == HashCheck::Mismatch));
    }
}

#[test]
fn spaces_are_kept_and_the_other_readings_shown() {
    let clean = dice(SERVER_SEED, CLIENT_SEED, "").unwrap();
    let spaced = dice(&format!(" {SERVER_SEED}"), &format!("{CLIENT_SEED}\u{200b}"), "").unwrap();
    assert!(clean.notes.is_empty() && clean.other_readings.is_empty());
    assert_ne!(spaced.result, clean.result);
    assert_eq!(spaced.notes, [Note::ServerSeedSpaces, Note::ClientSeedSpaces]);
    assert_eq!(spaced.other_readings[2].result, clean.result);
}

#[test]
fn spaces_go_only_when_the_hash_shows_that_they_are_no_part_of_the_seed() {
    let spaced = format!("{SERVER_SEED} ");
    let bet = dice(&spaced, CLIENT_SEED, &hash(SERVER_SEED)).unwrap();
    assert_eq!((bet.hash_check, bet.notes), (HashCheck::Match, vec![Note::ServerSeedTrimmed]));
    assert_eq!(bet.result, dice(SERVER_SEED, CLIENT_SEED, "").unwrap().result);
    assert_eq!(bet.other_readings[0].server_seed, spaced);

    let bet = dice(&spaced, CLIENT_SEED, &hash(&spaced)).unwrap();
    assert_eq!((bet.hash_check, bet.notes), (HashCheck::Match, vec![Note::ServerSeedSpaces]));
}

#[test]
fn a_setting_out_of_range_is_named_with_what_is_allowed() {
    let cases = [
        (Game::Plinko, Setting::Rows, "7", "8-16"),
        (Game::Plinko, Setting::Rows, "17", "8-16"),
        (Game::Plinko, Setting::Rows, "0x10", "8-16"),
        (Game::Mines, Setting::Mines, "0", "1-24"),
        (Game::Mines, Setting::Mines, "25", "1-24"),
        (Game::Keno, Setting::Selected, "1 1", "1-10 × 1-40"),
        (Game::Limbo, Setting::Formula, "new", "live, published, 2020"),
    ];
    for (game, setting, text, allowed) in cases {
        let mut play = Play::new(game, SERVER_SEED, CLIENT_SEED);
        play.settings = Settings::default().with(setting, text);
        let expected = Error::Setting { setting, text: text.into(), allowed: allowed.into() };
        assert_eq!(play.verify("1", None).unwrap_err(), expected);
    }
}

#[test]
fn an_assumed_or_ignored_setting_is_noted() {
    let mut play = Play::new(Game::Mines, SERVER_SEED, CLIENT_SEED);
    play.settings = Settings::default().with(Setting::Rows, 8);
    let notes = [
        Note::Ignored { setting: Setting::Rows },
        Note::Assumed { setting: Setting::Mines, value: "3" },
    ];
    assert_eq!(play.verify("1", None).unwrap().notes, notes);
}
