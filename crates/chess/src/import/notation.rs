//! Reads one move as people write it: `Nf3`, `♘f3`, `Ng1–f3`, `g1f3`, `0-0`, `e8Q`, `gxf6ep`.

use arrayvec::ArrayVec;
use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, CastlingSide, Chess, File, Move, Position, Rank, Role, Square};

use super::PieceLetters;
use crate::Problem;

/// Well over what any move has.
const MAX_SIGNS: usize = 12;

/// The legal move that `word` names.
pub(super) fn read_move(
    word: &str,
    position: &Chess,
    letters: PieceLetters,
) -> Result<Move, Problem> {
    let core = core(word);
    if let Some(side) = castling(&core) {
        return position.castling_moves(side).first().copied().ok_or(Problem::IllegalMove);
    }
    let written = Written::parse(&core, &[letters]).ok_or(Problem::NotAMove)?;
    // `bb5` or `bxe2` is a bishop's move where it cannot be a pawn's.
    let may_be_bishops = letters == PieceLetters::English && matches!(core[..], ['b', _, _]);
    match written.find(position) {
        Err(Problem::IllegalMove) if may_be_bishops => {
            Written { role: Some(Role::Bishop), file: None, ..written }.find(position)
        }
        found => found,
    }
}

/// Whether `word` has the shape of a move, in any piece letters.
pub(super) fn looks_like_move(word: &str) -> bool {
    let core = core(word);
    castling(&core).is_some() || Written::parse(&core, &PieceLetters::ALL).is_some()
}

/// The square of `Ng1` or `e2`: a move with no more than a piece and one square.
pub(super) fn lone_square(word: &str) -> Option<Square> {
    let written = Written::parse(&core(word), &PieceLetters::ALL)?;
    (written.file.is_none() && written.rank.is_none()).then_some(written.to)
}

/// Whether `word` puts a king in the centre, which is how an electronic board is told the result.
pub(super) fn is_king_to_centre(word: &str, letters: PieceLetters) -> bool {
    Written::parse(&core(word), &[letters]).is_some_and(|written| {
        written.role == Some(Role::King) && Bitboard::CENTER.contains(written.to)
    })
}

pub(super) fn is_null_move(word: &str) -> bool {
    matches!(word.trim_end_matches(['!', '?']), "--" | "Z0" | "0000" | "@@@@")
}

/// Whether `word` only comments on a move, as `+-`, `∞`, `e.p.` and the `N` of a novelty do.
pub(super) fn is_glyph(word: &str) -> bool {
    let letters = word.replace(|next: char| !next.is_alphanumeric() && !is_figurine(next), "");
    // D asks for a diagram, and RR is an editor's remark.
    matches!(&*letters, "" | "N" | "TN" | "D" | "RR" | "ep") || matches!(word, "e." | "p.")
}

pub(super) fn is_figurine(sign: char) -> bool {
    figurine(sign).is_some()
}

#[inline]
pub(super) fn is_dash(next: char) -> bool {
    matches!(next, '-' | '\u{2010}'..='\u{2015}' | '−' | '﹣' | '－')
}

/// The letters, digits and figurines of a move, without signs of capture, check or praise.
#[inline]
fn core(word: &str) -> ArrayVec<char, MAX_SIGNS> {
    let is_kept = |next: char| match next {
        // The third x is Cyrillic.
        'x' | 'X' | 'х' => false,
        // The `@` of a drop stays, so that a variant's move is never taken for a standard one.
        'a'..='z' | '@'..='Z' | '0'..='9' => true,
        _ => !next.is_ascii() && (next.is_alphanumeric() || is_figurine(next)),
    };
    let mut core = ArrayVec::new();
    for next in word.chars() {
        if is_kept(next) && core.try_push(next).is_err() {
            break;
        }
    }
    if core.ends_with(&['e', 'p']) {
        core.truncate(core.len() - 2);
    }
    core
}

fn castling(core: &[char]) -> Option<CastlingSide> {
    let side = match core.len() {
        2 => CastlingSide::KingSide,
        3 => CastlingSide::QueenSide,
        _ => return None,
    };
    // The last O is Cyrillic.
    core.iter().all(|next| matches!(next, 'O' | 'o' | '0' | 'О')).then_some(side)
}

fn figurine(sign: char) -> Option<Role> {
    Some(match sign {
        '♔' | '♚' => Role::King,
        '♕' | '♛' => Role::Queen,
        '♖' | '♜' => Role::Rook,
        '♗' | '♝' => Role::Bishop,
        '♘' | '♞' => Role::Knight,
        '♙' | '♟' => Role::Pawn,
        _ => return None,
    })
}

fn role(sign: char, languages: &[PieceLetters]) -> Option<Role> {
    if sign.is_ascii_digit() {
        return None;
    }
    figurine(sign).or_else(|| languages.iter().find_map(|letters| letters.role(sign)))
}

/// What a move's text says; the position supplies the rest.
struct Written {
    role: Option<Role>,
    file: Option<File>,
    rank: Option<Rank>,
    to: Square,
    promotion: Option<Role>,
}

impl Written {
    fn parse(mut core: &[char], letters: &[PieceLetters]) -> Option<Self> {
        let promotion = role(*core.last()?, letters);
        if promotion.is_some() {
            core = &core[..core.len() - 1];
        }
        let [from @ .., to_file, to_rank] = core else { return None };
        let to = Square::from_coords(File::from_char(*to_file)?, Rank::from_char(*to_rank)?);
        // A small letter that could be a file is one: `bxc3` is a pawn's move.
        let (role, from) = match from {
            [first, from @ ..] if File::from_char(*first).is_none() => {
                (Some(role(*first, letters)?), from)
            }
            _ => (None, from),
        };
        let (file, rank) = match *from {
            [] => (None, None),
            [rank @ '1'..='8'] => (None, Rank::from_char(rank)),
            [file] => (Some(File::from_char(file)?), None),
            [file, rank] => (Some(File::from_char(file)?), Some(Rank::from_char(rank)?)),
            _ => return None,
        };
        // Where no pawn promotes, a final N marks a novelty.
        let promotes =
            role.is_none_or(|role| role == Role::Pawn) && Bitboard::BACKRANKS.contains(to);
        let promotion = promotion.filter(|&piece| promotes || piece != Role::Knight);
        Some(Self { role, file, rank, to, promotion })
    }

    fn find(&self, position: &Chess) -> Result<Move, Problem> {
        let Self { role, file, rank, to, promotion } = *self;
        // `Ke1-g1` castles as `e1g1` does.
        if let Some(from) = file.zip(rank).map(|(file, rank)| Square::from_coords(file, rank))
            && role.is_none_or(|role| role == Role::King && position.our(role).contains(from))
        {
            let coordinates = UciMove::Normal { from, to, promotion };
            return coordinates.to_move(position).map_err(|_| Problem::IllegalMove);
        }
        let role = role.unwrap_or(Role::Pawn);
        // A pawn that names no file goes straight ahead.
        let file = file.or((role == Role::Pawn).then_some(to.file()));
        let candidates = position.san_candidates(role, to);
        let mut moves = candidates.iter().filter(|candidate| {
            let starts_there = candidate.from().is_some_and(|from| {
                file.is_none_or(|file| file == from.file())
                    && rank.is_none_or(|rank| rank == from.rank())
            });
            starts_there && (promotion.is_none() || promotion == candidate.promotion())
        });
        let first = moves.next().ok_or(Problem::IllegalMove)?;
        if moves.next().is_none() { Ok(*first) } else { Err(Problem::AmbiguousMove) }
    }
}
