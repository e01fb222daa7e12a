//! Bytes become text here, and nowhere else.

use std::io::{self, Read};
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Decoder;
use encoding_rs_io::DecodeReaderBytesBuilder;

const PIECE_BYTES: u64 = 32 << 10;
/// How much of a stream, from its first byte that is not ASCII, decides its encoding.
const SAMPLE_BYTES: u64 = 1 << 20;
/// The detector is slow, and learns nothing from more lines, or from those that are all ASCII.
const SAMPLE_LINES: usize = 300;

/// A text encoding, named as on the web: `windows-1251`, `latin2`, `utf-16le`.
#[derive(Clone, Copy, Debug)]
pub struct TextEncoding(&'static encoding_rs::Encoding);

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not an encoding; try windows-1250, windows-1251 or windows-1252")]
pub struct UnknownEncoding(String);

impl FromStr for TextEncoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let found = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        found.map(Self).ok_or_else(|| UnknownEncoding(name.to_owned()))
    }
}

/// What Firefox takes these bytes for. When they are decoded, a byte-order mark overrides it.
fn detect(bytes: &[u8]) -> TextEncoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    for line in lines.filter(|line| !line.is_ascii()).take(SAMPLE_LINES) {
        detector.feed(line, false);
    }
    TextEncoding(detector.guess(None, Utf8Detection::Allow))
}

/// A whole file in any usual encoding, with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = detect(bytes).0.decode(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// A format that is always Unicode, such as JSON, as UTF-8 without a byte-order mark. Broken UTF-8
/// is passed on for the parser to refuse.
pub fn unicode(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// A file of any size, decoded piece by piece.
pub struct TextReader<R> {
    source: R,
    /// None while all has been ASCII, which every encoding reads alike.
    decoder: Option<Decoder>,
}

impl<R: Read> TextReader<R> {
    /// Without an `encoding`, it is detected.
    pub fn new(source: R, encoding: Option<TextEncoding>) -> Self {
        Self { source, decoder: encoding.map(|named| named.0.new_decoder()) }
    }

    /// Appends the next piece to `text`, also what came before an error. Returns whether there is
    /// more; once there is not, it must not be called again.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let mut bytes = Vec::with_capacity(PIECE_BYTES as usize);
        let mut has_more = self.read(PIECE_BYTES, &mut bytes);
        if self.decoder.is_none() && !bytes.is_ascii() {
            if let Ok(true) = has_more {
                has_more = self.read(SAMPLE_BYTES, &mut bytes);
            }
            self.decoder = Some(detect(&bytes).0.new_decoder());
        }
        match &mut self.decoder {
            Some(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
                let _ = decoder.decode_to_string(&bytes, text, !matches!(has_more, Ok(true)));
            }
            None => text.push_str(str::from_utf8(&bytes).unwrap_or_default()),
        }
        has_more
    }

    fn read(&mut self, most: u64, bytes: &mut Vec<u8>) -> io::Result<bool> {
        Ok(self.source.by_ref().take(most).read_to_end(bytes)? as u64 == most)
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};

    use super::*;

    fn streamed(bytes: &[u8]) -> String {
        let mut reader = TextReader::new(bytes, None);
        let mut text = String::new();
        while reader.read_into(&mut text).unwrap() {}
        text
    }

    #[test]
    fn a_code_page_is_recognised_however_late_its_first_letter_comes() {
        let long_start = "1. e4 e5 *\n".repeat(150_000);
        for (encoding, line) in [
            (WINDOWS_1250, "[White \"Wałęsa, Lech\"]\n"),
            (WINDOWS_1250, "name = \"złota\"\n"),
            (WINDOWS_1251, "[White \"Карпов, Анатолий\"]\n"),
            (WINDOWS_1252, "[White \"Hübner, Robert\"]\n"),
            (WINDOWS_1254, "[White \"Şükrü Işık\"]\n"),
            (WINDOWS_1254, "name = \"altın\"\nname = \"gümüş\"\n"),
            (UTF_8, "[White \"Ş\"] 1. ♘f3\n"),
        ] {
            assert_eq!(decode(&encoding.encode(line).0), line);
            let long = format!("{long_start}{line}");
            assert!(streamed(&encoding.encode(&long).0) == long, "{line}");
        }
    }

    #[test]
    fn a_byte_order_mark_decides_and_no_character_is_cut_between_pieces() {
        let text = "Şarı 🂡\n".repeat(100_000);
        let marked = format!("\u{feff}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        for file in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into_bytes()]
        {
            assert!(streamed(&file) == text);
            assert!(io::read_to_string(unicode(&file[..])).unwrap() == text);
        }
        assert_eq!(decode("\u{feff}a\r\nb\rc".as_bytes()), "a\nb\nc");
    }
}
