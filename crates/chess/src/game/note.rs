//! What the import had to decide about a game, and the piece letters that it chooses among.

use serde::{Deserialize, Serialize};
use shakmaty::Role;
use ts_rs::TS;

/// Something that the import had to decide about a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ImportNote {
    #[error("The piece letters were read as {}.", PieceLetters::names(.languages, " or "))]
    Letters { languages: Vec<PieceLetters> },
    #[error(
        "The last move, {word}, is illegal and was left out. An electronic board records such a \
         move when the kings are put in the centre to show the result."
    )]
    BoardSignal { word: String },
    #[error(
        "Scores such as {example} are ambiguous: pawns with a decimal comma, or ChessBase's \
         centipawns and depth. By their size they were read as {}.",
        if *.as_pawns { "pawns" } else { "centipawns" }
    )]
    CommaScores { example: String, as_pawns: bool },
    #[error(
        "The date {written} is ambiguous or unreadable, so the game counts as undated. Write it as \
         year.month.day."
    )]
    UnreadDate { written: String },
}

/// The letters that stand for the pieces. Figurines are read under any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum PieceLetters {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "tr")]
    Turkish,
    #[serde(rename = "de")]
    German,
    #[serde(rename = "nl")]
    Dutch,
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "it")]
    Italian,
    #[serde(rename = "pl")]
    Polish,
    #[serde(rename = "ro")]
    Romanian,
}

impl PieceLetters {
    pub(crate) const ALL: [Self; 9] = [
        Self::English,
        Self::Turkish,
        Self::German,
        Self::Dutch,
        Self::French,
        Self::Spanish,
        Self::Italian,
        Self::Polish,
        Self::Romanian,
    ];

    #[inline]
    pub(crate) fn role(self, sign: char) -> Option<Role> {
        const ROLES: [Role; 6] =
            [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
        let letters = match self {
            Self::English => "KQRBNP",
            // Where it is a file's only such letter, nothing tells Windows-1254's Ş from 1252's Þ.
            Self::Turkish if matches!(sign, 'Ş' | 'ş' | 'Þ' | 'þ') => return Some(Role::King),
            Self::Turkish => "SVKFA",
            Self::German => "KDTLS",
            Self::Dutch => "KDTLP",
            Self::French => "RDTFC",
            Self::Spanish | Self::Italian => "RDTAC",
            Self::Polish => "KHWGS",
            Self::Romanian => "RDTNC",
        };
        let capital = sign.to_ascii_uppercase();
        letters.bytes().position(|letter| char::from(letter) == capital).map(|at| ROLES[at])
    }

    /// `Spanish or Italian`.
    pub(crate) fn names(languages: &[Self], joint: &str) -> String {
        languages.iter().map(|language| format!("{language:?}")).collect::<Vec<_>>().join(joint)
    }
}
