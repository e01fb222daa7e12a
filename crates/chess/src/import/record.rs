//! Finds the JSON objects of a file one by one, so that a damaged one costs only its own game.

use std::io::Read;

use super::notation::looks_like_move;
use super::tag::tag;
use super::text::Text;
use crate::Problem;

/// A long game with every option of the export is about 50 kB.
const MAX_RECORD_MB: usize = 2;

/// Whether JSON starts here. If so, the text is left at its list of games.
pub fn open(text: &mut Text<impl Read>) -> bool {
    let rest = text.rest();
    // PGN can start with a brace too, but a comment does not go on with a quoted name and a colon.
    let object = rest.strip_prefix('[').unwrap_or(rest).trim_start().strip_prefix('{');
    let name = object.and_then(|object| object.trim_start().strip_prefix('"')?.split_once('"'));
    if !name.is_some_and(|(_, after)| after.trim_start().starts_with(':')) {
        return false;
    }
    let opening = wrapper_length(rest).unwrap_or(0);
    text.advance(opening);
    true
}

/// The length of `{"user": "Ali", "games":` before a list of objects.
fn wrapper_length(rest: &str) -> Option<usize> {
    let (before, list) = rest.split_once('[')?;
    let name = before.trim_end().strip_suffix(':')?.trim_end();
    let is_wrapper = ["\"games\"", "\"data\""].iter().any(|known| name.ends_with(known))
        && list.trim_start().starts_with(['{', ']'])
        && !["\"moves\"", "\"pgn\""].iter().any(|of_a_game| before.contains(of_a_game));
    is_wrapper.then_some(before.len())
}

/// Passes over punctuation, and over lines with no trace of JSON. False at the end, or at PGN.
pub fn find(text: &mut Text<impl Read>) -> bool {
    loop {
        text.skip_while(|next| next.is_whitespace() || matches!(next, ']' | ',' | '}'));
        let rest = text.rest();
        let Some(line) = rest.lines().next().filter(|_| tag(rest).is_none()) else { return false };
        if line.starts_with('[') {
            text.advance(1);
        } else if line.contains(['{', '}', '"']) || line.split_whitespace().any(looks_like_move) {
            return true;
        } else {
            text.skip_while(|next| next != '\n');
        }
    }
}

/// The text of the next object. A damaged one ends with its line, so the next is still found.
pub fn take(text: &mut Text<impl Read>) -> Result<String, Problem> {
    let mut record = String::new();
    let mut scanner = Scanner::default();
    loop {
        let rest = text.rest();
        let end = scanner.find_end(rest);
        let length = end.unwrap_or(rest.len());
        if record.len() <= MAX_RECORD_MB << 20 {
            record.push_str(&rest[..length]);
        }
        text.advance(length);
        if end.is_some() || length == 0 {
            break;
        }
    }
    if record.len() > MAX_RECORD_MB << 20 {
        return Err(Problem::TooLarge { limit: format!("{MAX_RECORD_MB} MB") });
    }
    Ok(record)
}

#[derive(Default)]
struct Scanner {
    depth: usize,
    in_string: bool,
    previous: u8,
    lines: usize,
}

impl Scanner {
    fn find_end(&mut self, text: &str) -> Option<usize> {
        for (at, byte) in text.bytes().enumerate() {
            let is_escaped = self.in_string && self.previous == b'\\';
            match byte {
                b'\n' if self.depth == 0 || (self.in_string && self.lines == 0) => return Some(at),
                b'\n' => (self.lines, self.in_string) = (self.lines + 1, false),
                b'"' if !is_escaped => self.in_string = !self.in_string,
                _ if self.in_string => {}
                b'{' if self.previous == b'\n' && self.lines == 1 => return Some(at),
                b'{' => self.depth += 1,
                b'}' if self.depth <= 1 => return Some(at + 1),
                b'}' => self.depth -= 1,
                _ => {}
            }
            self.previous = if is_escaped { 0 } else { byte };
        }
        None
    }
}
