//! Writes games like those of Lichess's database for benchmarks. The same count gives the same file.
//!
//!     cargo run --release -p hakem-chess --example games -- 10000 > games.pgn
//!
//! The moves are random and legal, 66 to a game on average. Three games in ten have clocks, and one
//! in twenty has evaluations too. `Ali` plays in one game in a hundred.

use std::error::Error;
use std::io::{self, BufWriter, Write};

use jiff::Timestamp;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position};

const FIRST_SECOND: i64 = 1_704_067_200;

fn main() -> Result<(), Box<dyn Error>> {
    let count: i64 = std::env::args().nth(1).ok_or("say how many games")?.parse()?;
    let mut random = ChaCha8Rng::seed_from_u64(1);
    #[expect(clippy::disallowed_methods, reason = "none of this text is a user's")]
    let mut out = BufWriter::new(io::stdout().lock());
    for number in 0..count {
        let (moves, end) = play(&mut random);
        let result = match end.outcome().known() {
            Some(outcome) => outcome.as_str(),
            None => ["1-0", "0-1", "1-0", "0-1", "1/2-1/2"][random.random_range(0..5)],
        };
        let time = Timestamp::from_second(FIRST_SECOND + number * 300)?;
        write_tags(&mut out, &mut random, time, result)?;
        writeln!(out, "\n{moves}{result}\n")?;
    }
    Ok(out.flush()?)
}

fn write_tags(
    out: &mut impl Write,
    random: &mut ChaCha8Rng,
    time: Timestamp,
    result: &str,
) -> io::Result<()> {
    let mut player = || match random.random_range(0..20_000) {
        ..100 => "Ali".to_owned(),
        number => format!("Player_{number}"),
    };
    let [white, black] = [player(), player()];
    let day = time.strftime("%Y.%m.%d").to_string();
    let tags = [
        ("Event", "Rated Blitz game".to_owned()),
        ("Site", format!("https://lichess.org/{:08x}", random.random::<u32>())),
        ("Date", day.clone()),
        ("Round", "-".to_owned()),
        ("White", white),
        ("Black", black),
        ("Result", result.to_owned()),
        ("UTCDate", day),
        ("UTCTime", time.strftime("%T").to_string()),
        ("WhiteElo", random.random_range(800..2400).to_string()),
        ("BlackElo", random.random_range(800..2400).to_string()),
        ("WhiteRatingDiff", format!("{:+}", random.random_range(-9..10))),
        ("BlackRatingDiff", format!("{:+}", random.random_range(-9..10))),
        ("ECO", format!("B{:02}", random.random_range(0..100))),
        ("Opening", "Sicilian Defense: Old Sicilian".to_owned()),
        ("TimeControl", "300+0".to_owned()),
        ("Termination", "Normal".to_owned()),
    ];
    tags.iter().try_for_each(|(name, value)| writeln!(out, "[{name} \"{value}\"]"))
}

/// The moves as Lichess writes them, and the last position.
fn play(random: &mut ChaCha8Rng) -> (String, Chess) {
    let kind = random.random_range(0..20);
    let has_clocks = kind < 6;
    let has_evals = kind == 0;
    let mut position = Chess::default();
    let mut text = String::new();
    let mut pawns = 0.0;
    for ply in 0..random.random_range(12..122) {
        let Some(&chosen) = position.legal_moves().choose(random) else { break };
        if position.turn().is_white() || has_clocks {
            text += &format!("{}{} ", position.fullmoves(), position.turn().fold_wb(".", "..."));
        }
        text += &format!("{} ", SanPlus::from_move_and_play_unchecked(&mut position, chosen));
        if has_clocks {
            pawns += random.random_range(-0.5..0.5);
            let eval = if has_evals { format!("[%eval {pawns:.2}] ") } else { String::new() };
            let left = 300 - 2 * ply;
            text += &format!("{{ {eval}[%clk 0:{:02}:{:02}] }} ", left / 60, left % 60);
        }
    }
    (text, position)
}
