//! The material that one line wins and the other does not, and how it is won.

use shakmaty::{Position, Role};

use super::board::{gain, worth, worth_at};
use super::line::{Rest, capture_of, men_taken};
use super::patterns::{self, Shape};
use super::point::{Gain, Man, Mark, Motif, Placed, Point};
use super::{Contrast, Tactic, threats};
use crate::game::HalfMove;

/// Material that costs fewer centipawns a pawn than this was given for something in return.
pub(super) const LEAST_PRICE: i32 = 35;
/// Engines price a second piece lower than the first, so only this many pawns' worth is checked.
const PRICED_PAWNS: i32 = 5;
/// Material that comes only after quiet moves hangs on choices along the way. It is told in place
/// of a smaller, forced gain only if the score falls by this much for each pawn's worth.
const FULL_PRICE: i32 = 80;
const GRAVE_FALL: i32 = 250;

/// A gain that lasts to the end of its line.
#[derive(Clone, Copy)]
pub(super) struct Win {
    /// How many plies of the whole line it takes.
    plies: usize,
    pub pawns: i32,
    /// Whether captures, checks and threats lead all the way to it.
    pub is_forced: bool,
}

impl Win {
    /// A sentence gives no more plies than this. It counts the moves that lead to a later gain.
    fn quoted_plies(self) -> usize {
        if self.is_forced { 5 } else { 3 }
    }

    /// Within how many moves the prize has to fall, if the move is to be blamed for it.
    fn patience(self) -> usize {
        match (self.is_forced, self.pawns) {
            (false, 1) => 3,
            (false, _) | (true, 1) => 4,
            (true, _) => 5,
        }
    }
}

