//! What one line achieves and the other does not, where neither mates or wins material.

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Rank, Role, Square, attacks};

use super::board::{gain, material, pin_on, worth_at};
use super::line::follow;
use super::material::LEAST_PRICE;
use super::point::{Mark, Placed, Point};
use super::threats::{self, Blow};
use super::{Contrast, Tactic};
use crate::game::HalfMove;

/// The ends of shorter lines cannot be compared.
const LEAST_PLIES: usize = 3;

pub(super) type Fact = fn(&Contrast) -> Option<Tactic>;

/// The facts that outweigh a pawn which is won only after quiet moves, the most telling first.
pub(super) const SHARP: [Fact; 5] = [
    |lines| lines.takes(Role::Knight),
    |lines| lines.mate_threat(),
    |lines| lines.double_threat(),
    |lines| lines.pawn_ending(),
    |lines| lines.passed_pawn(),
];

pub(super) const QUIET: [Fact; 10] = [
    |lines| lines.takes(Role::Pawn),
    |lines| lines.battery(),
    |lines| lines.opened_king(),
    |lines| lines.king_hunt(),
    |lines| lines.castling_lost(),
    |lines| lines.king_in_centre(),
    |lines| lines.tempo(),
    |lines| lines.king_attack(),
    |lines| lines.trade_when_ahead(),
    |lines| lines.active_king(),
];

/// The facts that are worth a pawn or two at most.
pub(super) const SMALL: [Fact; 9] = [
    |lines| lines.lasting_threat(),
    |lines| lines.lasting_pin(),
    |lines| lines.retreat(),
    |lines| lines.outpost(),
    |lines| lines.chase(),
    |lines| lines.weak_pawns(),
    |lines| lines.queen_trade(),
    |lines| lines.bishop_pair(),
    |lines| lines.development(),
];

