//! A line of play, and the material that changes hands in it.

use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position, Role, Square};

use super::board::{exchange, worth};
use crate::game::san;

/// How many plies of a line are trusted. An engine's last moves were hardly searched.
const HORIZON: usize = 8;

/// One move of a line.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub before: Chess,
    pub played: Move,
    pub after: Chess,
}

impl Turn {
    pub fn new(before: &Chess, played: Move) -> Self {
        let mut after = before.clone();
        after.play_unchecked(played);
        Self { before: before.clone(), played, after }
    }

    /// The line from `start`, as far as it is legal.
    pub fn line(start: &Chess, written: &[UciMove]) -> Vec<Self> {
        let mut line: Vec<Self> = Vec::new();
        for next in written {
            let position = line.last().map_or(start, |last| &last.after);
            let Ok(played) = next.to_move(position) else { break };
            line.push(Self::new(position, played));
        }
        line
    }

    pub fn san(&self) -> String {
        san(&self.before, self.played)
    }

    pub(super) fn is_forcing(&self) -> bool {
        self.gain() > 0 || self.after.is_check()
    }

    pub(super) fn takes_on(&self, square: Square) -> bool {
        self.played.is_capture() && self.played.to() == square
    }

    /// Whether the move takes more on this square than taking back would regain.
    pub(super) fn wins_on(&self, square: Square) -> bool {
        self.takes_on(square) && self.gain() > exchange(&self.after, square)
    }

    pub(super) fn leaves(&self, square: Square) -> bool {
        self.played.from() == Some(square)
    }

    /// The pawns' worth that the move takes or makes.
    fn gain(&self) -> i32 {
        let promoted = self.played.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn));
        self.played.capture().map_or(0, worth) + promoted
    }
}

/// What the side that opens a line has gained once the exchanges are over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Balance {
    /// In pawns. Negative for a loss.
    pub gain: i32,
    /// How many plies it takes to get there.
    pub plies: usize,
}

impl Balance {
    pub fn of(line: &[Turn]) -> Self {
        // A line that stops in the middle of an even trade is worth what it was before that.
        if let [before @ .., last] = line
            && last.played.is_capture()
            && last.gain() == exchange(&last.after, last.played.to())
        {
            return Self::of(before);
        }
        let (mut running, mut settled) = (Self::default(), Self::default());
        for (at, turn) in line.iter().enumerate() {
            if turn.gain() > 0 {
                let sign = if at % 2 == 0 { 1 } else { -1 };
                running = Self { gain: running.gain + sign * turn.gain(), plies: at + 1 };
            }
            if is_calm_after(turn, line.get(at + 1)) {
                // A later even trade adds nothing to the story.
                if running.gain != settled.gain {
                    settled = running;
                }
                if at + 1 >= HORIZON {
                    break;
                }
            }
        }
        settled
    }
}

fn is_calm_after(turn: &Turn, next: Option<&Turn>) -> bool {
    match next {
        Some(next) => next.gain() == 0 && !turn.after.is_check() && !next.after.is_check(),
        None => exchange(&turn.after, turn.played.to()) == 0,
    }
}

/// The men that each side takes in the line, the opener's first, without those traded like for like.
pub(super) fn captures(line: &[Turn]) -> [Vec<Role>; 2] {
    let taken_by = |first: usize| -> Vec<Role> {
        let turns = line.iter().skip(first).step_by(2);
        let mut men: Vec<Role> = turns.filter_map(|turn| turn.played.capture()).collect();
        men.sort_by(|one, other| other.cmp(one));
        men
    };
    let (mut won, mut given) = (taken_by(0), taken_by(1));
    won.retain(|&man| {
        let equal = given.iter().position(|&other| worth(other) == worth(man));
        equal.map(|at| given.remove(at)).is_none()
    });
    [won, given]
}
