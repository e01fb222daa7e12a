//! The public items of version 0.1.0. Nothing here runs: the test is that it compiles.
//!
//! An error here means that a program written for that version would break, so mend the crate and
//! leave this file as it is. New items need no entry.
#![allow(dead_code, clippy::needless_lifetimes, clippy::type_complexity)]

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{Read, Write};
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::string::ToString;
use std::sync::Arc;

use hakem_fair::*;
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

fn block_working() {
    let _: String = any::<BlockWorking>().message;
    let _: String = any::<BlockWorking>().hmac;
    implements!(BlockWorking: Clone + Debug + Serialize + TS + Auto);
}

fn commitment() {
    let _: fn(&str) -> Commitment = Commitment::of;
    implements!(Commitment: Copy + Ord + Hash + TS + FromStr<Err = MalformedHash> + Display);
    implements!(Commitment: Debug + Serialize + Auto);
}

fn error() {
    let _ = [
        Error::UnknownGame { text: any::<String>() },
        Error::EmptySeed,
        Error::LongSeed { limit: any::<usize>() },
        Error::SeedIsHash,
        Error::SeedAndHashSwapped,
        Error::Nonce { text: any::<String>() },
        Error::Nonces { text: any::<String>() },
        Error::ManyBets { limit: any::<u64>() },
        Error::Number { text: any::<String>() },
        Error::AmbiguousNumber { text: any::<String>() },
        Error::Setting {
            setting: any::<Setting>(),
            text: any::<String>(),
            allowed: any::<String>(),
        },
        Error::MissingSetting { setting: any::<Setting>() },
        Error::Result { text: any::<String>(), example: any::<&'static str>() },
        Error::NoFigure { game: any::<Game>() },
        Error::Hash { text: any::<String>() },
        Error::Rounds { limit: any::<u32>() },
        Error::Date { text: any::<String>() },
    ];
    implements!(Error: Clone + PartialEq + Serialize + TS + std::error::Error + Auto);
}

fn explanation() {
    let _ = [Explanation::Spaces, Explanation::Formula];
    let _: &[Explanation] = Explanation::ALL;
    implements!(Explanation: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash);
    implements!(Explanation: Display + Auto);
    const fn explanation_name(this: Explanation) -> &'static str {
        Explanation::name(this)
    }
}

fn figure() {
    let _ = [
        Figure::Roll,
        Figure::Multiplier,
        Figure::Payout,
        Figure::Bucket,
        Figure::Pocket,
        Figure::Segment,
        Figure::Hits,
    ];
    let _: &[Figure] = Figure::ALL;
    implements!(Figure: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash + Display);
    implements!(Figure: Auto);
    const fn figure_name(this: Figure) -> &'static str {
        Figure::name(this)
    }
}

fn formula() {
    let _ = [Formula::Live, Formula::Published, Formula::Of2020];
    let _: &[Formula] = Formula::ALL;
    implements!(Formula: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash + Display);
    implements!(Formula: Auto);
    const fn formula_name(this: Formula) -> &'static str {
        Formula::name(this)
    }
}

fn game() {
    let _ = [
        Game::Dice,
        Game::Limbo,
        Game::Plinko,
        Game::Roulette,
        Game::Keno,
        Game::Mines,
        Game::Wheel,
        Game::Diamonds,
        Game::DiamondPoker,
        Game::Blackjack,
        Game::Baccarat,
        Game::Hilo,
        Game::VideoPoker,
        Game::DragonTower,
        Game::Moles,
        Game::Pump,
        Game::Chicken,
        Game::Flip,
        Game::RockPaperScissors,
        Game::Snakes,
        Game::Slots,
        Game::Okey,
    ];
    let _: &[Game] = Game::ALL;
    let _: fn(Game) -> GameForm = Game::form;
    implements!(Game: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash + Display);
    implements!(Game: FromStr<Err = Error> + Auto);
    const fn game_name(this: Game) -> &'static str {
        Game::name(this)
    }
}

