//! A line that is played out until nothing hangs, and the material that changes hands in it.

use shakmaty::{Bitboard, Chess, Position, Square};

use super::board::{exchange, gain};
use super::threats::{next_in_exchange, settled_gain};
use crate::game::HalfMove;

/// A move and an engine's line after it.
const LONGEST: usize = 11;
/// How many plies are added to a line that stops in the middle of an exchange.
const PLAYED_OUT: usize = 4;
/// How many plies of a line are trusted. An engine's last moves were hardly searched.
const HORIZON: usize = 8;

pub(super) struct Line {
    pub moves: Vec<HalfMove>,
    /// How many of them an engine or the game gave.
    pub given: usize,
    /// Up to the first that is at the horizon or beyond it.
    pub rests: Vec<Rest>,
}

/// A place in a line where no exchange is under way.
#[derive(Clone, Copy, Default)]
pub(super) struct Rest {
    pub plies: usize,
    /// What the side that opens the line has gained until then, in pawns.
    pub gain: i32,
    /// The same without pawns.
    pub pieces: i32,
}

impl Line {
    pub(super) fn new(known: &[HalfMove]) -> Self {
        let given = known.len().min(LONGEST);
        let mut moves = known[..given].to_vec();
        let is_played_out = play_out(&mut moves);
        let mut rests = Vec::new();
        let mut balance = Rest::default();
        for (at, each) in moves.iter().enumerate() {
            let won = if at % 2 == 0 { gain(each.played) } else { -gain(each.played) };
            balance.gain += won;
            balance.pieces += if won.abs() > 1 { won } else { 0 };
            if !may_be_answered(each)
                && (moves.get(at + 1).map_or(is_played_out, |next| is_at_rest(each, next))
                    || only_checks_follow(&moves[at..]))
            {
                rests.push(Rest { plies: at + 1, ..balance });
                if at + 1 >= HORIZON {
                    break;
                }
            }
        }
        Self { moves, given, rests }
    }

    /// The last rest that is trusted.
    pub(super) fn end(&self) -> Rest {
        self.rests.last().copied().unwrap_or_default()
    }

    /// The rests before the horizon, or all of them if none of those comes after three moves. An
    /// exchange that runs past the horizon often ends in a move that was hardly searched.
    pub(super) fn early_rests(&self) -> &[Rest] {
        match &self.rests[..] {
            [.., last_early, late] if late.plies > HORIZON && last_early.plies >= 5 => {
                &self.rests[..self.rests.len() - 1]
            }
            all => all,
        }
    }

    /// The moves that are trusted.
    pub(super) fn trusted(&self) -> &[HalfMove] {
        &self.moves[..self.end().plies.max(HORIZON).min(self.moves.len())]
    }

    pub(super) fn last_position(&self) -> Option<&Chess> {
        self.trusted().last().map(|last| &last.after)
    }
}

/// Adds the moves of an exchange that is under way, and says whether they end it. Where no end is
/// in sight but only a pawn is at stake, it adds none.
fn play_out(moves: &mut Vec<HalfMove>) -> bool {
    let given = moves.len();
    while let Some(next) = moves.last().and_then(|last| next_in_exchange(&last.after)) {
        if moves.len() == given + PLAYED_OUT {
            let is_slight = !moves[given].before.is_check() && settled_gain(&moves[given]) <= 1;
            moves.truncate(if is_slight { given } else { moves.len() });
            return is_slight;
        }
        moves.push(next);
    }
    true
}

/// A check counts as a part of an exchange, since it may come between a capture and its answer.
fn is_at_rest(last: &HalfMove, next: &HalfMove) -> bool {
    !last.after.is_check() && !next.is_forcing()
}

/// Checks that take nothing for two moves only put off the rest.
fn only_checks_follow(line: &[HalfMove]) -> bool {
    let next = line.get(1..=4).filter(|_| !line[0].after.is_check());
    next.is_some_and(|next| next.iter().all(|each| gain(each.played) == 0))
}

fn may_be_answered(capture: &HalfMove) -> bool {
    gain(capture.played) > 0 && exchange(&capture.after, capture.played.to()) > 0
}

impl HalfMove {
    pub(super) fn is_forcing(&self) -> bool {
        gain(self.played) > 0 || self.after.is_check()
    }

    /// Whether it takes or makes more than taking back would regain.
    pub(super) fn wins_at_once(&self) -> bool {
        gain(self.played) > exchange(&self.after, self.played.to())
    }

    pub(super) fn takes_on(&self, square: Square) -> bool {
        self.played.is_capture() && self.played.to() == square
    }

    pub(super) fn leaves(&self, square: Square) -> bool {
        self.played.from() == Some(square)
    }
}

/// Where the man that stands on `square` after the line's first move is before the move at `until`.
pub(super) fn follow(line: &[HalfMove], mut square: Square, until: usize) -> Option<Square> {
    for each in line.iter().take(until).skip(1) {
        if each.takes_on(square) {
            return None;
        } else if each.leaves(square) {
            square = each.played.to();
        }
    }
    Some(square)
}

/// The men that every second move takes, from the one at index `first` on, each by the square on
/// which it stood before the line.
pub(super) fn men_taken(line: &[HalfMove], first: usize) -> Bitboard {
    let origin = |at: usize| {
        let square = line[at].played.is_capture().then(|| line[at].played.to())?;
        let earlier = line[..at].iter().rev().step_by(2);
        Some(earlier.fold(square, |square, each| match each.played.from() {
            Some(from) if each.played.to() == square => from,
            _ => square,
        }))
    };
    (first..line.len()).step_by(2).filter_map(origin).collect()
}

/// The index of the move that takes the man that stands on `square` after the line's first move.
pub(super) fn capture_of(line: &[HalfMove], square: Square) -> Option<usize> {
    (1..line.len()).find(|&at| follow(line, square, at).is_some_and(|now| line[at].takes_on(now)))
}
