//! A result of each game from other verifiers: lucasholder/fair for the seeds in words, and the
//! verifiers of provably-fair-betting/verifierform-stake and its predecessors for the others.

use hakem_fair::chain::{ChainGame, ChainRequest};
use hakem_fair::{Game, Play, Setting, Settings, Verification, okey_deck};

use crate::operator::{CLIENT_SEED, Floats, SERVER_SEED};

type Bet = [&'static str; 3];

const IN_WORDS: Bet = ["server seed", "client seed", "1"];

fn verify(game: Game, [server, client, nonce]: Bet, settings: &[(Setting, &str)]) -> Verification {
    let mut play = Play::new(game, server, client);
    play.settings =
        settings.iter().fold(Settings::default(), |all, &(s, value)| all.with(s, value));
    play.verify(nonce, None).unwrap()
}

#[track_caller]
fn assert_begins(game: Game, bet: Bet, result: &str) {
    let computed = verify(game, bet, &[]).result + " ";
    assert!(computed.starts_with(&format!("{result} ")), "{game}: {computed}");
}

#[test]
fn the_main_games() {
    assert_begins(Game::Dice, IN_WORDS, "74.67");
    assert_begins(Game::Limbo, IN_WORDS, "1.32");
    assert_begins(Game::Roulette, IN_WORDS, "27");
    assert_begins(Game::Keno, IN_WORDS, "30 26 10 37 22 35 25 24 39 4");
    assert_begins(Game::Mines, IN_WORDS, "18");
    let plinko = verify(Game::Plinko, IN_WORDS, &[(Setting::Rows, "8"), (Setting::Risk, "hard")]);
    assert_eq!((plinko.result.matches('R').count(), plinko.payout), (7, Some(4.0)));
}

#[test]
fn cards_and_gems() {
    assert_begins(Game::Hilo, IN_WORDS, "JS 10H 5H KC 9H KH 10S 10H AD 3S");
    assert_begins(Game::Blackjack, IN_WORDS, "JS 10H 5H KC");
    assert_begins(Game::Baccarat, ["some server seed", "some client seed", "2"], "QH QC 4H 3H 10C");
    let poker =
        ["ae5baafb37cfd372fcf07cc85d3b924af4ad1691dd451529b13bf8f272926525", "7pwXtJ6R", "1"];
    assert_begins(Game::VideoPoker, poker, "JD JS KC JC 2H 10C 8H 9H 9S 5C");
    assert_begins(Game::Diamonds, IN_WORDS, "orange cyan purple blue red");
    assert_begins(
        Game::DiamondPoker,
        IN_WORDS,
        "orange cyan purple blue red blue cyan cyan blue green",
    );
}

#[test]
fn the_other_games() {
    let wheel = verify(Game::Wheel, IN_WORDS, &[(Setting::Segments, "10"), (Setting::Risk, "low")]);
    assert_eq!((wheel.result.as_str(), wheel.payout), ("7", Some(1.2)));
    let slots = verify(Game::Slots, IN_WORDS, &[(Setting::Count, "2")]);
    assert_eq!(slots.result, "22 19 7 27 23, 26 20 19 28 5");

    let tower = ["f0344667883e7628a041d8e500e6d203", "2a73709723181740d73e64233275c29c", "0"];
    assert_begins(Game::DragonTower, tower, "1 2 0, 0 1 2, 1 0 2, 3 2 0,");
    let moles = [
        "735249f062ac025044a8523aa92e034803f02d6b75129abc97e8b1be19aab9b4",
        "ec75fca98de6f2d9",
        "0",
    ];
    assert_eq!(
        verify(Game::Moles, moles, &[(Setting::Moles, "1")]).result,
        "1, 5, 6, 2, 1, 2, 0, 3"
    );
    let flip = ["8b9c7cf18c001dfb7ea6f6fe52f3df95", "247e90a65d07b3c4d629ada402918f03", "0"];
    assert_begins(Game::Flip, flip, "HHHHTHHHHTHHTTHHTHHT");
    let snakes = ["6f2359d994c63b1e32f357379aa2e372", "a8530c7a3bb928ac086d7ade9b07de9b", "0"];
    assert_begins(Game::Snakes, snakes, "9 6 9 4 8");

    let pump = ["d027ce5077bd62a2072de5521fcad8b7", "b39cea8e183258455750e51667d3aec0", "0"];
    let chicken = ["b8f031e0928677105e302f4979d58911", "beb2f0d281049dd680fa1577861655cb", "0"];
    for (game, bet, payout) in [(Game::Pump, pump, 1.53), (Game::Chicken, chicken, 2.45)] {
        assert_eq!(serde_json::json!(verify(game, bet, &[]))["best_payout"], payout);
    }
}

#[test]
fn crash_and_slide() {
    let hash = "b4e7b335045da0a2666145980d03ed440a2e150e5369c72c7e6e24aeeb95f791";
    let crash = ChainRequest::new(ChainGame::Crash, hash).verify(1).unwrap();
    assert_eq!((crash.round.raw, crash.round.multiplier), (2.5682504010713783, 2.56));

    let mut slide = ChainRequest::new(ChainGame::Slide, hash);
    slide.salt = crash.salt;
    assert_eq!(slide.verify(1).unwrap().round.raw, 2.542308477828233);
}

#[test]
fn the_okey_deck_that_is_dealt_is_the_one_that_is_verified() {
    let deck = okey_deck(SERVER_SEED, CLIENT_SEED, 1).map(usize::from);
    assert_eq!(deck.to_vec(), Floats::of(1).draw(24, 24));
    let names = deck.map(|card| format!("{}{}", ["b", "y", "r"][card / 8], card % 8 + 1));
    assert_begins(Game::Okey, [SERVER_SEED, CLIENT_SEED, "1"], &names.join(" "));
}
