//! A window of decoded text that slides over a file of any size.

use std::io::{self, Read};

use hakem_text::{TextEncoding, TextReader, is_invisible};
use memchr::memchr_iter;

/// How far a reader can always see ahead, in bytes. No tag or word is longer.
const LOOKAHEAD: usize = 8 << 10;

pub(super) struct Text<'a> {
    /// Boxed, or each caller would compile the whole parser again, and on the site for size.
    source: TextReader<Box<dyn Read + 'a>>,
    window: String,
    at: usize,
    after_return: bool,
    /// Inside a colour code, which text copied from a terminal can hold.
    in_colour: bool,
    ended: bool,
    error: Option<io::Error>,
    /// The line at `counted`. Lines are counted only when asked for, which is once a game.
    line: usize,
    counted: usize,
    /// [`Self::breaks`] at the start of the window. The start of the file counts as two.
    breaks_before: usize,
}

impl<'a> Text<'a> {
    pub(super) fn new(source: impl Read + 'a, encoding: Option<TextEncoding>) -> Self {
        let mut text = Self {
            source: TextReader::new(Box::new(source), encoding),
            window: String::new(),
            at: 0,
            after_return: false,
            in_colour: false,
            ended: false,
            error: None,
            line: 1,
            counted: 0,
            breaks_before: 2,
        };
        let start = text.read_chunk();
        if is_binary(&start) {
            let advice = "it is not text; unpack an archive, save a document as plain text, or export a database as PGN";
            text.error = Some(io::Error::new(io::ErrorKind::InvalidData, advice));
            text.ended = true;
        } else {
            text.append(&start);
            text.advance(0);
        }
        text
    }

    /// What lies ahead: at least [`LOOKAHEAD`] bytes, or all that is left. Lines end in `\n`.
    #[inline]
    pub(super) fn rest(&self) -> &str {
        // A fixed view keeps the result independent of where the chunks happen to end.
        &self.window[self.at..self.window.ceil_char_boundary(self.at + LOOKAHEAD)]
    }

    /// The next byte, which is cheaper to ask for than [`Self::rest`].
    #[inline]
    pub(super) fn peek(&self) -> Option<u8> {
        self.window.as_bytes().get(self.at).copied()
    }

    #[inline]
    pub(super) fn advance(&mut self, bytes: usize) {
        self.at += bytes;
        while self.window.len() - self.at < LOOKAHEAD && !self.ended {
            self.slide();
        }
    }

    #[inline]
    pub(super) fn skip_while(&mut self, skipped: impl Fn(char) -> bool) {
        while let Some(next) = self.window[self.at..].chars().next().filter(|&next| skipped(next)) {
            self.advance(next.len_utf8());
        }
    }

    pub(super) fn line(&mut self) -> usize {
        self.line += memchr_iter(b'\n', &self.window.as_bytes()[self.counted..self.at]).count();
        self.counted = self.at;
        self.line
    }

    pub(super) fn starts_line(&self) -> bool {
        self.breaks() > 0
    }

    pub(super) fn follows_blank_line(&self) -> bool {
        self.breaks() > 1
    }

    /// The read error that ended the text, once the text before it is used up.
    pub(super) fn take_error(&mut self) -> Option<io::Error> {
        if self.at == self.window.len() { self.error.take() } else { None }
    }

    /// The line ends since the last visible character.
    fn breaks(&self) -> usize {
        let visible = self.window[..self.at].trim_end().len();
        let blank = self.window[visible..self.at].bytes();
        let earlier = if visible == 0 { self.breaks_before } else { 0 };
        earlier + blank.filter(|&byte| byte == b'\n').count()
    }

    #[cold]
    fn slide(&mut self) {
        self.line();
        self.breaks_before = self.breaks();
        self.window.drain(..self.at);
        self.at = 0;
        self.counted = 0;
        let chunk = self.read_chunk();
        self.append(&chunk);
    }

    fn read_chunk(&mut self) -> String {
        let mut decoded = String::new();
        let has_more = self.source.read_into(&mut decoded);
        self.ended = !matches!(has_more, Ok(true));
        self.error = has_more.err();
        decoded
    }

    fn append(&mut self, mut decoded: &str) {
        loop {
            if !self.in_colour && !self.after_return {
                let plain;
                (plain, decoded) = decoded.split_at(plain_length(decoded.as_bytes()));
                self.window.push_str(plain);
            }
            let Some(next) = decoded.chars().next() else { return };
            decoded = &decoded[next.len_utf8()..];
            let was_in_colour = std::mem::take(&mut self.in_colour);
            match next {
                '\x1b' => self.in_colour = true,
                '[' | ';' | '0'..='9' if was_in_colour => self.in_colour = true,
                'm' if was_in_colour => {}
                '\n' if self.after_return => {}
                '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => self.window.push('\n'),
                _ if is_invisible(next) => {}
                _ => self.window.push(next),
            }
            self.after_return = next == '\r';
        }
    }
}

/// How many of the first bytes are printable ASCII or line ends.
fn plain_length(bytes: &[u8]) -> usize {
    const BLOCK: usize = 32;
    let is_plain = |byte: &u8| matches!(byte, b' '..=b'~' | b'\n');
    // A fold, unlike `all`, looks at many bytes at once.
    let all_plain = |block: &&[u8; BLOCK]| block.iter().fold(true, |all, b| all & is_plain(b));
    let in_blocks = BLOCK * bytes.as_chunks().0.iter().take_while(all_plain).count();
    in_blocks + bytes[in_blocks..].iter().take_while(|byte| is_plain(byte)).count()
}

/// As much of `rest` as tells what starts there. Looking further at every token would make a long
/// line cost the square of its length.
pub(super) fn head(rest: &str) -> &str {
    &rest[..rest.ceil_char_boundary(256)]
}

/// Text may hold a stray control character. Packed files and databases are full of them.
fn is_binary(start: &str) -> bool {
    let is_control = |next: &char| *next < ' ' && !next.is_whitespace() && *next != '\x1b';
    ["PK\x03\x04", "{\\rtf"].iter().any(|magic| start.starts_with(magic))
        || head(start).trim_end_matches('\0').chars().filter(is_control).count() > 4
}
