//! What kind of file a player brought, and what is kept of it: its bets, without personal data.

use std::io::{BufRead, BufReader, Read};
use std::ops::ControlFlow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::value::RawValue;
use serde_json_borrow::Value;

use super::record::{ArchivedBet, FIELDS, WRAPPERS};
use super::table::{Table, TableChoices};
use super::{FileFault, archive};
use crate::Commitment;

/// A table is read whole. This holds some 400,000 bets with their seeds.
const MAX_TABLE_BYTES: usize = 64 << 20;

pub(super) enum Contents<R> {
    Archive(BufReader<R>),
    Table(String),
}

impl<R: Read> Contents<R> {
    /// JSON begins with a bracket, and anything else is taken for a table.
    pub(super) fn of(source: R) -> Result<Self, FileFault> {
        let unreadable = |error: std::io::Error| FileFault::Unreadable { cause: error.to_string() };
        let mut source = BufReader::new(source);
        let start = source.fill_buf().map_err(unreadable)?;
        if matches!(start, [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..]) {
            return Err(FileFault::Compressed);
        }
        if start.iter().find(|byte| byte.is_ascii_graphic()).is_none_or(|b| b"[{".contains(b)) {
            return Ok(Self::Archive(source));
        }
        let mut bytes = Vec::new();
        source.take(MAX_TABLE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() > MAX_TABLE_BYTES {
            return Err(FileFault::LargeTable { megabytes: MAX_TABLE_BYTES >> 20 });
        }
        Ok(Self::Table(hakem_text::decode(&bytes)))
    }
}

/// What an audit needs of one file. It holds no address, user id or session.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extract {
    /// Of an archive: a JSON array with an entry for each record; `null` for one that is no bet.
    #[serde(serialize_with = "write_records", deserialize_with = "read_records")]
    pub records: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) table: Option<Table>,
    pub bets: u32,
    /// What ended the reading early.
    pub fault: Option<FileFault>,
}

impl Extract {
    /// Reads an archive in any layout or a table, and keeps what comes before any damage.
    pub fn of(source: impl Read, choices: &TableChoices) -> Self {
        let nothing = Self { records: "[]".to_owned(), ..Self::default() };
        let extract = Contents::of(source).and_then(|contents| match contents {
            Contents::Archive(source) => Ok(Self::of_archive(source)),
            Contents::Table(text) => {
                let table = Table::read(&text, choices)?;
                Ok(Self { bets: table.bets, table: Some(table), ..nothing.clone() })
            }
        });
        extract.unwrap_or_else(|fault| Self { fault: Some(fault), ..nothing })
    }

    fn of_archive(mut source: impl Read) -> Self {
        let mut records = b"[".to_vec();
        let mut count = 0;
        let mut bets = 0;
        let ending = archive::read(&mut source, &mut |value| {
            count += 1;
            if count > super::MAX_BETS {
                return ControlFlow::Break(());
            }
            let needed = ArchivedBet::unwrap(value).map(|_| Kept::Record(value));
            bets += u32::from(needed.is_some());
            if count > 1 {
                records.push(b',');
            }
            // What was JSON can be written again, and memory takes whatever is written.
            let _ = serde_json::to_writer(&mut records, &needed);
            ControlFlow::Continue(())
        });
        records.push(b']');
        let too_many = FileFault::ManyBets { limit: super::MAX_BETS };
        let fault = if count > super::MAX_BETS { Some(too_many) } else { ending.err() };
        Self { records: String::from_utf8(records).unwrap_or_default(), table: None, bets, fault }
    }

    /// Whether one of its bets has this as the hash of its server seed.
    pub fn has_hash(&self, hash: Commitment) -> bool {
        let in_table = |table: &Table| table.rows().any(|row| row.stated_hash() == Some(hash));
        self.records.contains(&format!("Hash\":\"{hash}\"")) || self.table.iter().any(in_table)
    }
}

/// As the array that they are. Inside a string, each of their quotes would need an escape.
fn write_records<S: Serializer>(records: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serde_json::from_str::<&RawValue>(records).map_err(ser::Error::custom)?.serialize(serializer)
}

/// Earlier releases stored the array inside a string.
fn read_records<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let stored: Box<str> = Box::<RawValue>::deserialize(deserializer)?.into();
    if stored.starts_with('"') {
        return serde_json::from_str(&stored).map_err(de::Error::custom);
    }
    Ok(stored.into())
}

/// Writes a value without personal data.
pub(super) enum Kept<'a> {
    /// Only fields that are known to be needed are kept, so a new personal one cannot slip in.
    Record(&'a Value<'a>),
    /// No game's state is known to name its player. This keeps it so if one ever does.
    Part(&'a Value<'a>),
}

impl<'a> Kept<'a> {
    fn field(&self, key: &str, value: &'a Value) -> Option<Self> {
        match self {
            Self::Record(_) if value.is_object() && WRAPPERS.contains(&key) => {
                Some(Self::Record(value))
            }
            Self::Record(_) => {
                let is_state = value.is_object() && key.starts_with("state");
                (is_state || FIELDS.contains(&key)).then_some(Self::Part(value))
            }
            Self::Part(_) => (!is_personal(key)).then_some(Self::Part(value)),
        }
    }
}

impl Serialize for Kept<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self::Record(value) | Self::Part(value)) = self;
        match value {
            Value::Array(items) => serializer.collect_seq(items.iter().map(Self::Part)),
            Value::Object(fields) => {
                let kept = |(key, value)| Some((key, self.field(key, value)?));
                serializer.collect_map(fields.iter().filter_map(kept))
            }
            _ => value.serialize(serializer),
        }
    }
}

fn is_personal(key: &str) -> bool {
    ["id", "ip", "ipAddress"].contains(&key)
        || key.starts_with("user")
        || key.starts_with("session")
}
