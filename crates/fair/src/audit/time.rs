//! When a bet was placed. Everything is in UTC, as the site's daily files are.

use std::fmt;
use std::num::NonZeroU64;

use hakem_text::Day;
use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use jiff::tz::Offset;
use serde::{Serialize, Serializer};
use serde_json_borrow::Value;
use ts_rs::TS;

const DAY: u64 = 86_400_000;

/// A moment, written as in ISO 8601, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, TS)]
#[ts(type = "string")]
pub struct Time(NonZeroU64);

impl Time {
    /// Reads a count since 1970, or a date as ISO 8601 or HTTP writes it.
    pub(super) fn read(value: &Value) -> Option<Self> {
        // PowerShell writes a count as `/Date(1704153610000)/`.
        let written = || {
            value.as_str()?.trim().trim_start_matches("/Date(").trim_end_matches(")/").parse().ok()
        };
        if let Some(count) = value.as_f64().or_else(written) {
            return Self::from_count(count);
        }
        let text = value.as_str()?.trim();
        let moment = (text.parse::<Timestamp>().ok())
            .or_else(|| DateTimeParser::new().parse_timestamp(text).ok())
            .or_else(|| Offset::UTC.to_timestamp(text.parse().ok()?).ok())?;
        Self::from_millis(moment.as_millisecond())
    }

    /// The size tells the unit: no bet is from before 1973 or after the year 5000.
    fn from_count(count: f64) -> Option<Self> {
        let millis = match count {
            ..1e8 => return None,
            1e8..1e11 => count * 1e3,
            1e11..1e14 => count,
            1e14..1e17 => count / 1e3,
            _ => count / 1e6,
        };
        Self::from_millis(millis as i64)
    }

    fn from_millis(millis: i64) -> Option<Self> {
        Timestamp::from_millisecond(millis).ok()?;
        NonZeroU64::new(millis.try_into().ok()?).map(Self)
    }

    fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0.get() as i64).unwrap_or_default()
    }

    /// As [`Day::start`], and quicker to compare than a date.
    pub(super) fn day_start(self) -> i64 {
        (self.0.get() / DAY * DAY / 1000) as i64
    }

    pub(super) fn day(self) -> Day {
        Day(Offset::UTC.to_datetime(self.timestamp()).date())
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}", self.timestamp())
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::audit::record::borrowed;

    #[test]
    fn every_spelling_of_a_moment_is_that_moment() {
        let spellings = json!([
            1_704_153_610_u64,
            1_704_153_610.25,
            1_704_153_610_999_u64,
            1_704_153_610_000_000_u64,
            "1704153610000",
            "/Date(1704153610000)/",
            "2024-01-02T00:00:10.000Z",
            "2024-01-02T03:00:10+03:00",
            "2024-01-02 00:00:10",
            "Tue, 02 Jan 2024 00:00:10 GMT",
        ]);
        for spelling in spellings.as_array().unwrap() {
            let time = Time::read(&borrowed(spelling)).unwrap();
            assert_eq!(time.to_string(), "2024-01-02T00:00:10Z", "{spelling}");
            assert_eq!(time.day_start(), "2024-01-02".parse::<Day>().unwrap().start());
        }
        for unknown in
            [json!(0), json!(-5), json!(45_293.5), json!(1e300), json!("01/02/2024"), json!("NaN")]
        {
            assert_eq!(Time::read(&borrowed(&unknown)), None, "{unknown}");
        }
    }
}
