//! An honest operator, written apart from the crate and in the plainest way: the HMAC library,
//! floats summed byte by byte, and lists. It makes archive records from a known seed.

use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub const SERVER_SEED: &str = "5eed0fa7e57a11ce5eed0fa7e57a11ce5eed0fa7e57a11ce5eed0fa7e57a11ce";
pub const CLIENT_SEED: &str = "şanslı 7";
pub const ADDRESS: &str = "192.0.2.77/32";
pub const USER_ID: &str = "user-3f1c";

pub const GAMES: [&str; 13] = [
    "dice",
    "limbo",
    "plinko",
    "roulette",
    "keno",
    "mines",
    "wheel",
    "diamonds",
    "blackjack",
    "hilo",
    "Video Poker",
    "Dragon Tower",
    "Scarab Spin",
];

const STAKE: f64 = 0.0001871;

pub fn hash(seed: &str) -> String {
    Sha256::digest(seed).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The floats of one bet.
pub struct Floats(std::vec::IntoIter<f64>);

impl Floats {
    pub fn of(nonce: u64) -> Self {
        Self::under(SERVER_SEED, nonce)
    }

    fn under(server_seed: &str, nonce: u64) -> Self {
        let mut bytes = Vec::new();
        for round in 0..4 {
            let mut mac = Hmac::<Sha256>::new_from_slice(server_seed.as_bytes()).unwrap();
            mac.update(format!("{CLIENT_SEED}:{nonce}:{round}").as_bytes());
            bytes.extend(mac.finalize().into_bytes());
        }
        let sum = |four: &[u8]| four.iter().rev().fold(0.0, |sum, &b| (sum + f64::from(b)) / 256.0);
        Self(bytes.chunks(4).map(sum).collect::<Vec<_>>().into_iter())
    }

    pub fn pick(&mut self, choices: usize) -> usize {
        (self.0.next().unwrap() * choices as f64) as usize
    }

    fn picks(&mut self, choices: usize, count: usize) -> Vec<usize> {
        (0..count).map(|_| self.pick(choices)).collect()
    }

    pub fn draw(&mut self, from: usize, count: usize) -> Vec<usize> {
        let mut left: Vec<usize> = (0..from).collect();
        (0..count).map(|_| left.remove(self.pick(left.len()))).collect()
    }
}

/// A history with every game in turn, from nonce 1.
pub fn history(bets: u64) -> Vec<Value> {
    (1..=bets).zip(GAMES.iter().cycle()).map(|(nonce, game)| bet(game, nonce)).collect()
}

/// A record in the flat layout.
pub fn bet(game: &str, nonce: u64) -> Value {
    bet_under(SERVER_SEED, game, nonce)
}

pub fn bet_under(server_seed: &str, game: &str, nonce: u64) -> Value {
    let (key, state, multiplier) = play(game, &mut Floats::under(server_seed, nonce));
    let mut record = json!({
        "id": format!("bet-{nonce}"), "iid": format!("house:{nonce}"), "type": "casino",
        "ip": ADDRESS, "userId": USER_ID, "active": false, "currency": "ltc", "gameName": game,
        "createdAt": 1_704_067_200_000 + nonce * 3_600_000, "amount": STAKE,
        "serverSeedHash": hash(server_seed), "clientSeed": CLIENT_SEED, "nonce": nonce,
        key: state,
    });
    pay(&mut record, multiplier);
    record
}

pub fn pay(record: &mut Value, multiplier: f64) {
    record["payout"] = json!(STAKE * multiplier);
    record["payoutMultiplier"] = (multiplier as f32).to_string().parse().unwrap();
}

pub fn in_envelope(record: Value) -> Value {
    json!({"id": "envelope", "user_id": USER_ID, "data": record, "created_at": "2024-01-07T00:00:00Z"})
}

fn play(game: &str, floats: &mut Floats) -> (&'static str, Value, f64) {
    let when = |won: bool, multiplier: f64| if won { multiplier } else { 0.0 };
    match game {
        "dice" => {
            let result = floats.pick(10_001) as f64 * 0.01;
            let state = json!({"result": result, "target": 33.33, "condition": "above"});
            ("stateDice", state, when(result > 33.33, 99.0 / 66.67))
        }
        "limbo" => {
            let result = (16_777_216.0 / (floats.pick(1 << 24) as f64 + 1.0) * 0.99).max(1.0);
            let state = json!({"result": result, "multiplierTarget": 1.7});
            ("stateLimbo", state, when(result >= 1.7, 1.7))
        }
        "plinko" => {
            let turns = floats.picks(2, 9);
            let path: Vec<_> = turns.iter().map(|&turn| ["L", "R"][turn]).collect();
            let pays = [43.0, 7.0, 2.0, 0.6, 0.2, 0.2, 0.6, 2.0, 7.0, 43.0];
            let state = json!({"path": path, "rows": 9, "risk": "high", "point": 404.7});
            ("statePlinko", state, pays[turns.iter().sum::<usize>()])
        }
        "roulette" => {
            let result = floats.pick(37);
            let chip = |name| json!([{"value": name, "amount": STAKE / 2.0}]);
            let state = json!({"result": result, "numbers": chip("number20"),
                "ranges": chip("range1936"), "colors": [], "rows": [], "parities": []});
            ("stateRoulette", state, when(result == 20, 18.0) + when(result >= 19, 1.0))
        }
        "keno" => {
            let (drawn, selected) = (floats.draw(40, 10), [0, 17, 39]);
            let hits = drawn.iter().filter(|number| selected.contains(number)).count();
            let state = json!({"drawnNumbers": drawn, "selectedNumbers": selected, "risk": "low"});
            ("stateKeno", state, [0.0, 1.1, 1.38, 26.0][hits])
        }
        "mines" => {
            let mines = floats.draw(25, 4);
            let state =
                json!({"_mines": mines, "minesCount": 4, "rounds": [{"field": 0}, {"field": 24}]});
            let is_safe = !mines.contains(&0) && !mines.contains(&24);
            ("stateMines", state, when(is_safe, 0.99 * 300.0 / 210.0))
        }
        "wheel" => {
            let result = floats.pick(20);
            let state = json!({"result": result, "segments": 20, "risk": "high"});
            ("stateWheel", state, when(result == 19, 19.8))
        }
        "diamonds" => {
            let gems = ["green", "purple", "yellow", "red", "cyan", "orange", "blue"];
            let hand: Vec<_> = floats.picks(7, 5).into_iter().map(|gem| gems[gem]).collect();
            let pays = match shape(&hand)[..] {
                [5] => 50.0,
                [1, 4] => 5.0,
                [2, 3] => 4.0,
                [.., 3] => 3.0,
                [.., 2, 2] => 2.0,
                [.., 2] => 0.1,
                _ => 0.0,
            };
            ("stateDiamonds", json!({"hand": hand}), pays)
        }
        "Video Poker" => {
            let c = floats.draw(52, 10);
            let kept = [c[5], c[1], c[2], c[6], c[4]];
            let state = json!({"initialHand": c[..5], "_remaining": c[5..], "playerHand": kept});
            ("stateVideoPoker", state, poker_prize(kept))
        }
        _ => {
            let (key, state) = play_unpaid(game, floats);
            (key, state, 0.0)
        }
    }
}

/// How many there are of each kind, the fewest first.
fn shape<T: Ord + Clone>(things: &[T]) -> Vec<usize> {
    let mut things = things.to_vec();
    things.sort();
    let mut counts: Vec<usize> = things.chunk_by(|a, b| a == b).map(<[T]>::len).collect();
    counts.sort_unstable();
    counts
}

fn poker_prize(hand: [usize; 5]) -> f64 {
    let mut ranks = hand.map(|card| card / 4);
    ranks.sort_unstable();
    let is_flush = shape(&hand.map(|card| card % 4)) == [5];
    let is_straight = ranks[4] - ranks[0] == 4 || ranks == [0, 1, 2, 3, 12];
    match shape(&ranks)[..] {
        [1, 4] => 22.0,
        [2, 3] => 9.0,
        [.., 3] => 3.0,
        [.., 2, 2] => 2.0,
        [.., 2] => f64::from(ranks.windows(2).any(|pair| pair[0] == pair[1] && pair[0] >= 9)),
        _ if is_flush && ranks[0] == 8 => 800.0,
        _ if is_flush && is_straight => 60.0,
        _ if is_flush => 6.0,
        _ if is_straight => 4.0,
        _ => 0.0,
    }
}

/// These records leave out the player's choices, so nothing says what they should pay.
fn play_unpaid(game: &str, floats: &mut Floats) -> (&'static str, Value) {
    match game {
        "blackjack" => {
            let c = floats.picks(52, 7);
            let player = match c[0] % 2 {
                0 => json!([{"cards": [c[0], c[1], c[4], c[5]]}]),
                _ => json!([{"cards": [c[0], c[4]]}, {"cards": [c[1], c[5]]}]),
            };
            let dealer = json!([{"cards": [c[2], c[3], c[6]]}]);
            ("stateBlackjack", json!({"_hole": c[3], "player": player, "dealer": dealer}))
        }
        "hilo" => {
            let rounds: Vec<_> = floats.picks(52, 9).iter().map(|c| json!({"card": c})).collect();
            ("stateHilo", json!({"startCard": 48, "rounds": rounds}))
        }
        "Dragon Tower" => {
            let all: Vec<_> = (0..9).map(|_| floats.draw(4, 3)).collect();
            let state = json!({"difficulty": "easy", "_rounds": all, "playedRounds": all[..2]});
            ("stateDragonTower", state)
        }
        _ => {
            let mut spin = || json!({"offsets": ([30, 30, 30, 30, 41].map(|n| floats.pick(n)))});
            ("stateSlots", json!({"rounds": [spin(), spin()]}))
        }
    }
}