fn game_form() {
    let _: Game = any::<GameForm>().game;
    let _: Vec<SettingForm> = any::<GameForm>().settings;
    let _: &'static str = any::<GameForm>().example;
    implements!(GameForm: Clone + Debug + Serialize + TS + Auto);
}

fn hash_check() {
    let _ = [HashCheck::NotGiven, HashCheck::NotChecked, HashCheck::Match, HashCheck::Mismatch];
    let _: &[HashCheck] = HashCheck::ALL;
    implements!(HashCheck: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash + Display);
    implements!(HashCheck: Auto);
    const fn hash_check_name(this: HashCheck) -> &'static str {
        HashCheck::name(this)
    }
}

fn limbo_value() {
    let _: Formula = any::<LimboValue>().formula;
    let _: &'static str = any::<LimboValue>().expression;
    let _: f64 = any::<LimboValue>().multiplier;
    let _: f64 = any::<LimboValue>().raw;
    implements!(LimboValue: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn malformed_hash() {
    let _: MalformedHash = any();
    implements!(MalformedHash: Copy + Eq + std::error::Error + Auto);
}

fn note() {
    let _ = [
        Note::ServerSeedSpaces,
        Note::ServerSeedTrimmed,
        Note::ClientSeedSpaces,
        Note::EmptyClientSeed,
        Note::Assumed { setting: any::<Setting>(), value: any::<&'static str>() },
        Note::Ignored { setting: any::<Setting>() },
        Note::Unconfirmed { rule: any::<Unconfirmed>() },
    ];
    implements!(Note: Clone + Debug + PartialEq + Serialize + TS + Display + Auto);
}

fn outcome() {
    if let Outcome::Dice { roll, .. } = any() {
        let _: f64 = roll;
    }
    if let Outcome::Limbo { formula, .. } = any() {
        let _: Formula = formula;
    }
    if let Outcome::Limbo { expression, .. } = any() {
        let _: &'static str = expression;
    }
    if let Outcome::Limbo { multiplier, .. } = any() {
        let _: f64 = multiplier;
    }
    if let Outcome::Limbo { raw, .. } = any() {
        let _: f64 = raw;
    }
    if let Outcome::Limbo { other_formulas, .. } = any() {
        let _: Vec<LimboValue> = other_formulas;
    }
    if let Outcome::Plinko { path, .. } = any() {
        let _: String = path;
    }
    if let Outcome::Plinko { bucket, .. } = any() {
        let _: u32 = bucket;
    }
    if let Outcome::Plinko { bucket_payouts, .. } = any() {
        let _: Vec<f64> = bucket_payouts;
    }
    if let Outcome::Roulette { pocket, .. } = any() {
        let _: u32 = pocket;
    }
    if let Outcome::Roulette { colour, .. } = any() {
        let _: &'static str = colour;
    }
    if let Outcome::Roulette { wins, .. } = any() {
        let _: Vec<WinningBet> = wins;
    }
    if let Outcome::Keno { numbers, .. } = any() {
        let _: Vec<u32> = numbers;
    }
    if let Outcome::Keno { selected, .. } = any() {
        let _: Vec<u32> = selected;
    }
    if let Outcome::Mines { mines, .. } = any() {
        let _: Vec<u32> = mines;
    }
    if let Outcome::Mines { selected, .. } = any() {
        let _: Vec<u32> = selected;
    }
    if let Outcome::Wheel { index, .. } = any() {
        let _: u32 = index;
    }
    if let Outcome::Gems { gems, .. } = any() {
        let _: Vec<&'static str> = gems;
    }
    if let Outcome::Cards { cards, .. } = any() {
        let _: Vec<u32> = cards;
    }
    if let Outcome::Cards { card_names, .. } = any() {
        let _: Vec<String> = card_names;
    }
    if let Outcome::Levels { levels, .. } = any() {
        let _: Vec<Vec<u32>> = levels;
    }
    if let Outcome::Levels { width, .. } = any() {
        let _: u32 = width;
    }
    if let Outcome::Steps { safe_steps, .. } = any() {
        let _: u32 = safe_steps;
    }
    if let Outcome::Steps { best_payout, .. } = any() {
        let _: f64 = best_payout;
    }
    if let Outcome::Flips { flips, .. } = any() {
        let _: String = flips;
    }
    if let Outcome::Throws { throws, .. } = any() {
        let _: Vec<&'static str> = throws;
    }
    if let Outcome::Totals { totals, .. } = any() {
        let _: Vec<u32> = totals;
    }
    if let Outcome::Spins { stops, .. } = any() {
        let _: Vec<Vec<u32>> = stops;
    }
    if let Outcome::Deck { deck, .. } = any() {
        let _: Vec<String> = deck;
    }
    implements!(Outcome: Clone + Debug + PartialEq + Serialize + TS + Display + Auto);
}

fn pick() {
    let _: u32 = any::<Pick>().choices;
    let _: f64 = any::<Pick>().unrounded;
    let _: u32 = any::<Pick>().value;
    implements!(Pick: Clone + Debug + Serialize + TS + Auto);
}

fn play() {
    let _: Game = any::<Play>().game;
    let _: String = any::<Play>().server_seed;
    let _: String = any::<Play>().client_seed;
    let _: String = any::<Play>().hash;
    let _: Settings = any::<Play>().settings;
    let _: fn(&Play, &str, Option<&str>) -> Result<Verification, Error> = Play::verify;
    implements!(Play: Clone + Debug + DeserializeOwned + TS + Auto);
    fn play_new(
        game: Game,
        server_seed: impl Into<String>,
        client_seed: impl Into<String>,
    ) -> Play {
        Play::new(game, server_seed, client_seed)
    }
}

fn reading() {
    let _: String = any::<Reading>().server_seed;
    let _: String = any::<Reading>().client_seed;
    let _: String = any::<Reading>().result;
    let _: Option<bool> = any::<Reading>().result_matches;
    implements!(Reading: Clone + Debug + Serialize + TS + Auto);
}

fn setting() {
    let _ = [
        Setting::Rows,
        Setting::Mines,
        Setting::Segments,
        Setting::Moles,
        Setting::Count,
        Setting::Formula,
        Setting::Difficulty,
        Setting::Risk,
        Setting::Selected,
        Setting::Condition,
        Setting::Target,
    ];
    let _: &[Setting] = Setting::ALL;
    implements!(Setting: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash + Display);
    implements!(Setting: Auto);
    const fn setting_name(this: Setting) -> &'static str {
        Setting::name(this)
    }
}

fn setting_form() {
    let _: Setting = any::<SettingForm>().setting;
    let _: Vec<String> = any::<SettingForm>().choices;
    let _: String = any::<SettingForm>().allowed;
    let _: Option<&'static str> = any::<SettingForm>().default;
    implements!(SettingForm: Clone + Debug + Serialize + TS + Auto);
}

fn settings() {
    implements!(Settings: Clone + Debug + Default + Eq + Serialize + DeserializeOwned + TS + Auto);
    fn settings_with(this: Settings, setting: Setting, value: impl Display) -> Settings {
        Settings::with(this, setting, value)
    }
    fn settings_iter(this: &Settings) -> impl Iterator<Item = (Setting, &str)> {
        Settings::iter(this)
    }
}

fn step() {
    let _: String = any::<Step>().bytes;
    let _: f64 = any::<Step>().float;
    let _: Option<Pick> = any::<Step>().pick;
    let _: Option<String> = any::<Step>().shown;
    implements!(Step: Clone + Debug + Serialize + TS + Auto);
}

fn subject() {
    let _ = [Subject::Result, Subject::FirstDrawn, Subject::AllDrawn];
    let _: &[Subject] = Subject::ALL;
    implements!(Subject: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash + Display);
    implements!(Subject: Auto);
    const fn subject_name(this: Subject) -> &'static str {
        Subject::name(this)
    }
}

fn unconfirmed() {
    let _ = [Unconfirmed::Tie, Unconfirmed::Table];
    let _: &[Unconfirmed] = Unconfirmed::ALL;
    implements!(Unconfirmed: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash);
    implements!(Unconfirmed: Display + Auto);
    const fn unconfirmed_name(this: Unconfirmed) -> &'static str {
        Unconfirmed::name(this)
    }
}

