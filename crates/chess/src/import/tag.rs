//! Reads a PGN tag, also one whose quotes were lost or never escaped.

use super::lexer::is_space;

const QUOTES: [char; 4] = ['"', '“', '”', '„'];
const MAX_NAME: usize = 64;
/// Prose has brackets too, so without double quotes only these names make a tag.
const WELL_KNOWN: [&str; 9] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "Variant"];

#[derive(Debug, PartialEq)]
pub struct Tag {
    pub name: String,
    pub value: String,
    /// Its length in the text, in bytes.
    pub length: usize,
    /// Whether it ends as a tag should. Otherwise its value is the rest of the line.
    pub is_closed: bool,
}

/// The tag with which `rest` starts.
pub fn tag(rest: &str) -> Option<Tag> {
    let inside = rest.strip_prefix('[')?.trim_start_matches(is_space);
    let line = inside.split('\n').next()?;
    let mut tag = quoted(line).or_else(|| unquoted(line))?;
    tag.length += rest.len() - inside.len();
    Some(tag)
}

fn quoted(line: &str) -> Option<Tag> {
    let is_in_name = |next: char| next.is_alphanumeric() || matches!(next, '_' | '-');
    let (name, after_name) = line.split_at(line.find(|next| !is_in_name(next) && !is_space(next))?);
    let (name, inside) = (name.trim_end(), after_name.strip_prefix(QUOTES)?);
    let closed = close(inside);
    let is_sentence = name.contains(is_space) && closed.is_none();
    if name.is_empty() || name.len() > MAX_NAME || is_sentence {
        return None;
    }
    let (value, after) = closed.unwrap_or((inside.trim_end_matches([']', '"', ' ']), ""));
    Some(Tag {
        // An export must have names that every reader takes.
        name: name.replace(|next: char| !next.is_ascii_alphanumeric(), "_"),
        value: unescape(value),
        length: line.len() - after.len(),
        is_closed: closed.is_some(),
    })
}

fn unquoted(line: &str) -> Option<Tag> {
    let (inside, after) = line.split_once(']')?;
    let (name, value) = inside.split_once(is_space)?;
    let is_alone = after.trim().is_empty() || after.trim_start().starts_with('[');
    (WELL_KNOWN.contains(&name) && is_alone).then(|| Tag {
        name: name.to_owned(),
        value: value.trim().trim_matches(['\'', '‘', '’', '«', '»']).to_owned(),
        length: inside.len() + 1,
        is_closed: true,
    })
}

/// A position that was pasted on a line above the moves, with no tag around it.
pub fn bare_fen(rest: &str) -> Option<Tag> {
    let mut fields = rest.split(is_space);
    let is_fen = fields.next()?.matches('/').count() == 7 && matches!(fields.next()?, "w" | "b");
    let (line, below) = is_fen.then(|| rest.split_once('\n'))??;
    below.trim_start().starts_with(|next: char| next.is_ascii_digit()).then(|| Tag {
        name: "FEN".to_owned(),
        value: line.to_owned(),
        length: line.len(),
        is_closed: true,
    })
}

/// Splits a line at the `"]` that ends a tag. Many programs escape neither quotes nor backslashes,
/// so a lone quote does not end the value, and `\"]` at the end of the line does.
fn close(line: &str) -> Option<(&str, &str)> {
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
