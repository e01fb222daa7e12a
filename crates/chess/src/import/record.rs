//! Finds the JSON objects of a file one by one, so that a damaged one costs only its own game.

use super::nesting;
use super::notation::looks_like_move;
use super::tag::tag;
use super::text::{Text, head};
use crate::Problem;

/// A long game with every option of the export is about 50 kB.
const MAX_RECORD_MB: usize = 2;
/// Wrappers may nest this deep. One that is deeper is taken for a damaged game.
const MAX_WRAPPERS: usize = 16;

/// Whether JSON starts here.
pub(super) fn starts_json(rest: &str) -> bool {
    // PGN can start with a brace too, but a comment does not go on with a quoted name and a colon.
    let inside = head(rest).trim_start_matches(|next: char| next == '[' || next.is_whitespace());
    inside.strip_prefix('{').and_then(nesting::member).is_some()
}

/// Walks from game to game, through whatever lists and objects hold them.
#[derive(Default)]
pub(super) struct Records {
    /// How many objects that are no games are open.
    wrappers: usize,
}

impl Records {
    /// Passes over all that is not a game. False at the end, or at PGN.
    pub(super) fn find(&mut self, text: &mut Text) -> bool {
        loop {
            text.skip_while(|next| next.is_whitespace() || matches!(next, ']' | ','));
            let rest = text.rest();
            if rest.is_empty() || tag(rest).is_some() {
                self.wrappers = 0;
                return false;
            }
            if let Some(length) = self.enter_or_leave(rest) {
                text.advance(length);
                continue;
            }
            let line = rest.lines().next().unwrap_or_default();
            if line.contains(['{', '}', '"']) || line.split_whitespace().any(looks_like_move) {
                return true;
            }
            text.skip_while(|next| next != '\n');
        }
    }

    /// The length of the wrapping with which `rest` starts, if it does.
    fn enter_or_leave(&mut self, rest: &str) -> Option<usize> {
        match rest.as_bytes().first()? {
            b'[' => Some(1),
            b'}' => {
                self.wrappers = self.wrappers.saturating_sub(1);
                Some(1)
            }
            b'{' => {
                let length = nesting::wrapper(rest).filter(|_| self.wrappers < MAX_WRAPPERS)?;
                self.wrappers += 1;
                Some(length)
            }
            _ if self.wrappers > 0 => nesting::beside_games(rest),
            _ => None,
        }
    }
}

/// The text of the next object. A damaged one ends with its line, so the next is still found.
pub(super) fn take(text: &mut Text) -> Result<String, Problem> {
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
