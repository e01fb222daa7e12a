//! The public items of version 0.1.0. Nothing here runs: the test is that it compiles.
//!
//! An error here means that a program written for that version would break, so mend the crate and
//! leave this file as it is. New items need no entry.
#![allow(dead_code, clippy::needless_lifetimes, clippy::type_complexity)]

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Sub};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use hakem_grade::{Label, Stamp, Thresholds};
use hakem_okey::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {{
        fn check<T: $($traits)+>() {}
        check::<$type>();
    }};
}

/// The traits that a type loses silently when a private field changes.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

fn any<T>() -> T {
    unreachable!()
}

fn advice() {
    let _: bool = any::<Advice>().exact;
    let _: Method = any::<Advice>().method;
    let _: usize = any::<Advice>().draw;
    let _: usize = any::<Advice>().deck;
    let _: u32 = any::<Advice>().ceiling;
    let _: usize = any::<Advice>().free_discards;
    let _: String = any::<Advice>().secured;
    let _: String = any::<Advice>().reachable;
    let _: Vec<RankedMove> = any::<Advice>().moves;
    implements!(Advice: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn advice_error() {
    let _ =
        [AdviceError::Cancelled, AdviceError::OtherRules, AdviceError::Book(any::<BookError>())];
    implements!(AdviceError: Clone + Eq + std::error::Error + From<BookError> + Auto);
}

fn adviser() {
    let _: fn(Rules) -> Adviser = Adviser::new;
    let _: fn(Rules, Book) -> Result<Adviser, BookError> = Adviser::with_book;
    let _: fn(&Adviser) -> &Rules = Adviser::rules;
    let _: fn(&Adviser) -> bool = Adviser::has_book;
    let _: fn(&Adviser, &Position, Detail, &Cancel) -> Result<Advice, AdviceError> =
        Adviser::advise;
    let _: fn(&Adviser, &Position, Detail, &Cancel) -> Result<(), AdviceError> = Adviser::prepare;
    implements!(Adviser: Auto);
}

fn book() {
    let _: fn(&Book) -> &Rules = Book::rules;
    implements!(Book: Auto);
    fn book_open(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Book, BookError> {
        Book::open(bytes)
    }
}

fn book_error() {
    let _ = [
        BookError::NotABook,
        BookError::Version(any::<u32>()),
        BookError::Damaged(any::<&'static str>()),
        BookError::Foreign(any::<String>()),
    ];
    implements!(BookError: Clone + Eq + std::error::Error + Auto);
    implements!(AdviceError: From<BookError>);
}

fn book_maker() {
    let _: fn(&Rules) -> BookMaker = BookMaker::new;
    let _: fn(&BookMaker) -> u64 = BookMaker::memory;
    let _: fn(&BookMaker) -> u64 = BookMaker::work;
    let _: fn(&BookMaker, &(dyn Fn(u64) + Sync)) -> (Outlook, Vec<u8>) = BookMaker::solve;
    implements!(BookMaker: Auto);
}

fn calibration() {
    let _: usize = any::<Calibration>().games;
    let _: usize = any::<Calibration>().samples;
    let _: Vec<DeckCalibration> = any::<Calibration>().decks;
    implements!(Calibration: Clone + Debug + Serialize + Auto);
}

fn cancel() {
    let _: fn() -> Cancel = Cancel::new;
    let _: fn(&Cancel) = Cancel::cancel;
    let _: fn(&Cancel) -> bool = Cancel::is_cancelled;
    implements!(Cancel: Clone + Debug + Default + Auto);
}

fn card() {
    let _: fn(Colour, u8) -> Option<Card> = Card::new;
    let _: fn(Card) -> Colour = Card::colour;
    let _: fn(Card) -> u8 = Card::number;
    implements!(Card: Copy + Ord + Hash + TS + Display + Debug + Serialize + DeserializeOwned);
    implements!(Card: FromStr<Err = CardError> + Auto);
    implements!(CardSet: From<Card> + FromIterator<Card>);
    fn card_all() -> impl Iterator<Item = Card> {
        Card::all()
    }
}

fn card_error() {
    let _ = [CardError::Unknown(any::<String>()), CardError::Repeated(any::<Card>())];
    implements!(CardError: Clone + Eq + std::error::Error + Auto);
    implements!(RecordFault: From<CardError>);
}

fn card_set() {
    let _: CardSet = CardSet::EMPTY;
    let _: CardSet = CardSet::ALL;
    let _: fn(CardSet) -> usize = CardSet::len;
    let _: fn(CardSet) -> bool = CardSet::is_empty;
    implements!(CardSet: Copy + Default + Eq + Hash + TS + From<Card> + FromIterator<Card>);
    implements!(CardSet: BitOr<Card, Output = CardSet> + BitOr<CardSet, Output = CardSet>);
    implements!(CardSet: BitAnd<Card, Output = CardSet> + BitAnd<CardSet, Output = CardSet>);
    implements!(CardSet: Sub<Card, Output = CardSet> + Sub<CardSet, Output = CardSet> + Display);
    implements!(CardSet: Debug + Serialize + FromStr<Err = CardError> + Auto);
    fn card_set_contains(this: CardSet, cards: impl Into<CardSet>) -> bool {
        CardSet::contains(this, cards)
    }
    fn card_set_iter(this: CardSet) -> impl Iterator<Item = Card> + Clone {
        CardSet::iter(this)
    }
}

fn chances() {
    let _: fn(&Chances, &str) -> Option<f64> = Chances::of;
    implements!(Chances: Clone + Debug + PartialEq + TS + Serialize + Auto);
    fn chances_iter(this: &Chances) -> impl Iterator<Item = (&str, f64)> {
        Chances::iter(this)
    }
}

fn chest() {
    let _: String = any::<Chest>().name;
    let _: u32 = any::<Chest>().from;
    let _: f64 = any::<Chest>().reward;
    implements!(Chest: Clone + Debug + PartialEq + Serialize + DeserializeOwned + TS + Auto);
}

fn colour() {
    let (Colour::Blue | Colour::Yellow | Colour::Red) = any::<Colour>();
    let _: [Colour; 3] = Colour::ALL;
    implements!(Colour: Copy + Debug + Ord + Hash + Auto);
}

fn combination() {
    let _: fn(CardSet) -> Option<Combination> = Combination::new;
    let _: fn(Combination) -> CardSet = Combination::cards;
    implements!(Combination: Copy + Debug + Eq + Hash + Auto);
}

fn comparison() {
    let _: [Engine; 2] = any::<Comparison>().engines;
    let _: Difference = any::<Comparison>().reward;
    let _: Difference = any::<Comparison>().points;
    implements!(Comparison: Clone + Debug + Serialize + Auto);
}

fn deck() {
    let _: fn(&str) -> Result<Vec<Deck>, DeckError> = Deck::parse_list;
    let _: fn(&Deck) -> &[Card] = Deck::cards;
    implements!(Deck: Clone + Debug + Eq + Auto);
    fn deck_shuffled(seed: u64) -> impl Iterator<Item = Deck> {
        Deck::shuffled(seed)
    }
}

fn deck_calibration() {
    let _: usize = any::<DeckCalibration>().deck;
    let _: usize = any::<DeckCalibration>().positions;
    let _: f64 = any::<DeckCalibration>().shift;
    let _: f64 = any::<DeckCalibration>().shift_in_use;
    let _: Chances = any::<DeckCalibration>().raw;
    let _: Chances = any::<DeckCalibration>().predicted;
    let _: Chances = any::<DeckCalibration>().exact;
    let _: Chances = any::<DeckCalibration>().actual;
    implements!(DeckCalibration: Clone + Debug + Serialize + Auto);
}

fn deck_error() {
    let _ = [
        DeckError::Card(any::<usize>(), any::<CardError>()),
        DeckError::Missing(any::<usize>(), any::<CardSet>()),
        DeckError::Empty,
    ];
    implements!(DeckError: Clone + Eq + std::error::Error + Auto);
}

fn detail() {
    let (Detail::Ranking | Detail::Full) = any::<Detail>();
    implements!(Detail: Copy + Debug + Ord + Auto);
}

fn difference() {
    let _: Estimate = any::<Difference>().estimate;
    let _: Option<f64> = any::<Difference>().p_value;
    implements!(Difference: Copy + Debug + PartialEq + Serialize + Auto);
}

fn engine() {
    let _ = [
        Engine::Exact,
        Engine::MonteCarlo,
        Engine::MonteCarloPoints,
        Engine::Greedy,
        Engine::Hindsight,
    ];
    implements!(Engine: Copy + Debug + Ord + Serialize + Display + FromStr<Err = UnknownEngine>);
    implements!(Engine: Auto);
    implements!(&str: From<Engine>);
    fn engine_all() -> impl Iterator<Item = Engine> {
        Engine::all()
    }
}

fn engine_results() {
    let _: Vec<u32> = any::<EngineResults>().scores;
    let _: Estimate = any::<EngineResults>().points;
    let _: Estimate = any::<EngineResults>().reward;
    let _: BTreeMap<String, Estimate> = any::<EngineResults>().chests;
    let _: Option<Estimate> = any::<EngineResults>().regret;
    let _: MoveTimes = any::<EngineResults>().move_ms;
    implements!(EngineResults: Clone + Debug + Serialize + Auto);
}

fn estimate() {
    let _: f64 = any::<Estimate>().mean;
    let _: Option<[f64; 2]> = any::<Estimate>().interval;
    implements!(Estimate: Copy + Debug + PartialEq + Serialize + Auto);
}

fn game() {
    let _: fn(Rules) -> Game = Game::new;
    let _: fn(Rules, CardSet, u32) -> Result<Game, PositionError> = Game::joined;
    let _: fn(&mut Game, Step) -> Result<(), PositionError> = Game::push;
    let _: fn(&Game) -> &Rules = Game::rules;
    let _: fn(&Game) -> &[Step] = Game::steps;
    let _: fn(&Game) -> Position = Game::start;
    let _: fn(&Game) -> Position = Game::position;
    let _: fn(&Game) -> Status = Game::status;
    implements!(Game: Clone + Debug + PartialEq + Display + Auto);
}

fn method() {
    if let Method::MonteCarlo { samples, .. } = any() {
        let _: usize = samples;
    }
    if let Method::MonteCarlo { shift, .. } = any() {
        let _: f64 = shift;
    }
    if let Method::MonteCarlo { borrowed_shift, .. } = any() {
        let _: bool = borrowed_shift;
    }
    let _ = [Method::Rules, Method::Book, Method::Live];
    implements!(Method: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn monte_carlo() {
    let _: usize = MonteCarlo::DEFAULT_SAMPLES;
    let _: fn(Rules, usize) -> MonteCarlo = MonteCarlo::new;
    let _: fn(&MonteCarlo, &Position) -> Result<Advice, AdviceError> = MonteCarlo::advise;
    implements!(MonteCarlo: Auto);
}

fn move_type() {
    let (Move::Play(..) | Move::Discard(..)) = any::<Move>();
    let _ = [Move::Play(any::<Combination>()), Move::Discard(any::<Card>())];
    let _: fn(Move) -> CardSet = Move::cards;
    implements!(Move: Copy + Debug + Eq + Hash + Serialize + Display + TS + Auto);
}

fn move_times() {
    let _: f64 = any::<MoveTimes>().median;
    let _: f64 = any::<MoveTimes>().p99;
    let _: f64 = any::<MoveTimes>().max;
    implements!(MoveTimes: Copy + Debug + PartialEq + Serialize + Auto);
}

fn outlook() {
    let _: f64 = any::<Outlook>().utility;
    let _: Option<f64> = any::<Outlook>().points;
    let _: Option<Chances> = any::<Outlook>().chances;
    implements!(Outlook: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn position() {
    let _: Position = Position::START;
    let _: fn(&Rules, CardSet, CardSet, u32) -> Result<Position, PositionError> = Position::new;
    let _: fn(&Position) -> CardSet = Position::hand;
    let _: fn(&Position) -> CardSet = Position::gone;
    let _: fn(&Position) -> CardSet = Position::deck;
    let _: fn(&Position) -> u32 = Position::score;
    let _: fn(&Position) -> usize = Position::to_draw;
    let _: fn(&Position, &Rules) -> u32 = Position::ceiling;
    let _: fn(&Position) -> usize = Position::free_discards;
    let _: fn(&Position) -> bool = Position::is_over;
    let _: fn(&Position, Card) -> Result<Position, PositionError> = Position::draw;
    let _: fn(&Position, &Rules, Move) -> Result<Position, PositionError> = Position::make;
    implements!(Position: Copy + Debug + Eq + Hash + Serialize + TS + Auto);
    fn position_moves(this: &Position) -> impl Iterator<Item = Move> + use<> {
        Position::moves(this)
    }
}

fn position_error() {
    let _ = [
        PositionError::TooManyCards(any::<usize>()),
        PositionError::HeldAndGone(any::<Card>()),
        PositionError::ImpossibleScore {
            score: any::<u32>(),
            below: any::<u32>(),
            above: any::<Option<u32>>(),
        },
        PositionError::AlreadyDrawn(any::<Card>()),
        PositionError::NotHeld(any::<Card>()),
        PositionError::GameOver,
    ];
    implements!(PositionError: Clone + Eq + std::error::Error + Auto);
    implements!(RecordFault: From<PositionError>);
}

fn ranked_move() {
    let _: Move = any::<RankedMove>().action;
    let _: u32 = any::<RankedMove>().gain;
    let _: Outlook = any::<RankedMove>().outlook;
    let _: bool = any::<RankedMove>().more_points;
    let _: Option<f64> = any::<RankedMove>().raw_points;
    let _: Option<Chances> = any::<RankedMove>().raw_chances;
    implements!(RankedMove: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn record() {
    let _: fn(&Record) -> Option<&str> = Record::rules_name;
    let _: fn(&Record, Rules) -> Result<Game, RecordError> = Record::replay;
    implements!(Record: Clone + Debug + Default + FromStr<Err = RecordError> + Auto);
}

fn record_error() {
    let _: usize = any::<RecordError>().line;
    let _: RecordFault = any::<RecordError>().fault;
    implements!(RecordError: Clone + Eq + std::error::Error + Auto);
}

fn record_fault() {
    let _ = [
        RecordFault::UnknownEvent(any::<String>()),
        RecordFault::Malformed(any::<&'static str>()),
        RecordFault::Misplaced(any::<&'static str>()),
        RecordFault::Version(any::<String>()),
        RecordFault::NotACombination(any::<CardSet>()),
        RecordFault::Empty,
        RecordFault::Card(any::<CardError>()),
        RecordFault::Illegal(any::<PositionError>()),
    ];
    implements!(RecordFault: Clone + Eq + std::error::Error + From<CardError>);
    implements!(RecordFault: From<PositionError> + Auto);
}

fn review_type() {
    let _: Status = any::<Review>().status;
    let _: u32 = any::<Review>().score;
    let _: Option<String> = any::<Review>().chest;
    let _: Option<f64> = any::<Review>().reward;
    let _: f64 = any::<Review>().value;
    let _: f64 = any::<Review>().start;
    let _: Option<Chances> = any::<Review>().start_chances;
    let _: f64 = any::<Review>().luck;
    let _: f64 = any::<Review>().regret;
    let _: f64 = any::<Review>().finish_regret;
    let _: f64 = any::<Review>().ungraded;
    let _: f64 = any::<Review>().points_lost;
    let _: Option<f64> = any::<Review>().accuracy;
    let _: u32 = any::<Review>().hindsight;
    let _: Vec<ReviewedMove> = any::<Review>().moves;
    let _: Vec<usize> = any::<Review>().costliest;
    let _: Thresholds = any::<Review>().thresholds;
    let _: Stamp = any::<Review>().stamp;
    let _: fn(&Rules) -> Thresholds = Review::default_thresholds;
    implements!(Review: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn reviewed_move() {
    let _: Move = any::<ReviewedMove>().action;
    let _: Position = any::<ReviewedMove>().position;
    let _: bool = any::<ReviewedMove>().before_drawing;
    let _: Stakes = any::<ReviewedMove>().stakes;
    let _: Option<Move> = any::<ReviewedMove>().best;
    let _: Option<f64> = any::<ReviewedMove>().before;
    let _: Option<f64> = any::<ReviewedMove>().after;
    let _: Option<f64> = any::<ReviewedMove>().luck;
    let _: Option<f64> = any::<ReviewedMove>().regret;
    let _: Option<f64> = any::<ReviewedMove>().points_lost;
    let _: Option<Label> = any::<ReviewedMove>().label;
    let _: Option<f64> = any::<ReviewedMove>().accuracy;
    implements!(ReviewedMove: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn rules() {
    let _: fn(&str, &str) -> Result<Rules, RulesError> = Rules::from_toml;
    let _: fn(&Rules) -> String = Rules::to_toml;
    let _: fn() -> Rules = Rules::official;
    let _: fn() -> Vec<Rules> = Rules::presets;
    let _: fn(&str) -> Option<Rules> = Rules::preset;
    let _: fn(&Rules) -> &str = Rules::name;
    let _: fn(&Rules) -> &ScoreTables = Rules::tables;
    let _: fn(&Rules) -> &[Chest] = Rules::chests;
    let _: fn(&Rules, u32) -> &Chest = Rules::chest;
    let _: fn(&Rules, Move) -> u32 = Rules::points;
    let _: fn(&Rules) -> String = Rules::fingerprint;
    implements!(Rules: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn rules_error() {
    implements!(RulesError: Clone + Eq + std::error::Error + Auto);
}

fn score_tables() {
    let _: Vec<u32> = any::<ScoreTables>().set;
    let _: Vec<u32> = any::<ScoreTables>().one_colour_run;
    let _: Vec<u32> = any::<ScoreTables>().mixed_run;
    implements!(ScoreTables: Clone + Debug + Eq + Serialize + DeserializeOwned + TS + Auto);
}

fn self_play() {
    let _: String = any::<SelfPlay>().rules;
    let _: usize = any::<SelfPlay>().games;
    let _: usize = any::<SelfPlay>().samples;
    let _: BTreeMap<Engine, EngineResults> = any::<SelfPlay>().engines;
    let _: Vec<Comparison> = any::<SelfPlay>().comparisons;
    implements!(SelfPlay: Clone + Debug + Serialize + Auto);
}

fn stakes() {
    let _ = [Stakes::Open, Stakes::Decided, Stakes::Forced, Stakes::Ungraded];
    implements!(Stakes: Copy + Debug + Eq + Serialize + TS + Auto);
}

fn status() {
    let (Status::InProgress | Status::Finished | Status::Abandoned) = any::<Status>();
    implements!(Status: Copy + Debug + Eq + Serialize + TS + Auto);
}

fn step() {
    let (Step::Draw(..) | Step::Move(..) | Step::Finish | Step::Abandon) = any::<Step>();
    let _ = [Step::Draw(any::<Card>()), Step::Move(any::<Move>())];
    implements!(Step: Copy + Debug + Eq + Auto);
}

fn unknown_engine() {
    implements!(UnknownEngine: Clone + Eq + std::error::Error + Auto);
}

fn free_items() {
    let _: fn(&str) -> Result<Vec<Card>, CardError> = parse_cards;
    let _: fn(&Adviser, &Game, &Thresholds, &Cancel) -> Result<Review, AdviceError> = review;
    fn calibrate_function(
        adviser: &Adviser,
        decks: &[Deck],
        on_game: impl FnMut(),
    ) -> Result<Calibration, AdviceError> {
        calibrate(adviser, decks, on_game)
    }
    fn selfplay_function(
        adviser: &Adviser,
        engines: &[Engine],
        decks: &[Deck],
        samples: usize,
        on_deck: impl FnMut(),
    ) -> Result<SelfPlay, AdviceError> {
        selfplay(adviser, engines, decks, samples, on_deck)
    }
}
