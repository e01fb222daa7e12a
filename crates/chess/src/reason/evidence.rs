//! Plays out the line of an error and the line that was better, and finds what differs.

use shakmaty::{Chess, Position, Role, Square};

use super::board::{gain, is_back_rank_mate};
use super::line::Line;
use super::material::Win;
use super::point::{Mark, Point};
use super::position::{Fact, QUIET, SHARP, SMALL};
use super::{Contrast, Oversight, Parry, Tactic, threats};
use crate::game::HalfMove;
use crate::model::Swing;
use crate::ruling::Draw;
use crate::score::Score;
use crate::{Game, Side};

/// A smaller fall, in centipawns, is within what two searches differ by, so no fact is blamed for it.
const LEAST_FALL: i32 = 50;
/// A greater fall has a graver cause than a lost move or a weak pawn.
const GREATEST_SMALL_FALL: i32 = 300;

/// An error with all that is known about it.
pub(crate) struct Evidence<'a> {
    pub game: &'a Game,
    /// The game's positions up to the one before the error.
    pub history: &'a [Chess],
    pub swing: &'a Swing,
    /// The error and the replies to it.
    pub played: &'a [HalfMove],
    /// The line that was better. It may be empty.
    pub better: &'a [HalfMove],
}

/// The evidence with both lines played out.
pub(super) struct Lines<'a> {
    history: &'a [Chess],
    swing: &'a Swing,
    pub played: Line,
    pub better: Line,
}

impl<'a> Lines<'a> {
    pub(super) fn new(evidence: &Evidence<'a>) -> Self {
        let Evidence { history, swing, played, better, .. } = *evidence;
        Self { history, swing, played: Line::new(played), better: Line::new(better) }
    }

    /// Whether the mover was to be mated whatever they played.
    pub(super) fn is_hopeless(&self) -> bool {
        let Swing { mover, before, after, .. } = *self.swing;
        mate_against(before.score, mover).and(mate_against(after.score, mover)).is_some()
    }

    /// What the error allows, and what it missed.
    pub(super) fn differences(&self) -> [Option<Tactic>; 2] {
        let sides = [
            self.contrast(&self.played, &self.better, 1),
            self.contrast(&self.better, &self.played, 0),
        ];
        let ends = [self.allowed_mate().or_else(|| self.draw()), self.missed_mate()];
        if self.is_hopeless() {
            return ends;
        }
        let wins = sides.each_ref().map(Contrast::win);
        let told = |side: usize, is_told: &dyn Fn(&Win) -> bool| {
            sides[side].winning(wins[side].filter(is_told)?)
        };
        // Beside a mate or a piece, a pawn is not worth a word, unless a tactic refutes the move for it.
        let has_end = ends.iter().any(Option::is_some);
        let is_grave = has_end || wins.iter().flatten().any(|win| win.is_forced && win.pawns >= 2);
        let plain = |side: usize| {
            let is_sure = |win: &Win| {
                win.is_forced || (side == 0 && win.pawns > 1 && sides[0].bears_out(win.pawns))
            };
            let tactic = told(side, &is_sure)?;
            let is_refutation = side == 0 && !has_end && !tactic.motifs.is_empty();
            let is_aside = tactic.wins_only_a_pawn() && !is_refutation;
            (!is_grave || !is_aside).then_some(tactic)
        };
        let [allowed_end, missed_end] = ends;
        let allows = allowed_end.or_else(|| plain(0));
        let missed = missed_end.or_else(|| plain(1));
        let is_distant =
            |tactic: &Tactic| matches!(tactic.point, Point::Material { within: Some(_) });
        let missed = missed.filter(|missed| !is_distant(missed) || allows.is_none());
        let first_of = |find: &dyn Fn(usize) -> Option<Tactic>| {
            find(0).map(|allows| [Some(allows), None]).or_else(|| Some([None, Some(find(1)?)]))
        };
        let fact = |fact: &Fact| first_of(&|side| fact(&sides[side]));
        // A pawn that was not taken does not explain a game that is now lost.
        if allows.is_none() && missed.as_ref().is_some_and(Tactic::wins_only_a_pawn) && self.loses()
        {
            let allows =
                told(0, &|_| true).or_else(|| SHARP.iter().find_map(|fact| fact(&sides[0])));
            return [allows, None];
        }
        if allows.is_some() || missed.is_some() || self.fall() < LEAST_FALL {
            return [allows, missed];
        }
        let small = if self.fall() <= GREATEST_SMALL_FALL { &SMALL[..] } else { &[] };
        first_of(&|side| told(side, &|win| win.pawns > 1))
            .or_else(|| Some([None, Some(self.missed_draw()?)]))
            .or_else(|| SHARP.iter().find_map(fact))
            .or_else(|| first_of(&|side| told(side, &|_| true)))
            .or_else(|| QUIET.iter().chain(small).find_map(fact))
            .unwrap_or_default()
    }

