//! Splits PGN into tokens. The `pgn-reader` crate passes over what it does not know, which turns a
//! typing error into another game; here every word reaches the parser.

use compact_str::CompactString;
use memchr::memchr2;

use super::notation::{is_dash, is_figurine, looks_like_move};
use super::tag::tag;
use super::text::{Text, head};

/// Evaluations and clocks come early in a comment, so the rest of a longer one is dropped.
const MAX_COMMENT: usize = 32 << 10;
/// No move is written with more bytes than this.
const MAX_MOVE: usize = 20;

/// What is left of spaces and line ends in text that was taken from a web page's source.
const BLANK_MARKUP: [&str; 6] = ["&nbsp;", "&#160;", "&#xa0;", "<br>", "<br/>", "<br />"];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Glyph(u8),
    Comment(String),
    UnclosedComment,
    OpenVariation,
    CloseVariation,
    MoveNumber(u32),
    Result(&'static str),
    Word(CompactString),
}

/// Passes over white space, and over lines that `%` escapes.
#[inline]
pub(super) fn skip_blank(text: &mut Text) {
    loop {
        text.skip_while(char::is_whitespace);
        match text.peek() {
            Some(b'&' | b'<') if let Some(length) = blank_markup(text.rest()) => {
                text.advance(length);
            }
            Some(b'%') if text.starts_line() => text.skip_while(|next| next != '\n'),
            _ => return,
        }
    }
}

fn blank_markup(rest: &str) -> Option<usize> {
    let starts_rest =
        |markup: &&str| rest.get(..markup.len()).is_some_and(|s| s.eq_ignore_ascii_case(markup));
    rest.starts_with(['&', '<']).then(|| BLANK_MARKUP.into_iter().find(starts_rest))?.map(str::len)
}

/// Takes the token at which the text stands, which must not be blank. `None` is one that means
/// nothing to a review, such as a dot.
pub(super) fn token(text: &mut Text) -> Option<Token> {
    let rest = text.rest();
    let first = rest.chars().next()?;
    let (length, token) = match first {
        'A'..='Z' | 'a'..='z' if let Some(length) = lone_word(rest.as_bytes()) => {
            (length, Some(Token::Word(rest[..length].into())))
        }
        '1'..='9' if let Some((length, number)) = dotted_number(rest.as_bytes()) => {
            (length, Some(Token::MoveNumber(number)))
        }
        '{' => return Some(comment(text)),
        ';' => {
            let line = rest.split('\n').next().unwrap_or(rest).to_owned();
            text.skip_while(|next| next != '\n');
            return Some(Token::Comment(line));
        }
        '[' if rest.starts_with("[%") => {
            let length = rest.find([']', '\n']).unwrap_or(rest.len());
            (length, Some(Token::Comment(rest[..length].to_owned())))
        }
        // A chat's bold type is not two results.
        '*' if rest.starts_with("**") => (2, None),
        '(' => (1, Some(Token::OpenVariation)),
        ')' => (1, Some(Token::CloseVariation)),
        '$' => {
            let length = 1 + leading_digits(&rest[1..]);
            (length, rest[1..length].parse().ok().map(Token::Glyph))
        }
        '.' => (rest.bytes().take_while(|&next| next == b'.').count(), None),
        '…' => (first.len_utf8(), None),
        _ if first != '*' && ends_word(first) => (first.len_utf8(), None),
        _ => match (result(rest), move_number(rest)) {
            (Some((length, result)), _) => (length, Some(Token::Result(result))),
            (None, Some(length)) => {
                (length, Some(Token::MoveNumber(rest[..length].parse().unwrap_or(u32::MAX))))
            }
            (None, None) => word(rest),
        },
    };
    text.advance(length);
    token
}

/// The length of a word such as `Nf3+`, if what follows shows at once that it is all of a token.
fn lone_word(rest: &[u8]) -> Option<usize> {
    let is_in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'=');
    let length = rest.iter().take_while(is_in_word).count();
    let [b' ' | b'\n', next, ..] = rest[length..] else { return None };
    (next != b'x' && (next.is_ascii_alphanumeric() || next == b'{')).then_some(length)
}

