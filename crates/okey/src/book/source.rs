//! Where a book's bytes come from. The library does no I/O of its own.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

/// The bytes of a [`Book`](super::Book), which need not all be at hand.
///
/// Work that needs absent bytes fails with [`BookError::Missing`](super::BookError::Missing). The
/// host then fetches them, adds them to its source and asks again.
pub trait BookSource: Send + Sync {
    /// The length of the whole book, in bytes.
    fn length(&self) -> u64;

    /// The bytes of `range`, which lies within the length, or `None` if some are not here yet.
    fn read(&self, range: Range<u64>) -> Option<Cow<'_, [u8]>>;
}

impl BookSource for Cow<'static, [u8]> {
    fn length(&self) -> u64 {
        self.len() as u64
    }

    fn read(&self, range: Range<u64>) -> Option<Cow<'_, [u8]>> {
        self.get(range.start as usize..range.end as usize).map(Cow::Borrowed)
    }
}

impl<S: BookSource + ?Sized> BookSource for Arc<S> {
    fn length(&self) -> u64 {
        S::length(self)
    }

    fn read(&self, range: Range<u64>) -> Option<Cow<'_, [u8]>> {
        S::read(self, range)
    }
}
