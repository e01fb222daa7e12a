//! What a client seed may have been before an editor or a script saved its archive again.
//!
//! A seed counts byte for byte, so a change that no reader would notice alters every result.

use encoding_rs::{WINDOWS_1252, WINDOWS_1254};
use unicode_normalization::UnicodeNormalization;

use crate::play::trim;

/// Whether a decoder or an encoder gave up on some letter, so that the seed cannot be recovered.
pub(super) fn has_lost_letters(seed: &str) -> bool {
    seed.contains([char::REPLACEMENT_CHARACTER, '?'])
}

/// The seed without padding, with parted accents joined, and with UTF-8 that was read as a Windows
/// code page put back. Each could excuse a wrong result by luck, so an ordinary seed has none.
pub(super) fn other_spellings(seed: &str) -> Vec<String> {
    let mut spellings = vec![trim(seed).to_owned(), seed.nfc().collect()];
    for code_page in [WINDOWS_1252, WINDOWS_1254] {
        if let (bytes, _, false) = code_page.encode(seed) {
            spellings.extend(String::from_utf8(bytes.into_owned()));
        }
    }
    spellings.retain(|spelling| spelling != seed);
    spellings
}