/// The digits of `12.`, which can only be a move number, and their value.
fn dotted_number(rest: &[u8]) -> Option<(usize, u32)> {
    let digit = |byte: u8| u32::from(byte - b'0');
    match *rest {
        [units, b'.', ..] => Some((1, digit(units))),
        [tens, units @ b'0'..=b'9', b'.', ..] => Some((2, 10 * digit(tens) + digit(units))),
        _ => None,
    }
}

fn word(rest: &str) -> (usize, Option<Token>) {
    let near = head(rest);
    let first = word_length(near);
    let mut length = spaced_move(near, first).unwrap_or(first.max(1));
    length = match glued_move(near, length) {
        Some(length) => length,
        None if length == near.len() => word_length(rest).max(length),
        None => length,
    };
    // The brackets of `e8(Q)` open no variation.
    if let [.., b'1' | b'8' | b'='] = rest.as_bytes()[..length]
        && let [b'(', b'A'..=b'Z', b')', ..] = rest.as_bytes()[length..]
    {
        length += 3;
    }
    // The end of `&ndash;` opens no comment, which would hide the moves after it.
    if rest[length..].starts_with(';') && rest[..length].contains('&') {
        length += 1;
    }
    (length, Some(Token::Word(rest[..length].into())))
}

fn word_length(rest: &str) -> usize {
    let plain = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let after = &rest[plain..];
    let is_end =
        |&(at, next): &(usize, char)| ends_word(next) || blank_markup(&after[at..]).is_some();
    plain + after.char_indices().find(is_end).map_or(after.len(), |(at, _)| at)
}

/// The length of ` - e4` or ` x d4`, which may be the second half of a move, and its sign.
pub(super) fn second_half(rest: &str) -> Option<(usize, char)> {
    let signed = rest.trim_start_matches(is_space);
    let sign =
        signed.chars().next().filter(|&sign| is_dash(sign) || matches!(sign, 'x' | '×' | ':'))?;
    let square = signed[sign.len_utf8()..].trim_start_matches(is_space);
    let length = glued_move(square, word_length(square)).unwrap_or(word_length(square));
    matches!(square.as_bytes(), [b'a'..=b'h', b'1'..=b'8', ..])
        .then_some((rest.len() - square.len() + length, sign))
}

/// The length of a move that has spaces inside: `O - O`, `♘ f3`, `N x d4`. Its first word has
/// `first` bytes.
fn spaced_move(rest: &str, first: usize) -> Option<usize> {
    if (1..=3).contains(&first)
        && let Some((second, 'x' | '×')) = second_half(&rest[first..])
    {
        return Some(first + second);
    }
    if let Some(square) = rest.strip_prefix(is_figurine).and_then(|r| r.strip_prefix(is_space)) {
        return Some(rest.len() - square.len() + word_length(square));
    }
    let mut after = rest.strip_prefix(['O', '0'])?;
    for _ in 0..2 {
        let dashed = after.trim_start_matches(is_space).strip_prefix(is_dash);
        let next = dashed.and_then(|r| r.trim_start_matches(is_space).strip_prefix(['O', '0']));
        after = next.unwrap_or(after);
    }
    let length = rest.len() - after.len();
    rest[..length].contains(is_space).then_some(length)
}

/// The length of a move that lost the space after it: `Qh4#0-1`, `e52.Nf3`, `e4...e5`.
fn glued_move(rest: &str, length: usize) -> Option<usize> {
    let starts_token = |after: &str| {
        result(after).is_some() || after[leading_digits(after)..].starts_with(['.', '…'])
    };
    let mut cuts = (2..length.min(MAX_MOVE)).filter(|&at| rest.is_char_boundary(at));
    cuts.find(|&at| starts_token(&rest[at..]) && looks_like_move(&rest[..at]))
}

