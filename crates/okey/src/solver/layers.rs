//! Solves the classes of one layer, on all cores.

use std::sync::{Mutex, PoisonError};

use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;

use super::edges::Edges;
use super::kernel::{Kernel, Scratch};
use super::plan::{Class, Layer, Plan};
use super::scale::{RawOutlook, Scale};
use super::table::{HandSize, Table};
use super::{Context, hands};
use crate::{Cancel, Detail, Outlook, Position};

/// The tables of one layer, for each [`HandSize`].
pub(super) type LayerValues = [Vec<u16>; 2];

/// A batch is closed once its tables have this many values. It then takes well under a millisecond,
/// which is how long the other cores may wait at the end of a layer.
const BATCH_VALUES: usize = 1 << 14;

/// Some classes, with the memory for their tables.
struct Batch<'a> {
    classes: &'a [Class],
    values: [&'a mut [u16]; 2],
}

pub(super) struct Workers<'a> {
    level: Level,
    cancel: &'a Cancel,
    /// Hears how many values of four-card tables each batch has filled.
    on_progress: &'a (dyn Fn(u64) + Sync),
    idle: Mutex<Vec<Scratch>>,
}

impl<'a> Workers<'a> {
    pub fn new(level: Level, cancel: &'a Cancel, on_progress: &'a (dyn Fn(u64) + Sync)) -> Self {
        Self { level, cancel, on_progress, idle: Mutex::default() }
    }

    /// Solves the layer after those in `context`. Once cancelled, it leaves the rest unsolved.
    pub fn solve_layer(&self, context: &Context) -> LayerValues {
        let layer = &context.plan.layers[context.solved.len()];
        let mut values = HandSize::BOTH.map(|size| vec![0; layer.len(size)]);
        batches(layer, &mut values).into_par_iter().for_each(|batch| {
            if self.cancel.is_cancelled() {
                return;
            }
            let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
            let mut scratch = idle().pop().unwrap_or_else(Scratch::new);
            let filled = batch.values[HandSize::Four as usize].len() as u64;
            dispatch!(self.level, simd => solve_batch(simd, context, batch, &mut scratch));
            idle().push(scratch);
            (self.on_progress)(filled);
        });
        values
    }
}

fn batches<'a>(layer: &'a Layer, values: &'a mut LayerValues) -> Vec<Batch<'a>> {
    let mut unclaimed = values.each_mut().map(|values| &mut values[Layer::MARGIN..]);
    let mut left = &layer.classes[..];
    let mut batches = Vec::new();
    while let Some(first) = left.first() {
        let count = left.partition_point(|class| class.starts[0] < first.starts[0] + BATCH_VALUES);
        let classes;
        (classes, left) = left.split_at(count);
        let ends = left.first().map_or(layer.ends, |next| next.starts);
        let values = [0, 1].map(|size| take(&mut unclaimed[size], ends[size] - first.starts[size]));
        batches.push(Batch { classes, values });
    }
    batches
}

#[inline(always)]
fn solve_batch<S: Simd>(simd: S, context: &Context, mut batch: Batch, scratch: &mut Scratch) {
    let plan = context.plan;
    let mut edges = Edges::new();
    for class in batch.classes {
        let tables = HandSize::BOTH.map(|size| {
            let len = plan.layout.len(plan.hands(class.set, size), class.window);
            take(&mut batch.values[size as usize], len)
        });
        edges.list(context, class);
        Kernel::new(simd, context, class, &edges, tables).run(scratch);
    }
}

/// Splits the first `len` values off.
#[inline(always)]
fn take<'a>(values: &mut &'a mut [u16], len: usize) -> &'a mut [u16] {
    let front;
    (front, *values) = std::mem::take(values).split_at_mut(len);
    front
}

/// The table of `class` among the values of its layer.
pub(super) fn table<'a>(
    plan: &Plan,
    class: &Class,
    size: HandSize,
    values: &'a LayerValues,
) -> Table<'a> {
    Table {
        layout: plan.layout,
        window: class.window,
        hands: plan.hands(class.set, size),
        values: &values[size as usize][class.starts[size as usize]..],
    }
}

/// Reads the value of a position with a short hand from the values of its layer.
pub(super) fn outlook(
    scale: &Scale,
    plan: &Plan,
    values: &LayerValues,
    position: &Position,
) -> Outlook {
    let (space, cards) = (&plan.space, position.unplayed());
    let (set, score) = (space.index(cards), scale.steps(position.score()));
    let with_earned =
        |steps: u16, raw: &RawOutlook| scale.outlook(position.score() + scale.points(steps), raw);
    let Some(class) = plan.class(set, cards.len()) else {
        // The floor wins the same chest as the ceiling, and in a full solve it is the ceiling.
        let to_come = (plan.layout.detail == Detail::Full).then_some(0.0);
        return with_earned(space.bounds(set).floor, &RawOutlook::decided(to_come));
    };
    let held = space.held(set);
    let drawn = space.symmetry.order(cards).places().mask(position.hand() - space.root.hand());
    let hands = hands::containing(cards.len() - held, HandSize::Four.cards() - held, drawn);
    let open_score = (plan.open_scores(scale, set, score, score).len > 0).then_some(score);
    let raw = table(plan, class, HandSize::Four, values).mean(&hands, open_score);
    with_earned(plan.taken_as_earned(set), &raw)
}
