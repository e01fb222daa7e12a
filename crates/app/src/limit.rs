//! How large each kind of text that is read whole may be. `docs/limits.md` lists every limit.

use crate::{CommonFault, Failure, Result};

/// The most bytes that one kind of file may have.
#[derive(Clone, Copy)]
pub struct SizeLimit {
    pub bytes: usize,
    kind: &'static str,
}

impl SizeLimit {
    /// Rules with the most chests take 3 KB. Reading TOML takes 75 times its size in memory.
    pub const SETTINGS: Self = Self { bytes: 128 << 10, kind: "rules or thresholds" };
    /// A game takes 500 bytes.
    pub const RECORD: Self = Self { bytes: 1 << 20, kind: "the record of one game" };
    /// About 70,000 games.
    pub const HISTORY: Self = Self { bytes: 32 << 20, kind: "a file of records" };
    /// 100,000 seeds or decks are half of this.
    pub const LIST: Self = Self { bytes: 16 << 20, kind: "a list" };

    pub fn check(self, length: usize) -> Result<()> {
        let Self { bytes, kind } = self;
        if length <= bytes {
            return Ok(());
        }
        let (size, unit) = if bytes < 1 << 20 { (bytes >> 10, "KB") } else { (bytes >> 20, "MB") };
        let message = format!("it is over {size} {unit}, the limit for {kind}");
        Err(Failure::new(CommonFault::TooLarge { bytes }, message))
    }
}
