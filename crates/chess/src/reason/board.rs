//! What can be seen on a board without playing on.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square, attacks};

/// In pawns. The king outweighs everything, so that it is the first of any two targets.
pub(super) fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 100,
    }
}

/// The pawns' worth that the move takes or makes.
pub(super) fn gain(played: Move) -> i32 {
    let promoted = played.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn));
    played.capture().map_or(0, worth) + promoted
}

pub(super) fn material(board: &Board, side: Color) -> i32 {
    board.by_color(side).into_iter().map(|square| worth_at(board, square)).sum()
}

pub(super) fn worth_at(board: &Board, square: Square) -> i32 {
    board.role_at(square).map_or(0, worth)
}

/// The enemy men that attack the man on this square.
pub(super) fn attackers(board: &Board, square: Square) -> Bitboard {
    let enemies = |owner: Color| board.attacks_to(square, !owner, board.occupied());
    board.color_at(square).map_or(Bitboard::EMPTY, enemies)
}

/// The men that could take back on this square, also through the piece that takes.
pub(super) fn defenders(board: &Board, square: Square) -> Bitboard {
    let occupied = board.occupied() & !attackers(board, square);
    let friends = |owner| board.attacks_to(square, owner, occupied);
    board.color_at(square).map_or(Bitboard::EMPTY, friends)
}

/// Whether taking the man on this square gains material at first sight.
pub(super) fn is_loose(board: &Board, square: Square) -> bool {
    let cheapest = attackers(board, square).into_iter().map(|from| worth_at(board, from)).min();
    cheapest
        .is_some_and(|cost| cost < worth_at(board, square) || defenders(board, square).is_empty())
}

/// What the side to move gains by taking on this square, if both sides take with their cheapest
/// man for as long as it pays.
pub(super) fn exchange(position: &Chess, square: Square) -> i32 {
    let captures = position.capture_moves().into_iter().filter(|each| each.to() == square);
    captures.min_by_key(|each| worth(each.role())).map_or(0, |capture| {
        let mut after = position.clone();
        after.play_unchecked(capture);
        (capture.capture().map_or(0, worth) - exchange(&after, square)).max(0)
    })
}

/// The man of the same colour that stands behind `front`, as the line piece on `from` sees it.
pub(super) fn behind(board: &Board, from: Square, front: Square) -> Option<Square> {
    let (piece, owner) = (board.piece_at(from)?, board.color_at(front)?);
    let through = attacks::attacks(from, piece, board.occupied().without(front));
    (through & !board.attacks_from(from) & board.by_color(owner)).first()
}

/// A man that shields a more valuable one from a line piece.
#[derive(Clone, Copy)]
pub(super) struct Pin {
    pub by: Square,
    pub to: Square,
}

/// The pin on the man on this square against its king, or else its queen or a rook.
pub(super) fn pin_on(board: &Board, square: Square) -> Option<Pin> {
    let pins = attackers(board, square).into_iter().filter_map(|by| {
        let to = behind(board, by, square)?;
        let is_dearer = worth_at(board, to) > worth_at(board, by).max(worth_at(board, square));
        (is_dearer && worth_at(board, to) >= worth(Role::Rook)).then_some(Pin { by, to })
    });
    pins.max_by_key(|pin| worth_at(board, pin.to))
}

/// How many moves take the attacked piece on this square, whose side is to move, to safety at first
/// sight. There is no count for one that is safe where it stands, or held by a check or a pin.
pub(super) fn escapes(position: &Chess, square: Square) -> Option<usize> {
    let board = position.board();
    let is_escape = |flight: &&Move| {
        let mut after = position.clone();
        after.play_unchecked(**flight);
        flight.capture().map_or(0, worth) >= worth_at(board, square)
            || !is_loose(after.board(), flight.to())
    };
    let is_held_by_its_king =
        pin_on(board, square).is_some_and(|pin| board.kings().contains(pin.to));
    (!position.is_check() && !is_held_by_its_king && is_loose(board, square)).then(|| {
        let legal = position.legal_moves();
        legal.iter().filter(|each| each.from() == Some(square)).filter(is_escape).count()
    })
}

/// Whether the side to move is mated along its first rank, walled in by its own men, with no
/// attack on the wall itself.
pub(super) fn is_back_rank_mate(position: &Chess) -> bool {
    let (board, mated) = (position.board(), position.turn());
    let Some(king) = board.king_of(mated) else { return false };
    let rank = Bitboard::from(mated.backrank());
    let wall = attacks::king_attacks(king) & !rank;
    position.is_checkmate()
        && rank.contains(king)
        && position.checkers().intersects(rank)
        && wall.is_subset(board.by_color(mated))
        && wall.into_iter().all(|square| attackers(board, square).is_empty())
}
