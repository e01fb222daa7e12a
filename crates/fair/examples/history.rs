//! Writes an honest history of bets for benchmarks. The same arguments give the same files.
//!
//!     cargo run --release -p hakem-fair --example history -- FOLDER BETS [BETS_PER_FILE]
//!
//! The archives go to `FOLDER/bets`. Each server seed has 1,000 bets. The first seed of every ten
//! goes to `FOLDER/withheld.txt`, and the others to `FOLDER/seeds.txt`.

#[expect(dead_code, clippy::unwrap_used, reason = "it is the tests' operator")]
#[path = "../tests/all/operator.rs"]
mod operator;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

const BETS_PER_SEED: u64 = 1000;
/// An archive holds one day's bets.
const BETS_PER_DAY: u64 = 450;
const FIRST_MILLISECOND: u64 = 1_577_836_800_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("name a folder")?);
    let bets: u64 = arguments.next().ok_or("say how many bets")?.parse()?;
    let per_file = arguments.next().map_or(Ok(BETS_PER_DAY), |number| number.parse())?.max(1);

    fs::create_dir_all(folder.join("bets"))?;
    for file in 0..bets.div_ceil(per_file) {
        let records: Vec<Value> =
            (file * per_file..bets.min((file + 1) * per_file)).map(record).collect();
        fs::write(folder.join(format!("bets/{file:04}.json")), serde_json::to_vec(&records)?)?;
    }
    let list = |is_withheld: bool| -> String {
        let pairs =
            (0..bets.div_ceil(BETS_PER_SEED)).filter(|pair| (pair % 10 == 0) == is_withheld);
        pairs.map(|pair| server_seed(pair) + "\n").collect()
    };
    fs::write(folder.join("withheld.txt"), list(true))?;
    Ok(fs::write(folder.join("seeds.txt"), list(false))?)
}

fn server_seed(pair: u64) -> String {
    operator::hash(&format!("seed {pair}"))
}

fn record(number: u64) -> Value {
    let game = operator::GAMES[number as usize % operator::GAMES.len()];
    let seed = server_seed(number / BETS_PER_SEED);
    let mut bet = operator::bet_under(&seed, game, number % BETS_PER_SEED + 1);
    bet["id"] = json!(format!("bet-{number}"));
    bet["iid"] = json!(format!("house:{number}"));
    bet["createdAt"] = json!(FIRST_MILLISECOND + number * 86_400_000 / BETS_PER_DAY);
    operator::in_envelope(bet)
}
