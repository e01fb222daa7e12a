//! Solves the whole game, band by band, keeping only the tables that are yet to be read.

use std::ops::Range;

use fearless_simd::Level;

use super::bands::{Costs, PLAY_CARDS};
use super::hands::{self, Hands};
use super::layers::{Buffers, Layer, Workers};
use super::scale::{Scale, Window};
use super::schedule::Schedule;
use super::table::{HandSize, Layout, Table, Tables};
use super::{Context, earnable, lookup};
use crate::{Cancel, CardSet, Detail, Outlook, Position};

const VALUE_BYTES: u64 = size_of::<u16>() as u64;

/// A solve that is planned but not yet run.
pub(crate) struct WholeGame {
    schedule: Schedule,
    costs: Costs,
    /// Highest first.
    bands: Vec<Window>,
    /// The bands of a ranking carry no points, so play for points alone has a pass of its own.
    points_pass: Option<Costs>,
}

/// The tables of every set with one number of cards, for one band of scores.
pub(crate) struct SolvedLayer<'a> {
    scale: &'a Scale,
    schedule: &'a Schedule,
    tables: &'a Layer,
    pub cards: usize,
    pub band: Window,
}

impl WholeGame {
    /// Plans to solve every position that follows from `root`, which must have an empty hand.
    pub(crate) fn new(scale: &Scale, root: Position, detail: Detail) -> Self {
        // Play for points needs every class of a full solve. A ranking leaves some with no scores.
        let mut schedule = Schedule::new(scale, root, Detail::Full);
        let points_pass = (detail == Detail::Ranking).then(|| Costs::new(scale, &schedule));
        schedule.layout = Layout::new(scale, detail);
        let windows = earnable::windows(scale, &schedule);
        for (class, window) in
            schedule.layers.iter_mut().flatten().zip(windows.into_iter().flatten())
        {
            class.window = window;
        }
        let costs = Costs::new(scale, &schedule);
        Self { bands: costs.bands(u64::MAX), schedule, costs, points_pass }
    }

    /// Narrows the bands until the solve fits in `bytes`, or else in the least that is possible.
    pub(crate) fn fit(&mut self, bytes: u64) {
        self.bands = self.costs.bands(0);
        let bytes = bytes.max(self.peak_bytes());
        self.bands = self.costs.bands((bytes - self.schedule.bytes()) / VALUE_BYTES);
    }

    #[cfg(test)]
    pub(crate) fn bands(&self) -> usize {
        self.bands.len()
    }

    /// The most memory that the solve takes at one time.
    pub(crate) fn peak_bytes(&self) -> u64 {
        self.schedule.bytes() + self.table_bytes()
    }

    /// The part of that which the plan does not hold yet.
    pub(crate) fn table_bytes(&self) -> u64 {
        let passes = passes(&self.points_pass, &self.costs, &self.bands);
        VALUE_BYTES * passes.map(|(costs, band)| costs.peak_values(band)).max().unwrap_or(0)
    }

    /// About what the amounts given to `on_progress` add up to.
    pub(crate) fn work(&self) -> u64 {
        let layers = 0..self.schedule.layers.len();
        let passes = passes(&self.points_pass, &self.costs, &self.bands);
        passes.flat_map(|(costs, band)| layers.clone().map(move |at| costs.work(at, band))).sum()
    }

    /// Every set with this many cards, with the most that it can score, in steps.
    pub(crate) fn sets(&self, cards: usize) -> impl Iterator<Item = (CardSet, u16)> {
        let space = &self.schedule.space;
        hands::masks(space.size(), cards).map(|set| (space.cards(set), space.ceiling(set)))
    }

