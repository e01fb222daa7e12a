//! The public items of version 0.1.0. Nothing here runs: the test is that it compiles.
//!
//! An error here means that a program written for that version would break, so mend the crate and
//! leave this file as it is. New items need no entry.
#![allow(dead_code, clippy::needless_lifetimes, clippy::type_complexity)]

use std::collections::BTreeSet;
use std::fmt::{Debug, Display};
use std::io::{Read, Write};
use std::num::NonZeroUsize;
use std::ops::Index;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use hakem_chess::*;
use hakem_grade::{Label, Stamp, ThresholdsError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use shakmaty::Color;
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

fn accuracy() {
    let _: f64 = any::<Accuracy>().figure;
    let _: f64 = any::<Accuracy>().low;
    let _: f64 = any::<Accuracy>().high;
    implements!(Accuracy: Copy + Debug + PartialEq + Serialize + TS + Auto);
}

fn analysis() {
    let _: fn(&Analysis) -> StoredAnalysis = Analysis::store;
    let _: fn(&str) -> Result<Analysis, Unreadable> = Analysis::restore;
    let _: fn(&Analysis) -> &Game = Analysis::game;
    let _: fn(&Analysis) -> Option<&EngineId> = Analysis::engine;
    let _: fn(&Analysis, Engine) -> Analyst = Analysis::analyst_with;
    implements!(Analysis: Clone + Debug + PartialEq + Auto);
}

fn analyst() {
    let _: Vec<Engine> = any::<Analyst>().engines;
    let _: Limit = any::<Analyst>().limit;
    let _: Option<Limit> = any::<Analyst>().recheck;
    let _: Scoring = any::<Analyst>().scoring;
    let _: NonZeroUsize = any::<Analyst>().jobs;
    let _: Option<Duration> = any::<Analyst>().timeout;
    let _: fn(Vec<Engine>) -> Analyst = Analyst::new;
    implements!(Analyst: Clone + Debug + Auto);
    fn analyst_run<H: Host>(
        this: &Analyst,
        games: impl Iterator<Item = Result<Entry, H::Error>>,
        host: &mut H,
    ) -> Result<bool, H::Error> {
        Analyst::run(this, games, host)
    }
}

fn attempt() {
    let _: Step = any::<Attempt>().step;
    let _: AttemptOutcome = any::<Attempt>().outcome;
    let _: Option<Score> = any::<Attempt>().after;
    let _: fn(&Analysis, usize, &str) -> Option<Attempt> = Attempt::new;
    let _: fn(&Attempt) -> Option<Game> = Attempt::question;
    let _: fn(&mut Attempt, &Review) = Attempt::settle;
    implements!(Attempt: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn attempt_outcome() {
    let _ = [
        AttemptOutcome::Best,
        AttemptOutcome::Sound,
        AttemptOutcome::Played,
        AttemptOutcome::Error,
        AttemptOutcome::Unknown,
    ];
    implements!(AttemptOutcome: Copy + Debug + Eq + Serialize + TS + Auto);
}

fn by_model() {
    let _: u8 = any::<ByModel<u8>>().lichess;
    let _: u8 = any::<ByModel<u8>>().wdl;
    let _: u8 = any::<ByModel<u8>>().chesscom;
    let _: u8 = any::<ByModel<u8>>().cp50;
    let _: u8 = any::<ByModel<u8>>().cp100;
    let _: fn(&ByModel<Verdict>) -> bool = ByModel::any_error;
    implements!(ByModel<u8>: Clone + Debug + PartialEq + Serialize + DeserializeOwned + TS);
    implements!(ByModel<u8>: Index<Model, Output = u8> + Auto);
    fn by_model_iter<T>(this: &ByModel<T>) -> impl Iterator<Item = (Model, &T)> {
        ByModel::iter(this)
    }
}

fn by_side() {
    let _ = BySide { white: any::<u8>(), black: any::<u8>() };
    implements!(BySide<u8>: Clone + Debug + PartialEq + Serialize + TS + Index<Side, Output = u8>);
    implements!(BySide<u8>: Auto);
}

fn cause() {
    let _ = [Cause::Mate, Cause::Decided, Cause::StillDrawn, Cause::Tipping, Cause::Thresholds];
    implements!(Cause: Copy + Debug + Eq + Serialize + TS + Auto);
}

fn caveat() {
    let _ = [
        Caveat::FileScores { origin: any::<String>() },
        Caveat::MissingScores { moves: any::<usize>() },
        Caveat::UnknownStart,
        Caveat::NullMove,
        Caveat::TrailingText { word: any::<String>() },
        Caveat::NotRechecked,
        Caveat::FewMoves { side: any::<Side>(), moves: any::<usize>() },
        Caveat::Decided { side: any::<Side>(), decided: any::<usize>(), moves: any::<usize>() },
        Caveat::Generous {
            side: any::<Side>(),
            model: any::<Model>(),
            high: any::<f64>(),
            low: any::<f64>(),
        },
        Caveat::SecondChoice,
    ];
    implements!(Caveat: Clone + PartialEq + Serialize + TS + std::error::Error + Auto);
}

fn compared_move() {
    let _: usize = any::<ComparedMove>().ply;
    let _: Score = any::<ComparedMove>().before;
    let _: Score = any::<ComparedMove>().after;
    let _: Option<String> = any::<ComparedMove>().best;
    let _: ByModel<Verdict> = any::<ComparedMove>().verdicts;
    let _: ByModel<bool> = any::<ComparedMove>().differs;
    implements!(ComparedMove: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn comparison() {
    let _: String = any::<Comparison>().engine;
    let _: ByModel<ModelFigures> = any::<Comparison>().models;
    let _: Vec<ComparedMove> = any::<Comparison>().moves;
    implements!(Comparison: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn csv_writer() {
    implements!(CsvWriter<Vec<u8>>: Auto);
    fn csv_writer_of_games<W: Write>(out: W) -> std::io::Result<CsvWriter<W>> {
        CsvWriter::of_games(out)
    }
    fn csv_writer_of_moves<W: Write>(out: W) -> std::io::Result<CsvWriter<W>> {
        CsvWriter::of_moves(out)
    }
    fn csv_writer_write<W: Write>(this: &mut CsvWriter<W>, review: &Review) -> std::io::Result<()> {
        CsvWriter::write(this, review)
    }
}

fn day() {
    let _: fn(i64) -> Option<Day> = Day::at;
    implements!(Day: Copy + Debug + PartialEq + DeserializeOwned + TS + Display);
    implements!(Day: FromStr<Err = DayError> + TryFrom<String, Error = DayError> + Auto);
}

fn day_error() {
    implements!(DayError: std::error::Error + Auto);
}

fn depth_figures() {
    let _: u8 = any::<DepthFigures>().depth;
    let _: ByModel<BySide<Option<f64>>> = any::<DepthFigures>().accuracy;
    implements!(DepthFigures: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn division() {
    let _: Option<usize> = any::<Division>().middle;
    let _: Option<usize> = any::<Division>().end;
    implements!(Division: Copy + Debug + PartialEq + Serialize + TS + Auto);
}

fn engine() {
    let _: fn(&Path, Option<Duration>) -> Result<Engine, EngineError> = Engine::probe;
    let _: fn(&Engine) -> &Path = Engine::path;
    let _: fn(&Engine) -> &EngineId = Engine::id;
    implements!(Engine: Clone + Debug + Auto);
}

fn engine_error() {
    let _ = [
        EngineError::Start(any::<std::io::Error>()),
        EngineError::Died,
        EngineError::Hung(any::<Duration>()),
        EngineError::Nonsense(any::<&'static str>()),
        EngineError::Cancelled,
    ];
    implements!(EngineError: Send + Sync + Unpin + std::error::Error);
}

fn engine_id() {
    let _: String = any::<EngineId>().name;
    let _: String = any::<EngineId>().version;
    let _: Option<String> = any::<EngineId>().network;
    let _: bool = any::<EngineId>().has_wdl;
    let _: bool = any::<EngineId>().has_chess960;
    let _: fn(&EngineId) -> String = EngineId::title;
    let _: fn(&EngineId) -> bool = EngineId::is_outdated;
    implements!(EngineId: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + TS);
    implements!(EngineId: Auto);
}

fn error_count() {
    let _: usize = any::<ErrorCount>().moves;
    let _: usize = any::<ErrorCount>().errors;
    implements!(ErrorCount: Copy + Debug + PartialEq + Serialize + TS + Auto);
}

fn explanation() {
    let _: Cause = any::<Explanation>().cause;
    let _: String = any::<Explanation>().text;
    implements!(Explanation: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn game() {
    let _: fn(&Game) -> GameInfo = Game::info;
    let _: fn(&Game) -> Option<i64> = Game::time;
    let _: fn(&Game) -> String = Game::identity;
    implements!(Game: Clone + Debug + PartialEq + Auto);
}

fn game_info() {
    let _: Place = any::<GameInfo>().place;
    let _: String = any::<GameInfo>().white;
    let _: String = any::<GameInfo>().black;
    let _: String = any::<GameInfo>().result;
    let _: Option<String> = any::<GameInfo>().date;
    let _: usize = any::<GameInfo>().plies;
    let _: bool = any::<GameInfo>().has_evals;
    implements!(GameInfo: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn import_options() {
    let _: PieceLetters = any::<ImportOptions>().pieces;
    let _: Option<TextEncoding> = any::<ImportOptions>().encoding;
    implements!(ImportOptions: Copy + Debug + Default + Auto);
}

fn importer() {
    implements!(Importer<std::fs::File>: Send + Sync + Unpin);
    implements!(Importer<std::fs::File>: Iterator<Item = Result<Result<Game, Skipped>, std::io::Error>>);
    fn importer_new<R: Read>(source: R, file: &str, options: ImportOptions) -> Importer<R> {
        Importer::new(source, file, options)
    }
}

fn judgement() {
    let _: Score = any::<Judgement>().before;
    let _: Score = any::<Judgement>().after;
    let _: f64 = any::<Judgement>().white_chance;
    let _: Vec<String> = any::<Judgement>().best_line;
    let _: ByModel<Verdict> = any::<Judgement>().verdicts;
    let _: Option<Explanation> = any::<Judgement>().explanation;
    let _: bool = any::<Judgement>().rechecked;
    let _: Vec<Score> = any::<Judgement>().by_depth;
    let _: Vec<LabelChange> = any::<Judgement>().label_changes;
    implements!(Judgement: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn label_change() {
    let _: Model = any::<LabelChange>().model;
    let _: Option<u8> = any::<LabelChange>().depth;
    let _: Label = any::<LabelChange>().from;
    let _: Label = any::<LabelChange>().to;
    implements!(LabelChange: Copy + Debug + PartialEq + Serialize + TS + Auto);
}

fn label_counts() {
    let _: usize = any::<LabelCounts>().best;
    let _: usize = any::<LabelCounts>().excellent;
    let _: usize = any::<LabelCounts>().good;
    let _: usize = any::<LabelCounts>().inaccuracy;
    let _: usize = any::<LabelCounts>().mistake;
    let _: usize = any::<LabelCounts>().blunder;
    implements!(LabelCounts: Copy + Debug + PartialEq + Serialize + TS + Auto);
}

fn lesson() {
    let _: usize = any::<Lesson>().ply;
    let _: String = any::<Lesson>().fen;
    let _: Vec<Step> = any::<Lesson>().better;
    let _: Vec<String> = any::<Lesson>().legal;
    implements!(Lesson: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn limit() {
    let _ = [Limit::Depth(any::<u8>()), Limit::Nodes(any::<u32>())];
    let _: u8 = Limit::MAX_DEPTH;
    let _: fn(Limit) -> Limit = Limit::deeper;
    implements!(Limit: Copy + Debug + Eq + Serialize + DeserializeOwned + TS + Default + Display);
    implements!(Limit: Auto);
}

fn model() {
    let _ = [Model::Lichess, Model::Wdl, Model::Chesscom, Model::Cp50, Model::Cp100];
    let _: &[Model] = Model::ALL;
    let _: fn(Model) -> &'static str = Model::key;
    implements!(Model: Copy + Debug + Eq + Serialize + DeserializeOwned + TS + Display + Auto);
    implements!(ByModel<u8>: Index<Model, Output = u8>);
}

fn model_figures() {
    let _: Stamp = any::<ModelFigures>().stamp;
    let _: SideFigures = any::<ModelFigures>().white;
    let _: SideFigures = any::<ModelFigures>().black;
    let _: fn(&ModelFigures, Side) -> &SideFigures = ModelFigures::side;
    implements!(ModelFigures: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn move_review() {
    let _: usize = any::<MoveReview>().ply;
    let _: Side = any::<MoveReview>().side;
    let _: Step = any::<MoveReview>().step;
    let _: Phase = any::<MoveReview>().phase;
    let _: Option<f64> = any::<MoveReview>().clock;
    let _: Option<Judgement> = any::<MoveReview>().judgement;
    implements!(MoveReview: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn note() {
    let _: Caveat = any::<Note>().caveat;
    let _: String = any::<Note>().text;
    implements!(Note: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn phase() {
    let (Phase::Opening | Phase::Middlegame | Phase::Endgame) = any::<Phase>();
    implements!(Phase: Copy + Debug + Eq + Serialize + TS + Display + Auto);
}

fn phase_figures() {
    let _: Phase = any::<PhaseFigures>().phase;
    let _: ErrorCount = any::<PhaseFigures>().count;
    let _: Option<f64> = any::<PhaseFigures>().accuracy;
    implements!(PhaseFigures: Copy + Debug + PartialEq + Serialize + TS + Auto);
}

fn piece_letters() {
    let _ = [PieceLetters::English, PieceLetters::Turkish];
    implements!(PieceLetters: Copy + Debug + Default + Eq + DeserializeOwned + TS + Auto);
}

fn place() {
    let _: String = any::<Place>().file;
    let _: usize = any::<Place>().game;
    let _: usize = any::<Place>().line;
    implements!(Place: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + TS);
    implements!(Place: Auto);
}

fn problem() {
    let _ = [
        Problem::Variant { name: any::<String>() },
        Problem::BadStart { detail: any::<String>() },
        Problem::NoStart { number: any::<u32>() },
        Problem::NoMoves,
        Problem::NotAMove,
        Problem::TurkishLetters,
        Problem::IllegalMove,
        Problem::AmbiguousMove,
        Problem::UnclosedComment,
        Problem::UnclosedVariation,
        Problem::TooLarge { limit: any::<String>() },
        Problem::BadJson { detail: any::<String>() },
        Problem::NoEvaluations,
        Problem::NoChess960 { engine: any::<String>() },
        Problem::EngineFailed { detail: any::<String>() },
    ];
    implements!(Problem: Clone + PartialEq + Serialize + TS + std::error::Error + Auto);
}

fn review() {
    let _: GameInfo = any::<Review>().info;
    let _: String = any::<Review>().start;
    let _: Vec<Lesson> = any::<Review>().lessons;
    let _: BySide<Option<Accuracy>> = any::<Review>().accuracy;
    let _: ByModel<ModelFigures> = any::<Review>().models;
    let _: Vec<Note> = any::<Review>().notes;
    let _: Division = any::<Review>().division;
    let _: Vec<DepthFigures> = any::<Review>().depths;
    let _: Option<u8> = any::<Review>().range_from_depth;
    let _: Vec<MoveReview> = any::<Review>().moves;
    let _: Vec<Comparison> = any::<Review>().comparisons;
    let _: fn(&Analysis) -> Review = Review::new;
    implements!(Review: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn score() {
    let (Score::Cp(..) | Score::Mate(..) | Score::Checkmate(..)) = any::<Score>();
    let _ = [Score::Cp(any::<i32>()), Score::Mate(any::<i32>()), Score::Checkmate(any::<Side>())];
    implements!(Score: Copy + Debug + Eq + Serialize + DeserializeOwned + TS + Display + Auto);
}

fn scoring() {
    let _: fn(&str) -> Result<Scoring, ScoringError> = Scoring::from_toml;
    let _: fn(&Scoring) -> String = Scoring::to_toml;
    implements!(Scoring: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Default + Auto);
}

fn scoring_error() {
    let _ = [
        ScoringError::Syntax(any::<String>()),
        ScoringError::Best,
        ScoringError::Thresholds { model: any::<Model>(), reason: any::<ThresholdsError>() },
    ];
    implements!(ScoringError: std::error::Error + Auto);
}

fn selection() {
    let _: Vec<String> = any::<Selection>().players;
    let _: Option<Day> = any::<Selection>().since;
    let _: Option<Day> = any::<Selection>().until;
    let _: BTreeSet<usize> = any::<Selection>().games;
    let _: Option<usize> = any::<Selection>().last;
    implements!(Selection: Clone + Debug + Default + DeserializeOwned + TS + Auto);
}

fn side() {
    let (Side::White | Side::Black) = any::<Side>();
    let _: [Side; 2] = Side::BOTH;
    implements!(Side: Copy + Debug + Eq + Serialize + DeserializeOwned + TS + From<Color>);
    implements!(Side: Display + Auto);
    implements!(BySide<u8>: Index<Side, Output = u8>);
}

fn side_figures() {
    let _: Option<f64> = any::<SideFigures>().accuracy;
    let _: Option<f64> = any::<SideFigures>().acpl;
    let _: Option<f64> = any::<SideFigures>().acpl_within_cap;
    let _: LabelCounts = any::<SideFigures>().labels;
    let _: Vec<PhaseFigures> = any::<SideFigures>().phases;
    let _: Option<ErrorCount> = any::<SideFigures>().time_pressure;
    implements!(SideFigures: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn skipped() {
    let _: Place = any::<Skipped>().place;
    let _: Option<String> = any::<Skipped>().r#move;
    let _: Problem = any::<Skipped>().problem;
    let _: String = any::<Skipped>().reason;
    implements!(Skipped: Clone + Debug + PartialEq + Serialize + TS + Display + Auto);
}

fn step() {
    let _: String = any::<Step>().number;
    let _: String = any::<Step>().san;
    let _: String = any::<Step>().uci;
    let _: String = any::<Step>().fen;
    implements!(Step: Clone + Debug + PartialEq + Serialize + TS + Display + Auto);
}

fn stored_analysis() {
    let _: String = any::<StoredAnalysis>().method;
    let _: String = any::<StoredAnalysis>().text;
    implements!(StoredAnalysis: Clone + Debug + Auto);
}

fn survey() {
    let _: fn(Selection) -> Survey = Survey::new;
    let _: fn(&mut Survey, &Game) = Survey::see;
    let _: fn(&Survey) -> usize = Survey::games;
    let _: fn(&Survey) -> usize = Survey::unselected;
    let _: fn(&Survey) -> usize = Survey::plies;
    implements!(Survey: Debug + Auto);
    fn survey_select<E>(
        this: &Survey,
        entries: impl Iterator<Item = Result<Entry, E>>,
    ) -> impl Iterator<Item = Result<Entry, E>> {
        Survey::select(this, entries)
    }
}

fn text_encoding() {
    implements!(TextEncoding: Copy + Debug + FromStr<Err = UnknownEncoding> + Auto);
}

fn unknown_encoding() {
    implements!(UnknownEncoding: std::error::Error + Auto);
}

fn unreadable() {
    let _: Unreadable = any();
    implements!(Unreadable: std::error::Error + Auto);
}

fn verdict() {
    let _: Label = any::<Verdict>().label;
    let _: f64 = any::<Verdict>().loss;
    implements!(Verdict: Copy + Debug + PartialEq + Serialize + TS + Auto);
}

fn free_items() {
    let _: Entry = any::<Result<Game, Skipped>>();
    let _: &str = INSTALL_ADVICE;
    let _: fn(&Analysis, &Review) -> String = annotated_pgn;
    let _: fn() -> Vec<PathBuf> = find_engines;
    let _: fn(&str) -> String = name_key;
}

struct OwnHost;

impl Host for OwnHost {
    type Error = ();

    fn recall(&mut self, _engine: &str, _position: &str) -> Result<Option<String>, ()> {
        any()
    }

    fn remember(&mut self, _engine: &str, _position: &str, _search: String) -> Result<(), ()> {
        any()
    }

    fn finish(&mut self, _result: Result<Analysis, Skipped>) -> Result<(), ()> {
        any()
    }

    fn proceed(&mut self, _plies: f64) -> Result<bool, ()> {
        any()
    }
}

fn host(_: &dyn Host<Error = ()>) {}