impl Contrast<'_> {
    /// The first or second move takes a man of this worth or more, which the other line does not
    /// get. The count of material may even out later, so no gain is claimed.
    fn takes(&self, least: Role) -> Option<Tactic> {
        let shown = self.shown();
        let takes = |at: usize| {
            let square =
                shown.get(at).filter(|each| each.played.capture() >= Some(least))?.played.to();
            let reply = shown.get(at + 1)?;
            let is_trade = self.takes_back(at)
                || reply.takes_on(square)
                || reply.played.capture() > Some(Role::Pawn);
            let is_paid_for = self.fall >= LEAST_PRICE * gain(shown[at].played);
            let is_taken_anyway =
                self.own_moves(self.other).take(3).any(|each| each.takes_on(square));
            let point = Point::Takes { piece: Placed::on(shown[at].before.board(), square)? };
            let lead = |position: &Chess| {
                material(position.board(), self.side) - material(position.board(), !self.side)
            };
            let shared = if self.first == 1 { self.shared } else { 0 };
            let is_gain = lead(&shown[at].after) + shared > lead(self.start);
            (is_gain && is_paid_for && !is_trade && !is_taken_anyway)
                .then(|| self.fact(at, point, Mark::ring(square)))
        };
        takes(0).or_else(|| takes(2))
    }

    pub(super) fn mate_threat(&self) -> Option<Tactic> {
        self.forced_moves().find_map(|at| self.mate_threat_at(at))
    }

    /// The move at this index threatens mate, and the other line has no such threat.
    pub(super) fn mate_threat_at(&self, at: usize) -> Option<Tactic> {
        let [own, reply, ..] = self.shown().get(at..)? else { return None };
        let made = threats::made_by(own);
        let mates = |threats: &[Blow]| threats.first().is_some_and(Blow::mates);
        let is_anyway =
            || self.own_moves(self.other).take(2).any(|each| mates(&threats::against(&each.after)));
        (mates(&made) && !reply.takes_on(own.played.to()) && !is_anyway())
            .then(|| self.threatening(at, &made))
    }

    pub(super) fn double_threat(&self) -> Option<Tactic> {
        self.forced_moves().find_map(|at| {
            let made = self.own_threats(at)?;
            (made.len() >= 2 && made[0].gain >= 2).then(|| self.threatening(at, &made))
        })
    }

    /// The index of the first move, and of the second if the first left no real choice of reply.
    fn forced_moves(&self) -> impl Iterator<Item = usize> {
        let is_forced = matches!(self.shown(), [first, reply, ..]
            if !reply.after.is_check() && (first.after.is_check() || reply.takes_on(first.played.to())));
        [0].into_iter().chain(is_forced.then_some(2))
    }

    /// One threat, which is more than an attack on a piece that can step aside.
    fn lasting_threat(&self) -> Option<Tactic> {
        let made = self.own_threats(0)?;
        let threat = &made.first()?.half_move;
        let steps_aside = self.shown().get(1)?.leaves(threat.played.to());
        (!steps_aside && made[0].gain >= 2).then(|| self.threatening(0, &made))
    }

    /// What the move at this index threatens, unless it is taken at once or the other line
    /// threatens the same by then.
    fn own_threats(&self, at: usize) -> Option<Vec<Blow>> {
        let [own, reply, ..] = self.shown().get(at..)? else { return None };
        let mut made = threats::made_by(own);
        let others = self.other.trusted().get(self.first..).filter(|others| !others.is_empty())?;
        for other in others.iter().take(at + 1).step_by(2) {
            let anyway = threats::against(&other.after);
            made.retain(|threat| !anyway.iter().any(|other| other.is_like(threat)));
        }
        (!reply.takes_on(own.played.to())).then_some(made)
    }

    fn threatening(&self, at: usize, made: &[Blow]) -> Tactic {
        let told = || made.iter().take(2).map(|blow| &blow.half_move);
        let mates_in_two = made[0].mates() && !made[0].half_move.after.is_checkmate();
        let point = Point::Threat { moves: told().map(HalfMove::san).collect(), mates_in_two };
        let arrows =
            told().filter_map(|each| Some(Mark::arrow(each.played.from()?, each.played.to())));
        Tactic::new(&self.shown()[..=at], point, self.shown().len()).marked(arrows)
    }

    pub(super) fn passed_pawn(&self) -> Option<Tactic> {
        let side = self.side;
        let [here, there] = self.ends()?.map(|end| foremost_passed_pawn(end.board(), side));
        let rank = |square: Square| side.relative_rank(square.rank()) as i32 + 1;
        let square = here?;
        let lead = rank(square) - there.map_or(0, rank);
        let has_come = self.start.board().piece_at(square) != Some(side.pawn());
        let is_telling = (rank(square) >= 5 && lead >= 2) || (rank(square) == 7 && lead >= 1);
        // One that comes about only at the end of the line is the engine's idea, and not the move's.
        let is_early = self
            .shown()
            .iter()
            .take(3)
            .next_back()
            .and_then(|each| foremost_passed_pawn(each.after.board(), side))
            .is_some_and(|early| early.file() == square.file());
        (is_telling && has_come && is_early).then(|| {
            self.fact(0, Point::PassedPawn { square: square.to_string() }, Mark::ring(square))
        })
    }

    fn pawn_ending(&self) -> Option<Tactic> {
        let has_pieces = |position: &Chess| {
            let board = position.board();
            board.occupied() != board.kings() | board.pawns()
        };
        let plies = if self.shown().first()?.is_forcing() { 6 } else { 4 };
        let at = self.shown().iter().take(plies).position(|each| !has_pieces(&each.after))?;
        let is_avoided = has_pieces(self.ends()?[1]) && has_pieces(self.start);
        is_avoided.then(|| Tactic::new(&self.shown()[..=at], Point::PawnEnding, self.shown().len()))
    }

    fn trade_when_ahead(&self) -> Option<Tactic> {
        let side = self.side;
        let [here, there] = self.ends()?.map(Chess::board);
        let is_ahead = material(here, side) - material(here, !side) >= 2;
        let start = self.start.board();
        let traded = |role: Role| {
            let left = |board: &Board| board.by_role(role).count();
            let moves = &self.line.moves[..self.line.moves.len().min(self.first + 2)];
            let at = moves.iter().position(|each| left(each.after.board()) + 2 == left(start))?;
            let shown = &self.shown()[..=at.checked_sub(self.first)?];
            let point = Point::TradeWhenAhead { man: role.into() };
            (left(there) >= left(here) + 2).then(|| Tactic::new(shown, point, self.shown().len()))
        };
        [Role::Queen, Role::Rook].into_iter().filter(|_| is_ahead).find_map(traded)
    }

    /// Which side a trade of queens suits is told by the score alone.
    fn queen_trade(&self) -> Option<Tactic> {
        let [take, take_back, ..] = self.shown() else { return None };
        let is_trade =
            [take, take_back].iter().all(|each| each.played.capture() == Some(Role::Queen));
        (is_trade && self.ends()?[1].board().queens().more_than_one())
            .then(|| self.fact(1, Point::QueenTrade, Mark::ring(take.played.to())))
    }

    fn king_in_centre(&self) -> Option<Tactic> {
        let first = self.shown().first()?;
        let caught = |position: &Chess| king_on_open_file(position.board(), self.side);
        let king = caught(&first.after).filter(|_| caught(&first.before).is_none())?;
        let is_anyway = caught(self.ends()?[1]).is_some();
        let point = Point::KingInCentre { file: king.file().to_string() };
        (!is_anyway && self.can_attack(self.ends()?[0]))
            .then(|| self.fact(0, point, Mark::arrow(first.played.to(), king)))
    }

    fn king_hunt(&self) -> Option<Tactic> {
        let checks = |line| self.own_moves(line).filter(|each| each.after.is_check()).count();
        let end = self.ends()?[0];
        let king = end.board().king_of(!self.side)?;
        let has_run = self.start.board().king_of(!self.side)?.distance(king) >= 2;
        let is_hunted =
            checks(self.line) > checks(self.other).max(1) && self.shown()[0].is_forcing();
        (is_hunted && has_run && self.can_attack(end))
            .then(|| self.fact(0, Point::KingHunt { square: king.to_string() }, Mark::ring(king)))
    }

    /// The first move brings one more piece against the king, and at the end there are more than
    /// in the other line.
    fn king_attack(&self) -> Option<Tactic> {
        let ends = self.ends()?;
        let bearing = |position: &Chess| bearing_on_king(position.board(), self.side);
        let [here, there] = ends.map(bearing);
        let board = ends[0].board();
        let mut attackers: Vec<Role> =
            here.into_iter().filter_map(|at| board.role_at(at)).collect();
        attackers.sort_by(|one, other| other.cmp(one));
        let is_heavy =
            attackers.first() == Some(&Role::Queen) || attackers.starts_with(&[Role::Rook; 2]);
        let is_greater = here.count() >= (there.count() + 2).min(3) && here.count() > there.count();
        let first = self.shown().first()?;
        let joins = first.after.is_check()
            || bearing(&first.after).count() > bearing(&first.before).count();
        let point =
            Point::KingAttack { attackers: attackers.into_iter().map(Into::into).collect() };
        let king = board.king_of(!self.side)?;
        (is_heavy && is_greater && joins).then(|| self.fact(0, point, Mark::ring(king)))
    }

    /// A check or a capture makes the king move.
    fn castling_lost(&self) -> Option<Tactic> {
        let owner = !self.side;
        let walks = |each: &HalfMove| {
            each.before.turn() == owner
                && each.before.castles().has_color(owner)
                && each.played.role() == Role::King
                && !each.played.is_castle()
        };
        let at = self.shown().iter().take(4).position(walks)?;
        let walk = &self.shown()[at];
        let is_made_to = walk.before.is_check() || walk.played.is_capture();
        let is_kept = !self.other.trusted().iter().any(walks);
        let ring = Mark::ring(walk.played.from()?);
        (is_made_to && is_kept && self.can_attack(self.ends()?[0]))
            .then(|| self.fact(at - 1, Point::CastlingLost { side: owner.into() }, ring))
    }

    fn active_king(&self) -> Option<Tactic> {
        let side = self.side;
        let ends = self.ends()?;
        let [here, there] = ends.map(|end| end.board().king_of(side));
        let rank = |square: Square| side.relative_rank(square.rank());
        let (king, board) = (here?, ends[0].board());
        let is_ending =
            (board.occupied() & !board.pawns()).count() <= 6 && board.queens().is_empty();
        let is_further = rank(king) >= Rank::Fourth && rank(king) > rank(there?);
        let leads = self.shown()[0].played.role() == Role::King;
        (is_ending && is_further && leads)
            .then(|| self.fact(0, Point::ActiveKing { square: king.to_string() }, Mark::ring(king)))
    }

    /// The first move attacks a piece with a lesser man, and the reply takes the piece away.
    fn tempo(&self) -> Option<Tactic> {
        let [first, reply, ..] = self.shown() else { return None };
        let board = first.after.board();
        let from = first.played.to();
        let square =
            reply.played.from().filter(|&square| board.attacks_from(from).contains(square))?;
        let is_new = self.own_threats(0)?.iter().any(|threat| threat.half_move.takes_on(square));
        let is_dearer = worth_at(board, square) > worth_at(board, from);
        let target = second_attack_by_king(&reply.after, from);
        let piece = Placed::on(board, square)?;
        let point = Point::Tempo { piece, target: target.map(|square| square.to_string()) };
        (is_new && is_dearer && !reply.is_forcing())
            .then(|| self.fact(0, point, Mark::arrow(from, target.unwrap_or(square))))
    }

    /// The piece that the error moved goes back where it came from.
    fn retreat(&self) -> Option<Tactic> {
        let error = self.line.moves[..self.first].first().filter(|error| !error.is_forcing())?;
        let (home, square) = (error.played.from()?, error.played.to());
        let mut replies = self.shown().iter().enumerate().take(4).skip(1).step_by(2);
        let (at, back) = replies.find(|(_, each)| each.leaves(square))?;
        let man = Some(error.played.role()).filter(|&role| role != Role::King)?;
        let point = Point::Retreat { man: man.into(), square: home.to_string() };
        let is_free = !back.is_forcing() && !back.before.is_check();
        (back.played.to() == home && is_free && self.is_opening())
            .then(|| self.fact(at - 1, point, Mark::arrow(square, home)))
    }

    /// The piece that the error moved is driven away by the second reply.
    fn chase(&self) -> Option<Tactic> {
        let [error, _, _, own, reply, ..] = self.line.trusted() else { return None };
        let (board, from, square) = (own.after.board(), own.played.to(), error.played.to());
        let is_chased = self.first == 1
            && follow(&self.line.moves, square, 4) == Some(square)
            && board.attacks_from(from).contains(square)
            && worth_at(board, square) > worth_at(board, from)
            && reply.leaves(square);
        let point = Point::Tempo { piece: Placed::on(board, square)?, target: None };
        (is_chased && !error.is_forcing() && !own.after.is_check() && !reply.is_forcing())
            .then(|| self.fact(2, point, Mark::arrow(from, square)))
    }

    /// The reply pins a piece, which stays pinned for a move and is free in the other line.
    fn lasting_pin(&self) -> Option<Tactic> {
        let [own, reply, ..] = self.shown() else { return None };
        let (board, from) = (own.after.board(), own.played.to());
        let is_pinned_by_it =
            |board: &Board, square: Square| pin_on(board, square).is_some_and(|pin| pin.by == from);
        let hit = board.attacks_from(from) & own.after.us() & !board.pawns() & !board.kings();
        let square = hit.into_iter().find(|&square| {
            is_pinned_by_it(reply.after.board(), square)
                && pin_on(own.before.board(), square).is_none()
                && self
                    .other
                    .trusted()
                    .iter()
                    .all(|each| pin_on(each.after.board(), square).is_none())
        })?;
        let pin = pin_on(board, square).filter(|_| self.first == 1)?;
        let piece = Placed::on(board, square)?;
        let point = Point::Pin { piece, behind: board.role_at(pin.to)?.into(), is_new: true };
        // It wins nothing, so it is no motif.
        Some(Tactic { motifs: Vec::new(), ..self.fact(0, point, Mark::arrow(from, pin.to)) })
    }

    /// The first or second move doubles rooks, or a rook and the queen, on a file by the king.
    fn battery(&self) -> Option<Tactic> {
        let doubled = |each: &HalfMove| doubled_by_king(each.after.board(), self.side);
        let mut own = self.shown().iter().enumerate().step_by(2).take(2);
        let (at, file) = own.find_map(|(at, each)| Some((at, doubled(each)?)))?;
        let is_new = doubled_by_king(self.start.board(), self.side).is_none()
            && self.own_moves(self.other).all(|each| doubled(each).is_none());
        let king = self.shown()[at].after.board().king_of(!self.side)?;
        let point = Point::Battery { file: file.to_string() };
        is_new.then(|| self.fact(at, point, Mark::ring(king)))
    }

    /// Whether the side still has the pieces to attack a king with.
    pub(super) fn can_attack(&self, position: &Chess) -> bool {
        position.board().queens().intersects(position.board().by_color(self.side))
    }

    /// Where the line and the other end.
    pub(super) fn ends(&self) -> Option<[&Chess; 2]> {
        let is_long = self.line.given.min(self.other.given) >= LEAST_PLIES;
        is_long.then_some([self.line.last_position()?, self.other.last_position()?])
    }

    /// A fact that is told by the moves up to the one at this index.
    pub(super) fn fact(&self, at: usize, point: Point, mark: Mark) -> Tactic {
        Tactic::new(&self.shown()[..=at], point, self.shown().len()).marked([mark])
    }
}

