//! How hakem reads users' text, and keeps it text in a spreadsheet.

mod day;
mod encoding;

pub use day::{Day, DayError};
pub use encoding::{TextEncoding, TextReader, UnknownEncoding, decode, unicode};

/// What comes along unseen with copied or joined text: marks of byte order and direction, spaces
/// and joiners of no width, soft hyphens, padding, and the Ctrl+Z that Windows's `copy` appends.
pub fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
        || sets_direction(symbol)
}

/// Whether this can make the text around it appear in another order.
pub fn sets_direction(symbol: char) -> bool {
    matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Such text needs no cleaning, and nearly all text is such.
#[inline]
pub fn is_printable_ascii(text: &str) -> bool {
    // A fold, unlike `all`, looks at many bytes at once.
    text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'))
}

/// The start of a user's text, fit to be quoted in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 80;
    let printable = |symbol: char| if symbol.is_control() { '\u{fffd}' } else { symbol };
    let mut start: String = text.chars().take(LONGEST).map(printable).collect();
    if text.chars().nth(LONGEST).is_some() {
        start.push('…');
    }
    start
}

/// Blanks out what chats, web pages and spreadsheets add. Lines keep their numbers.
///
/// It is for text that people write or paste together, and in which no space is part of the data.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for (number, line) in text.lines().enumerate() {
        if number > 0 {
            tidied.push('\n');
        }
        if line.starts_with("```") || line.starts_with("sep=") {
            continue;
        }
        // Between plain quotes, curly ones are part of a name.
        let has_plain_quotes = line.contains('"');
        tidied.extend(line.chars().filter_map(|symbol| match symbol {
            '\u{a0}' | '\u{202f}' => Some(' '),
            '“' | '”' | '„' if !has_plain_quotes => Some('"'),
            _ if is_invisible(symbol) => None,
            _ => Some(symbol),
        }));
    }
    tidied
}

/// Puts an apostrophe wherever a spreadsheet could see a formula begin. That is also after a
/// semicolon, which starts a new cell in Turkish settings, and after a tab or a line end.
pub fn inert_cell(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for piece in text.split_inclusive([';', '\t', '\r', '\n']) {
        let is_padding = |c: char| c == '"' || (c.is_whitespace() && !c.is_control());
        if piece.trim_start_matches(is_padding).starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
        {
            safe.push('\'');
        }
        safe.push_str(piece);
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidying_keeps_the_content_on_its_lines() {
        assert_eq!(tidy("```toml\nbest\u{a0}= 1\n```"), "\nbest = 1\n");
        assert_eq!(tidy("sep=;\n\u{200e}b1;\u{200b}b2"), "\nb1;b2");
        assert_eq!(tidy("\u{feff}a = “b”\nc = \"“d”\"\u{1a}"), "a = \"b\"\nc = \"“d”\"");
    }

    #[test]
    fn an_excerpt_is_one_short_line() {
        assert_eq!(excerpt("a\nb"), "a\u{fffd}b");
        assert_eq!(excerpt(&"ş".repeat(81)), "ş".repeat(80) + "…");
    }

    #[test]
    fn no_part_of_a_cell_can_start_a_formula() {
        assert_eq!(inert_cell("Ali - Veli"), "Ali - Veli");
        assert_eq!(inert_cell("=1+1"), "'=1+1");
        assert_eq!(inert_cell("a;\u{a0}\"@b\n-c"), "a;'\u{a0}\"@b\n'-c");
    }
}
