//! The games. Each is a module that implements [`Rules`].

pub(crate) mod cards;
pub(crate) mod curve;
mod darts;
pub(crate) mod diamonds;
pub(crate) mod dice;
mod drill;
mod flip;
pub(crate) mod keno;
pub(crate) mod limbo;
pub(crate) mod mines;
mod okey;
mod outcome;
pub(crate) mod plinko;
mod prizes;
mod pump;
pub(crate) mod roulette;
mod rules;
pub(crate) mod samurai;
pub(crate) mod slots;
mod snakes;
mod tables;
pub(crate) mod tower;
pub(crate) mod wheel;

use std::str::FromStr;

use hakem_text::excerpt;

pub use darts::Dartboard;
pub use okey::okey_deck;
pub use outcome::Outcome;
pub(crate) use outcome::{spaced, spaced_groups};
pub use roulette::WinningBet;
pub(crate) use rules::{Definition, Due, Finder, Measure, Rules, Shape, Spread};
pub use rules::{Figure, Subject, Unconfirmed};
pub use samurai::{SamuraiSpin, SpinKind};

use crate::error::Error;
use crate::name::{letters, named_enum};

named_enum! {
    pub enum Game {
        Dice = "dice",
        Limbo = "limbo",
        Plinko = "plinko",
        Roulette = "roulette",
        Keno = "keno",
        Mines = "mines",
        Wheel = "wheel",
        Diamonds = "diamonds",
        DiamondPoker = "diamond-poker",
        Blackjack = "blackjack",
        Baccarat = "baccarat",
        Hilo = "hilo",
        VideoPoker = "video-poker",
        DragonTower = "dragon-tower",
        Moles = "moles",
        Pump = "pump",
        Chicken = "chicken",
        Flip = "flip",
        RockPaperScissors = "rock-paper-scissors",
        Snakes = "snakes",
        Slots = "slots",
        Okey = "okey",
        Bars = "bars",
        Cases = "cases",
        Darts = "darts",
        Drill = "drill",
        Tarot = "tarot",
        Packs = "packs",
        BlueSamurai = "blue-samurai",
        Aviator = "aviator",
        Crash = "crash",
        Slide = "slide",
    }
}

impl Game {
    pub(crate) fn definition(self) -> &'static Definition {
        match self {
            Self::Dice => &dice::DICE,
            Self::Limbo | Self::Aviator | Self::Crash | Self::Slide => &limbo::LIMBO,
            Self::Plinko => &plinko::PLINKO,
            Self::Roulette => &roulette::ROULETTE,
            Self::Keno => &keno::KENO,
            Self::Mines => &mines::MINES,
            Self::Wheel => &wheel::WHEEL,
            Self::Diamonds => &diamonds::DIAMONDS,
            Self::DiamondPoker => &diamonds::DIAMOND_POKER,
            Self::Blackjack | Self::Hilo => &cards::ENDLESS_SHOE,
            Self::Baccarat => &cards::BACCARAT,
            Self::VideoPoker => &cards::VIDEO_POKER,
            Self::DragonTower => &tower::DRAGON_TOWER,
            Self::Moles => &tower::MOLES,
            Self::Pump => &pump::PUMP,
            Self::Chicken => &pump::CHICKEN,
            Self::Flip => &flip::FLIP,
            Self::RockPaperScissors => &flip::ROCK_PAPER_SCISSORS,
            Self::Snakes => &snakes::SNAKES,
            Self::Slots => &slots::SLOTS,
            Self::Okey => &okey::OKEY,
            Self::Bars => &prizes::BARS,
            Self::Cases => &prizes::CASES,
            Self::Darts => &darts::DARTS,
            Self::Drill => &drill::DRILL,
            Self::Tarot => &prizes::TAROT,
            Self::Packs => &prizes::PACKS,
            Self::BlueSamurai => &samurai::BLUE_SAMURAI,
        }
    }

    pub(crate) fn not_a_result(self, text: &str) -> Error {
        Error::Result { text: excerpt(text), example: self.definition().example }
    }
}

/// Reads a name as archives spell it: `video-poker`, `Video Poker` or `videoPoker`.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names = Self::ALL.iter().map(|&game| (game.name(), game));
        let initial = letters(text).next();
        let is_named =
            |name: &str| name.bytes().next() == initial && letters(name).eq(letters(text));
        let found = names.chain(OTHER_NAMES).find(|(name, _)| is_named(name));
        found.map(|(_, game)| game).ok_or_else(|| Error::UnknownGame { text: excerpt(text) })
    }
}

const OTHER_NAMES: [(&str, Game); 10] = [
    ("classic-dice", Game::Dice),
    ("zar", Game::Dice),
    ("castle-roulette", Game::Roulette),
    ("rulet", Game::Roulette),
    ("tower", Game::DragonTower),
    ("primedice", Game::Dice),
    ("scarab-spin", Game::Slots),
    ("tome-of-life", Game::Slots),
    ("slots-tome-of-life", Game::Slots),
    ("slots-samurai", Game::BlueSamurai),
];
