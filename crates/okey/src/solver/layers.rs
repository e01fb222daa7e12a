//! Solves the classes of one layer, on all cores.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;

use super::Context;
use super::kernel::{Kernel, Scratch};
use super::scale::Window;
use super::schedule::Schedule;
use super::table::{Entry, HandSize, MARGIN, Tables};
use super::transitions::Transitions;
use crate::Cancel;

/// The tables of one layer, for each [`HandSize`].
pub(super) type Layer = [Tables; 2];

/// A batch is closed once it has this many values or classes. It then takes a fraction of a
/// millisecond, which is how long the other cores may wait at the end of a layer.
const BATCH_VALUES: usize = 1 << 14;
const BATCH_CLASSES: usize = 64;

/// The cores wait for each other after this many batches, which is a fraction of a second's work.
const BATCHES_A_REPORT: usize = 1 << 10;

/// Some classes, with the memory for their tables.
struct Batch<'a> {
    classes: Range<usize>,
    values: [&'a mut [u16]; 2],
}

pub(super) struct Workers<'a> {
    level: Level,
    cancel: &'a Cancel,
    idle: Mutex<Vec<Scratch>>,
}

impl<'a> Workers<'a> {
    pub(super) fn new(level: Level, cancel: &'a Cancel) -> Self {
        Self { level, cancel, idle: Mutex::default() }
    }

    /// Solves the layer after those in `context` for the scores of `band`, unless it is cancelled.
    ///
    /// The four-card tables go into `spare` if they fit. `on_progress` hears, on this thread, each
    /// further share of the layer that is done.
    pub(super) fn solve_layer(
        &self,
        context: &Context,
        band: Window,
        spare: Vec<u16>,
        on_progress: &dyn Fn(f64),
    ) -> Option<Layer> {
        let (schedule, cards) = (context.schedule, context.solved.len());
        let [(entries, len), (twos, twos_len)] =
            HandSize::BOTH.map(|size| schedule.lay_out(cards, size, band));
        let mut values = [if spare.len() >= len { spare } else { vec![0; len] }, vec![0; twos_len]];
        let mut batches = batches(schedule, cards, &entries, &mut values);
        for round in batches.chunks_mut(BATCHES_A_REPORT) {
            let values = round.iter().map(|batch| batch.values[HandSize::Four as usize].len());
            let share = values.sum::<usize>() as f64 / len as f64;
            // Left to itself, rayon gives each core a few long runs, which no other can then take over.
            round.par_iter_mut().with_max_len(1).for_each(|batch| {
                if self.cancel.is_cancelled() {
                    return;
                }
                let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
                let mut scratch =
                    idle().pop().unwrap_or_else(|| Scratch::new(schedule.layout.detail));
                dispatch!(self.level, simd => solve_batch(simd, context, &entries, batch, &mut scratch));
                idle().push(scratch);
            });
            on_progress(share);
        }
        let [values, twos_values] = values;
        let layer = [Tables { entries, values }, Tables { entries: twos, values: twos_values }];
        (!self.cancel.is_cancelled()).then_some(layer)
    }
}

fn batches<'a>(
    schedule: &Schedule,
    cards: usize,
    entries: &[Entry],
    values: &'a mut [Vec<u16>; 2],
) -> Vec<Batch<'a>> {
    let mut unclaimed = values.each_mut().map(|values| &mut values[MARGIN..]);
    let (mut batches, mut first, mut lens) = (Vec::new(), 0, [0; 2]);
    for (number, (class, entry)) in schedule.layers[cards].iter().zip(entries).enumerate() {
        for size in HandSize::BOTH {
            lens[size as usize] +=
                schedule.rows(class, size) * schedule.layout.row_len(entry.window);
        }
        let is_full =
            lens[HandSize::Four as usize] >= BATCH_VALUES || number + 1 - first == BATCH_CLASSES;
        if is_full || number + 1 == entries.len() {
            let values = [0, 1].map(|size| take(&mut unclaimed[size], lens[size]));
            batches.push(Batch { classes: first..number + 1, values });
            (first, lens) = (number + 1, [0; 2]);
        }
    }
    batches
}

#[inline(always)]
fn solve_batch<S: Simd>(
    simd: S,
    context: &Context,
    entries: &[Entry],
    batch: &mut Batch,
    scratch: &mut Scratch,
) {
    let schedule = context.schedule;
    let classes = &schedule.layers[context.solved.len()][batch.classes.clone()];
    let mut transitions = Transitions::new();
    for (class, &Entry { window, .. }) in classes.iter().zip(&entries[batch.classes.clone()]) {
        if class.shared.is_some() || schedule.layout.row_len(window) == 0 {
            continue;
        }
        transitions.list(context, class.set, window);
        let [fours, twos] = &mut batch.values;
        Kernel::new(simd, context, class.set, window, &transitions, [fours, twos]).run(scratch);
        for size in HandSize::BOTH {
            let len = schedule.rows(class, size) * schedule.layout.row_len(window);
            take(&mut batch.values[size as usize], len);
        }
    }
}

/// Splits the first `len` values off.
#[inline(always)]
fn take<'a>(values: &mut &'a mut [u16], len: usize) -> &'a mut [u16] {
    let front;
    (front, *values) = std::mem::take(values).split_at_mut(len);
    front
}

/// Two buffers that take turns to hold the four-card tables, which only the next layer reads.
/// Fresh memory for each layer would cost a tenth of the time.
pub(super) struct Buffers([Vec<u16>; 2]);

impl Buffers {
    /// How many values each needs, given the values of each layer from the first.
    pub(super) fn lens(layers: impl Iterator<Item = u64>) -> [u64; 2] {
        let mut lens = [0; 2];
        layers.enumerate().for_each(|(cards, len)| lens[cards % 2] = len.max(lens[cards % 2]));
        lens
    }

    pub(super) fn new(lens: [u64; 2]) -> Self {
        Self(lens.map(|len| vec![0; len as usize]))
    }

    /// The buffer for the layer with this many cards.
    pub(super) fn take(&mut self, cards: usize) -> Vec<u16> {
        std::mem::take(&mut self.0[cards % 2])
    }

    /// Takes back the buffer of the last of `solved`, whose four-card tables are then gone.
    pub(super) fn reclaim(&mut self, solved: &mut [Layer]) {
        if let [earlier @ .., [fours, _]] = solved {
            self.0[earlier.len() % 2] = std::mem::take(fours).values;
        }
    }
}
