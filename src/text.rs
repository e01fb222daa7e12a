//! Opens the files that users bring, whichever editor saved them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1254};

/// The most that [`read`] takes. A list of 100,000 decks is half of this.
const MAX_BYTES: u64 = 16 << 20;

/// What to call a file in a message.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Opens a file for streaming; `-` is standard input.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin()));
    }
    ensure!(!path.is_dir(), "{} is a folder, not a file", name(path));
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", name(path)))?))
}

/// Reads a small text file whole; see [`decode`].
pub fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let mut limited = open(path)?.take(MAX_BYTES + 1);
    limited.read_to_end(&mut bytes).with_context(|| format!("cannot read {}", name(path)))?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "{} is over {} MB", name(path), MAX_BYTES >> 20);
    Ok(decode(&bytes))
}

/// Reads a file that people write or paste together, and in which no space is part of the data.
pub fn read_tidied(path: &Path) -> Result<String> {
    Ok(tidy(&read(path)?))
}

/// Blanks out what chats, web pages and spreadsheets add. Lines keep their numbers.
pub fn tidy(text: &str) -> String {
    let is_wrapping = |line: &str| line.starts_with("```") || line.starts_with("sep=");
    let lines = text.lines().map(|line| if is_wrapping(line) { "" } else { line });
    lines.collect::<Vec<_>>().join("\n").replace(['\u{a0}', '\u{202f}'], " ")
}

/// Decodes UTF-8, UTF-16 or the Turkish Windows code page, with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> String {
    let guess: &Encoding = match bytes {
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1254,
    };
    // A byte-order mark overrides the guess and is removed.
    let (text, _, _) = guess.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

#[cfg(test)]
mod tests {
    use super::{decode, tidy};

    #[test]
    fn tidying_keeps_the_content_on_its_lines() {
        assert_eq!(tidy("```toml\nbest\u{a0}= 1\n```"), "\nbest = 1\n");
        assert_eq!(tidy("sep=;\nb1;b2"), "\nb1;b2");
    }

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let files = [
            "sarı\nb\n".as_bytes().to_vec(),
            "\u{feff}sarı\r\nb\r".as_bytes().to_vec(),
            utf16("\u{feff}sarı\r\nb\r\n"),
            utf16("sarı\nb\n"),
            b"sar\xfd\r\nb\r\n".to_vec(),
        ];
        for file in files {
            assert_eq!(decode(&file), "sarı\nb\n");
        }
    }
}
