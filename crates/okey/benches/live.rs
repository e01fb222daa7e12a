//! Times a game's first live solve against a Monte Carlo estimate of the same positions.
//!
//!     cargo bench -p hakem-okey

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use hakem_okey::{Advice, AdviceError, Adviser, Cancel, Detail, MonteCarlo, Position, Rules};

/// Hand, gone cards and score, each with 15 cards in the deck.
const POSITIONS: [(&str, &str, u32); 10] = [
    ("y4 r2 r4 r5 b2", "y2 b4 r3 b1", 20),
    ("b6 r7 b2 y4 b4", "b7 y6 r5 b1", 50),
    ("r2 y2 y3 r5 b6", "y6 y8 r7 b1", 60),
    ("r7 y2 b7 b6 y8", "r2 b3 r4 y1", 0),
    ("b5 y5 y8 r8 b7", "b6 b8 y7 r1", 60),
    ("b5 r6 y6 y8 b7", "r1 y3 b8 b2", 0),
    ("b3 y7 b5 r8 b6", "r1 y2 b2 b1", 0),
    ("r4 r5 r7 b4 y4", "r1 b8 b2 r2", 0),
    ("y4 r4 y8 r1 r7", "y1 y3 r3 b3", 40),
    ("y7 y5 b5 b4 r6", "b8 b7 b6 b1", 100),
];

/// Each position's fastest run counts, since other programs only ever slow one down.
const RUNS: usize = 5;

type Method<'a> = &'a dyn Fn(&Position) -> Result<Advice, AdviceError>;

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::official();
    let mut positions = Vec::new();
    for (hand, gone, score) in POSITIONS {
        positions.push(Position::new(&rules, hand.parse()?, gone.parse()?, score)?);
    }
    // A new adviser each time, so that it has no tables to look up.
    let exact =
        |at: &Position, detail| Adviser::new(rules.clone()).advise(at, detail, &Cancel::new());
    let methods: [(&str, Method); 3] = [
        ("Monte Carlo", &|at| {
            MonteCarlo::new(rules.clone(), MonteCarlo::DEFAULT_SAMPLES).advise(at)
        }),
        ("exact ranking", &|at| exact(at, Detail::Ranking)),
        ("exact, in full", &|at| exact(at, Detail::Full)),
    ];
    let mut baseline = None;
    for (name, method) in methods {
        let times: Vec<Duration> =
            positions.iter().map(|at| fastest(method, at)).collect::<Result<_, _>>()?;
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let slowest = times.into_iter().max().unwrap_or_default();
        let ratio = mean.div_duration_f64(*baseline.get_or_insert(mean));
        println!(
            "{name:15} mean {mean:8.1?}  slowest {slowest:8.1?}  {ratio:5.1} x Monte Carlo's time"
        );
    }
    Ok(())
}

fn fastest(method: Method, position: &Position) -> Result<Duration, AdviceError> {
    (0..RUNS).try_fold(Duration::MAX, |fastest, _| {
        let started = Instant::now();
        black_box(method(position)?);
        Ok(fastest.min(started.elapsed()))
    })
}
