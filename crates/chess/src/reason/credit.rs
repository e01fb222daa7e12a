//! Credit for a good move, given only where the board or the engine's line shows it.

use std::fmt;

use serde::Serialize;
use shakmaty::Position;
use ts_rs::TS;

use super::board::{gain, is_loose};
use super::point::Man;
use super::threats::{has_short_mate, settled_gain};
use crate::game::HalfMove;
use crate::model::Swing;

/// With fewer legal moves than this, the right one is found by trying them all.
const LEAST_CHOICES: usize = 5;
/// A move that leaves its side more than so many centipawns behind has held nothing.
const HELD: i32 = -100;
/// Up to this lead, in centipawns, the loss of a piece changes the result.
const CLOSE: i32 = 300;
/// In pawns: a piece for a pawn, or a rook for a piece.
const LEAST_LOSS: i32 = 2;
/// With a lead of so many centipawns, giving a piece away proves nothing unless it mates.
const WON_ANYWAY: i32 = 700;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Credit {
    /// Every other legal move allows mate in one or two.
    OnlyDefence,
    /// It is the engine's choice and loses nothing, and every other move loses a piece or allows
    /// such a mate.
    OnlySafeMove,
    /// It is the engine's choice, and in its line the man is taken and not won back at once.
    Sacrifice { man: Man },
    /// It starts the refutation of the last move, which was hard to find.
    ChanceTaken,
}

impl Credit {
    /// For a move that is no error. `line` is the move and the best play after it.
    pub(crate) fn on_the_board(swing: &Swing, line: &[HalfMove]) -> Option<Self> {
        let own = line.first()?;
        if swing.mover.sign() * swing.after.score.capped() < HELD || own.after.is_checkmate() {
            return None;
        }
        only_move(swing, own).or_else(|| sacrifice(swing, line))
    }
}

/// A stored search scores only the best move, so the others have to fail on the board.
fn only_move(swing: &Swing, own: &HalfMove) -> Option<Credit> {
    let legal = own.before.legal_moves();
    if legal.len() < LEAST_CHOICES {
        return None;
    }
    let others = legal.iter().filter(|&&each| each != own.played);
    let mut others = others.map(|&each| HalfMove::new(&own.before, each));
    if others.clone().all(|other| has_short_mate(&other.after)) {
        return Some(Credit::OnlyDefence);
    }
    let fails =
        |other: HalfMove| settled_gain(&other) <= -LEAST_LOSS || has_short_mate(&other.after);
    // Taking the man that attacks is no feat, and with a great lead other moves often hold too.
    let is_found = swing.is_first_choice == Some(true) && !own.played.is_capture();
    let is_needed = swing.mover.sign() * swing.after.score.capped() <= CLOSE;
    (is_found && is_needed && settled_gain(own) >= 0 && others.all(fails))
        .then_some(Credit::OnlySafeMove)
}

fn sacrifice(swing: &Swing, line: &[HalfMove]) -> Option<Credit> {
    let [own, reply, next, ..] = line else { return None };
    let balance = gain(own.played) - gain(reply.played) + gain(next.played);
    let is_given = reply.takes_on(own.played.to()) && balance <= -2;
    let was_lost_anyway = is_loose(own.before.board(), own.played.from()?);
    let score = swing.after.score;
    let is_needed =
        score.mating_side().is_some() || swing.mover.sign() * score.capped() < WON_ANYWAY;
    (swing.is_first_choice == Some(true) && is_given && is_needed && !was_lost_anyway)
        .then(|| Credit::Sacrifice { man: own.played.role().into() })
}

impl fmt::Display for Credit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OnlyDefence => f.write_str("The only move that stops mate."),
            Self::OnlySafeMove => f.write_str("The only move that does not lose material."),
            Self::Sacrifice { man } => write!(f, "A sound sacrifice of the {man}."),
            Self::ChanceTaken => f.write_str("It takes a chance that was not easy to see."),
        }
    }
}