fn verification() {
    let _: Game = any::<Verification>().game;
    let _: u64 = any::<Verification>().nonce;
    let _: Settings = any::<Verification>().settings;
    let _: Outcome = any::<Verification>().outcome;
    let _: String = any::<Verification>().result;
    let _: Option<f64> = any::<Verification>().payout;
    let _: Commitment = any::<Verification>().server_seed_hash;
    let _: HashCheck = any::<Verification>().hash_check;
    let _: Option<bool> = any::<Verification>().result_matches;
    let _: Option<Explanation> = any::<Verification>().result_explained_by;
    let _: Vec<Reading> = any::<Verification>().other_readings;
    let _: Vec<Note> = any::<Verification>().notes;
    let _: Vec<BlockWorking> = any::<Verification>().blocks;
    let _: Vec<Step> = any::<Verification>().steps;
    let _: fn(&Verification) -> bool = Verification::is_mismatch;
    implements!(Verification: Clone + Debug + Serialize + TS + Auto);
}

fn winning_bet() {
    let _: String = any::<WinningBet>().bet;
    let _: f64 = any::<WinningBet>().payout;
    implements!(WinningBet: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn audit_audit() {
    let _: fn(audit::Keyring) -> audit::Audit = audit::Audit::new;
    let _: fn(&audit::Audit) -> usize = audit::Audit::bet_count;
    implements!(audit::Audit: Auto);
    fn audit_audit_select<'a>(
        this: &'a audit::Audit,
        filter: &'a audit::Filter,
    ) -> Result<audit::Selection<'a>, Error> {
        audit::Audit::select(this, filter)
    }
    fn audit_audit_read(this: &mut audit::Audit, file: &str, source: impl Read) {
        audit::Audit::read(this, file, source)
    }
    fn audit_audit_skip(this: &mut audit::Audit, file: &str, cause: impl ToString) {
        audit::Audit::skip(this, file, cause)
    }
}

