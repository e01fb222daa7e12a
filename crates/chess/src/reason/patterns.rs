//! The tactics in a line. A shape on the board counts only if the line takes the man it aims at.

use shakmaty::{Bitboard, Position, Role, Square, attacks};

use super::board::{attackers, behind, defenders, escapes, pin_on, worth, worth_at};
use super::line::{capture_of, follow};
use super::point::{Mark, Placed, Point};
use super::threats;
use crate::game::HalfMove;

/// How many of its own moves a side may take to get to a tactic.
const MOVES: usize = 4;
/// How many plies after a tactic its prize may be taken.
const CASHED_WITHIN: usize = 6;

pub(super) struct Shape {
    pub point: Point,
    pub marks: Vec<Mark>,
    /// The index of the move that takes what the tactic wins.
    pub prize: usize,
}

/// Looks at the first move of a line, with the rest as evidence.
type Pattern = fn(&[HalfMove]) -> Vec<Shape>;

/// Where one move has several, the first names it best.
const PATTERNS: [Pattern; 8] =
    [forks, discoveries, clearances, skewers, pinned_targets, pinned_guards, traps, lost_guards];

/// Each tactic of the side that opens the line, with the index of its move, in the order of play.
pub(super) fn find(line: &[HalfMove]) -> Vec<(usize, Shape)> {
    let mut found = Vec::from_iter(line.first().and_then(hanging).map(|shape| (0, shape)));
    for at in (0..line.len()).step_by(2).take(MOVES) {
        let rest = &line[at..line.len().min(at + CASHED_WITHIN + 1)];
        let shapes = PATTERNS.iter().flat_map(|pattern| pattern(rest));
        found.extend(shapes.map(|shape| (at, Shape { prize: at + shape.prize, ..shape })));
    }
    found
}

/// The move takes a piece that nothing defends.
fn hanging(first: &HalfMove) -> Option<Shape> {
    first.played.capture().filter(|&role| role != Role::Pawn)?;
    let (board, square) = (first.before.board(), first.played.to());
    let point = Point::Hanging { piece: Placed::on(board, square)? };
    defenders(board, square).is_empty().then(|| Shape {
        point,
        marks: vec![Mark::ring(square)],
        prize: 0,
    })
}

/// The moved man attacks two men that it may profitably take.
fn forks(line: &[HalfMove]) -> Vec<Shape> {
    let (board, from) = (line[0].after.board(), line[0].played.to());
    let is_target = |&square: &Square| {
        worth_at(board, square) > worth_at(board, from) || defenders(board, square).is_empty()
    };
    let mut targets: Vec<Square> = men_hit(&line[0], from).into_iter().filter(is_target).collect();
    targets.sort_by_key(|&square| -worth_at(board, square));
    let fork = |won: Square| {
        let in_place = capture_of(line, won).filter(|&at| {
            line[at].takes_on(won) && line[at].wins_at_once() && follow(line, from, at).is_some()
        });
        // Giving a still dearer man for the one that forks is a way of paying too.
        let paid = capture_of(line, from)
            .filter(|&at| {
                at == 1
                    && !board.pawns().contains(won)
                    && worth(line[1].played.role())
                        >= worth_at(board, won).max(worth_at(board, from) + 1)
            })
            .and_then(|_| line.get(2)?.takes_on(from).then_some(2));
        let prize = prize(line, from, won)
            .filter(|&at| at == 2 || line[at].takes_on(won))
            .or(in_place)
            .or(paid)?;
        let other = *targets.iter().find(|&&other| {
            other != won && worth_at(board, other) >= worth_at(board, won).min(3)
        })?;
        let mut pair = [other, won];
        pair.sort_by_key(|&square| -worth_at(board, square));
        let point =
            Point::Fork { targets: [Placed::on(board, pair[0])?, Placed::on(board, pair[1])?] };
        Some(Shape { point, marks: pair.map(|to| Mark::arrow(from, to)).into(), prize })
    };
    targets.iter().copied().filter_map(fork).collect()
}

/// A line piece attacks a man that has to step aside from a lesser one.
fn skewers(line: &[HalfMove]) -> Vec<Shape> {
    let (board, from) = (line[0].after.board(), line[0].played.to());
    let skewer = |front: Square| {
        let back = behind(board, from, front)
            .filter(|&at| worth_at(board, at) < worth_at(board, front))?;
        let prize = prize(line, from, back)
            .or_else(|| prize(line, from, front).filter(|_| !board.pawns().contains(back)))?;
        let point =
            Point::Skewer { front: Placed::on(board, front)?, behind: Placed::on(board, back)? };
        Some(Shape { point, marks: vec![Mark::arrow(from, back), Mark::ring(front)], prize })
    };
    men_hit(&line[0], from).into_iter().filter_map(skewer).collect()
}

