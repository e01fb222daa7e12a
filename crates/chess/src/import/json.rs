//! Reads Lichess's exports: one object, an array of them, or one on each line.

use std::io::Read;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;

use super::builder::{Builder, is_chess960};
use super::text::Text;
use super::{PieceLetters, lexer, pgn, prose, record};
use crate::game::Tags;
use crate::skipped::Fault;
use crate::{Game, Problem, Score};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Export {
    id: Option<String>,
    /// A name, or in the live API an object with a `key`.
    variant: Option<Value>,
    /// Chess.com's name for the variant.
    rules: Option<String>,
    initial_fen: Option<String>,
    created_at: Option<Value>,
    status: Option<String>,
    winner: Option<String>,
    players: Option<Players>,
    clock: Option<Clock>,
    moves: Option<String>,
    pgn: Option<String>,
    /// Hundredths of a second.
    clocks: Option<Vec<Whole>>,
    analysis: Option<Vec<Option<Evaluation>>>,
}

#[derive(Deserialize)]
struct Players {
    white: Option<Player>,
    black: Option<Player>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Player {
    user: Option<User>,
    name: Option<String>,
    user_id: Option<String>,
    ai_level: Option<Whole>,
    /// No figure rests on it, so an odd one must not cost the game.
    rating: Option<Value>,
}

#[derive(Deserialize)]
struct User {
    name: Option<String>,
}

#[derive(Deserialize)]
struct Clock {
    initial: Whole,
    increment: Whole,
}

#[derive(Deserialize)]
struct Evaluation {
    eval: Option<Whole>,
    mate: Option<Whole>,
    best: Option<String>,
    variation: Option<String>,
}

/// A whole number. An export that went through a data frame has `20.0` or `"20"` for 20.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
struct Whole(i64);

impl TryFrom<Value> for Whole {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let whole =
            number(&value).filter(|number| number.fract() == 0.0).map(|number| Self(number as i64));
        whole.ok_or_else(|| format!("{value} is not a whole number"))
    }
}

pub fn read(text: &mut Text<impl Read>) -> Result<Game, Fault> {
    let record = record::take(text)?;
    let mut export: Export = serde_json::from_str(&record).map_err(|error| {
        // The error's own line and column count from the record, not from the file.
        let message = error.to_string();
        let detail = message.split(" at line ").next().unwrap_or_default();
        Problem::BadJson { detail: detail.chars().take(200).collect() }
    })?;
    export.rules.as_deref().map(is_chess960).transpose()?;
    let moves = match (export.moves.take(), &export.pgn) {
        (Some(moves), _) => moves,
        (None, Some(text)) => {
            return read_pgn(text);
        }
        (None, None) => return Err(Problem::BadJson { detail: "it has no `moves`".into() }.into()),
    };
    let mut builder = Builder::new(export.tags(), PieceLetters::English)?;
    let mut clocks = export.clocks.into_iter().flatten();
    let mut analysis = export.analysis.into_iter().flatten();
    let is_number = |word: &&str| word.chars().all(|next| next.is_ascii_digit() || next == '.');
    for word in moves.split_whitespace().filter(|word| word.starts_with('0') || !is_number(word)) {
        builder.play(word)?;
        let (evaluation, mover) = (analysis.next().flatten(), builder.just_moved());
        if let Some(annotation) = builder.annotation() {
            annotation.clock =
                clocks.next().map(|Whole(hundredths)| hundredths.max(0) as f64 / 100.0);
            annotation.score = evaluation.as_ref().and_then(|given| {
                let mate = given.mate.map(|Whole(moves)| Score::mate(moves, mover));
                mate.or(given.eval.map(|Whole(centipawns)| Score::centipawns(centipawns)))
            });
        }
        if let Some(line) = evaluation.and_then(|given| given.variation.or(given.best)) {
            builder.prefer(&line);
        }
    }
    builder.finish()
}

/// A record stands for one game, so a second in its `pgn` would have no number of its own.
fn read_pgn(text: &str) -> Result<Game, Fault> {
    let mut text = Text::new(text.as_bytes(), None);
    let game = pgn::read(&mut text, PieceLetters::English)?;
    lexer::skip_blank(&mut text);
    while prose::skip(&mut text) {}
    if text.rest().is_empty() {
        return Ok(game);
    }
    Err(Problem::BadJson { detail: "its `pgn` holds several games".into() }.into())
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok()).filter(|number| number.is_finite())
}

fn timestamp(value: &Value) -> Option<Timestamp> {
    // Lichess counts milliseconds, and had no games in 1973: a smaller figure is seconds.
    match number(value).map(|time| time as i64) {
        Some(time @ ..100_000_000_000) => Timestamp::from_second(time).ok(),
        Some(time) => Timestamp::from_millisecond(time).ok(),
        None => value.as_str()?.parse().ok(),
    }
}

impl Export {
    fn tags(&self) -> Tags {
        let mut tags = Tags::default();
        let mut set = |name: &str, value: Option<String>| {
            if let Some(value) = value {
                tags.set(name, &value);
            }
        };
        set("Site", self.id.as_ref().map(|id| format!("https://lichess.org/{id}")));
        let time = self.created_at.as_ref().and_then(timestamp);
        for (tag, format) in [("Date", "%Y.%m.%d"), ("UTCDate", "%Y.%m.%d"), ("UTCTime", "%T")] {
            set(tag, time.map(|time| time.strftime(format).to_string()));
        }
        if let Some(Players { white, black }) = &self.players {
            for (tag, player) in [("White", white), ("Black", black)] {
                set(tag, player.as_ref().and_then(Player::name));
                let rating = player.as_ref().and_then(|player| number(player.rating.as_ref()?));
                set(&format!("{tag}Elo"), rating.map(|rating| format!("{rating:.0}")));
            }
        }
        set("Result", Some(self.result().to_owned()));
        set(
            "TimeControl",
            self.clock.as_ref().map(|c| format!("{}+{}", c.initial.0, c.increment.0)),
        );
        let variant = self.variant.as_ref().map(|given| given.get("key").unwrap_or(given));
        set("Variant", variant.map(|key| key.as_str().map_or(key.to_string(), str::to_owned)));
        set("FEN", self.initial_fen.clone().filter(|fen| fen != "startpos"));
        tags
    }

    fn result(&self) -> &'static str {
        match (self.winner.as_deref(), self.status.as_deref()) {
            (Some("white"), _) => "1-0",
            (Some("black"), _) => "0-1",
            (_, Some("draw" | "stalemate" | "outoftime" | "insufficientMaterialClaim")) => {
                "1/2-1/2"
            }
            _ => "*",
        }
    }
}

impl Player {
    fn name(&self) -> Option<String> {
        let account = self.user.as_ref().and_then(|user| user.name.clone());
        let computer = self.ai_level.map(|Whole(level)| format!("lichess AI level {level}"));
        account.or_else(|| self.name.clone()).or_else(|| self.user_id.clone()).or(computer)
    }
}
