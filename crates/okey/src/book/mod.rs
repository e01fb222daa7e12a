//! The solved opening: every position too large to solve live. `docs/dev/okey-solver.md` has the format.

mod block;
mod codec;
mod file;
mod fit;
mod fitted;
mod maker;
#[cfg(test)]
mod ranking_tests;
mod similar;
mod source;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use block::{BlockId, StoredUnit};
use file::BookFile;
pub use fit::BookFit;
pub(crate) use fitted::FittedBook;
pub use maker::BookMaker;
pub use source::BookSource;

use crate::solver::hands;
use crate::solver::scale::{RawOutlook, Scale};
use crate::solver::symmetry::Symmetry;
use crate::solver::table::HandSize;
use crate::{CardSet, Detail, Outlook, Position, Rules, partition, spread};

/// Why a book cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    /// The bytes do not begin as a book does.
    #[error("it is not an Okey book")]
    NotABook,
    /// The book has this unknown format version.
    #[error("the book has format version {0}, which this hakem cannot read")]
    Version(u32),
    /// The book is cut short or fails a checksum.
    #[error("the book is damaged: {0}")]
    Damaged(&'static str),
    /// The book was solved for other rules, with this name.
    #[error("the book was solved for other rules (`{0}`)")]
    Foreign(String),
    /// These ranges of bytes are not in the [`BookSource`] yet. Add them and ask again.
    #[error("a part of the book has not been fetched yet")]
    Missing(Vec<Range<u64>>),
}

impl BookError {
    /// One error for all of `ranges`, if there are any.
    pub(crate) fn if_missing(mut ranges: Vec<Range<u64>>) -> Result<(), Self> {
        ranges.sort_by_key(|range| range.start);
        ranges.dedup();
        if ranges.is_empty() { Ok(()) } else { Err(Self::Missing(ranges)) }
    }
}

/// The values of the early positions under one rule set. Blocks are checked and decoded as needed.
pub struct Book {
    file: BookFile,
    symmetry: Symmetry,
    /// The latest tables that were read, newest last. The hands after each next card share most.
    recent: Mutex<Vec<Arc<DecodedTable>>>,
}

/// Enough for the moves of one hand to be kept while those of the drawn card come and go.
const RECENT_TABLES: usize = 16;

/// Which of a set's tables to read.
#[derive(Clone, Copy, PartialEq)]
enum Play {
    /// Best play from this score.
    From(u32),
    /// Play for points alone, whatever the score.
    ForPoints,
}

/// The values of all short hands among some cards.
struct DecodedTable {
    cards: CardSet,
    play: Play,
    is_decided: bool,
    planes: Planes,
}

type Planes = Vec<(Vec<i32>, StoredUnit)>;

