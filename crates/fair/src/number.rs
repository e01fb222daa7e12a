//! Numbers as people type them. Only plain decimal is read: `0x10` and `1e1` are mistakes here.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::commitment::is_blank;
use crate::error::{Error, excerpt};

pub(crate) fn whole<T: FromStr>(text: &str) -> Option<T> {
    let text = text.trim_matches(is_blank);
    is_digits(text).then(|| text.parse().ok())?
}

pub(crate) fn nonce(text: &str) -> Result<u64, Error> {
    whole(text).ok_or_else(|| Error::Nonce { text: excerpt(text) })
}

/// Reads `FIRST..LAST`, or one nonce.
pub(crate) fn nonces(text: &str) -> Result<RangeInclusive<u64>, Error> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (whole(first), whole(last)) {
        (Some(first), Some(last)) if first <= last => Ok(first..=last),
        _ => Err(Error::Nonces { text: excerpt(text) }),
    }
}

/// Reads a decimal with a point or, as Turkish writes it, a comma. A closing `x` is allowed.
pub(crate) fn decimal(text: &str) -> Result<f64, Error> {
    let bare = text.trim_matches(is_blank).trim_end_matches(['x', 'X', '×']);
    let (integer, fraction) = bare.split_once(['.', ',']).unwrap_or((bare, "0"));
    let value = format!("{integer}.{fraction}").parse().ok().filter(|n: &f64| n.is_finite());
    match value {
        Some(value) if is_digits(integer) && is_digits(fraction) => {
            // Nobody needs 2.500 or 1,250 to write a decimal, and both can mean thousands.
            let grouped = (integer.len() <= 3 && !integer.starts_with('0') && fraction.len() == 3)
                && (bare.contains(',') || fraction.ends_with("00"));
            if grouped { Err(Error::AmbiguousNumber { text: excerpt(text) }) } else { Ok(value) }
        }
        _ => Err(Error::Number { text: excerpt(text) }),
    }
}

/// The items of a list that has commas, semicolons or spaces between them.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_blank(c) || matches!(c, ',' | ';' | '[' | ']')).filter(|s| !s.is_empty())
}

/// Reads a list of different numbers, each within `range`, and counts them from its start.
pub(crate) fn distinct(text: &str, range: RangeInclusive<u32>) -> Option<Vec<u32>> {
    let mut values = Vec::new();
    for item in items(text) {
        let value = whole(item).filter(|number| range.contains(number))? - range.start();
        if values.contains(&value) {
            return None;
        }
        values.push(value);
    }
    (!values.is_empty()).then_some(values)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_decimal_is_a_nonce() {
        assert_eq!(nonce(" 017 "), Ok(17));
        for text in ["0x10", "1e1", "+5", "-1", "1.0", "1,000", "", "١", "18446744073709551616"] {
            assert_eq!(nonce(text), Err(Error::Nonce { text: text.into() }));
        }
    }

    #[test]
    fn a_range_includes_both_ends_and_must_rise() {
        assert_eq!((nonces("1..3"), nonces("7")), (Ok(1..=3), Ok(7..=7)));
        for text in ["3..1", "1..", "..3", "1...3", "1..1e6"] {
            assert_eq!(nonces(text), Err(Error::Nonces { text: text.into() }));
        }
    }

    #[test]
    fn a_decimal_may_have_a_comma_unless_that_is_ambiguous() {
        for text in ["49.5", "49,50", "49.5x", "49.5000"] {
            assert_eq!(decimal(text), Ok(49.5));
        }
        assert_eq!(decimal("1.125"), Ok(1.125));
        for text in ["1,000", "1,250", "2.500"] {
            assert_eq!(decimal(text), Err(Error::AmbiguousNumber { text: text.into() }));
        }
        for text in ["1e1", "inf", "NaN", "-1", "1.2.3", ""] {
            assert_eq!(decimal(text), Err(Error::Number { text: text.into() }));
        }
    }
}