fn audit_bet() {
    let _: Arc<str> = any::<audit::Bet>().game;
    let _: Option<u64> = any::<audit::Bet>().nonce;
    let _: audit::Status = any::<audit::Bet>().status;
    let _: Option<audit::Reason> = any::<audit::Bet>().reason;
    let _: Option<Box<str>> = any::<audit::Bet>().detail;
    let _: Option<Box<str>> = any::<audit::Bet>().recorded;
    let _: Option<Box<str>> = any::<audit::Bet>().recomputed;
    let _: Option<audit::PayoutCheck> = any::<audit::Bet>().payout;
    let _: Option<Box<str>> = any::<audit::Bet>().bet_number;
    let _: Option<audit::Time> = any::<audit::Bet>().time;
    let _: Option<Commitment> = any::<audit::Bet>().server_seed_hash;
    let _: Option<Arc<str>> = any::<audit::Bet>().client_seed;
    let _: Arc<str> = any::<audit::Bet>().file;
    let _: u32 = any::<audit::Bet>().record;
    let _: u32 = any::<audit::Bet>().duplicates;
    let _: bool = any::<audit::Bet>().copies_differ;
    implements!(audit::Bet: Clone + Debug + Serialize + TS + Auto);
}

fn audit_counts() {
    let _: u64 = any::<audit::Counts>().verified;
    let _: u64 = any::<audit::Counts>().mismatched;
    let _: u64 = any::<audit::Counts>().unchecked;
    let _: u64 = any::<audit::Counts>().payouts_unchecked;
    let _: fn(&audit::Counts) -> u64 = audit::Counts::bets;
    implements!(audit::Counts: Copy + Debug + Default + Eq + Serialize + TS + Auto);
}

