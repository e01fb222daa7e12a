//! A game as it was read, and the lines of play that start from its positions.

pub(crate) mod date;
mod exported;
mod heading;
mod line;
mod note;
pub(crate) mod origin;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position};
use ts_rs::TS;

use crate::score::Score;
pub(crate) use exported::{Exported, SIGNATURE, VERDICTS};
pub use heading::Heading;
pub(crate) use line::HalfMove;
pub use line::Step;
pub(crate) use note::ImportNote;
pub use note::PieceLetters;
pub use origin::{Site, name_key};

/// A game of at least one move, all of them legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) place: Place,
    pub(crate) tags: Tags,
    pub(crate) start: Chess,
    /// The file's evaluation of the starting position.
    pub(crate) start_score: Option<Score>,
    pub(crate) plies: Vec<Ply>,
    /// What the import left out of the game.
    pub(crate) left_out: Option<LeftOut>,
    pub(crate) notes: Vec<ImportNote>,
}

/// Where a game stands in the input.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Place {
    pub file: String,
    /// The game's number in that file, from 1.
    pub game: usize,
    /// The line on which it starts, from 1.
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ply {
    pub played: Move,
    pub annotation: Annotation,
}

/// What the file says about a move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Annotation {
    /// The evaluation after the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
    /// The mover's seconds left after the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<f64>,
    /// The line that the file's engine preferred to the move.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub better: Vec<UciMove>,
    /// What an export of hakem's adds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exported: Option<Exported>,
    #[serde(skip_serializing_if = "Commentary::is_empty")]
    pub commentary: Commentary,
}

/// What the file's author says about a move. A review ignores it, and an export gives it back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Commentary {
    /// The comments before the move, which only a game's first can have.
    pub preface: Vec<String>,
    /// By their numbers in the PGN standard.
    pub glyphs: Vec<u8>,
    pub comments: Vec<String>,
    /// In standard PGN, without the outer brackets.
    pub variations: Vec<String>,
}

impl Commentary {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LeftOut {
    FromNullMove,
    TrailingText(String),
}

/// PGN tags in the order of the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tags(Vec<(CompactString, CompactString)>);

impl Tags {
    pub(crate) fn contains(&self, name: &str) -> bool {
        self.iter().any(|(known, _)| known.eq_ignore_ascii_case(name))
    }

    /// A tag's value, unless it is one of the ways to write "unknown".
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value).filter(|value| !matches!(*value, "" | "?"))
    }

    /// Control characters become spaces, so that no value can steer a terminal or break a line.
    /// So do typographic spaces, which would make two players of one.
    pub(crate) fn set(&mut self, name: &str, value: &str) {
        let value = if hakem_text::is_printable_ascii(value) {
            value.trim_ascii().into()
        } else {
            value.replace(|c: char| c.is_control() || c.is_whitespace(), " ").trim().into()
        };
        match self.0.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.0.push((name.into(), value)),
        }
    }

    /// Year, month and day, up to the first that is unknown.
    pub(crate) fn date_parts(&self) -> Vec<i16> {
        let dates = ["UTCDate", "Date"].into_iter().filter_map(|tag| self.get(tag));
        dates.map(date::parts).find(|parts| !parts.is_empty()).unwrap_or_default()
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

/// What a list of games shows of each.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GameInfo {
    #[serde(flatten)]
    pub place: Place,
    /// White's name, or `?`.
    pub white: String,
    /// Black's name, or `?`.
    pub black: String,
    /// `1-0`, `0-1`, `1/2-1/2`, `*`, or an arbiter's score such as `1/2-0`.
    pub result: String,
    /// `2024-05-17`, or as much of it as is known.
    pub date: Option<String>,
    /// How many moves both sides made together.
    pub plies: usize,
    /// Whether the file holds evaluations of this game.
    pub has_evals: bool,
}

impl Game {
    pub fn info(&self) -> GameInfo {
        let name = |tag| self.tags.get(tag).unwrap_or("?").to_owned();
        let date: Vec<String> =
            self.tags.date_parts().iter().map(|part| format!("{part:02}")).collect();
        GameInfo {
            place: self.place.clone(),
            white: name("White"),
            black: name("Black"),
            result: self.written_result().to_owned(),
            date: (!date.is_empty()).then(|| date.join("-")),
            plies: self.plies.len(),
            has_evals: self.has_evals(),
        }
    }

    /// What the import had to decide or leave out.
    pub fn notes(&self) -> &[ImportNote] {
        &self.notes
    }

    /// The result as the file gives it, if it is a score: arbiters also award `1/2-0` or `+:-`.
    pub(crate) fn written_result(&self) -> &str {
        let is_score = |result: &&str| {
            (3..=12).contains(&result.len())
                && result.chars().all(|sign| "012½/-+:F ".contains(sign))
        };
        self.tags.get("Result").filter(is_score).unwrap_or("*")
    }

    /// One of the four results that PGN knows.
    pub(crate) fn result(&self) -> &str {
        let known = |result: &&str| matches!(*result, "1-0" | "0-1" | "1/2-1/2");
        self.tags.get("Result").filter(known).unwrap_or("*")
    }

    pub(crate) fn has_evals(&self) -> bool {
        self.plies.iter().any(|ply| ply.annotation.score.is_some())
    }

    /// Who made the evaluations in the file, as far as the tags tell.
    pub(crate) fn evaluator(&self) -> &str {
        let mut addresses = ["Site", "GameURL"].into_iter().filter_map(|tag| self.tags.get(tag));
        let site = addresses.any(|site| site.contains("lichess.org")).then_some("lichess.org");
        self.tags.get("Annotator").or(site).unwrap_or("an unknown source")
    }

    pub(crate) fn is_chess960(&self) -> bool {
        self.start.castles().mode() == CastlingMode::Chess960
    }

    pub(crate) fn has_usual_start(&self) -> bool {
        self.start == Chess::default()
    }

    pub(crate) fn uci(&self, played: Move) -> UciMove {
        played.to_uci(self.start.castles().mode())
    }

    /// The start, and the position after each move.
    pub(crate) fn positions(&self) -> Vec<Chess> {
        let mut position = self.start.clone();
        let mut positions = vec![position.clone()];
        for ply in &self.plies {
            position.play_unchecked(ply.played);
            positions.push(position.clone());
        }
        positions
    }
}

pub(crate) fn fen(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

pub(crate) fn san(position: &Chess, played: Move) -> String {
    SanPlus::from_move(position.clone(), played).to_string()
}

/// `12.` before a move of White's, and `12...` before one of Black's.
pub(crate) fn move_number(position: &Chess) -> String {
    format!("{}{}", position.fullmoves(), position.turn().fold_wb(".", "..."))
}
