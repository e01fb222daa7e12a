//! Cuts the scores of a whole solve into bands that fit in memory.
//!
//! A discard keeps the score and a combination raises it. So a band needs, from outside itself, only
//! the two-card tables of the scores that one combination above it can reach.

use super::LANES;
use super::layers::Buffers;
use super::scale::{Scale, Window};
use super::schedule::Schedule;
use super::table::{HandSize, Layout, MARGIN};
use crate::Detail;

/// How many layers after its own a two-card table is read.
pub(super) const PLAY_CARDS: usize = 3;

/// The work of one vector of a full row, in units of the work of a row with no scores. A vector of
/// a ranking is one such unit.
const VECTOR_WORK: u64 = 2;

/// How many rows the tables of one layer and hand size have, by score.
struct Rows {
    all: u64,
    /// For each score, the rows whose windows start below it.
    started: Vec<u64>,
    /// For each score, the rows whose windows end at it or below.
    ended: Vec<u64>,
    /// For each score, the lanes of all rows below it.
    lanes: Vec<u64>,
}

impl Rows {
    fn count(schedule: &Schedule, cards: usize, size: HandSize, scores: usize) -> Self {
        let (mut all, mut starts, mut ends) = (0, vec![0; scores + 1], vec![0; scores + 1]);
        for class in &schedule.layers[cards] {
            let rows = schedule.rows(class, size) as u64;
            all += rows;
            if class.window.len > 0 {
                starts[usize::from(class.window.low) + 1] += rows;
                ends[usize::from(class.window.end())] += rows;
            }
        }
        let (started, ended) = (running_totals(starts), running_totals(ends));
        let with_score = (0..scores).map(|score| started[score + 1] - ended[score]);
        let lanes = running_totals([0].into_iter().chain(with_score).collect());
        Self { all, started, ended, lanes }
    }

    fn values(&self, layout: Layout, band: Window) -> u64 {
        let end = usize::from(band.end()).min(self.lanes.len() - 1);
        let lanes = self.lanes[end] - self.lanes[usize::from(band.low).min(end)];
        layout.lead() as u64 * self.all + layout.planes() as u64 * lanes + 2 * MARGIN as u64
    }

    /// The rows with any score of `band`.
    fn touching(&self, band: Window) -> u64 {
        self.started[usize::from(band.end())] - self.ended[usize::from(band.low)]
    }
}

fn running_totals(mut amounts: Vec<u64>) -> Vec<u64> {
    (1..amounts.len()).for_each(|at| amounts[at] += amounts[at - 1]);
    amounts
}

/// What any band of a whole solve would cost.
pub(super) struct Costs {
    pub layout: Layout,
    /// The scores that any window has, and the root's.
    scores: Window,
    /// The most steps that one combination earns.
    longest_gain: u16,
    /// For each layer and each [`HandSize`].
    rows: Vec<[Rows; 2]>,
}

impl Costs {
    pub(super) fn new(scale: &Scale, schedule: &Schedule) -> Self {
        let start = schedule.space.start;
        let ends = schedule.layers.iter().flatten().map(|class| class.window.end());
        let scores = Window::between(start, ends.fold(start + 1, u16::max));
        let count = |cards| {
            HandSize::BOTH.map(|size| Rows::count(schedule, cards, size, scores.end().into()))
        };
        Self {
            layout: schedule.layout,
            scores,
            longest_gain: scale.steps(scale.rules().all_points().max().unwrap_or(0)),
            rows: (0..schedule.layers.len()).map(count).collect(),
        }
    }

    /// The widest bands, highest first, that take at most `values`, or else have a single score.
    pub(super) fn bands(&self, values: u64) -> Vec<Window> {
        let (mut bands, mut end) = (Vec::new(), self.scores.end());
        while end > self.scores.low {
            let mut widest_first = (self.scores.low..end).map(|low| Window::between(low, end));
            let fitting = widest_first.find(|&band| self.peak_values(band) <= values);
            let band = fitting.unwrap_or(Window::between(end - 1, end));
            bands.push(band);
            end = band.low;
        }
        bands
    }

    /// A band with no score, in which only the points of a decided chest are solved.
    pub(super) fn no_scores(&self) -> Window {
        Window { low: self.scores.end(), len: 0 }
    }

    /// The scores at which `band` reads two-card tables.
    pub(super) fn read_by(&self, band: Window) -> Window {
        Window::between(band.low, band.end() + self.longest_gain)
    }

    /// The scores whose two-card tables the bands below `score` read, if there are such bands.
    pub(super) fn passed_down_at(&self, score: u16) -> Option<Window> {
        let is_between_bands = self.scores.low < score && score < self.scores.end();
        is_between_bands.then(|| Window::between(score, score + self.longest_gain))
    }

    pub(super) fn buffer_lens(&self, band: Window) -> [u64; 2] {
        Buffers::lens(self.rows.iter().map(|[fours, _]| fours.values(self.layout, band)))
    }

    /// The most values that are in memory at one time while `band` is solved.
    pub(super) fn peak_values(&self, band: Window) -> u64 {
        let twos = |cards: usize, scores: Option<Window>| {
            scores.map_or(0, |scores| self.rows[cards][1].values(self.layout, scores))
        };
        let (incoming, outgoing) = (self.passed_down_at(band.end()), self.passed_down_at(band.low));
        let while_solving = |newest: usize| {
            let first_read = newest.saturating_sub(PLAY_CARDS);
            let done = (0..=first_read).map(|cards| twos(cards, outgoing));
            let read = (first_read..=newest).map(|cards| twos(cards, Some(self.read_by(band))));
            let waiting = (newest..self.rows.len()).map(|cards| twos(cards, incoming));
            done.chain(read).chain(waiting).sum::<u64>() + twos(newest, incoming.and(Some(band)))
        };
        let most_twos = (0..self.rows.len()).map(while_solving).max().unwrap_or(0);
        self.buffer_lens(band).iter().sum::<u64>() + most_twos
    }

    /// About how much work one layer of `band` is.
    pub(super) fn work(&self, cards: usize, band: Window) -> u64 {
        let [fours, _] = &self.rows[cards];
        let vectors = (band.low..band.end())
            .step_by(LANES)
            .map(|low| fours.touching(Window { low, len: LANES as u16 }.within(band)));
        match self.layout.detail {
            Detail::Ranking => vectors.sum(),
            Detail::Full => {
                fours.all + VECTOR_WORK * self.layout.carried as u64 * vectors.sum::<u64>()
            }
        }
    }
}