    /// Whether the score falls far, and to the wrong side of a draw.
    fn loses(&self) -> bool {
        let after = self.swing.mover.sign() * self.swing.after.score.capped();
        self.fall() > GREATEST_SMALL_FALL && after < -GREATEST_SMALL_FALL / 2
    }

    fn contrast<'b>(&'b self, line: &'b Line, other: &'b Line, first: usize) -> Contrast<'b> {
        Contrast {
            start: &self.played.moves[0].before,
            line,
            other,
            side: self.played.moves[0].before.turn() ^ (first == 1),
            first,
            fall: self.fall(),
            shared: self.shared_capture(),
            just_taken_on: self.just_taken_on(),
        }
    }

    /// The worth of a man that both first moves take and keep.
    fn shared_capture(&self) -> i32 {
        let error = self.played.moves[0].played;
        let keeps = |line: &Line| {
            let takes =
                |at: usize| line.moves.get(at).is_some_and(|each| each.takes_on(error.to()));
            takes(0) && !takes(1)
        };
        if keeps(&self.played) && keeps(&self.better) { gain(error) } else { 0 }
    }

    /// Where the move before the error took a man.
    fn just_taken_on(&self) -> Option<Square> {
        let [.., earlier, now] = self.history else { return None };
        (earlier.them() & now.them()).first()
    }

    fn allowed_mate(&self) -> Option<Tactic> {
        let moves = mate_against(self.swing.after.score, self.swing.mover)?;
        Some(mate(&self.played.moves[1..self.played.given], moves))
    }

    fn missed_mate(&self) -> Option<Tactic> {
        let Swing { mover, before, after, .. } = *self.swing;
        let Score::Mate(moves) = before.score else { return None };
        let is_gone =
            before.score.mating_side() == Some(mover) && after.score.mating_side() != Some(mover);
        is_gone.then(|| mate(&self.better.moves[..self.better.given], moves.unsigned_abs()))
    }

    /// The draw that the move allows, or the stalemate that it sets up.
    fn draw(&self) -> Option<Tactic> {
        let given = &self.played.moves[..self.played.given];
        let replies = &given[1..];
        let trick = || {
            let (at, capture) = (0..replies.len().min(3))
                .step_by(2)
                .find_map(|at| Some((at, stalemating_capture(&replies[at])?)))?;
            let ring = Mark::ring(capture.played.to());
            Some(
                Tactic::new(
                    &replies[..=at],
                    Point::StalemateTrick { capture: capture.san() },
                    replies.len().min(at + 3),
                )
                .marked([ring]),
            )
        };
        if self.swing.after.score != Score::Cp(0) {
            return trick();
        }
        let mut positions = self.history.to_vec();
        let by_rule = given.iter().enumerate().find_map(|(plies, each)| {
            positions.push(each.after.clone());
            let point = Point::Draw { rule: Draw::at_end_of(&positions)? };
            Some(Tactic::new(&replies[..plies], point, plies))
        });
        by_rule.or_else(trick).or_else(|| perpetual_check(replies))
    }

    fn missed_draw(&self) -> Option<Tactic> {
        let is_drawn = self.swing.before.score == Score::Cp(0);
        perpetual_check(&self.better.moves[..self.better.given]).filter(|_| is_drawn)
    }

    /// In centipawns, without the cap.
    fn fall(&self) -> i32 {
        match (self.swing.before.score, self.swing.after.score) {
            (Score::Cp(before), Score::Cp(after)) => self.swing.mover.sign() * (before - after),
            _ => self.swing.centipawn_loss() as i32,
        }
    }

    /// What the player overlooked in allowing this.
    pub(super) fn oversight(&self, allows: &Tactic) -> Option<Oversight> {
        let [error, reply, ..] = &self.played.moves[..] else { return None };
        let takes_at_once =
            matches!(allows.point, Point::Hanging { .. } | Point::Material { within: None });
        let strikes = allows.moves.len() == 1
            && (reply.after.is_checkmate() || (takes_at_once && reply.wins_at_once()));
        let blow = match allows.point {
            _ if strikes => reply.clone(),
            Point::Threat { .. } if allows.moves.len() == 1 => {
                threats::made_by(reply).into_iter().find(threats::Blow::mates)?.half_move
            }
            _ => return None,
        };
        let square = blow.played.to();
        let is_same = |threat: &threats::Blow| {
            threat.half_move.played == blow.played
                && threat.half_move.after.is_checkmate() == blow.after.is_checkmate()
        };
        if strikes
            && square != error.played.to()
            && threats::against(&error.before).iter().any(is_same)
        {
            return Some(Oversight::Threat);
        }
        let guarded = error.before.board().attacks_from(error.played.from()?).contains(square);
        let guards = blow.before.board().attacks_from(error.played.to()).contains(square);
        let could_guard = error.played.role() != Role::King || !blow.after.is_checkmate();
        let has_left =
            guarded && !guards && square != error.played.to() && !error.played.is_castle();
        (has_left && could_guard).then(|| Oversight::Guard { square: square.to_string() })
    }

    /// Where the better line meets the same capture, how it answers that.
    pub(super) fn parry(&self, allows: &Tactic) -> Option<Parry> {
        let [better, reply, answer, ..] = &self.better.moves[..] else { return None };
        let is_same = self.played.moves.get(1)?.played == reply.played && reply.played.is_capture();
        let is_told = allows.moves.len() == 1 && allows.wins_material();
        (is_same
            && is_told
            && answer.is_forcing()
            && self.played.moves.get(2).is_none_or(|own| own.played != answer.played))
        .then(|| Parry { better: better.san(), answer: answer.san() })
    }
}

