//! How often the tests of luck raise a false alarm, and how often they catch a cheat.
//!
//! `cargo bench -p hakem-fair --bench luck`. Every history goes through a whole audit.
#![allow(clippy::unwrap_used)]

#[path = "../tests/all/players.rs"]
mod players;

use hakem_fair::audit::LuckVerdict;
use players::{Casino, PLAYERS};
use rand::RngExt;

const HISTORIES: u64 = 1000;
const LENGTHS: [u32; 4] = [60, 300, 1000, 3000];
const CHEATED_HISTORIES: u64 = 500;

fn main() {
    println!("honest game, the player            alarms  of  said to be as bad as 1 in 20");
    let mut all = 0;
    for (first_seed, (name, play)) in (0..).step_by(HISTORIES as usize).zip(PLAYERS) {
        let (mut alarms, mut rare) = (0, 0);
        for (seed, bets) in (first_seed..first_seed + HISTORIES).zip(LENGTHS.iter().cycle()) {
            let mut casino = Casino::new(seed);
            play(&mut casino, *bets);
            let luck = casino.luck();
            alarms += u64::from(luck.verdict == LuckVerdict::Unusual);
            rare += u64::from(luck.chance <= 0.05);
        }
        println!("{name:34} {alarms:5} {HISTORIES:5} {rare:5}");
        all += alarms;
    }
    println!("false alarms: {all} of {}", HISTORIES * PLAYERS.len() as u64);

    let caught = (0..CHEATED_HISTORIES).filter(|&seed| is_caught(seed)).count();
    println!(
        "one win in 20 stolen from 10,000 even bets: caught in {caught} of {CHEATED_HISTORIES}"
    );
}

fn is_caught(seed: u64) -> bool {
    let mut casino = Casino::new(!seed);
    casino.steals = |random, _| random.random_bool(0.05);
    players::flat(&mut casino, 10_000);
    casino.luck().verdict == LuckVerdict::Unusual
}
