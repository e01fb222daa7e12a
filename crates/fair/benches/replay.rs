//! Replay speed on one core, against the limit that OpenSSL's SHA-256 implies.
//!
//! `cargo bench -p hakem-fair --bench replay` needs `openssl` on the path. A block of a bet's
//! words takes two SHA-256 compressions of 64 bytes, so the limit is OpenSSL's bytes a second on
//! long messages, over 128 for each block. Both are timed by the processor time that they use.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

use cpu_time::ProcessTime;
use hakem_fair::replay::{Replay, Search};
use hakem_fair::{Game, Play};

const SERVER_SEED: &str = "5eed0fa7e57a11ce5eed0fa7e57a11ce5eed0fa7e57a11ce5eed0fa7e57a11ce";
const CLIENT_SEED: &str = "83e27f682128eb1852b048203dfd6931";
const BETS: u32 = 2_000_000;
/// The fastest of these is reported, for OpenSSL too: noise only ever slows a run.
const ROUNDS: usize = 3;

/// A game, the blocks of one of its bets, and a result to search for.
const CASES: [(Game, u32, &str); 6] = [
    (Game::Dice, 1, "71.50"),
    (Game::Limbo, 1, "1000"),
    (Game::Roulette, 1, "0"),
    (Game::Mines, 1, "0 1 2"),
    (Game::Plinko, 2, "LLLLLLLLLLLLLLLL"),
    (Game::Keno, 2, "1 2 3 4 5"),
];

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Outcome<()> {
    let blocks_per_second = fastest(openssl_bytes_per_second)? / 128.0;
    println!("openssl limit: {:.1} million blocks a second\n", blocks_per_second / 1e6);
    println!("game      million bets/s  of the limit  all cores");

    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    for (game, blocks, result) in CASES {
        let rate = fastest(|| {
            let start = ProcessTime::try_now()?;
            Ok(one_core.install(|| replay(game, result))? / start.try_elapsed()?.as_secs_f64())
        })?;
        let share = rate * f64::from(blocks) / blocks_per_second;
        let all_cores = fastest(|| {
            let start = Instant::now();
            Ok(replay(game, result)? / start.elapsed().as_secs_f64())
        })?;
        println!("{game:8}  {:14.1}  {share:12.2}  {:9.1}", rate / 1e6, all_cores / 1e6);
    }
    Ok(())
}

fn fastest(measure: impl Fn() -> Outcome<f64>) -> Outcome<f64> {
    (0..ROUNDS).try_fold(0.0, |best, _| Ok(measure()?.max(best)))
}

/// A whole replay: hashing, the game, the search and the distribution. Gives the bets replayed.
fn replay(game: Game, result: &str) -> Outcome<f64> {
    let mut search = Search::default();
    (search.nonces, search.result) = (format!("1..{BETS}"), result.to_owned());
    let mut replay = Replay::new(&Play::new(game, SERVER_SEED, CLIENT_SEED), &search)?;
    while replay.advance().is_some() {}
    Ok(replay.summary().bets as f64)
}

fn openssl_bytes_per_second() -> Outcome<f64> {
    let arguments = ["speed", "-mr", "-seconds", "1", "-bytes", "16384", "sha256"];
    let output = Command::new("openssl").args(arguments).output();
    let report = String::from_utf8(output.map_err(|e| format!("cannot run openssl: {e}"))?.stdout)?;
    // The line looks like `+F:4:sha256:1672012020.00`.
    let line = report.lines().find(|line| line.starts_with("+F:"));
    let rate = line.and_then(|line| line.rsplit(':').next()).ok_or("openssl printed no rate")?;
    Ok(rate.parse()?)
}
