//! Coarse measurements of the official digits.

use crate::Rect;

/// The part of a card that was measured, in cells of 3 by 3 pixels.
pub(super) const AREA: Rect = Rect::new(7.0, 11.0, 24.0, 30.0);
pub(super) const COLUMNS: usize = 8;
pub(super) const ROWS: usize = 10;

/// The ninths of each cell that are ink, for the digits 1 to 8. A dot is less than two.
const INK: [&str; ROWS] = [
    "....3...  ...33...  ...33...  .....3..  .....22.  ...232..  ........  ...33...",
    "..688...  .284493.  .285593.  ....49..  .399995.  ..67395.  .499997.  .294493.",
    "...68...  .692.77.  .48..96.  ....99..  .34.....  .38..75.  .63..63.  .57..66.",
    "...68...  .26..87.  ..2..95.  ...759..  .3433...  .67.....  .3..37..  .484.84.",
    "...68...  ....494.  ...686..  ..5449..  .484682.  .786593.  ....83..  ..6986..",
    "...68...  ...394..  ....394.  .26.49..  .....87.  .77..67.  ...48...  .284794.",
    "...68...  ..382.2.  .22..78.  .876796.  .34..68.  .66..68.  ...76...  .67..68.",
    "...68...  .282.28.  .78..77.  .222583.  .88..86.  .58..67.  ...85...  .76..48.",
    ".258962.  .589995.  .393583.  ...3796.  .48378..  ..76482.  ...94...  .394483.",
    "........  ........  ...32...  ........  ...32...  ...23...  ...2....  ...33...",
];

const GAP: usize = 2;

/// The ink of each cell, row by row.
pub(super) type Shape = [f32; COLUMNS * ROWS];

/// The digits from 1 to 8.
pub(super) fn all() -> impl Iterator<Item = Shape> {
    (0..8).map(|digit| {
        std::array::from_fn(|cell| {
            let ninths = INK[cell / COLUMNS].as_bytes()[digit * (COLUMNS + GAP) + cell % COLUMNS];
            f32::from(ninths.saturating_sub(b'0'))
        })
    })
}