fn audit_document() {
    let _: audit::Summary = any::<audit::Document<'static>>().summary;
    let _: &'static str = any::<audit::Document<'static>>().what_a_match_shows;
    let _: Vec<&'static audit::Bet> = any::<audit::Document<'static>>().mismatches;
    let _: Vec<&'static audit::Bet> = any::<audit::Document<'static>>().bets;
    implements!(audit::Document<'static>: Debug + Serialize + Auto);
}

fn audit_file_fault() {
    let _ = [
        audit::FileFault::Empty,
        audit::FileFault::Compressed,
        audit::FileFault::CutOff {
            line: any::<usize>(),
            column: any::<usize>(),
            records: any::<u32>(),
        },
        audit::FileFault::Syntax {
            line: any::<usize>(),
            column: any::<usize>(),
            cause: any::<String>(),
        },
        audit::FileFault::LargeRecord { record: any::<u32>(), megabytes: any::<usize>() },
        audit::FileFault::NotBets { first: any::<u32>(), count: any::<u32>() },
        audit::FileFault::ManyBets { limit: any::<usize>() },
        audit::FileFault::Unreadable { cause: any::<String>() },
    ];
    implements!(audit::FileFault: Clone + PartialEq + Serialize + TS + std::error::Error + Auto);
}

fn audit_file_problem() {
    let _: Arc<str> = any::<audit::FileProblem>().file;
    let _: audit::FileFault = any::<audit::FileProblem>().fault;
    implements!(audit::FileProblem: Clone + PartialEq + Serialize + TS + std::error::Error + Auto);
}

fn audit_filter() {
    let _: String = any::<audit::Filter>().game;
    let _: String = any::<audit::Filter>().since;
    let _: String = any::<audit::Filter>().until;
    let _: Option<audit::Status> = any::<audit::Filter>().status;
    let _: Option<audit::Reason> = any::<audit::Filter>().reason;
    let _: Option<audit::PayoutCheck> = any::<audit::Filter>().payout;
    implements!(audit::Filter: Clone + Debug + Default + DeserializeOwned + TS + Auto);
}

fn audit_game_counts() {
    let _: Arc<str> = any::<audit::GameCounts>().game;
    let _: audit::Counts = any::<audit::GameCounts>().counts;
    implements!(audit::GameCounts: Clone + Debug + Serialize + TS + Auto);
}

fn audit_gap() {
    let _: u64 = any::<audit::Gap>().first;
    let _: u64 = any::<audit::Gap>().last;
    implements!(audit::Gap: Copy + Debug + Eq + Serialize + TS + Auto);
}

fn audit_keyring() {
    let _: fn(&mut audit::Keyring, &str, &str) = audit::Keyring::add_seed;
    let _: fn(&mut audit::Keyring, &str, &str) = audit::Keyring::add_seeds;
    let _: fn(&mut audit::Keyring, &str, &str) = audit::Keyring::add_saved_hash;
    let _: fn(&mut audit::Keyring, &str, &str) = audit::Keyring::add_saved_hashes;
    implements!(audit::Keyring: Default + Auto);
}

fn audit_keyring_note() {
    let _: String = any::<audit::KeyringNote>().source;
    let _: Option<usize> = any::<audit::KeyringNote>().line;
    let _: audit::Remark = any::<audit::KeyringNote>().remark;
    implements!(audit::KeyringNote: Clone + Debug + PartialEq + Serialize + TS + Display + Auto);
}

fn audit_needed_seed() {
    let _: Commitment = any::<audit::NeededSeed>().server_seed_hash;
    let _: u64 = any::<audit::NeededSeed>().bets;
    let _: Option<Box<str>> = any::<audit::NeededSeed>().bet_number;
    let _: Option<audit::Time> = any::<audit::NeededSeed>().time;
    implements!(audit::NeededSeed: Clone + Debug + Serialize + TS + Auto);
}

fn audit_payout_check() {
    let _ = [
        audit::PayoutCheck::Verified,
        audit::PayoutCheck::Mismatched,
        audit::PayoutCheck::Tie,
        audit::PayoutCheck::UnconfirmedTable,
        audit::PayoutCheck::UnknownBet,
        audit::PayoutCheck::NotRecorded,
        audit::PayoutCheck::NotCovered,
    ];
    let _: &[audit::PayoutCheck] = audit::PayoutCheck::ALL;
    let _: fn(audit::PayoutCheck) -> &'static str = audit::PayoutCheck::explanation;
    let _: fn(audit::PayoutCheck) -> bool = audit::PayoutCheck::is_unchecked;
    implements!(audit::PayoutCheck: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash);
    implements!(audit::PayoutCheck: Display + Auto);
    const fn audit_payout_check_name(this: audit::PayoutCheck) -> &'static str {
        audit::PayoutCheck::name(this)
    }
}