/// The move opens another piece's line, and one of the two wins something.
fn discoveries(line: &[HalfMove]) -> Vec<Shape> {
    let first = &line[0];
    let (board, moved) = (first.after.board(), first.played.to());
    let Some(vacated) = first.played.from().filter(|_| !first.played.is_castle()) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for from in (board.sliders() & first.after.them()).without(moved) {
        let is_uncovered = |&target: &Square| attacks::between(from, target).contains(vacated);
        for target in men_hit(first, from).into_iter().filter(is_uncovered) {
            let Some(placed) = Placed::on(board, target) else { continue };
            let mut prizes = Vec::from_iter(
                prize(line, from, target).filter(|&at| at == 2 || !board.pawns().contains(target)),
            );
            // The moved man is free to take what it likes while the other's threat is met.
            if worth_at(board, target) > worth_at(board, from) {
                prizes.extend(
                    men_hit(first, moved).into_iter().filter_map(|other| prize(line, moved, other)),
                );
                prizes.extend(first.played.is_capture().then_some(0));
            }
            if board.kings().contains(target) {
                prizes.extend(greatest_capture(line));
            }
            found.extend(prizes.into_iter().map(|prize| Shape {
                point: Point::Discovery { target: placed.clone() },
                marks: vec![Mark::arrow(from, target)],
                prize,
            }));
        }
    }
    found
}

/// The move leaves a line, the reply clears what else stood on it, and the piece behind strikes.
fn clearances(line: &[HalfMove]) -> Vec<Shape> {
    let cleared = || {
        let [first, reply, second, ..] = line else { return None };
        let (from, target) = (second.played.from()?, second.played.to());
        let is_cleared = attacks::between(from, target).contains(first.played.from()?)
            && from != first.played.to()
            && target != reply.played.to()
            && target != first.played.to();
        let point = Point::Discovery { target: Placed::on(second.before.board(), target)? };
        (is_cleared && second.wins_at_once()).then(|| Shape {
            point,
            marks: vec![Mark::arrow(from, target)],
            prize: 2,
        })
    };
    cleared().into_iter().collect()
}

/// The move pins a man, or attacks one that is pinned.
fn pinned_targets(line: &[HalfMove]) -> Vec<Shape> {
    let (board, from) = (line[0].after.board(), line[0].played.to());
    let pinned = |square: Square| {
        let pin = pin_on(board, square)?;
        let is_held = |&at: &usize| {
            follow(line, square, at).is_some_and(|now| attacks::aligned(pin.by, pin.to, now))
        };
        let prize = capture_of(line, square).filter(is_held).filter(|&at| {
            line[at].wins_at_once() || worth_at(board, square) > worth_at(board, pin.by)
        });
        let prize = prize.or_else(|| self::prize(line, pin.by, pin.to))?;
        // A pawn that is taken where it stands would not have run away.
        if board.pawns().contains(square) && line[prize].takes_on(square) {
            return None;
        }
        let point = Point::Pin {
            piece: Placed::on(board, square)?,
            behind: board.role_at(pin.to)?.into(),
            is_new: pin.by == from,
        };
        Some(Shape { point, marks: vec![Mark::arrow(pin.by, pin.to), Mark::ring(square)], prize })
    };
    men_hit(&line[0], from).into_iter().filter_map(pinned).collect()
}

/// The moved man could be taken with profit, were its attacker not pinned.
fn pinned_guards(line: &[HalfMove]) -> Vec<Shape> {
    let first = &line[0];
    let (board, square) = (first.after.board(), first.played.to());
    let pinned = |guard: Square| {
        let pin = pin_on(board, guard).filter(|pin| !attacks::aligned(pin.by, pin.to, square))?;
        let would_pay = worth_at(board, guard) < worth_at(board, square)
            || defenders(board, square).is_empty()
            || (first.played.is_capture() && attackers(board, square).count() == 1);
        let prize = match line.get(1).filter(|reply| reply.takes_on(square)) {
            Some(reply) => prize(line, pin.by, pin.to).filter(|_| reply.leaves(guard)),
            None if !would_pay => None,
            None => greatest_capture(line),
        }?;
        let point = Point::Pin {
            piece: Placed::on(board, guard)?,
            behind: board.role_at(pin.to)?.into(),
            is_new: false,
        };
        Some(Shape { point, marks: vec![Mark::arrow(pin.by, pin.to), Mark::ring(guard)], prize })
    };
    attackers(board, square).into_iter().filter_map(pinned).collect()
}

