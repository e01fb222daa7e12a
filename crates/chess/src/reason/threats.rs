//! A small search of captures and checks. It finds what a move threatens, which no engine's line
//! shows, since the best reply parries it. It needs no engine, so stored reviews have it too.

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position, Role};

use super::board::{exchange, gain, worth};
use crate::game::HalfMove;

/// In pawns: more than any material.
const MATE: i32 = 1000;
/// How many plies of captures are followed.
const DEPTH: u8 = 5;

/// A move that mates or wins material by force.
#[derive(Clone)]
pub(super) struct Blow {
    pub half_move: HalfMove,
    /// In pawns.
    pub gain: i32,
}

impl Blow {
    pub(super) fn mates(&self) -> bool {
        self.gain >= MATE / 2
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.half_move.played.to() == other.half_move.played.to() && self.mates() == other.mates()
    }
}

/// What the move threatens that was not possible before it, the gravest first.
pub(super) fn made_by(half_move: &HalfMove) -> Vec<Blow> {
    let mut threats = against(&half_move.after);
    if !threats.is_empty() {
        let old = blows(&half_move.before);
        threats
            .retain(|threat| !old.iter().any(|old| old.is_like(threat) && old.gain >= threat.gain));
    }
    threats
}

/// What would follow if the side to move passed, the gravest first. A side in check cannot pass.
pub(super) fn against(position: &Chess) -> Vec<Blow> {
    position.clone().swap_turn().map_or_else(|_| Vec::new(), |passed| blows(&passed))
}

/// The best blow on each square, and one mate at most.
fn blows(position: &Chess) -> Vec<Blow> {
    let moves = position.legal_moves().into_iter().filter(|&each| !is_underpromotion(each));
    let mut all: Vec<Blow> = moves.filter_map(|each| blow(HalfMove::new(position, each))).collect();
    all.sort_by_key(|each| (Reverse(each.gain), !each.half_move.wins_at_once()));
    let mut kept: Vec<Blow> = Vec::new();
    for next in all {
        // A check or a trade that only puts off another blow is no blow of its own.
        let is_own = kept.is_empty() || (!next.mates() && next.half_move.wins_at_once());
        if is_own
            && !kept.iter().any(|known| known.half_move.played.to() == next.half_move.played.to())
        {
            kept.push(next);
        }
    }
    kept
}

fn blow(half_move: HalfMove) -> Option<Blow> {
    let after = &half_move.after;
    let won = if after.is_checkmate() {
        MATE
    } else if after.is_check() && is_mated_next(after) {
        MATE - 1
    } else if half_move.is_forcing() {
        settled_gain(&half_move)
    } else {
        return None;
    };
    let least = if half_move.wins_at_once() { 1 } else { 2 };
    (won >= least).then_some(Blow { half_move, gain: won })
}

/// Whether every move allows mate in one.
fn is_mated_next(position: &Chess) -> bool {
    position.legal_moves().iter().all(|&each| mates_at_once(&HalfMove::new(position, each).after))
}

fn mates_at_once(position: &Chess) -> bool {
    position.legal_moves().iter().any(|&each| HalfMove::new(position, each).after.is_checkmate())
}

/// Whether the side to move mates at once, or with a check and one more move.
pub(super) fn has_short_mate(position: &Chess) -> bool {
    let mut reached =
        position.legal_moves().into_iter().map(|each| HalfMove::new(position, each).after);
    reached.any(|after| after.is_check() && is_mated_next(&after))
}

/// What the move gains once the other side has made its best captures, in pawns.
pub(super) fn settled_gain(half_move: &HalfMove) -> i32 {
    gain(half_move.played) - best_gain(&half_move.after, -MATE, MATE, DEPTH)
}

/// The capture that pays best, or the best answer to a check. There is none where nothing hangs.
pub(super) fn next_in_exchange(position: &Chess) -> Option<HalfMove> {
    let priced = candidates(position).into_iter().map(|each| {
        let half_move = HalfMove::new(position, each);
        (gain(each) - best_gain(&half_move.after, -MATE, MATE, DEPTH - 1), half_move)
    });
    let (won, best) = priced.min_by_key(|(won, _)| Reverse(*won))?;
    (won > 0 || position.is_check()).then_some(best)
}

/// What the side to move gains by captures alone, exact if that is between `floor` and `ceiling`.
fn best_gain(position: &Chess, floor: i32, ceiling: i32, depth: u8) -> i32 {
    if depth == 0 {
        return 0;
    }
    let is_check = position.is_check();
    let mut best = if is_check { -MATE / 4 } else { 0 };
    for each in candidates(position) {
        if best >= ceiling {
            break;
        }
        let won = gain(each);
        let after = HalfMove::new(position, each).after;
        if is_check || won >= exchange(&after, each.to()) {
            best =
                best.max(won - best_gain(&after, won - ceiling, won - floor.max(best), depth - 1));
        }
    }
    best
}

/// The greatest gain by the least man comes first.
fn candidates(position: &Chess) -> Vec<Move> {
    let is_check = position.is_check();
    let mut moves = position.legal_moves().to_vec();
    moves.retain(|&each| (is_check || gain(each) > 0) && !is_underpromotion(each));
    moves.sort_by_key(|&each| (Reverse(gain(each)), worth(each.role())));
    moves
}

fn is_underpromotion(played: Move) -> bool {
    played.promotion().is_some_and(|role| role != Role::Queen)
}
