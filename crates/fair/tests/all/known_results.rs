//! A result of each game from other verifiers: lucasholder/fair for the seeds in words, and the
//! verifiers of provably-fair-betting/verifierform-stake and its predecessors for the others.

use hakem_fair::chain::{ChainGame, ChainRequest};
use hakem_fair::{Game, Play, Setting, Settings, Verification, ZooRequest, okey_deck};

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
fn the_newer_games() {
    let bars = ["fdf5ba1da695bc3ac930aebc9f48d492", "decd704b830421ecbdfcc7ca209ad42d", "9"];
    let five = verify(Game::Bars, bars, &[(Setting::Difficulty, "medium"), (Setting::Tiles, "5")]);
    assert!(five.result.starts_with("0.12 0.27 0.06 0.06 "), "{}", five.result);
    let case = ["e89f72064b8e4fbb5dd7f28da282e2a5", "15df5f1542e8e79ef16471326c26c471", "0"];
    assert_begins(Game::Cases, case, "2");
    let dart = ["e1865fe1e308c311d932bb00b2ff3e4b", "4543e84c4eb767373f78a35a6dee2787", "0"];
    assert_begins(Game::Darts, dart, "0.5");
    let drill = ["e9d7e56f67bf5ba273a85efea28ade0a", "af34766105e5036cdc101741e5172420", "0"];
    assert_begins(Game::Drill, drill, "2.94 1.77 6.1");
    let tarot = ["0f256f45dab125edf2c213798905c25a", "7a34199d71831c82045177b0fc47b8ea", "0"];
    assert_begins(Game::Tarot, tarot, "1.5 1 0.4");

    let mut pack = Play::new(Game::Packs, "323d470df849d31038224972f224893c", "");
    pack.client_seed = "5de0bfa2035f29d4d12042e5118cdb42".into();
    assert_eq!(pack.verify("0", Some("122 128 205 207 214")).unwrap().result_matches, Some(true));

    let hash = "8c6ccd93221a2e055e669f1950128dd92ff088683ecf116d7d8276820d45b052";
    let zoo = ZooRequest::new(hash, "1d947e6516c7f0fc10cd17931c69daa9").verify().unwrap();
    assert_eq!(zoo.animals.map(|animal| animal.name()), ["crocodile", "rhino", "penguin"]);
}

#[test]
fn blue_samurais_special_spins_take_twelve_floats() {
    let bet = ["4bbede70d653a4854d567da6bdd5cbb8", "65193b8bb617054979cf9b17454374c4", "1499"];
    let found = serde_json::json!(verify(Game::BlueSamurai, bet, &[]));
    let last = "samurai s6 s2 s3 s5 s2 s9 s4 s5 s5 s6 s1 wild s9 s6 s5 s7 wild";
    assert_eq!((&found["spin_count"], &found["spins"][3]["kind"]), (&16.into(), &"special".into()));
    assert_eq!(
        found["spins"][15]["symbols"],
        serde_json::json!(last.split(' ').collect::<Vec<_>>())
    );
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