fn audit_reason() {
    let _ = [
        audit::Reason::ResultDiffers,
        audit::Reason::PayoutDiffers,
        audit::Reason::SeedMissing,
        audit::Reason::NotProvablyFair,
        audit::Reason::ChainGame,
        audit::Reason::UnknownGame,
        audit::Reason::NoResult,
        audit::Reason::MalformedHash,
        audit::Reason::Unreadable,
        audit::Reason::UnconfirmedOrder,
        audit::Reason::ClientSeedAltered,
    ];
    let _: &[audit::Reason] = audit::Reason::ALL;
    let _: fn(audit::Reason) -> &'static str = audit::Reason::explanation;
    implements!(audit::Reason: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash);
    implements!(audit::Reason: Display + Auto);
    const fn audit_reason_name(this: audit::Reason) -> &'static str {
        audit::Reason::name(this)
    }
}

fn audit_remark() {
    let _ = [
        audit::Remark::Trimmed,
        audit::Remark::LowerCased,
        audit::Remark::IsHash,
        audit::Remark::IsSeed,
        audit::Remark::UnusedSeed,
        audit::Remark::MalformedHash,
        audit::Remark::UnusedHash,
        audit::Remark::Overflow,
    ];
    let _: &[audit::Remark] = audit::Remark::ALL;
    implements!(audit::Remark: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash);
    implements!(audit::Remark: Display + Auto);
    const fn audit_remark_name(this: audit::Remark) -> &'static str {
        audit::Remark::name(this)
    }
}

fn audit_seed_pair() {
    let _: Commitment = any::<audit::SeedPair>().server_seed_hash;
    let _: Arc<str> = any::<audit::SeedPair>().client_seed;
    let _: bool = any::<audit::SeedPair>().seed_known;
    let _: bool = any::<audit::SeedPair>().hash_saved;
    let _: u64 = any::<audit::SeedPair>().bets;
    let _: u64 = any::<audit::SeedPair>().first_nonce;
    let _: u64 = any::<audit::SeedPair>().last_nonce;
    let _: u64 = any::<audit::SeedPair>().missing_nonces;
    let _: Vec<audit::Gap> = any::<audit::SeedPair>().gaps;
    let _: Vec<u64> = any::<audit::SeedPair>().repeated_nonces;
    implements!(audit::SeedPair: Clone + Debug + Serialize + TS + Auto);
}

fn audit_selection() {
    implements!(audit::Selection<'static>: Auto);
    fn audit_selection_document<'a>(this: &audit::Selection<'a>) -> audit::Document<'a> {
        audit::Selection::document(this)
    }
    fn audit_selection_write_csv<'a>(
        this: &audit::Selection<'a>,
        out: impl Write,
    ) -> std::io::Result<()> {
        audit::Selection::write_csv(this, out)
    }
    fn audit_selection_bets<'a>(
        this: &audit::Selection<'a>,
    ) -> impl Iterator<Item = &'a audit::Bet> {
        audit::Selection::bets(this)
    }
    fn audit_selection_summary(this: &audit::Selection<'_>) -> audit::Summary {
        audit::Selection::summary(this)
    }
}

