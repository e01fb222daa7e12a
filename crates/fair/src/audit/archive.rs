//! Streams the records of an archive file, one JSON value at a time.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufReader, Read};
use std::ops::ControlFlow;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::error::Category;
use serde_json_borrow::Value as Record;
use ts_rs::TS;

use super::record::{ArchivedBet, borrowed};

/// The largest record. A usual one has 1 kB, and a slot's longest bonus round under 200 kB.
/// Nesting is limited too, to the 128 levels of `serde_json`.
const MAX_RECORD_BYTES: usize = 4 << 20;

/// A file that could not be read in full.
#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct FileProblem {
    pub file: Arc<str>,
    #[serde(flatten)]
    pub fault: FileFault,
}

/// What is wrong with an archive file, and where.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum FileFault {
    #[error("the file is empty")]
    Empty,

    #[error("the file is compressed; unpack it first")]
    Compressed,

    #[error(
        "the file is cut off at line {line}, column {column}, after {records} whole records; \
         download it again"
    )]
    CutOff { line: usize, column: usize, records: u32 },

    #[error("not a JSON bet archive at line {line}, column {column}: {cause}")]
    Syntax { line: usize, column: usize, cause: String },

    #[error("record {record} is over {megabytes} MB")]
    LargeRecord { record: u32, megabytes: usize },

    #[error("record {first} is not a bet ({count} such in all); is this a bet archive?")]
    NotBets { first: u32, count: u32 },

    #[error("a table may have at most {megabytes} MB; split it into several")]
    LargeTable { megabytes: usize },

    #[error(
        "neither a JSON bet archive nor a table of bets, which needs a column `result`, or \
         `amount` and `payout`; its headings are {headings:?}"
    )]
    NoColumns { headings: Vec<String> },

    #[error("the table has no column {name:?}")]
    NoSuchColumn { name: String },

    #[error(
        "line {line}: {text:?} could be a decimal or have a thousands separator; write one amount \
         with two or four decimals"
    )]
    AmbiguousNumber { line: u64, text: String },

    #[error("line {line}: {text:?} is not an amount; write a number, with at most its currency")]
    NotAnAmount { line: u64, text: String },

    #[error("one audit takes at most {limit} bets")]
    ManyBets { limit: usize },

    #[error("{cause}")]
    Unreadable { cause: String },
}

pub(super) type Take<'a> = &'a mut dyn FnMut(&Record) -> ControlFlow<()>;

/// Hands each record to `take`. A file is an array of records; arrays or lone records one after
/// another are read too, which is what joining files or `jq` gives, and so are lists of bets
/// anywhere inside an object, as an API's answer has them.
pub(super) fn read(source: &mut dyn Read, take: Take) -> Result<(), FileFault> {
    let mut source = hakem_text::unicode(source);
    let mut start = Vec::new();
    let unreadable = |error: io::Error| FileFault::Unreadable { cause: error.to_string() };
    source.by_ref().take(MAX_RECORD_BYTES as u64).read_to_end(&mut start).map_err(unreadable)?;
    // Text in memory is parsed faster than a stream, and a day's bets are seldom this large.
    if start.len() < MAX_RECORD_BYTES
        && let Ok(whole) = str::from_utf8(&start)
    {
        return read_text(whole, take);
    }
    let allowance = Cell::new(MAX_RECORD_BYTES);
    let text = BufReader::new(Rationed { source: start.chain(source), allowance: &allowance });
    Records { take, count: 0, allowance: &allowance }
        .read(serde_json::Deserializer::from_reader(text))
}

/// The same for text that is known to hold no record over the limit.
pub(super) fn read_text(text: &str, take: Take) -> Result<(), FileFault> {
    let allowance = &Cell::new(MAX_RECORD_BYTES);
    Records { take, count: 0, allowance }.read(serde_json::Deserializer::from_str(text))
}

/// A reader that fails once its allowance is spent. Each whole record renews the allowance.
struct Rationed<'a, R> {
    source: R,
    allowance: &'a Cell<usize>,
}

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.allowance.get() == 0 {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        let count = self.source.read(buffer)?;
        self.allowance.set(self.allowance.get().saturating_sub(count));
        Ok(count)
    }
}

struct Records<'a, 't> {
    take: Take<'t>,
    count: u32,
    allowance: &'a Cell<usize>,
}

impl Records<'_, '_> {
    fn read<'de>(
        mut self,
        mut parser: serde_json::Deserializer<impl serde_json::de::Read<'de>>,
    ) -> Result<(), FileFault> {
        let mut is_empty = true;
        loop {
            // `end` fails without consuming anything if more than spaces is left.
            let parsed = match parser.end() {
                Ok(()) if is_empty => return Err(FileFault::Empty),
                Ok(()) => return Ok(()),
                Err(error) if error.is_io() => Err(error),
                Err(_) => parser.deserialize_any(&mut self),
            };
            parsed.map_err(|error| self.fault(&error))?;
            is_empty = false;
        }
    }

    fn pass_on<E: de::Error>(&mut self, record: &Record) -> Result<(), E> {
        self.count += 1;
        self.allowance.set(MAX_RECORD_BYTES);
        (self.take)(record).continue_value().ok_or_else(|| E::custom("stopped"))
    }

    fn fault(&self, error: &serde_json::Error) -> FileFault {
        let (line, column) = (error.line(), error.column());
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        match error.classify() {
            Category::Io if self.allowance.get() == 0 => {
                FileFault::LargeRecord { record: self.count + 1, megabytes: MAX_RECORD_BYTES >> 20 }
            }
            Category::Io => FileFault::Unreadable { cause: cause.to_owned() },
            Category::Eof => FileFault::CutOff { line, column, records: self.count },
            Category::Syntax => FileFault::Syntax { line, column, cause: cause.to_owned() },
            // The library's message would quote the file, which may hold personal data.
            Category::Data => FileFault::Syntax { line, column, cause: "expected `[`".to_owned() },
        }
    }
}

impl<'de> Visitor<'de> for &mut Records<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of bets")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(record) = list.next_element()? {
            self.pass_on(&record)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<(), A::Error> {
        let before = self.count;
        let rest = Sifter(&mut *self).visit_map(fields)?;
        if self.count == before { self.pass_on(&borrowed(&rest)) } else { Ok(()) }
    }
}

/// Reads any value, but passes the bets in its lists on at once, and leaves them out of it.
struct Sifter<'r, 'a, 't>(&'r mut Records<'a, 't>);

impl<'de> DeserializeSeed<'de> for Sifter<'_, '_, '_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        parser.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident: $scalar:ty),*) => {$(
        fn $method<E>(self, scalar: $scalar) -> Result<Value, E> {
            Ok(scalar.into())
        }
    )*};
}

impl<'de> Visitor<'de> for Sifter<'_, '_, '_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut others = Vec::new();
        while let Some(item) = list.next_element_seed(Sifter(&mut *self.0))? {
            let record = borrowed(&item);
            if ArchivedBet::unwrap(&record).is_some_and(ArchivedBet::is_whole_bet) {
                self.0.pass_on(&record)?;
            } else {
                others.push(item);
            }
        }
        Ok(others.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let mut object = serde_json::Map::new();
        while let Some(key) = fields.next_key()? {
            object.insert(key, fields.next_value_seed(Sifter(&mut *self.0))?);
        }
        Ok(object.into())
    }
}
