//! Tells where a PGN game starts among titles, greetings and whatever else lies between games.

use super::lexer::{self, ends_word, move_number};
use super::notation::looks_like_move;
use super::tag::{bare_fen, tag};
use super::text::{Text, head};

/// A longer line of moves is a game, whatever follows it.
const MAX_TITLE_WORDS: usize = 12;

/// Passes over one token and the blank after it. False if a game or the end is here instead.
pub(super) fn skip(text: &mut Text) -> bool {
    let starts_line = text.starts_line();
    let rest = text.rest();
    // A comment before the first move can hold the evaluations of the whole game.
    let comment = rest.strip_prefix('{').filter(|_| starts_line).and_then(|c| c.split_once('}'));
    let moves = comment.map_or(rest, |(_, after)| after.trim_start());
    let has_moves = opens_moves(head(moves), starts_line) && (starts_line || !is_title(moves));
    if rest.is_empty() || tag(rest).is_some() || bare_fen(rest).is_some() || has_moves {
        return false;
    }
    lexer::token(text);
    lexer::skip_blank(text);
    true
}

/// The first words outside comments, without move numbers and signs.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text
        .split('}')
        .filter_map(|part| part.split('{').next())
        .flat_map(|part| part.split(|next: char| ends_word(next) || matches!(next, '.' | '…')));
    words.take(16).filter(|word| word.contains(char::is_alphabetic) || looks_like_move(word))
}

/// Prose can name a move too, so in mid-line it takes a number and two moves to open a game.
fn opens_moves(rest: &str, starts_line: bool) -> bool {
    let is_numbered = rest.starts_with(|first: char| first.is_ascii_digit());
    let line = rest.split('\n').next().unwrap_or(rest);
    let mut are_moves = words(if is_numbered { rest } else { line }).map(looks_like_move);
    match (starts_line, is_numbered) {
        (true, true) if is_other_notation(rest) => true,
        (true, true) => are_moves.take(2).any(|is_move| is_move) && move_number(rest).is_some(),
        (true, false) if rest.starts_with(ends_word) => false,
        (true, false) => are_moves.next() == Some(true) && are_moves.next() != Some(false),
        (false, true) => rest.starts_with("1.") && are_moves.take(2).eq([true, true]),
        (false, false) => false,
    }
}

/// Whether a game's moves may begin here, after words on the same line.
pub(super) fn gives_way_to_moves(rest: &str) -> bool {
    let needed =
        if move_number(rest).is_some_and(|end| rest[end..].starts_with('.')) { 1 } else { 2 };
    let line = head(rest).split('\n').next().unwrap_or(rest);
    words(line).take(needed).filter(|word| looks_like_move(word)).count() == needed
}

/// `1. P-K4 P-K4` is a game, and must be reported even though it cannot be read.
fn is_other_notation(rest: &str) -> bool {
    let names_square = |word: &str| {
        word.starts_with(char::is_alphabetic)
            && word.ends_with(|last| matches!(last, '1'..='8'))
            && !looks_like_move(word)
    };
    rest.starts_with("1.") && words(rest).take(2).map(names_square).eq([true, true])
}

/// `Ruy Lopez: 1. e4 e5 2. Nf3` above a game's tags names its opening, and is no game of its own.
fn is_title(rest: &str) -> bool {
    let Some((line, below)) = rest.split_once('\n') else { return false };
    tag(below.trim_start()).is_some()
        && line.split_whitespace().count() <= MAX_TITLE_WORDS
        && line.split_whitespace().all(|word| lexer::result(word).is_none())
        && !line.contains('#')
}