fn audit_status() {
    let _ = [audit::Status::Verified, audit::Status::Mismatched, audit::Status::Unchecked];
    let _: &[audit::Status] = audit::Status::ALL;
    implements!(audit::Status: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash);
    implements!(audit::Status: Display + Auto);
    const fn audit_status_name(this: audit::Status) -> &'static str {
        audit::Status::name(this)
    }
}

fn audit_summary() {
    let _: audit::Counts = any::<audit::Summary>().counts;
    let _: u64 = any::<audit::Summary>().duplicates;
    let _: u64 = any::<audit::Summary>().conflicting_duplicates;
    let _: u64 = any::<audit::Summary>().verified_with_saved_hash;
    let _: u64 = any::<audit::Summary>().filtered_out;
    let _: Vec<audit::GameCounts> = any::<audit::Summary>().games;
    let _: BTreeMap<audit::Reason, u64> = any::<audit::Summary>().reasons;
    let _: BTreeMap<audit::PayoutCheck, u64> = any::<audit::Summary>().payouts;
    let _: Vec<audit::NeededSeed> = any::<audit::Summary>().seeds_needed;
    let _: Vec<audit::SeedPair> = any::<audit::Summary>().seed_pairs;
    let _: Vec<audit::KeyringNote> = any::<audit::Summary>().seed_notes;
    let _: u64 = any::<audit::Summary>().files;
    let _: Vec<audit::FileProblem> = any::<audit::Summary>().file_problems;
    implements!(audit::Summary: Clone + Debug + Serialize + TS + Auto);
}

fn audit_time() {
    implements!(audit::Time: Copy + Debug + Ord + TS + Display + Serialize + Auto);
}

fn chain_anchor_check() {
    let _ = [
        chain::AnchorCheck::NotGiven,
        chain::AnchorCheck::NotChecked,
        chain::AnchorCheck::Reached { links: any::<u32>() },
        chain::AnchorCheck::NotReached { links: any::<u32>() },
    ];
    implements!(chain::AnchorCheck: Copy + Debug + Eq + Serialize + TS + Auto);
}

fn chain_chain() {
    let _: chain::ChainGame = any::<chain::Chain>().game;
    let _: String = any::<chain::Chain>().salt;
    let _: String = any::<chain::Chain>().expression;
    let _: chain::Round = any::<chain::Chain>().round;
    let _: chain::AnchorCheck = any::<chain::Chain>().anchor;
    let _: chain::Rounds = any::<chain::Chain>().earlier;
    implements!(chain::Chain: Clone + Debug + Serialize + TS + Auto);
}

fn chain_chain_game() {
    let _ = [chain::ChainGame::Crash, chain::ChainGame::Slide];
    let _: &[chain::ChainGame] = chain::ChainGame::ALL;
    let _: fn(chain::ChainGame) -> Option<&'static str> = chain::ChainGame::known_anchor;
    implements!(chain::ChainGame: Serialize + DeserializeOwned + TS + Copy + Debug + Ord + Hash);
    implements!(chain::ChainGame: Display + Auto);
    const fn chain_chain_game_name(this: chain::ChainGame) -> &'static str {
        chain::ChainGame::name(this)
    }
}

fn chain_chain_request() {
    let _: chain::ChainGame = any::<chain::ChainRequest>().game;
    let _: String = any::<chain::ChainRequest>().hash;
    let _: String = any::<chain::ChainRequest>().salt;
    let _: String = any::<chain::ChainRequest>().anchor;
    let _: String = any::<chain::ChainRequest>().rounds;
    let _: fn(&chain::ChainRequest, u32) -> Result<chain::Chain, Error> =
        chain::ChainRequest::verify;
    implements!(chain::ChainRequest: Clone + Debug + DeserializeOwned + TS + Auto);
    fn chain_chain_request_new(
        game: chain::ChainGame,
        hash: impl Into<String>,
    ) -> chain::ChainRequest {
        chain::ChainRequest::new(game, hash)
    }
}

