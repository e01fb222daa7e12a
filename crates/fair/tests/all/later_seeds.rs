//! A seed that comes after the files gives the audit that it would have given with them.

use hakem_fair::audit::{Audit, AuditReader, Extract, Filter, Keyring, TableChoices};
use serde_json::{Value, json};

use crate::operator::{GAMES, bet_under, hash};

const SEEDS: [&str; 3] = ["first", "second", "third"];

fn keyring(seeds: &[&str]) -> Keyring {
    let mut keyring = Keyring::default();
    keyring.add_seeds("seeds", &seeds.join("\n"));
    keyring
}

/// Two archives that overlap, with faults of several kinds under each seed.
fn archives() -> Vec<String> {
    let bet = |n: usize| {
        let mut bet = bet_under(SEEDS[n % 3], GAMES[n % GAMES.len()], n as u64);
        match n % 17 {
            0 => bet["payout"] = json!(0.5),
            1 => bet["nonce"] = json!(n + 1000),
            2 => bet["nonce"] = Value::Null,
            3 => bet["active"] = json!(true),
            4 => bet["clientSeed"] = json!("0012"),
            _ => {}
        }
        bet
    };
    let rounded = |mut bet: Value| {
        bet["payout"] = json!((bet["payout"].as_f64().unwrap() * 1e7).round() / 1e7);
        bet
    };
    let first = Value::from_iter((0..120).map(bet));
    let second = Value::from_iter((90..200).map(bet).map(rounded));
    vec![first.to_string(), second.to_string()]
}

fn audit(files: &[String], seeds: &[&str]) -> Audit {
    let mut reader = AuditReader::new(keyring(seeds), None);
    for (number, file) in files.iter().enumerate() {
        let extract = Extract::of(file.as_bytes(), &TableChoices::default());
        reader.read_extract(&number.to_string(), &extract);
    }
    reader.finish()
}

fn all_of(audit: &Audit) -> Value {
    let filter = Filter::default();
    let selection = audit.select(&filter).unwrap();
    let mut report = Vec::new();
    audit.write_report(&mut report).unwrap();
    json!([
        selection.summary(),
        Vec::from_iter(selection.bets()),
        String::from_utf8(report).unwrap()
    ])
}

#[test]
fn seeds_that_come_one_by_one_need_no_file_again() {
    let files = archives();
    let mut held = audit(&files, &["a typo"]);
    for count in 1..=SEEDS.len() {
        held = held.with_keyring(keyring(&SEEDS[..count])).unwrap();
        assert_eq!(all_of(&held), all_of(&audit(&files, &SEEDS[..count])));
    }
    assert!(all_of(&held)[0]["mismatched"].as_u64() > Some(10));
}

#[test]
fn a_seed_that_is_taken_away_or_is_for_a_table_needs_the_files_again() {
    assert!(audit(&archives(), &SEEDS).with_keyring(keyring(&SEEDS[1..])).is_none());
    for (column, cell) in [("hash", hash("first")), ("note", "none".to_owned())] {
        let table = format!("game,nonce,client seed,result,{column}\ndice,1,c,50,{cell}");
        assert!(audit(&[table], &[]).with_keyring(keyring(&["first"])).is_none());
    }
}
