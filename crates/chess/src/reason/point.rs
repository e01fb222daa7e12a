//! What a line achieves, for programs and in English.

use std::fmt;

use serde::{Deserialize, Serialize};
use shakmaty::{Board, Role, Square};
use ts_rs::TS;

use crate::Side;
use crate::ruling::Draw;

/// A kind of tactic, named as Lichess names the themes of its puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Motif {
    Mate,
    BackRankMate,
    HangingPiece,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    TrappedPiece,
    CapturingDefender,
    Deflection,
}

impl fmt::Display for Motif {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Mate => "mate",
            Self::BackRankMate => "back-rank mate",
            Self::HangingPiece => "hanging piece",
            Self::Fork => "fork",
            Self::Pin => "pin",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discovered attack",
            Self::TrappedPiece => "trapped piece",
            Self::CapturingDefender => "defender capture",
            Self::Deflection => "deflection",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Man {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl From<Role> for Man {
    fn from(role: Role) -> Self {
        match role {
            Role::Pawn => Self::Pawn,
            Role::Knight => Self::Knight,
            Role::Bishop => Self::Bishop,
            Role::Rook => Self::Rook,
            Role::Queen => Self::Queen,
            Role::King => Self::King,
        }
    }
}

impl fmt::Display for Man {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pawn => "pawn",
            Self::Knight => "knight",
            Self::Bishop => "bishop",
            Self::Rook => "rook",
            Self::Queen => "queen",
            Self::King => "king",
        })
    }
}

/// A man on its square.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Placed {
    pub man: Man,
    pub square: String,
}

impl Placed {
    pub(super) fn on(board: &Board, square: Square) -> Option<Self> {
        Some(Self { man: board.role_at(square)?.into(), square: square.to_string() })
    }
}

/// "the knight on f3". A king or a queen needs no square.
impl fmt::Display for Placed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.man {
            Man::King | Man::Queen => write!(f, "the {}", self.man),
            _ => write!(f, "the {} on {}", self.man, self.square),
        }
    }
}

/// An arrow on the board or, with no end, a ring.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Mark {
    pub from: String,
    pub to: Option<String>,
}

impl Mark {
    pub(super) fn arrow(from: Square, to: Square) -> Self {
        Self { from: from.to_string(), to: Some(to.to_string()) }
    }

    pub(super) fn ring(square: Square) -> Self {
        Self { from: square.to_string(), to: None }
    }
}

/// The men that a line wins and the men that it gives for them, without those traded evenly.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Gain {
    pub won: Vec<Man>,
    pub given: Vec<Man>,
}