impl Contrast<'_> {
    pub(super) fn win(&self) -> Option<Win> {
        let rests = &self.line.rests;
        let forced_until = self.forced_until();
        let wins = rests.iter().enumerate().filter_map(|(at, &rest)| {
            let pawns = self.gain_at(rest);
            let otherwise = self.conceded_anyway(rest);
            let trusted = if self.bears_out(pawns) { self.line.early_rests() } else { rests };
            let later = trusted.iter().skip(at).map(|&later| self.gain_at(later));
            let kept = later.fold(pawns, i32::min);
            // The winner of a piece often lets a pawn go.
            let lasts = kept > otherwise.max(0) && 3 * kept >= 2 * pawns - 1;
            let is_paid_for =
                self.fall >= LEAST_PRICE * (pawns - otherwise).min(pawns).min(PRICED_PAWNS);
            let is_forced = rest.plies <= forced_until;
            (lasts && is_paid_for && rest.plies > self.first).then_some(Win {
                plies: rest.plies,
                pawns,
                is_forced,
            })
        });
        // A later gain is told only if it is another matter, and not one more pawn.
        wins.reduce(|told, later| {
            let is_borne_out =
                (later.is_forced && told.pawns < 3) || self.fall >= FULL_PRICE * later.pawns;
            let is_more = later.pawns > told.pawns + i32::from(told.pawns > 1 || !later.is_forced);
            if is_more && is_borne_out { later } else { told }
        })
    }

    /// Whether the score falls by the full price of so many pawns.
    pub(super) fn bears_out(&self, pawns: i32) -> bool {
        self.fall >= FULL_PRICE * pawns.min(PRICED_PAWNS)
    }

    /// How much of the gain at this rest the other line gives away too.
    fn conceded_anyway(&self, rest: Rest) -> i32 {
        let pawns = self.gain_at(rest);
        let end = self.other.end();
        let mut conceded = self.gain_at(end);
        if let Some(&early) = self.other.early_rests().last().filter(|_| self.bears_out(pawns)) {
            conceded = conceded.min(self.gain_at(early));
        }
        if self.fall < GRAVE_FALL {
            return conceded;
        }
        // Other men, which the score says were given for something, do not explain away these.
        let board = self.start.board();
        let only_here = men_taken(&self.line.moves[..rest.plies], self.first)
            & !men_taken(self.other.trusted(), self.first);
        let worth_only_here: i32 = only_here.into_iter().map(|at| worth_at(board, at)).sum();
        if worth_only_here >= pawns { conceded.min(0) } else { conceded }
    }

    /// The win, told by the tactic that brings it.
    pub(super) fn winning(&self, win: Win) -> Option<Tactic> {
        let shown = &self.line.moves[self.first..win.plies];
        let (won, given) = self.men_changed(win)?;
        let mut shapes = patterns::find(shown);
        // Where both first moves take the same man, the line as a whole may lose nothing.
        let is_net_gain = self.first == 0 || win.pawns > self.shared;
        shapes.retain(|(at, shape)| is_net_gain && self.contributes(win, &won, *at, shape));
        let mut motifs: Vec<Motif> =
            shapes.iter().flat_map(|(_, shape)| shape.point.motifs()).copied().collect();
        motifs.sort_unstable();
        motifs.dedup();
        let main = shapes.into_iter().find(|(at, shape)| self.explains(win, &won, *at, shape));

        let promotion = new_queens(shown).find(|at| at % 2 == 0);
        if let Some(at) = promotion.filter(|_| main.is_none() || won.is_empty()) {
            let square = shown[at].played.to();
            let point = Point::Promotion { square: square.to_string() };
            let tactic = Tactic::new(&shown[..1], point, shown.len()).marked([Mark::ring(square)]);
            return Some(Tactic { motifs, ..tactic });
        }

        let greatest = worth(*won.first()?);
        let taken = |at: usize| shown[at].played.capture();
        let is_greatest = |&at: &usize| taken(at).is_some_and(|role| worth(role) == greatest);
        let captures = || (0..shown.len()).step_by(2).filter(is_greatest);
        let plain_prize = captures()
            .find(|&at| shown[at].wins_at_once() && !self.takes_back(at))
            .or(captures().next_back());
        let prize = main.as_ref().map(|(_, shape)| shape.prize).or(plain_prize).unwrap_or(0);
        // The first capture beyond the engine's line ends an exchange. A later one is a guess.
        if self.first + prize > self.line.given + 1 {
            return None;
        }
        let square = shown[prize].played.to();
        let plain = |until: usize, point: Point| {
            Tactic::new(&shown[..=until], point, shown.len()).marked([Mark::ring(square)])
        };
        if prize == 0 && self.first == 0 && self.just_taken_on == Some(square) {
            let piece = Placed::on(shown[0].before.board(), square)?;
            return Some(plain(0, Point::Recapture { piece }));
        }
        let tactic = if let Some((at, shape)) = main {
            Tactic::new(&shown[..=at], shape.point, shown.len()).marked(shape.marks)
        } else if let Some(cause) = self.cause_of(win, prize) {
            Tactic { plies: shown.len().max(cause.moves.len()), ..cause }
        } else if prize < win.quoted_plies() {
            plain(prize, Point::Material { within: None })
        } else if prize / 2 < win.patience() {
            plain(0, Point::Material { within: Some(prize / 2 + 1) })
        } else {
            return None;
        };
        let is_all_said = matches!(tactic.point, Point::Hanging { .. });
        let gain = (!is_all_said).then(|| named_after(&won, &given, taken(prize)));
        Some(Tactic { gain, motifs, ..tactic })
    }

    /// Whether the tactic that the move at this index makes has a part in winning these men.
    fn contributes(&self, win: Win, won: &[Role], made: usize, shape: &Shape) -> bool {
        let prize = &self.line.moves[self.first + shape.prize];
        let Some(taken) = prize.played.capture().map(worth) else { return false };
        let is_kept = won.iter().any(|&man| worth(man) == taken);
        let is_in_time = win.is_forced || made <= 2;
        match shape.point {
            Point::Hanging { .. } => {
                !self.takes_back(0) && (win.pawns >= 2 || self.explains(win, won, made, shape))
            }
            // These win a move, which may be spent on another man than they aim at.
            Point::Discovery { ref target } if target.man == Man::King && made <= 2 => true,
            Point::Discovery { .. } | Point::Pin { .. }
                if made <= 2 && win.is_forced && taken > 1 =>
            {
                true
            }
            _ if taken == 1 => is_in_time && won.first() == Some(&Role::Pawn),
            _ => is_in_time && (is_kept || (made <= 4 && prize.wins_at_once())),
        }
    }

    /// A tactic on the side, which wins much less than the line does, is not its reason.
    fn explains(&self, win: Win, won: &[Role], made: usize, shape: &Shape) -> bool {
        let prize = &self.line.moves[self.first + shape.prize];
        let taken = prize.played.capture().map_or(0, worth);
        if matches!(shape.point, Point::Hanging { .. }) {
            // The player knows what the error itself took. The rest of the piece must stay won.
            let paid = Some(self.taken_by_error()).filter(|&paid| paid < taken).unwrap_or(0);
            return 3 * (win.pawns + paid) >= 2 * taken;
        }
        let greatest = won.first().copied().map_or(0, worth);
        let is_won = won.iter().any(|&man| worth(man) == taken) || prize.wins_at_once();
        let is_main = taken >= greatest.min(win.pawns - 2).min(worth(Role::Rook));
        is_won && (is_main || (made == 0 && taken > 1))
    }

    /// The threat that makes the other side give up material, or what makes a mere pawn so dear.
    fn cause_of(&self, win: Win, prize: usize) -> Option<Tactic> {
        let is_dear = self.fall > 250 * win.pawns;
        let threat = self.mate_threat().filter(|_| prize > 0 || is_dear);
        let threat = threat.or_else(|| self.mate_threat_at(2).filter(|_| prize > 2));
        let threat = threat.or_else(|| self.double_threat().filter(|_| prize > 0));
        threat.or_else(|| self.passed_pawn().filter(|_| is_dear))
    }

    /// Whether the move at this index of the side's own line only takes back.
    pub(super) fn takes_back(&self, at: usize) -> bool {
        let moves = &self.line.moves[..=self.first + at];
        matches!(moves, [.., last, own] if last.takes_on(own.played.to()) && gain(last.played) >= gain(own.played))
    }

    /// In pawns. It is nothing in the line that was better.
    fn taken_by_error(&self) -> i32 {
        self.line.moves[..self.first].iter().map(|error| gain(error.played)).sum()
    }

    /// For the side that the line serves, in pawns.
    fn gain_at(&self, rest: Rest) -> i32 {
        let of_opener = rest.gain - self.shared;
        if self.first == 0 { of_opener } else { -of_opener }
    }

    /// The index of the side's first move that leaves the other a free hand.
    fn forced_until(&self) -> usize {
        let moves = self.line.trusted();
        // The best reply to an error needs no threat to be believed.
        let own = (3 * self.first..moves.len()).step_by(2);
        let is_idle = |&at: &usize| {
            let each = &moves[at];
            !each.is_forcing()
                && !each.before.is_check()
                && threats::against(&each.after).is_empty()
        };
        own.into_iter().find(is_idle).unwrap_or(moves.len())
    }

    /// The men won and the men given, the greatest first. Nothing is said of a line in which the
    /// other side keeps a new queen.
    fn men_changed(&self, win: Win) -> Option<(Vec<Role>, Vec<Role>)> {
        let moves = &self.line.moves[..win.plies];
        if new_queens(moves).any(|at| at % 2 != self.first) {
            return None;
        }
        let is_new_queen = |at: usize| {
            (0..at).any(|made| moves[made].played.is_promotion() && fate(moves, made) == Some(at))
        };
        let taken_by = |first: usize| {
            let own = (usize::from(self.shared > 0)..moves.len()).filter(|at| at % 2 == first);
            let men = own.filter_map(|at| {
                if is_new_queen(at) { Some(Role::Pawn) } else { moves[at].played.capture() }
            });
            let mut men: Vec<Role> = men.collect();
            men.sort_by(|one, other| other.cmp(one));
            men
        };
        let mut won = taken_by(self.first);
        let mut given = taken_by(1 - self.first);
        for is_even in [|one, other| one == other, |one, other| worth(one) == worth(other)] {
            won.retain(|&man| {
                given
                    .iter()
                    .position(|&other| is_even(man, other))
                    .map(|at| given.remove(at))
                    .is_none()
            });
        }
        Some((won, given))
    }
}

/// After knights and bishops were traded, the one that is left over is the one that the line wins.
fn named_after(won: &[Role], given: &[Role], prize: Option<Role>) -> Gain {
    let is_only = |man: Role| won.iter().filter(|&&other| worth(other) == worth(man)).count() == 1;
    let named = |&man: &Role| {
        prize.filter(|&prize| worth(prize) == worth(man) && is_only(man)).unwrap_or(man)
    };
    Gain {
        won: won.iter().map(named).map(Man::from).collect(),
        given: given.iter().copied().map(Man::from).collect(),
    }
}

/// The index of the move that takes the man which moves at this index.
fn fate(line: &[HalfMove], at: usize) -> Option<usize> {
    Some(at + capture_of(&line[at..], line[at].played.to())?)
}

/// The indexes of the promotions whose pieces outlast the line.
fn new_queens(line: &[HalfMove]) -> impl Iterator<Item = usize> {
    (0..line.len()).filter(|&at| line[at].played.is_promotion() && fate(line, at).is_none())
}