impl Book {
    /// Opens a book that is all in memory, and checks its header and index.
    pub fn open(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, BookError> {
        Self::from_source(bytes.into())
    }

    /// Reads and checks only the header and the index. Blocks are read when a position needs them.
    pub fn from_source(source: impl BookSource + 'static) -> Result<Self, BookError> {
        let file = BookFile::open(Box::new(source))?;
        Ok(Self { file, symmetry: Symmetry::new(CardSet::EMPTY), recent: Mutex::default() })
    }

    pub fn rules(&self) -> &Rules {
        self.file.rules()
    }

    /// A ranking book has chances and points only where the chest is decided.
    pub fn detail(&self) -> Detail {
        self.file.detail()
    }

    /// Checks every block, which look-ups otherwise do one at a time.
    pub fn verify(&self) -> Result<(), BookError> {
        self.file.ids().try_for_each(|id| self.file.block(id).map(drop))
    }

    /// The values of positions with short hands, if the book has them all.
    pub(crate) fn outlooks(
        &self,
        scale: &Scale,
        positions: &[Position],
    ) -> Result<Option<Vec<Outlook>>, BookError> {
        all_of(positions, |position| self.outlook(scale, position))
    }

    /// The same, with estimates for the chances and points that a ranking book lacks.
    pub(crate) fn estimated_outlooks(
        &self,
        scale: &Scale,
        positions: &[Position],
    ) -> Result<Option<Vec<Outlook>>, BookError> {
        all_of(positions, |position| match self.outlook(scale, position)? {
            Some(Outlook { utility, chances: None, .. }) => {
                let points = self.read(scale, position, Play::ForPoints)?.and_then(|it| it.points);
                Ok(points.map(|points| spread::around(scale.rules(), position, utility, points)))
            }
            complete => Ok(complete),
        })
    }

    /// The value of a position with a short hand, if the book has it.
    fn outlook(&self, scale: &Scale, position: &Position) -> Result<Option<Outlook>, BookError> {
        self.read(scale, position, Play::From(position.score()))
    }

    fn read(
        &self,
        scale: &Scale,
        position: &Position,
        play: Play,
    ) -> Result<Option<Outlook>, BookError> {
        let cards = position.unplayed();
        let size = block::hand_size(cards.len());
        let Some(size) = size.filter(|size| position.hand().len() <= size.cards()) else {
            return Ok(None);
        };
        let Some(table) = self.table(scale, cards, play, size)? else { return Ok(None) };
        let held = self.symmetry.order(cards).places().mask(position.hand());
        let ranks = hands::containing(cards.len(), size.cards(), held);
        let mean =
            |(plane, unit): &(Vec<i32>, StoredUnit)| unit.mean(ranks.iter().map(|&at| plane[at]));
        let mut means = table.planes.iter().map(mean);
        let reward = if table.is_decided { None } else { means.next() };
        let points = means.next();
        let raw = RawOutlook { reward, points, at_least: means.collect() };
        Ok(Some(scale.outlook(position.score(), &raw)))
    }

    fn table(
        &self,
        scale: &Scale,
        cards: CardSet,
        play: Play,
        size: HandSize,
    ) -> Result<Option<Arc<DecodedTable>>, BookError> {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let table = match recent.iter().position(|it| it.cards == cards && it.play == play) {
            Some(at) => recent.remove(at),
            None => {
                let class = self.symmetry.key(cards);
                let id = match play {
                    Play::ForPoints => BlockId::decided(class),
                    Play::From(score) => {
                        let ceiling = partition::ceiling(scale.rules(), cards);
                        BlockId::new(scale, class, scale.steps(score), scale.steps(ceiling))
                    }
                };
                let hands = hands::count(cards.len(), size.cards());
                let Some(planes) = self.planes(scale, id, hands)? else { return Ok(None) };
                let is_decided = id.score == BlockId::DECIDED;
                Arc::new(DecodedTable { cards, play, is_decided, planes })
            }
        };
        if recent.len() == RECENT_TABLES {
            recent.remove(0);
        }
        recent.push(Arc::clone(&table));
        Ok(Some(table))
    }

    fn planes(
        &self,
        scale: &Scale,
        id: BlockId,
        hands: usize,
    ) -> Result<Option<Planes>, BookError> {
        let Some(bytes) = self.file.block(id)? else { return Ok(None) };
        let units = StoredUnit::of_planes(scale, self.detail(), id);
        let planes = codec::decode(&bytes, units.len(), hands)
            .ok_or(BookError::Damaged("a block does not decode"))?;
        Ok(Some(planes.into_iter().zip(units).collect()))
    }
}

/// What `look_up` finds for each position, if it finds them all. An error names every missing
/// block, so that the host can fetch them side by side.
fn all_of(
    positions: &[Position],
    look_up: impl Fn(&Position) -> Result<Option<Outlook>, BookError>,
) -> Result<Option<Vec<Outlook>>, BookError> {
    let mut outlooks = Vec::new();
    let mut missing = Vec::new();
    for position in positions {
        match look_up(position) {
            Ok(Some(outlook)) => outlooks.push(outlook),
            Ok(None) => return Ok(None),
            Err(BookError::Missing(ranges)) => missing.extend(ranges),
            Err(error) => return Err(error),
        }
    }
    BookError::if_missing(missing)?;
    Ok(Some(outlooks))
}