/// A man next to the other king, which the piece on `from` attacks together with its queen.
fn second_attack_by_king(position: &Chess, from: Square) -> Option<Square> {
    let board = position.board();
    let queen = (board.queens() & position.us()).without(from).first()?;
    let zone = attacks::king_attacks(board.king_of(!position.turn())?) & position.them();
    (zone & board.attacks_from(from) & board.attacks_from(queen)).first()
}

/// The other king, if it is at home and one of the side's rooks is on its file with no pawn between.
fn king_on_open_file(board: &Board, side: Color) -> Option<Square> {
    let king = board.king_of(!side)?;
    let is_at_home =
        king.rank() == (!side).backrank() && (File::D..=File::E).contains(&king.file());
    let rooks = board.by_piece(side.rook()) & Bitboard::from(king.file());
    let is_open = |rook: Square| !attacks::between(rook, king).intersects(board.pawns());
    (is_at_home && rooks.into_iter().any(is_open)).then_some(king)
}

/// The file, at most one from the other king's, down which two of the side's heavy pieces look at it.
fn doubled_by_king(board: &Board, side: Color) -> Option<File> {
    let king = board.king_of(!side)?;
    let heavy = board.rooks_and_queens() & board.by_color(side);
    heavy.into_iter().find_map(|from| {
        let on_file = board.attacks_from(from) & Bitboard::from(from.file());
        let is_aimed = on_file.intersects(attacks::king_attacks(king).with(king));
        (is_aimed && on_file.intersects(heavy)).then_some(from.file())
    })
}

fn foremost_passed_pawn(board: &Board, side: Color) -> Option<Square> {
    let rank = |square: Square| side.relative_rank(square.rank());
    let is_passed = |&pawn: &Square| {
        let stops =
            |other: Square| other.file().distance(pawn.file()) <= 1 && rank(other) > rank(pawn);
        !(board.pawns() & board.by_color(!side)).into_iter().any(stops)
    };
    (board.pawns() & board.by_color(side))
        .into_iter()
        .filter(is_passed)
        .max_by_key(|&pawn| rank(pawn))
}

/// The side's pieces that attack the other king or a square next to it.
fn bearing_on_king(board: &Board, side: Color) -> Bitboard {
    let zone =
        board.king_of(!side).map_or(Bitboard::EMPTY, |king| attacks::king_attacks(king).with(king));
    let pieces = board.by_color(side) & !board.pawns() & !board.kings();
    pieces.into_iter().filter(|&from| board.attacks_from(from).intersects(zone)).collect()
}
