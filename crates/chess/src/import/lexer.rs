//! Splits PGN into tokens. The `pgn-reader` crate passes over what it does not know, which turns a
//! typing error into another game; here every word reaches the parser.

use std::io::Read;

use super::notation::{is_dash, looks_like_move};
use super::text::Text;

/// Evaluations and clocks come early in a comment, so the rest of a longer one is dropped.
const MAX_COMMENT: usize = 32 << 10;
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

#[derive(Debug, PartialEq)]
pub enum Token {
    Comment(String),
    UnclosedComment,
    OpenVariation,
    CloseVariation,
    MoveNumber,
    Result(&'static str),
    Word(String),
}

#[derive(Debug, PartialEq)]
pub struct Tag {
    pub name: String,
    pub value: String,
    /// Its length in the text, in bytes.
    pub length: usize,
    /// Whether it ends as a tag should. Otherwise its value is the rest of the line.
    pub is_closed: bool,
}

/// Passes over titles, greetings and whatever else lies between games. False if no game follows.
pub fn find_game(text: &mut Text<impl Read>) -> bool {
    skip_blank(text);
    while skip_prose(text) {}
    !text.rest().is_empty()
}

/// Passes over one token and the blank after it. False if a game or the end is here instead.
pub fn skip_prose(text: &mut Text<impl Read>) -> bool {
    let starts_line = text.starts_line();
    let rest = text.rest();
    // A comment before the first move can hold the evaluations of the whole game.
    let comment = rest.strip_prefix('{').filter(|_| starts_line).and_then(|c| c.split_once('}'));
    let moves = comment.map_or(rest, |(_, after)| after.trim_start());
    if rest.is_empty() || tag(rest).is_some() || opens_moves(moves, starts_line) {
        return false;
    }
    token(text);
    skip_blank(text);
    true
}

/// Prose can name a move too, so in mid-line it takes a number and two moves to open a game.
fn opens_moves(rest: &str, starts_line: bool) -> bool {
    let is_numbered = rest.starts_with(|first: char| first.is_ascii_digit());
    let line = rest.split('\n').next().unwrap_or(rest);
    let mut words = (if is_numbered { rest } else { line })
        .split(|next: char| ends_word(next) || matches!(next, '.' | '…'))
        .take(16)
        .filter(|word| !word.chars().all(|next| next.is_ascii_digit()))
        .map(looks_like_move);
    match (starts_line, is_numbered) {
        (true, true) => words.take(2).any(|is_move| is_move) && move_number(rest).is_some(),
        (true, false) if rest.starts_with(ends_word) => false,
        (true, false) => words.next() == Some(true) && words.next() != Some(false),
        (false, true) => rest.starts_with("1.") && words.take(2).eq([true, true]),
        (false, false) => false,
    }
}

/// Passes over white space, and over lines that `%` escapes.
pub fn skip_blank(text: &mut Text<impl Read>) {
    text.skip_while(char::is_whitespace);
    while text.starts_line() && text.rest().starts_with('%') {
        text.skip_while(|next| next != '\n');
        text.skip_while(char::is_whitespace);
    }
}

/// The tag with which `rest` starts.
pub fn tag(rest: &str) -> Option<Tag> {
    let inside = rest.strip_prefix('[')?.trim_start_matches(is_space);
    let name_length = inside.find(|next: char| !next.is_ascii_alphanumeric() && next != '_')?;
    let (name, after_name) = inside.split_at(name_length);
    let quoted = after_name.trim_start_matches(is_space).strip_prefix(QUOTES)?;
    if name.is_empty() {
        return None;
    }
    let line = quoted.split('\n').next().unwrap_or(quoted);
    let closed = close_tag(line);
    let (value, after) = closed.unwrap_or((line.trim_end_matches([']', '"', ' ']), ""));
    let length = rest.len() - quoted.len() + line.len() - after.len();
    Some(Tag { name: name.to_owned(), value: unescape(value), length, is_closed: closed.is_some() })
}

/// Splits a line at the `"]` that ends a tag. Many programs escape neither quotes nor backslashes,
/// so a lone quote does not end the value, and `\"]` at the end of the line does.
fn close_tag(line: &str) -> Option<(&str, &str)> {
    line.match_indices(QUOTES).find_map(|(at, quote)| {
        let (value, after) =
            (&line[..at], line[at + quote.len()..].trim_start().strip_prefix(']')?);
        let is_escaped = (value.len() - value.trim_end_matches('\\').len()) % 2 == 1;
        let ends_line = after.trim().is_empty() || after.trim_start().starts_with('[');
        (!is_escaped || (ends_line && !after.contains("\\\""))).then_some((value, after))
    })
}

fn unescape(value: &str) -> String {
    let pieces: Vec<String> =
        value.split("\\\\").map(|piece| piece.replace("\\\"", "\"")).collect();
    pieces.join("\\")
}

/// Takes the token at which the text stands, which must not be blank. `None` is one that means
/// nothing to a review, such as a glyph.
pub fn token(text: &mut Text<impl Read>) -> Option<Token> {
    let rest = text.rest();
    let first = rest.chars().next()?;
    let (length, token) = match first {
        '{' => return Some(comment(text)),
        ';' => {
            let line = rest.split('\n').next().unwrap_or(rest).to_owned();
            text.skip_while(|next| next != '\n');
            return Some(Token::Comment(line));
        }
        '(' => (1, Some(Token::OpenVariation)),
        ')' => (1, Some(Token::CloseVariation)),
        '$' => (1 + leading_digits(&rest[1..]), None),
        '.' | '…' => (first.len_utf8(), None),
        _ if first != '*' && ends_word(first) => (first.len_utf8(), None),
        _ => match (result(rest), move_number(rest)) {
            (Some((length, result)), _) => (length, Some(Token::Result(result))),
            (None, Some(length)) => (length, Some(Token::MoveNumber)),
            (None, None) => word(rest),
        },
    };
    text.advance(length);
    token
}

fn word(rest: &str) -> (usize, Option<Token>) {
    let mut length = rest.find(ends_word).unwrap_or(rest.len()).max(1);
    // The brackets of `e8(Q)` open no variation.
    if let [.., b'1' | b'8' | b'='] = rest.as_bytes()[..length]
        && let [b'(', b'A'..=b'Z', b')', ..] = rest.as_bytes()[length..]
    {
        length += 3;
    }
    (length, Some(Token::Word(rest[..length].to_owned())))
}

fn comment(text: &mut Text<impl Read>) -> Token {
    text.advance(1);
    let mut comment = String::new();
    loop {
        let rest = text.rest();
        let length = rest.find(['}', '\n']).unwrap_or(rest.len());
        let is_closed = rest[length..].starts_with('}');
        if comment.len() < MAX_COMMENT {
            comment.push_str(&rest[..length]);
            comment.push(' ');
        }
        text.advance(length + usize::from(is_closed));
        if is_closed {
            return Token::Comment(comment.replace(char::is_whitespace, " "));
        }
        text.skip_while(char::is_whitespace);
        // A forgotten brace must not swallow the games that follow.
        let rest = text.rest();
        let closes_ahead = || rest.matches(['{', '}']).next() == Some("}");
        if rest.is_empty() || (tag(rest).is_some() && !closes_ahead()) {
            return Token::UnclosedComment;
        }
    }
}

/// The result with which `rest` starts, in any of its spellings, and its length.
pub fn result(rest: &str) -> Option<(usize, &'static str)> {
    const DRAW: &str = "1/2-1/2";
    const SPELLINGS: [(&str, &str); 7] = [
        ("1-0", "1-0"),
        ("0-1", "0-1"),
        (DRAW, DRAW),
        ("½-½", DRAW),
        ("0.5-0.5", DRAW),
        ("1/2", DRAW),
        ("½", DRAW),
    ];
    if rest.starts_with('*') {
        return Some((1, "*"));
    }
    SPELLINGS.into_iter().find_map(|(spelling, result)| {
        let after = match spelling.split_once('-') {
            Some((white, black)) => rest
                .strip_prefix(white)?
                .trim_start_matches(is_space)
                .strip_prefix(|next| is_dash(next) || next == ':')?
                .trim_start_matches(is_space)
                .strip_prefix(black)?,
            None => rest.strip_prefix(spelling)?,
        };
        let goes_on = after.starts_with(|next: char| next.is_alphanumeric() || is_dash(next));
        (!goes_on).then_some((rest.len() - after.len(), result))
    })
}

/// The length of `12` in `12.`, `12...` or `12 e4`. The zeros of `0-0` and `0000` are no number.
fn move_number(rest: &str) -> Option<usize> {
    let digits = leading_digits(rest);
    let is_whole = !rest[digits..].starts_with(|next| is_dash(next) || matches!(next, '/' | ':'));
    (digits > 0 && !rest.starts_with('0') && is_whole).then_some(digits)
}

fn leading_digits(rest: &str) -> usize {
    rest.bytes().take_while(u8::is_ascii_digit).count()
}

fn ends_word(next: char) -> bool {
    next.is_whitespace()
        || matches!(next, '{' | '}' | '(' | ')' | '[' | ']' | ';' | '$' | ',' | '*' | '"')
}

fn is_space(next: char) -> bool {
    next.is_whitespace() && next != '\n'
}
