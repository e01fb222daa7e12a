//! The hash that an operator shows before play, and the ways in which people paste it.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};
use sha2::{Digest, Sha256};
use ts_rs::TS;

/// The SHA-256 hash of a text: a server seed, or a round of a hash chain.
///
/// ```
/// use hakem_fair::Commitment;
///
/// let pasted = "0xBA7816BF 8F01CFEA 414140DE 5DAE2223 B00361A3 96177A9C B410FF61 F20015AD";
/// assert_eq!(pasted.parse(), Ok(Commitment::of("abc")));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub struct Commitment([u8; 32]);

/// The text is not 64 hexadecimal digits, so nothing can be checked against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a hash is 64 digits of 0-9 and a-f")]
pub struct MalformedHash;

/// What of a seed is hashed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hashed {
    Text,
    /// The bytes that it spells in hexadecimal.
    Bytes,
}

impl Hashed {
    /// Nothing if the seed spells no bytes.
    pub(crate) fn commit(self, seed: &str) -> Option<Commitment> {
        match self {
            Self::Text => Some(Commitment::of(seed)),
            Self::Bytes => Some(Commitment(Sha256::digest(from_hex(seed)?).into())),
        }
    }
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

/// Accepts either case, a leading `0x`, and spaces at the ends.
pub(crate) fn from_hex(text: &str) -> Option<Vec<u8>> {
    let digits = text.trim_matches(is_blank).trim_start_matches("0x").as_bytes();
    let digit = |letter: u8| char::from(letter).to_digit(16);
    let (pairs @ [_, ..], []) = digits.as_chunks() else { return None };
    pairs.iter().map(|&[high, low]| Some((digit(high)? * 16 + digit(low)?) as u8)).collect()
}

impl Commitment {
    /// Hashes a seed as text. A seed that looks like hexadecimal is not decoded.
    pub fn of(seed: &str) -> Self {
        Self(Sha256::digest(seed).into())
    }

    /// One step back along a hash chain.
    pub(crate) fn hashed_again(self, link: Hashed) -> Self {
        match link {
            Hashed::Text => Self(Sha256::digest(self.hex_digits()).into()),
            Hashed::Bytes => Self(Sha256::digest(self.0).into()),
        }
    }

    pub(crate) fn hex_digits(self) -> [u8; 64] {
        const DIGITS: &[u8; 16] = b"0123456789abcdef";
        let mut text = [0; 64];
        for (pair, byte) in text.chunks_exact_mut(2).zip(self.0) {
            pair[0] = DIGITS[usize::from(byte >> 4)];
            pair[1] = DIGITS[usize::from(byte & 15)];
        }
        text
    }
}

/// A space, or one of the invisible characters that come along when text is copied from a page.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || hakem_text::is_invisible(character)
}

/// Accepts either case, a leading `0x`, and spaces anywhere.
impl FromStr for Commitment {
    type Err = MalformedHash;

    fn from_str(text: &str) -> Result<Self, MalformedHash> {
        let text = text.trim_matches(is_blank);
        let text = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")).unwrap_or(text);
        let signs = text.chars().filter(|&c| c.is_ascii_graphic() || !is_blank(c));
        let mut digits = signs.map(|c| c.to_digit(16));
        let mut bytes = [0; 32];
        for byte in &mut bytes {
            let high = digits.next().flatten().ok_or(MalformedHash)?;
            let low = digits.next().flatten().ok_or(MalformedHash)?;
            *byte = (high * 16 + low) as u8;
        }
        if digits.next().is_some() { Err(MalformedHash) } else { Ok(Self(bytes)) }
    }
}

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.hex_digits()))
    }
}

impl fmt::Debug for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Commitment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// SHA-256 of "abc", from FIPS 180.
    const ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

    #[test]
    fn a_seed_is_hashed_as_text() {
        assert_eq!(Commitment::of("abc").to_string(), ABC);
        assert_eq!(Commitment::of("abc").hashed_again(Hashed::Text), Commitment::of(ABC));
    }

    #[test]
    fn a_hash_is_read_however_it_was_pasted() {
        let wrapped = format!("\u{feff} {}\r\n{}\u{200b}", &ABC[..32], &ABC[32..]);
        for pasted in [ABC.to_uppercase(), format!("0x{ABC}"), wrapped] {
            assert_eq!(pasted.parse(), Ok(Commitment::of("abc")));
        }
    }

    #[test]
    fn a_lost_added_or_foreign_digit_is_malformed() {
        for pasted in ["", &ABC[1..], &format!("{ABC}0"), &ABC.replace('b', "ğ")] {
            assert_eq!(pasted.parse::<Commitment>(), Err(MalformedHash));
        }
    }
}