fn chain_round() {
    let _: Commitment = any::<chain::Round>().hash;
    let _: u32 = any::<chain::Round>().word;
    let _: f64 = any::<chain::Round>().raw;
    let _: f64 = any::<chain::Round>().multiplier;
    implements!(chain::Round: Clone + Debug + Serialize + TS + Auto);
}

fn chain_rounds() {
    implements!(chain::Rounds: Clone + Debug + Iterator<Item = chain::Round> + Serialize + Auto);
}

fn replay_chi_square() {
    let _: f64 = any::<replay::ChiSquare>().statistic;
    let _: u32 = any::<replay::ChiSquare>().degrees;
    let _: f64 = any::<replay::ChiSquare>().p_value;
    implements!(replay::ChiSquare: Copy + Debug + Serialize + TS + Auto);
}

fn replay_class() {
    let _: String = any::<replay::Class>().name;
    let _: u64 = any::<replay::Class>().observed;
    let _: f64 = any::<replay::Class>().expected;
    implements!(replay::Class: Clone + Debug + Serialize + TS + Auto);
}

fn replay_distribution() {
    let _: Subject = any::<replay::Distribution>().subject;
    let _: Vec<replay::Class> = any::<replay::Distribution>().classes;
    let _: Option<replay::ChiSquare> = any::<replay::Distribution>().test;
    implements!(replay::Distribution: Clone + Debug + Serialize + TS + Auto);
}

fn replay_match() {
    let _: u64 = any::<replay::Match>().nonce;
    let _: String = any::<replay::Match>().result;
    let _: Option<f64> = any::<replay::Match>().figure;
    implements!(replay::Match: Clone + Debug + Serialize + TS + Auto);
}

fn replay_replay() {
    let _: fn(&Play, &replay::Search) -> Result<replay::Replay, Error> = replay::Replay::new;
    let _: fn(&replay::Replay) -> RangeInclusive<u64> = replay::Replay::nonces;
    let _: fn(&replay::Replay) -> (u64, u64) = replay::Replay::progress;
    let _: fn(&mut replay::Replay) -> Option<Vec<u64>> = replay::Replay::advance;
    let _: fn(&replay::Replay, u64) -> replay::Match = replay::Replay::describe;
    let _: fn(&replay::Replay) -> replay::Summary = replay::Replay::summary;
    implements!(replay::Replay: Send + Sync + Unpin);
}

fn replay_search() {
    let _: String = any::<replay::Search>().nonces;
    let _: String = any::<replay::Search>().at_least;
    let _: String = any::<replay::Search>().at_most;
    let _: String = any::<replay::Search>().result;
    let _: fn(&replay::Search) -> bool = replay::Search::has_condition;
    implements!(replay::Search: Clone + Debug + Default + DeserializeOwned + TS + Auto);
}

fn replay_summary() {
    let _: Game = any::<replay::Summary>().game;
    let _: Settings = any::<replay::Summary>().settings;
    let _: HashCheck = any::<replay::Summary>().hash_check;
    let _: u64 = any::<replay::Summary>().bets;
    let _: u64 = any::<replay::Summary>().matches;
    let _: Option<Figure> = any::<replay::Summary>().figure;
    let _: replay::Distribution = any::<replay::Summary>().distribution;
    let _: Vec<Note> = any::<replay::Summary>().notes;
    implements!(replay::Summary: Clone + Debug + Serialize + TS + Auto);
}

fn free_items() {
    let _: fn(&str, &str, u64) -> [u8; 24] = okey_deck;
    let _: &str = audit::WHAT_A_MATCH_SHOWS;
}