    /// Shows each layer of each pass to `on_layer`. Returns the root's value, unless it is cancelled.
    pub(crate) fn solve(
        self,
        scale: &Scale,
        on_progress: &dyn Fn(u64),
        cancel: &Cancel,
        mut on_layer: impl FnMut(&SolvedLayer),
    ) -> Option<Outlook> {
        let Self { mut schedule, costs, bands, points_pass } = self;
        let hands = Hands::new(schedule.space.size());
        // For each layer, the two-card tables of the scores just above the band.
        let mut above: Vec<Option<Tables>> = schedule.layers.iter().map(|_| None).collect();
        let mut solved: Vec<Layer> = Vec::new();
        for (costs, band) in passes(&points_pass, &costs, &bands) {
            schedule.layout = costs.layout;
            let schedule = &schedule;
            let workers = Workers::new(Level::new(), cancel);
            solved.clear();
            let mut buffers = Buffers::new(costs.buffer_lens(band));
            for cards in 0..schedule.layers.len() {
                let context = Context { scale, schedule, hands: &hands, solved: &solved };
                let work = costs.work(cards, band) as f64;
                let report = |share: f64| on_progress((share * work).round() as u64);
                let layer = workers.solve_layer(&context, band, buffers.take(cards), &report)?;
                on_layer(&SolvedLayer { scale, schedule, tables: &layer, cards, band });
                buffers.reclaim(&mut solved);

                let [fours, mut twos] = layer;
                if let Some(above) = above[cards].take() {
                    twos = gather(schedule, cards, costs.read_by(band), &[&twos, &above]);
                }
                solved.push([fours, twos]);
                if let Some(done) = cards.checked_sub(PLAY_CARDS) {
                    let twos = std::mem::take(&mut solved[done][HandSize::Two as usize]);
                    let scores = costs.passed_down_at(band.low);
                    above[done] = scores.map(|scores| gather(schedule, done, scores, &[&twos]));
                }
            }
        }
        let [fours, _] = solved.last()?;
        Some(lookup::outlook(scale, &schedule, HandSize::Four, fours, &schedule.space.root))
    }
}

/// Each sweep through the layers, in order, with the scores that it solves.
fn passes<'a>(
    points_pass: &'a Option<Costs>,
    costs: &'a Costs,
    bands: &'a [Window],
) -> impl Iterator<Item = (&'a Costs, Window)> {
    let for_points = points_pass.iter().map(|costs| (costs, costs.no_scores()));
    for_points.chain(bands.iter().map(move |&band| (costs, band)))
}

/// The two-card tables of a layer for `scores`, put together from `sources`.
fn gather(schedule: &Schedule, cards: usize, scores: Window, sources: &[&Tables]) -> Tables {
    let (entries, len) = schedule.lay_out(cards, HandSize::Two, scores);
    let mut values = vec![0; len];
    for (number, (class, entry)) in schedule.layers[cards].iter().zip(&entries).enumerate() {
        let len = schedule.rows(class, HandSize::Two) * schedule.layout.row_len(entry.window);
        let rows = &mut values[entry.start..][..len];
        for source in sources {
            source.table(schedule.layout, number).copy_into(rows, entry.window);
        }
    }
    Tables { entries, values }
}

impl SolvedLayer<'_> {
    /// The points to come of each hand of a set that is large enough for the book, in play for
    /// points alone. The first pass has them.
    pub(crate) fn decided_points(&self, cards: CardSet, size: HandSize) -> Vec<u16> {
        let table = self.table(cards, size);
        ranks(cards, size).map(|hand| table.decided_points(hand)).collect()
    }

    /// Each figure of each hand of such a set, at a score of the band at which the chest is open.
    pub(crate) fn planes(&self, cards: CardSet, size: HandSize, score: u16) -> Vec<Vec<u16>> {
        let table = self.table(cards, size);
        if !table.has_score(score) {
            // A ranking does not solve a score from which the floor wins the chest.
            let ceiling = self.schedule.space.ceiling(self.schedule.space.index(cards));
            let reward = self.scale.rewards()[usize::from(score + ceiling)];
            return vec![vec![reward; ranks(cards, size).len()]];
        }
        let values = |plane| ranks(cards, size).map(|hand| table.get(plane, hand, score)).collect();
        self.schedule.layout.each_plane().map(values).collect()
    }

    fn table(&self, cards: CardSet, size: HandSize) -> Table<'_> {
        let class = self.schedule.facts(self.schedule.space.index(cards)).class();
        self.tables[size as usize]
            .table(self.schedule.layout, class.expect("such sets all have a class"))
    }
}

fn ranks(cards: CardSet, size: HandSize) -> Range<usize> {
    0..hands::count(cards.len(), size.cards())
}
