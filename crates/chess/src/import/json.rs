//! Reads Lichess's exports: one object, an array of them, or one on each line.

use std::io::Read;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;

use super::builder::Builder;
use super::notation::looks_like_move;
use super::text::Text;
use super::{PieceLetters, pgn};
use crate::game::Tags;
use crate::skipped::Fault;
use crate::{Game, Problem, Score};

/// A long game with every option of the export is about 50 kB.
const MAX_RECORD_MB: usize = 2;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Export {
    id: Option<String>,
    variant: Option<String>,
    initial_fen: Option<String>,
    created_at: Option<Whole>,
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
    rating: Option<Whole>,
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
        let number = value.as_f64().or_else(|| value.as_str()?.parse().ok());
        let whole = number.filter(|number| number.fract() == 0.0).map(|number| Self(number as i64));
        whole.ok_or_else(|| format!("{value} is not a whole number"))
    }
}

/// Whether JSON starts here. If so, the text is left at its list of games.
pub fn open(text: &mut Text<impl Read>) -> bool {
    let rest = text.rest();
    // PGN can start with a brace too, but a comment does not go on with a quoted name and a colon.
    let member = |object: &str| -> Option<(bool, usize)> {
        let name = object.strip_prefix('{')?.trim_start().strip_prefix('"')?;
        let (name, after) = name.split_once('"')?;
        let value = after.trim_start().strip_prefix(':')?;
        Some((name == "games", value.len()))
    };
    let Some((is_wrapper, left)) = member(rest.strip_prefix('[').unwrap_or(rest).trim_start())
    else {
        return false;
    };
    if is_wrapper {
        let opening = rest.len() - left;
        text.advance(opening);
    }
    true
}

/// Passes over punctuation, and over lines with no trace of JSON. False if no game follows.
pub fn find_game(text: &mut Text<impl Read>) -> bool {
    loop {
        text.skip_while(|next| next.is_whitespace() || matches!(next, '[' | ']' | ',' | '}'));
        let Some(line) = text.rest().lines().next() else { return false };
        if line.contains(['{', '}', '"']) || line.split_whitespace().any(looks_like_move) {
            return true;
        }
        text.skip_while(|next| next != '\n');
    }
}

pub fn read(text: &mut Text<impl Read>) -> Result<Game, Fault> {
    let record = take_record(text)?;
    let mut export: Export = serde_json::from_str(&record).map_err(|error| {
        // The error's own line and column count from the record, not from the file.
        let message = error.to_string();
        let detail = message.split(" at line ").next().unwrap_or_default();
        Problem::BadJson { detail: detail.chars().take(200).collect() }
    })?;
    let moves = match (export.moves.take(), &export.pgn) {
        (Some(moves), _) => moves,
        (None, Some(text)) => {
            return pgn::read(&mut Text::new(text.as_bytes(), None), PieceLetters::English);
        }
        (None, None) => return Err(Problem::BadJson { detail: "it has no `moves`".into() }.into()),
    };
    let mut builder = Builder::new(export.tags(), PieceLetters::English)?;
    let mut clocks = export.clocks.into_iter().flatten();
    let mut analysis = export.analysis.into_iter().flatten();
    for word in moves.split_whitespace() {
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

/// The text of the next object. A damaged one ends with its line, so the next is still found.
fn take_record(text: &mut Text<impl Read>) -> Result<String, Problem> {
    let mut record = String::new();
    let mut scanner = Scanner::default();
    loop {
        let rest = text.rest();
        let end = scanner.find_end(rest);
        let length = end.unwrap_or(rest.len());
        if record.len() <= MAX_RECORD_MB << 20 {
            record.push_str(&rest[..length]);
        }
        text.advance(length);
        if end.is_some() || length == 0 {
            break;
        }
    }
    if record.len() > MAX_RECORD_MB << 20 {
        return Err(Problem::TooLarge { limit: format!("{MAX_RECORD_MB} MB") });
    }
    Ok(record)
}

#[derive(Default)]
struct Scanner {
    depth: usize,
    in_string: bool,
    previous: u8,
    lines: usize,
}

impl Scanner {
    fn find_end(&mut self, text: &str) -> Option<usize> {
        for (at, byte) in text.bytes().enumerate() {
            let is_escaped = self.in_string && self.previous == b'\\';
            match byte {
                b'\n' if self.depth == 0 || (self.in_string && self.lines == 0) => return Some(at),
                b'\n' => (self.lines, self.in_string) = (self.lines + 1, false),
                b'"' if !is_escaped => self.in_string = !self.in_string,
                _ if self.in_string => {}
                b'{' if self.previous == b'\n' && self.lines == 1 => return Some(at),
                b'{' => self.depth += 1,
                b'}' if self.depth <= 1 => return Some(at + 1),
                b'}' => self.depth -= 1,
                _ => {}
            }
            self.previous = if is_escaped { 0 } else { byte };
        }
        None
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
        // Lichess counts milliseconds, and had no games in 1973: a smaller figure is seconds.
        let time = self.created_at.and_then(|Whole(time)| match time {
            ..100_000_000_000 => Timestamp::from_second(time).ok(),
            _ => Timestamp::from_millisecond(time).ok(),
        });
        for (tag, format) in [("Date", "%Y.%m.%d"), ("UTCDate", "%Y.%m.%d"), ("UTCTime", "%T")] {
            set(tag, time.map(|time| time.strftime(format).to_string()));
        }
        if let Some(Players { white, black }) = &self.players {
            for (tag, player) in [("White", white), ("Black", black)] {
                set(tag, player.as_ref().and_then(Player::name));
                let rating = player.as_ref().and_then(|player| player.rating);
                set(&format!("{tag}Elo"), rating.map(|Whole(rating)| rating.to_string()));
            }
        }
        set("Result", Some(self.result().to_owned()));
        set(
            "TimeControl",
            self.clock.as_ref().map(|c| format!("{}+{}", c.initial.0, c.increment.0)),
        );
        set("Variant", self.variant.clone());
        set("FEN", self.initial_fen.clone());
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