pub(crate) fn mate_against(score: Score, side: Side) -> Option<u32> {
    match score {
        Score::Mate(moves) if score.mating_side() != Some(side) => Some(moves.unsigned_abs()),
        _ => None,
    }
}

fn mate(line: &[HalfMove], moves: u32) -> Tactic {
    let back_rank =
        line.len() % 2 == 1 && line.last().is_some_and(|last| is_back_rank_mate(&last.after));
    let king = line.first().and_then(|first| first.after.board().king_of(first.after.turn()));
    Tactic::new(&line[..line.len().min(1)], Point::Mate { moves, back_rank }, line.len())
        .marked(king.map(Mark::ring))
}

/// For a line whose score is a draw's.
fn perpetual_check(line: &[HalfMove]) -> Option<Tactic> {
    let only_checks =
        line.len() >= 3 && line.iter().step_by(2).skip(1).all(|each| each.after.is_check());
    let takes_nothing = line.iter().skip(2).all(|each| gain(each.played) <= 1);
    (only_checks && takes_nothing)
        .then(|| Tactic::new(&line[..1], Point::PerpetualCheck, line.len()))
}

/// The capture of the moved man that would leave its side with no move.
fn stalemating_capture(offer: &HalfMove) -> Option<HalfMove> {
    let captures =
        offer.after.capture_moves().into_iter().map(|each| HalfMove::new(&offer.after, each));
    let captures: Vec<HalfMove> =
        captures.filter(|each| each.takes_on(offer.played.to())).collect();
    captures.iter().all(|each| each.after.is_stalemate()).then(|| captures.into_iter().next())?
}
