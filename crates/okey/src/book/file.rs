//! The container. Numbers are little-endian, and checksums are CRC-32.
//!
//! ```text
//! "hakem okey book\n"
//! u32  format: 1 for a full book, 2 for a ranking book
//! u32  checksum of everything from here to the first block
//! u32  bytes of rules
//! u32  number of blocks
//! the rules, as TOML
//! for each block, sorted:  u64 class, u16 score, u32 end of its bytes, u32 their checksum
//! the blocks
//! ```

use std::borrow::Cow;
use std::ops::Range;
use std::panic::AssertUnwindSafe;

use super::block::BlockId;
use super::{BookError, BookSource};
use crate::{Detail, Rules};

/// A ranking book has a format of its own, so that a release that knows only full books refuses it.
fn format(detail: Detail) -> u32 {
    match detail {
        Detail::Full => 1,
        Detail::Ranking => 2,
    }
}

const MAGIC: &[u8] = b"hakem okey book\n";
/// The magic and the four numbers after it.
const PREAMBLE_BYTES: u64 = MAGIC.len() as u64 + 16;
const ENTRY_BYTES: usize = 18;
const CUT_SHORT: BookError = BookError::Damaged("it is cut short");

pub(super) struct BookFile {
    /// It is only read, and what it gives is checked, so a panic cannot leave the book unsound.
    source: AssertUnwindSafe<Box<dyn BookSource>>,
    rules: Rules,
    detail: Detail,
    index: Vec<Entry>,
    /// Where the first block starts.
    blocks_from: u64,
}

struct Entry {
    id: BlockId,
    end: u32,
    checksum: u32,
}

impl Entry {
    fn read(bytes: &[u8; ENTRY_BYTES]) -> Self {
        fn field<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
            std::array::from_fn(|nth| bytes[at + nth])
        }
        let (class, score) = (field(bytes, 0), field(bytes, 8));
        Self {
            id: BlockId { class: u64::from_le_bytes(class), score: u16::from_le_bytes(score) },
            end: u32::from_le_bytes(field(bytes, 10)),
            checksum: u32::from_le_bytes(field(bytes, 14)),
        }
    }

    fn write(&self, out: &mut Vec<u8>) {
        out.extend(self.id.class.to_le_bytes());
        out.extend(self.id.score.to_le_bytes());
        out.extend(self.end.to_le_bytes());
        out.extend(self.checksum.to_le_bytes());
    }
}

pub(super) fn write(rules: &Rules, detail: Detail, mut blocks: Vec<(BlockId, Vec<u8>)>) -> Vec<u8> {
    blocks.sort_unstable_by_key(|&(id, _)| id);
    let rules = rules.to_toml();
    let mut checked = Vec::new();
    checked.extend((rules.len() as u32).to_le_bytes());
    checked.extend((blocks.len() as u32).to_le_bytes());
    checked.extend(rules.as_bytes());
    let mut end = 0;
    for (id, bytes) in &blocks {
        end += bytes.len() as u32;
        Entry { id: *id, end, checksum: crc32fast::hash(bytes) }.write(&mut checked);
    }
    let checksum = crc32fast::hash(&checked);
    let format = format(detail).to_le_bytes();
    let mut file = [MAGIC, &format, &checksum.to_le_bytes(), &checked].concat();
    file.reserve_exact(end as usize);
    blocks.iter().for_each(|(_, bytes)| file.extend(bytes));
    file
}

impl BookFile {
    pub(super) fn open(source: Box<dyn BookSource>) -> Result<Self, BookError> {
        let preamble = read(&*source, 0..PREAMBLE_BYTES.min(source.length()))?;
        let mut rest = preamble.strip_prefix(MAGIC).ok_or(BookError::NotABook)?;
        let version = take_u32(&mut rest)?;
        let detail = [Detail::Full, Detail::Ranking].into_iter().find(|&it| format(it) == version);
        let detail = detail.ok_or(BookError::Version(version))?;
        let checksum = take_u32(&mut rest)?;
        let sizes = rest;
        let (rules_bytes, blocks) = (take_u32(&mut rest)?, take_u32(&mut rest)?);
        let header_bytes = u64::from(rules_bytes) + u64::from(blocks) * ENTRY_BYTES as u64;
        let blocks_from = PREAMBLE_BYTES + header_bytes;
        let header = read(&*source, PREAMBLE_BYTES..blocks_from)?;
        if crc32fast::hash(&[sizes, &header].concat()) != checksum {
            return Err(BookError::Damaged("its header fails its checksum"));
        }
        let (rules, entries) = header.split_at(rules_bytes as usize);
        let index: Vec<Entry> = entries.as_chunks().0.iter().map(Entry::read).collect();
        if source.length() - blocks_from != index.last().map_or(0, |last| last.end.into()) {
            return Err(BookError::Damaged("it does not have the length that its header gives"));
        }
        let rules = str::from_utf8(rules).ok().and_then(|text| Rules::from_toml(text, "").ok());
        let rules = rules.ok_or(BookError::Damaged("its rules cannot be read"))?;
        Ok(Self { source: AssertUnwindSafe(source), rules, detail, index, blocks_from })
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn detail(&self) -> Detail {
        self.detail
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = BlockId> {
        self.index.iter().map(|entry| entry.id)
    }

    /// The checked bytes of a block, if there is one.
    pub(super) fn block(&self, id: BlockId) -> Result<Option<Cow<'_, [u8]>>, BookError> {
        let Ok(at) = self.index.binary_search_by_key(&id, |entry| entry.id) else {
            return Ok(None);
        };
        let start = self.index[..at].last().map_or(0, |previous| previous.end);
        let Entry { end, checksum, .. } = self.index[at];
        let [start, end] = [start, end].map(|offset| self.blocks_from + u64::from(offset));
        let bytes = read(&**self.source, start..end)?;
        if crc32fast::hash(&bytes) != checksum {
            return Err(BookError::Damaged("a block fails its checksum"));
        }
        Ok(Some(bytes))
    }
}

/// Exactly the bytes of `range`. The source is never asked for more than it can have.
fn read(source: &dyn BookSource, range: Range<u64>) -> Result<Cow<'_, [u8]>, BookError> {
    if range.start > range.end || range.end > source.length() {
        return Err(CUT_SHORT);
    }
    if range.is_empty() {
        return Ok(Cow::default());
    }
    match source.read(range.clone()) {
        Some(bytes) if bytes.len() as u64 == range.end - range.start => Ok(bytes),
        Some(_) => Err(CUT_SHORT),
        None => Err(BookError::Missing(vec![range])),
    }
}

fn take_u32(bytes: &mut &[u8]) -> Result<u32, BookError> {
    let number;
    (number, *bytes) = bytes.split_first_chunk().ok_or(CUT_SHORT)?;
    Ok(u32::from_le_bytes(*number))
}