/// After the move a piece has no safe square. It is taken, or another man is given to free it.
fn traps(line: &[HalfMove]) -> Vec<Shape> {
    let after = &line[0].after;
    let board = after.board();
    let trapped = |square: Square| {
        let is_hit = men_hit(&line[0], line[0].played.to()).contains(square);
        let ransom = || {
            let is_dear = is_hit && worth_at(board, square) >= worth(Role::Rook);
            greatest_capture(&line[..line.len().min(5)]).filter(|&at| at > 0 && is_dear)
        };
        let prize = match escapes(after, square)? {
            0 => capture_of(line, square).or_else(ransom)?,
            1 | 2 if is_hit && is_given_up(line, square) => 2,
            _ => return None,
        };
        let point = Point::Trap { piece: Placed::on(board, square)? };
        Some(Shape { point, marks: vec![Mark::ring(square)], prize })
    };
    (after.us() & !board.pawns() & !board.kings()).into_iter().filter_map(trapped).collect()
}

/// The best reply gives the piece for its lesser attacker, though nothing else is threatened and
/// nothing pins it. So the squares that look safe are not.
fn is_given_up(line: &[HalfMove], square: Square) -> bool {
    let [attack, reply, next, ..] = line else { return false };
    let (board, attacker) = (attack.after.board(), attack.played.to());
    let is_alone = || {
        let mut grave =
            threats::against(&attack.after).into_iter().filter(|threat| threat.gain > 1);
        grave.all(|threat| threat.half_move.takes_on(square))
    };
    reply.leaves(square)
        && reply.takes_on(attacker)
        && next.takes_on(attacker)
        && worth_at(board, square) > worth_at(board, attacker)
        && behind(board, attacker, square).is_none_or(|back| board.pawns().contains(back))
        && is_alone()
}

/// The move takes a man's guard or draws it away, and the next takes the man, which was safe.
fn lost_guards(line: &[HalfMove]) -> Vec<Shape> {
    let lost = || {
        let [first, reply, second, ..] = line else { return None };
        let (board, square) = (first.before.board(), second.played.to());
        let target = Placed::on(board, square).filter(|_| first.before.them().contains(square))?;
        let is_won = second.played.is_capture() && second.wins_at_once();
        if !is_won || square == first.played.to() || !first.is_forcing() {
            return None;
        }
        let lost = defenders(board, square) & !defenders(second.before.board(), square);
        let is_taken = lost.contains(first.played.to());
        let is_drawn_away = |&from: &Square| {
            lost.contains(from)
                && !defenders(second.before.board(), square).contains(reply.played.to())
        };
        let from =
            if is_taken { first.played.to() } else { reply.played.from().filter(is_drawn_away)? };
        let point = Point::LostGuard { guard: Placed::on(board, from)?, target, is_taken };
        Some(Shape { point, marks: vec![Mark::arrow(from, square)], prize: 2 })
    };
    lost().into_iter().collect()
}

/// The other side's men that the man on `from` attacks after this move.
fn men_hit(half_move: &HalfMove, from: Square) -> Bitboard {
    half_move.after.board().attacks_from(from) & half_move.after.us()
}

/// The index of the move by which `attacker` takes `target`, or by which the target
/// is taken after it has sold itself for its attacker.
fn prize(line: &[HalfMove], attacker: Square, target: Square) -> Option<usize> {
    let at = capture_of(line, target)?;
    let is_by_attacker = follow(line, attacker, at).is_some_and(|now| line[at].leaves(now));
    let has_sold_itself = at == 2 && line[1].takes_on(attacker) && line[2].takes_on(attacker);
    (is_by_attacker || has_sold_itself).then_some(at)
}

/// The index of the move by which the side that opens the line takes its greatest man.
fn greatest_capture(line: &[HalfMove]) -> Option<usize> {
    let captures = (0..line.len()).step_by(2).filter(|&at| line[at].played.is_capture());
    captures.rev().max_by_key(|&at| line[at].played.capture().map(worth))
}