/// "a rook for a knight and 2 pawns"
impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.given[..] {
            [] => write!(f, "{}", counted(&self.won)),
            given => write!(f, "{} for {}", counted(&self.won), counted(given)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Point {
    Mate {
        moves: u32,
        back_rank: bool,
    },
    Draw {
        rule: Draw,
    },
    /// Every move of the line checks, and the score is a draw's.
    PerpetualCheck,
    /// The moved man can be taken only at the price of stalemate.
    StalemateTrick {
        capture: String,
    },
    Hanging {
        piece: Placed,
    },
    /// It takes the man that has just taken.
    Recapture {
        piece: Placed,
    },
    Fork {
        targets: [Placed; 2],
    },
    /// It makes a pin if `is_new`, and otherwise uses one.
    Pin {
        piece: Placed,
        behind: Man,
        is_new: bool,
    },
    Skewer {
        front: Placed,
        behind: Placed,
    },
    Discovery {
        target: Placed,
    },
    Trap {
        piece: Placed,
    },
    /// The guard is taken, or else drawn away.
    LostGuard {
        guard: Placed,
        target: Placed,
        is_taken: bool,
    },
    Promotion {
        square: String,
    },
    /// Material is won with no tactic that has a name: by the moves given, or `within` so many.
    Material {
        within: Option<usize>,
    },
    /// One or two moves that would follow a pass. The first may begin a mate in two.
    Threat {
        moves: Vec<String>,
        mates_in_two: bool,
    },
    /// The square that the pawn gets to in the line.
    PassedPawn {
        square: String,
    },
    /// The pieces that bear on the king at the end of the line.
    KingAttack {
        attackers: Vec<Man>,
    },
    /// Checks drive the king to this square.
    KingHunt {
        square: String,
    },
    CastlingLost {
        side: Side,
    },
    /// In an ending, the king gets to this square.
    ActiveKing {
        square: String,
    },
    PawnEnding,
    /// A man is taken that the other line keeps, though the count of material evens out.
    Takes {
        piece: Placed,
    },
    /// Like is traded for like by the side that has more material.
    TradeWhenAhead {
        man: Man,
    },
    /// The first move trades queens, which stay on the board in the other line.
    QueenTrade,
    /// A capture costs the castled king a pawn of its cover.
    OpenedKing,
    /// A rook comes to the file on which the uncastled king stands, with no pawn between them.
    KingInCentre {
        file: String,
    },
    /// A lesser man attacks the piece, which moves away. It may then join the queen in attacking a
    /// `target` next to the king.
    Tempo {
        piece: Placed,
        target: Option<String>,
    },
    /// The man that the error moved returns to its square.
    Retreat {
        man: Man,
        square: String,
    },
    /// Two rooks, or a rook and the queen, look down this file at the king or a square next to it.
    Battery {
        file: String,
    },
    /// This side gets doubled and isolated pawns.
    WeakPawns {
        side: Side,
        file: String,
    },
    /// A knight gets to a square that no pawn can attack.
    Outpost {
        square: String,
    },
    /// This side gives up one of its two bishops, and the other keeps both.
    BishopPair {
        side: Side,
    },
    /// This side ends at least two moves ahead in bringing out its pieces.
    Development {
        side: Side,
    },
}

impl Point {
    pub(super) fn motifs(&self) -> &'static [Motif] {
        match self {
            Self::Mate { back_rank: true, .. } => &[Motif::Mate, Motif::BackRankMate],
            Self::Mate { .. } => &[Motif::Mate],
            Self::Hanging { .. } => &[Motif::HangingPiece],
            Self::Fork { .. } => &[Motif::Fork],
            Self::Pin { .. } => &[Motif::Pin],
            Self::Skewer { .. } => &[Motif::Skewer],
            Self::Discovery { .. } => &[Motif::DiscoveredAttack],
            Self::Trap { .. } => &[Motif::TrappedPiece],
            Self::LostGuard { is_taken: true, .. } => &[Motif::CapturingDefender],
            Self::LostGuard { .. } => &[Motif::Deflection],
            _ => &[],
        }
    }

    /// The words that follow the moves: "Nc7+, *forking the king and the rook on a8*".
    pub(super) fn words(&self, gain: Option<&Gain>) -> String {
        let how = match self {
            Self::Material { within } => {
                let gain = gain.map_or("material".to_owned(), Gain::to_string);
                let when = within.map(|moves| format!(" on balance within {moves} moves"));
                return format!("winning {gain}{}", when.unwrap_or_default());
            }
            Self::Mate { moves: 1, back_rank: false } => "mate".into(),
            Self::Mate { moves: 1, back_rank: true } => "a back-rank mate".into(),
            Self::Mate { moves, back_rank: false } => format!("mating in {moves}"),
            Self::Mate { moves, .. } => format!("mating on the back rank in {moves}"),
            Self::Draw { rule } => format!("a draw by {rule}"),
            Self::PerpetualCheck => "holding a draw by checks".into(),
            Self::StalemateTrick { capture } => format!("since {capture} would be stalemate"),
            Self::Hanging { piece } => format!("taking the undefended {}", piece.man),
            Self::Recapture { piece } => format!("taking back on {}", piece.square),
            Self::Fork { targets: [one, other] } => format!("forking {one} and {other}"),
            Self::Pin { piece, behind, is_new: true } => format!("pinning {piece} to the {behind}"),
            Self::Pin { piece, behind, .. } => format!("as {piece} is pinned to the {behind}"),
            Self::Skewer { front, behind } => format!("skewering {front} and {behind}"),
            Self::Discovery { target } if target.man == Man::King => "a discovered check".into(),
            Self::Discovery { target } => format!("a discovered attack on {target}"),
            Self::Trap { piece } => format!("trapping {piece}"),
            Self::LostGuard { target, is_taken: true, .. } => {
                format!("removing the defender of {target}")
            }
            Self::LostGuard { guard, target, .. } => format!("drawing {guard} away from {target}"),
            Self::Promotion { square } => format!("and a pawn promotes on {square}"),
            Self::Threat { moves, mates_in_two } => {
                let mate = if *mates_in_two { "mate by " } else { "" };
                format!("threatening {mate}{}", listed(moves))
            }
            Self::PassedPawn { square } => format!("and a passed pawn gets to {square}"),
            Self::KingAttack { attackers } => {
                format!("with an attack on the king by {}", counted(attackers))
            }
            Self::KingHunt { square } => format!("and checks drive the king to {square}"),
            Self::CastlingLost { side } => format!("and {side} loses the right to castle"),
            Self::ActiveKing { square } => format!("and the king gets to {square}"),
            Self::Takes { piece } => format!("taking {piece}"),
            Self::PawnEnding => "trading into a pawn ending".into(),
            Self::TradeWhenAhead { man } => format!("trading {man}s while ahead in material"),
            Self::Tempo { piece, target: None } => {
                format!("driving away {piece} with gain of time")
            }
            Self::Tempo { piece, target: Some(square) } => {
                format!("driving away {piece} and aiming at {square}, next to the king")
            }
            Self::QueenTrade => "trading queens".into(),
            Self::OpenedKing => "breaking up the pawns in front of the king".into(),
            Self::KingInCentre { file } => format!("catching the king on the open {file}-file"),
            Self::Retreat { man, square } => {
                format!("and the {man} goes back to {square} with loss of time")
            }
            Self::Battery { file } => format!("doubling on the {file}-file against the king"),
            Self::WeakPawns { side, file } => {
                format!("leaving {side} with doubled, isolated {file}-pawns")
            }
            Self::Outpost { square } => {
                format!("and no pawn can drive the knight from {square}")
            }
            Self::BishopPair { side } => format!("and {side} loses the bishop pair"),
            Self::Development { side } => format!("and {side} leads in development"),
        };
        match gain {
            Some(gain) if matches!(self, Self::PassedPawn { .. }) => {
                format!("winning {gain}, {how}")
            }
            Some(gain) => format!("{how}, which wins {gain}"),
            None => how,
        }
    }
}

/// "a rook, a bishop and 2 pawns"
fn counted(men: &[Man]) -> String {
    let kinds = men.chunk_by(Man::eq).map(|alike| match alike {
        [only] => format!("a {only}"),
        _ => format!("{} {}s", alike.len(), alike[0]),
    });
    listed(&kinds.collect::<Vec<_>>())
}

fn listed(items: &[String]) -> String {
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