fn comment(text: &mut Text) -> Token {
    text.advance(1);
    let mut comment = String::new();
    let mut inner_braces = 0;
    loop {
        let rest = text.rest();
        let length = memchr2(b'}', b'\n', rest.as_bytes()).unwrap_or(rest.len());
        let is_closed = rest[length..].starts_with('}');
        if comment.len() < MAX_COMMENT {
            comment.reserve(length + 1);
            comment.push_str(&rest[..length]);
            comment.push(' ');
        }
        inner_braces += rest[..length].bytes().filter(|&byte| byte == b'{').count();
        text.advance(length + usize::from(is_closed));
        // The standard lets no comment nest, but people nest them, and a spare brace shows it.
        if is_closed && inner_braces > 0 && closes_ahead(text.rest()) {
            inner_braces -= 1;
        } else if is_closed {
            return Token::Comment(with_plain_spaces(comment));
        }
        text.skip_while(char::is_whitespace);
        // A forgotten brace must not swallow the games that follow.
        let rest = text.rest();
        if rest.is_empty() || (tag(rest).is_some() && !closes_ahead(rest)) {
            return Token::UnclosedComment;
        }
    }
}

fn with_plain_spaces(text: String) -> String {
    let is_plain = hakem_text::is_printable_ascii(&text);
    if is_plain { text } else { text.replace(char::is_whitespace, " ") }
}

fn closes_ahead(rest: &str) -> bool {
    rest.matches(['{', '}']).next() == Some("}")
}

/// The result with which `rest` starts, in any of its spellings, and its length.
#[inline]
pub(super) fn result(rest: &str) -> Option<(usize, &'static str)> {
    // The last is the first byte of `½`.
    match rest.as_bytes() {
        [b'*', ..] => Some((1, "*")),
        [b'1', b'.' | b'0'..=b'9', ..] => None,
        [b'0' | b'1' | b'O' | 0xc2, ..] => score(rest),
        _ => None,
    }
}

fn score(rest: &str) -> Option<(usize, &'static str)> {
    const DRAW: &str = "1/2-1/2";
    /// White's points, Black's if they are written, and the usual spelling.
    const SPELLINGS: [(&str, Option<&str>, &str); 14] = [
        ("1/2", Some("0"), "1/2-0"),
        ("0", Some("1/2"), "0-1/2"),
        ("½", Some("0"), "1/2-0"),
        ("0", Some("½"), "0-1/2"),
        ("1", Some("0"), "1-0"),
        ("0", Some("1"), "0-1"),
        ("1", Some("O"), "1-0"),
        ("O", Some("1"), "0-1"),
        ("1/2", Some("1/2"), DRAW),
        ("½", Some("½"), DRAW),
        ("0.5", Some("0.5"), DRAW),
        ("0,5", Some("0,5"), DRAW),
        ("1/2", None, DRAW),
        ("½", None, DRAW),
    ];
    SPELLINGS.iter().find_map(|&(white, black, result)| {
        let mut after = rest.strip_prefix(white)?;
        if let Some(black) = black {
            after = after
                .trim_start_matches(is_space)
                .strip_prefix(|next| is_dash(next) || next == ':')?
                .trim_start_matches(is_space)
                .strip_prefix(black)?;
        }
        let goes_on = after.starts_with(|next: char| next.is_alphanumeric() || is_dash(next));
        (!goes_on).then_some((rest.len() - after.len(), result))
    })
}

/// The length of `12` in `12.`, `12...`, `12- e4` or `12 e4`. The zeros of `0-0` and `0000` are no number.
pub(super) fn move_number(rest: &str) -> Option<usize> {
    let digits = Some(leading_digits(rest)).filter(|&digits| digits > 0)?;
    let after = &rest[digits..];
    let is_whole = match after.strip_prefix(is_dash) {
        Some(after) => after.trim_start_matches(is_space).starts_with(char::is_alphabetic),
        None => !after.starts_with(['/', ':']),
    };
    let is_dotted = after.strip_prefix(['.', '…']).is_some_and(|rest| leading_digits(rest) == 0);
    let counts = is_dotted || rest[..digits].contains(|digit| digit != '0');
    (is_whole && counts).then_some(digits)
}

fn leading_digits(rest: &str) -> usize {
    rest.bytes().take_while(u8::is_ascii_digit).count()
}

#[inline]
pub(super) fn ends_word(next: char) -> bool {
    next.is_whitespace()
        || matches!(next, '{' | '}' | '(' | ')' | '[' | ']' | ';' | '$' | ',' | '*' | '"')
}

#[inline]
pub(super) fn is_space(next: char) -> bool {
    next.is_whitespace() && next != '\n'
}
