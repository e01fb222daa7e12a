//! Reads a PGN tag, also one that a spreadsheet, a web page or an e-mail has changed.

use compact_str::CompactString;

use super::lexer::is_space;
use super::text::head;

const QUOTES: [char; 4] = ['"', '“', '”', '„'];
const QUOTE_ENTITIES: [&str; 3] = ["&quot;", "&#34;", "&#x22;"];
const ENTITIES: [(&str, &str); 5] =
    [("&#39;", "'"), ("&apos;", "'"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];
const MAX_NAME: usize = 64;
/// Prose has brackets too, so without double quotes only these names make a tag.
const WELL_KNOWN: [&str; 9] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "Variant"];

#[derive(Debug, PartialEq)]
pub(super) struct Tag {
    pub name: CompactString,
    pub value: CompactString,
    /// Its length in the text, in bytes.
    pub length: usize,
    /// Whether it ends as a tag should. Otherwise its value is the rest of the line.
    pub is_closed: bool,
}

/// The tag with which `rest` starts.
#[inline]
pub(super) fn tag(rest: &str) -> Option<Tag> {
    rest.starts_with(['[', '"']).then(|| standard(rest).or_else(|| changed(rest)))?
}

/// `[Name "value"]`, with nothing in the value that could be a quote or an escape.
fn standard(rest: &str) -> Option<Tag> {
    let inside = rest.strip_prefix('[')?;
    let (name, after) = inside.split_at(inside.bytes().position(|b| !b.is_ascii_alphanumeric())?);
    let quoted = after.strip_prefix(" \"")?;
    // The last is the first byte of each curly quote.
    let end = quoted.bytes().position(|byte| matches!(byte, b'"' | b'\\' | b'\n' | 0xe2))?;
    let after = quoted[end..].strip_prefix("\"]")?;
    (1..=MAX_NAME).contains(&name.len()).then(|| Tag {
        name: name.into(),
        value: quoted[..end].into(),
        length: rest.len() - after.len(),
        is_closed: true,
    })
}

fn changed(rest: &str) -> Option<Tag> {
    // A spreadsheet puts a cell in quotes, and doubles the quotes in it.
    let cell = rest.strip_prefix('"');
    let inside = cell.unwrap_or(rest).strip_prefix('[')?.trim_start();
    if !inside.starts_with(char::is_alphanumeric) && !inside.starts_with('_') {
        return None;
    }
    let from_page = || QUOTE_ENTITIES.iter().find_map(|quote| between(inside, quote));
    let mut tag = between(inside, "\"\"")
        .or_else(|| cell.is_none().then(|| from_page().or_else(|| plain(inside)))?)?;
    let closes_cell = cell.is_some() && inside[tag.length..].starts_with('"');
    tag.length += rest.len() - inside.len() + usize::from(closes_cell);
    Some(tag)
}

/// A tag whose quotes have become `quote`.
fn between(inside: &str, quote: &str) -> Option<Tag> {
    let (name, after_name) = head(inside).split_once(is_space)?;
    if !after_name.starts_with(quote) || !name.chars().all(is_in_name) {
        return None;
    }
    let start = head(inside).len() - after_name.len() + quote.len();
    let line = inside[start..].split('\n').next()?;
    // `[Round ""]` is an ordinary tag, and its value is not what follows it.
    let end = line.find(&format!("{quote}]")).filter(|_| !line.starts_with(']'))?;
    let mut value = unescape(&line[..end].replace(quote, "\""));
    if quote.starts_with('&') {
        value = ENTITIES.iter().fold(value, |value, (entity, sign)| value.replace(entity, sign));
    }
    Some(Tag {
        name: safe_name(name),
        value: value.into(),
        length: start + end + quote.len() + 1,
        is_closed: true,
    })
}

fn plain(inside: &str) -> Option<Tag> {
    let near = head(inside);
    if !near.contains(QUOTES) {
        return unquoted(near.split('\n').next()?);
    }
    let mut lines = inside.split('\n');
    let line = lines.next()?;
    let tag = quoted(line).or_else(|| unquoted(line));
    if tag.as_ref().is_some_and(|tag| tag.is_closed) || line.contains(']') {
        return tag;
    }
    // The standard lets a line end between name and value, and e-mail wraps a long value.
    let next = lines.next().filter(|next| next.trim_end().ends_with(']') && !next.contains('['));
    next.and_then(|next| quoted(&format!("{line} {next}"))).filter(|tag| tag.is_closed).or(tag)
}

fn is_in_name(next: char) -> bool {
    next.is_alphanumeric() || matches!(next, '_' | '-')
}

/// An export must have names that every reader takes.
fn safe_name(name: &str) -> CompactString {
    name.replace(|next: char| !next.is_ascii_alphanumeric(), "_").into()
}

fn quoted(line: &str) -> Option<Tag> {
    let (name, after_name) = line.split_at(line.find(|next| !is_in_name(next) && !is_space(next))?);
    let (name, inside) = (name.trim_end(), after_name.strip_prefix(QUOTES)?);
    let closed = close(inside);
    let is_sentence = name.contains(is_space) && closed.is_none();
    if name.is_empty() || name.len() > MAX_NAME || is_sentence {
        return None;
    }
    let (value, after) = closed.unwrap_or((inside.trim_end_matches([']', '"', ' ']), ""));
    Some(Tag {
        name: safe_name(name),
        value: unescape(value).into(),
        length: line.len() - after.len(),
        is_closed: closed.is_some(),
    })
}

fn unquoted(line: &str) -> Option<Tag> {
    let (inside, after) = line.split_once(']')?;
    let (name, value) = inside.split_once(is_space)?;
    let is_alone = after.trim().is_empty() || after.trim_start().starts_with('[');
    (WELL_KNOWN.contains(&name) && is_alone).then(|| Tag {
        name: name.into(),
        value: value.trim().trim_matches(['\'', '‘', '’', '«', '»']).into(),
        length: inside.len() + 1,
        is_closed: true,
    })
}

/// A position that was pasted on a line above the moves, with no tag around it.
pub(super) fn bare_fen(rest: &str) -> Option<Tag> {
    let mut fields = head(rest).split(is_space);
    let is_fen = fields.next()?.matches('/').count() == 7 && matches!(fields.next()?, "w" | "b");
    let (line, below) = is_fen.then(|| rest.split_once('\n'))??;
    below.trim_start().starts_with(|next: char| next.is_ascii_digit()).then(|| Tag {
        name: "FEN".into(),
        value: line.into(),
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
