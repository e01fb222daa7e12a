//! Lasting features of the position that one line brings about and the other does not.

use shakmaty::{Bitboard, Board, Color, File, Position, Rank, Role, Square};

use super::point::{Mark, Point};
use super::{Contrast, Tactic};

/// A feature that comes about after more plies is the engine's idea, and not the move's.
const SOON: usize = 4;
/// Up to here, time and development count for much.
const LAST_OPENING_MOVE: u32 = 20;

impl Contrast<'_> {
    pub(super) fn weak_pawns(&self) -> Option<Tactic> {
        let owner = !self.side;
        let (at, square) = self.brought_about(|board| doubled_isolated_pawns(board, owner))?;
        let point = Point::WeakPawns { side: owner.into(), file: square.file().to_string() };
        self.is_by_own_capture(at).then(|| self.fact(at, point, Mark::ring(square)))
    }

    pub(super) fn outpost(&self) -> Option<Tactic> {
        let (at, square) = self.brought_about(|board| knights_on_outposts(board, self.side))?;
        let point = Point::Outpost { square: square.to_string() };
        (!self.shown()[at].is_forcing()).then(|| self.fact(at, point, Mark::ring(square)))
    }

    /// One of the other side's two bishops goes for a knight.
    pub(super) fn bishop_pair(&self) -> Option<Tactic> {
        let bishops = |board: &Board, side: Color| board.by_piece(side.bishop()).count();
        let start = self.start.board();
        let has_lost_pair = |board: &Board| {
            bishops(board, !self.side) < bishops(start, !self.side)
                && bishops(board, self.side) == bishops(start, self.side)
        };
        let at = self.first_lasting(has_lost_pair).filter(|_| bishops(start, !self.side) == 2)?;
        let point = Point::BishopPair { side: (!self.side).into() };
        let ring = Mark::ring(self.shown()[at].played.to());
        self.is_by_own_capture(at).then(|| self.fact(at, point, ring))
    }

    pub(super) fn opened_king(&self) -> Option<Tactic> {
        let start = self.start.board();
        let king = start.king_of(!self.side).filter(|_| has_castled(start, !self.side))?;
        let covered_files = |board: &Board| {
            let pawns = pawns_of(board, !self.side);
            let files = [-1, 0, 1].into_iter().filter_map(|step| king.file().offset(step));
            files.filter(|&file| pawns.intersects(file)).count()
        };
        let at = self.first_lasting(|board| covered_files(board) < covered_files(start))?;
        let is_attacked = self.can_attack(self.ends()?[0]);
        (is_attacked && self.is_by_own_capture(at))
            .then(|| self.fact(at, Point::OpenedKing, Mark::ring(king)))
    }

    /// After the error, the side ends two moves ahead in bringing out its pieces, and further than
    /// in the other line. An engine's line develops faster than most moves do, so missing one is no reason.
    pub(super) fn development(&self) -> Option<Tactic> {
        let lead = |board: &Board| developed(board, self.side) - developed(board, !self.side);
        // Both sides must have had as many moves, in both lines.
        let plies = self.line.trusted().len().min(self.other.trusted().len()) / 2 * 2;
        let last = plies.checked_sub(1).filter(|_| plies >= SOON && self.first == 1)?;
        let [here, there] = [self.line, self.other].map(|line| line.moves[last].after.board());
        let at_home = undeveloped(here, !self.side).into_iter().map(Mark::ring);
        let point = Point::Development { side: self.side.into() };
        (self.is_opening() && lead(here) >= 2 && lead(here) > lead(there))
            .then(|| Tactic::new(&self.shown()[..1], point, self.shown().len()).marked(at_home))
    }

    pub(super) fn is_opening(&self) -> bool {
        self.start.fullmoves().get() <= LAST_OPENING_MOVE
    }

    /// Whether the exchange that the shown move at this index is part of was begun by the side or by
    /// the error. One that the other side chooses later is no consequence of either.
    fn is_by_own_capture(&self, at: usize) -> bool {
        let moves = &self.line.moves[..=self.first + at];
        let square = moves[self.first + at].played.to();
        let exchange = moves.iter().rev().take_while(|each| each.takes_on(square)).count();
        let begun_at = moves.len() - exchange;
        exchange > 0 && (begun_at == 0 || begun_at % 2 == self.first)
    }

    /// The index of the shown move that soon brings about a feature which lasts to the line's end,
    /// and which the other line's end lacks.
    fn first_lasting(&self, has_it: impl Fn(&Board) -> bool) -> Option<usize> {
        let [here, there] = self.ends()?.map(|end| has_it(end.board()));
        // What the better line gets only with its second move, the error may still get too.
        let plies = if self.first == 0 { SOON / 2 } else { SOON };
        let at = self.shown().iter().take(plies).position(|each| has_it(each.after.board()))?;
        (here && !there).then_some(at)
    }

    /// The same for a feature of a square, which it did not have before the line.
    fn brought_about(&self, squares: impl Fn(&Board) -> Bitboard) -> Option<(usize, Square)> {
        let new = squares(self.ends()?[0].board()) & !squares(self.start.board());
        new.into_iter().find_map(|square| {
            Some((self.first_lasting(|board| squares(board).contains(square))?, square))
        })
    }
}

fn pawns_of(board: &Board, side: Color) -> Bitboard {
    board.pawns() & board.by_color(side)
}

fn neighbouring_files(file: File) -> Bitboard {
    [-1, 1].into_iter().filter_map(|step| file.offset(step)).flat_map(Bitboard::from).collect()
}

fn doubled_isolated_pawns(board: &Board, side: Color) -> Bitboard {
    let pawns = pawns_of(board, side);
    let is_weak = |pawn: &Square| {
        (pawns & Bitboard::from(pawn.file())).more_than_one()
            && !pawns.intersects(neighbouring_files(pawn.file()))
    };
    pawns.into_iter().filter(is_weak).collect()
}

/// Those in the middle of the other half of the board that no pawn can ever attack.
fn knights_on_outposts(board: &Board, side: Color) -> Bitboard {
    let rank = |square: Square| side.relative_rank(square.rank());
    let is_outpost = |&knight: &Square| {
        let beside = pawns_of(board, !side) & neighbouring_files(knight.file());
        (Rank::Fifth..=Rank::Sixth).contains(&rank(knight))
            && (File::C..=File::F).contains(&knight.file())
            && beside.into_iter().all(|pawn| rank(pawn) <= rank(knight))
    };
    board.by_piece(Role::Knight.of(side)).into_iter().filter(is_outpost).collect()
}

/// The knights and bishops on the side's first rank.
fn undeveloped(board: &Board, side: Color) -> Bitboard {
    (board.knights() | board.bishops()) & board.by_color(side) & Bitboard::from(side.backrank())
}

/// Castling counts as one piece brought out.
fn developed(board: &Board, side: Color) -> i32 {
    i32::from(has_castled(board, side)) - undeveloped(board, side).count() as i32
}

/// Whether the king stands on a wing, however it got there.
fn has_castled(board: &Board, side: Color) -> bool {
    board.king_of(side).is_some_and(|king| !(File::D..=File::F).contains(&king.file()))
}
