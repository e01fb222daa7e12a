//! The container. Numbers are little-endian, and checksums are CRC-32.
//!
//! ```text
//! "hakem okey book\n"
//! u32  format version
//! u32  checksum of everything from here to the first block
//! u32  bytes of rules
//! u32  number of blocks
//! the rules, as TOML
//! for each block, sorted:  u64 class, u16 score, u32 end of its bytes, u32 their checksum
//! the blocks
//! ```

use std::borrow::Cow;
use std::ops::Range;

use super::BookError;
use super::block::BlockId;
use crate::Rules;

pub(super) const VERSION: u32 = 1;

const MAGIC: &[u8] = b"hakem okey book\n";
const ENTRY_BYTES: usize = 18;
const CUT_SHORT: BookError = BookError::Damaged("it is cut short");

pub(super) struct BookFile {
    bytes: Cow<'static, [u8]>,
    rules: Rules,
    /// Where the index is. The blocks follow it.
    index: Range<usize>,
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

pub(super) fn write(rules: &Rules, mut blocks: Vec<(BlockId, Vec<u8>)>) -> Vec<u8> {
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
    let mut file = [MAGIC, &VERSION.to_le_bytes(), &checksum.to_le_bytes(), &checked].concat();
    blocks.iter().for_each(|(_, bytes)| file.extend(bytes));
    file
}

impl BookFile {
    pub fn open(bytes: Cow<'static, [u8]>) -> Result<Self, BookError> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(BookError::NotABook)?;
        let version = take_u32(&mut rest)?;
        if version != VERSION {
            return Err(BookError::Version(version));
        }
        let checksum = take_u32(&mut rest)?;
        let checked_from = bytes.len() - rest.len();
        let (rules_bytes, blocks) = (take_u32(&mut rest)? as usize, take_u32(&mut rest)? as usize);
        let rules = rest.split_off(..rules_bytes).ok_or(CUT_SHORT)?;
        let entries = rest.split_off(..blocks.saturating_mul(ENTRY_BYTES)).ok_or(CUT_SHORT)?;
        let blocks_from = bytes.len() - rest.len();
        if crc32fast::hash(&bytes[checked_from..blocks_from]) != checksum {
            return Err(BookError::Damaged("its header fails its checksum"));
        }
        let promised = entries.last_chunk().map_or(0, |last| Entry::read(last).end as usize);
        if rest.len() != promised {
            return Err(BookError::Damaged("it does not have the length that its header gives"));
        }
        let rules = str::from_utf8(rules).ok().and_then(|text| Rules::from_toml(text, "").ok());
        let rules = rules.ok_or(BookError::Damaged("its rules cannot be read"))?;
        let index = blocks_from - entries.len()..blocks_from;
        Ok(Self { bytes, rules, index })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The checked bytes of a block, if there is one.
    pub fn block(&self, id: BlockId) -> Result<Option<&[u8]>, BookError> {
        let (entries, _) = self.bytes[self.index.clone()].as_chunks();
        let Ok(at) = entries.binary_search_by_key(&id, |entry| Entry::read(entry).id) else {
            return Ok(None);
        };
        let start = entries[..at].last().map_or(0, |previous| Entry::read(previous).end);
        let Entry { end, checksum, .. } = Entry::read(&entries[at]);
        match self.bytes[self.index.end..].get(start as usize..end as usize) {
            Some(bytes) if crc32fast::hash(bytes) == checksum => Ok(Some(bytes)),
            _ => Err(BookError::Damaged("a block fails its checksum")),
        }
    }
}

fn take_u32(bytes: &mut &[u8]) -> Result<u32, BookError> {
    let number;
    (number, *bytes) = bytes.split_first_chunk().ok_or(CUT_SHORT)?;
    Ok(u32::from_le_bytes(*number))
}
