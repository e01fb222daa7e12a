//! The recurrence for one class: the best move of every full hand, then the mean over draws.
//!
//! Everything here is inlined into one function, which is compiled once for each instruction set.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask16x8, u16x8, u32x8};

use super::edges::{Edge, Edges};
use super::hands::{self, Hands};
use super::plan::Class;
use super::scale::{TIE, Window};
use super::table::{HandSize, Plane};
use super::{Context, Detail, LANES};
use crate::position::HAND;

type Lanes = [u16; LANES];

/// A value for every rank that a `u16` can hold, so that indexing needs no check. The pages of
/// ranks that are never used are never touched.
type ByRank<T> = Box<[T; 1 << 16]>;

fn by_rank<T: Copy>(zero: T) -> ByRank<T> {
    vec![zero; 1 << 16].try_into().unwrap_or_else(|_| unreachable!("the lengths are equal"))
}

/// One thread's working memory.
pub(super) struct Scratch {
    decided: [ByRank<u16>; 2],
    rewards: [ByRank<[Lanes; 1]>; 2],
    /// The reward, the points and one chance.
    outlooks: [ByRank<[Lanes; 3]>; 2],
}

impl Scratch {
    pub fn new() -> Self {
        Self {
            decided: [(); 2].map(|()| by_rank(0)),
            rewards: [(); 2].map(|()| by_rank([[0; LANES]; 1])),
            outlooks: [(); 2].map(|()| by_rank([[0; LANES]; 3])),
        }
    }
}

/// Fills the tables of one class.
pub(super) struct Kernel<'a, S> {
    simd: S,
    context: &'a Context<'a>,
    edges: &'a Edges<'a>,
    window: Window,
    /// The points that every hand is sure of, in steps. Moves that cannot beat them are not listed.
    floor: u16,
    /// How many of the class's cards were not held at the root.
    places: usize,
    /// How many of those a full hand has.
    room: usize,
    tables: [&'a mut [u16]; 2],
}

impl<'a, S: Simd> Kernel<'a, S> {
    #[inline(always)]
    pub fn new(
        simd: S,
        context: &'a Context<'a>,
        class: &Class,
        edges: &'a Edges<'a>,
        tables: [&'a mut [u16]; 2],
    ) -> Self {
        let held = context.plan.space.held(class.set);
        let places = class.set.count_ones() as usize - held;
        let floor = context.plan.space.bounds(class.set).floor;
        Self {
            simd,
            context,
            edges,
            window: class.window,
            floor,
            places,
            room: HAND - held,
            tables,
        }
    }

    #[inline(always)]
    pub fn run(mut self, scratch: &mut Scratch) {
        let layout = self.context.plan.layout;
        if layout.detail == Detail::Full {
            self.choose_by_points(&mut scratch.decided[0]);
            self.draw_points(&mut scratch.decided);
        }
        for first in (0..usize::from(self.window.len)).step_by(LANES) {
            let score = usize::from(self.window.low) + first;
            if layout.detail == Detail::Ranking {
                self.choose_by_reward(score, &mut scratch.rewards[0]);
                self.draw(first, [Plane::Reward], &mut scratch.rewards);
            }
            // Each pass makes the same choices, so further chests cost no further code.
            for chest in 0..layout.carried {
                let planes = [Plane::Reward, Plane::Points, Plane::AtLeast(chest)];
                self.choose_by_outlook(score, chest, &mut scratch.outlooks[0]);
                self.draw(first, planes, &mut scratch.outlooks);
            }
        }
    }

    #[inline(always)]
    fn choose_by_points(&self, best: &mut ByRank<u16>) {
        let scale = self.context.scale;
        best[..hands::count(self.places, self.room)].fill(scale.points_value(self.floor));
        for (edge, origins) in self.edges.iter() {
            let gain = scale.points_value(edge.gain);
            let mut offer = |hand: u16, to_come: u16| {
                best[usize::from(hand)] = best[usize::from(hand)].max(gain + to_come);
            };
            if let Some(table) = edge.table {
                let to_come = &table.layer[table.start..];
                origins.iter().zip(to_come).for_each(|(&hand, &points)| offer(hand, points));
            } else {
                origins.iter().for_each(|&hand| offer(hand, scale.points_value(edge.ceiling)));
            }
        }
    }

    #[inline(always)]
    fn choose_by_reward(&self, score: usize, best: &mut ByRank<[Lanes; 1]>) {
        let (simd, rewards) = (self.simd, self.context.scale.rewards());
        let secured = self.load(rewards, score + usize::from(self.floor)).to_array();
        best[..hands::count(self.places, self.room)].fill([secured]);
        for (edge, origins) in self.edges.iter() {
            let decided = self.load(rewards, score + usize::from(edge.gain + edge.ceiling));
            let lanes = self.open_lanes(edge, origins.len(), score, [Plane::Reward]);
            for (nth, &hand) in origins.iter().enumerate() {
                let [reward] = lanes.get(simd, nth, [decided]);
                let [best] = &mut best[usize::from(hand)];
                *best = u16x8::load_array(simd, *best).max(reward).to_array();
            }
        }
    }

    /// The highest reward wins, and among tied rewards the most points.
    #[inline(always)]
    fn choose_by_outlook(&self, score: usize, chest: usize, best: &mut ByRank<[Lanes; 3]>) {
        let (simd, scale) = (self.simd, self.context.scale);
        let at_floor = |values| self.load(values, score + usize::from(self.floor)).to_array();
        best[..hands::count(self.places, self.room)].fill([
            at_floor(scale.rewards()),
            [scale.points_value(self.floor); LANES],
            at_floor(&scale.reaches()[chest]),
        ]);
        for (edge, origins) in self.edges.iter() {
            let final_score = score + usize::from(edge.gain + edge.ceiling);
            let decided_reward = self.load(scale.rewards(), final_score);
            let decided_chance = self.load(&scale.reaches()[chest], final_score);
            let last_points = scale.points_value(edge.ceiling);
            let decided_points = edge.table.map_or(&[][..], |table| &table.layer[table.start..]);
            let planes = [Plane::Reward, Plane::Points, Plane::AtLeast(chest)];
            let lanes = self.open_lanes(edge, origins.len(), score, planes);
            for (nth, &hand) in origins.iter().enumerate() {
                let to_come = u16x8::splat(simd, *decided_points.get(nth).unwrap_or(&last_points));
                let [reward, to_come, chance] =
                    lanes.get(simd, nth, [decided_reward, to_come, decided_chance]);
                let points = to_come + scale.points_value(edge.gain);

                let best = &mut best[usize::from(hand)];
                let best_reward = u16x8::load_array(simd, best[0]);
                let best_points = u16x8::load_array(simd, best[1]);
                let best_chance = u16x8::load_array(simd, best[2]);
                let is_near = reward.saturating_add(TIE).simd_ge(best_reward);
                let is_ahead = reward.simd_gt(best_reward.saturating_add(TIE));
                let wins = is_ahead | (is_near & points.simd_ge(best_points));
                *best = [
                    best_reward.max(reward).to_array(),
                    wins.select(points, best_points).to_array(),
                    wins.select(chance, best_chance).to_array(),
                ];
            }
        }
    }

    /// Lines up the lanes from `score` on with those of the table that `edge` leads to.
    #[inline(always)]
    fn open_lanes<const N: usize>(
        &self,
        edge: &Edge<'a>,
        hands: usize,
        score: usize,
        planes: [Plane; N],
    ) -> OpenLanes<'a, S, N> {
        let is_open = mask16x8::splat(self.simd, false);
        let mut lanes = OpenLanes { is_open, stride: 0, planes: [&[0; LANES]; N] };
        let Some(table) = edge.table else { return lanes };
        let Window { low, len } = table.window;
        let shift = (score + usize::from(edge.gain)) as isize - low as isize;
        if shift <= -(LANES as isize) || shift >= len as isize {
            return lanes;
        }
        // Lanes below the window wrap round to large numbers.
        let numbers = u16x8::load_array(self.simd, [0, 1, 2, 3, 4, 5, 6, 7]) + shift as u16;
        lanes.is_open = numbers.simd_lt(len);
        lanes.stride = len.into();
        for (values, plane) in lanes.planes.iter_mut().zip(planes) {
            let start = table.start + self.context.plan.layout.start(hands, table.window, plane);
            *values = &table.layer[start.wrapping_add_signed(shift)..];
        }
        lanes
    }

    #[inline(always)]
    fn load(&self, values: &[u16], at: usize) -> u16x8<S> {
        u16x8::from_slice(self.simd, &values[at..at + LANES])
    }

    /// The hand sizes below a full hand that this class has, as counts of cards not held at the root,
    /// each with the table that keeps it.
    #[inline(always)]
    fn smaller_hands(&self) -> impl Iterator<Item = (usize, Option<HandSize>)> + use<S> {
        let steps = if self.room >= 3 { 3 } else { 1 };
        (0..self.room).rev().zip([Some(HandSize::Four), None, Some(HandSize::Two)]).take(steps)
    }

    #[inline(always)]
    fn draw_points(&mut self, [larger, smaller]: &mut [ByRank<u16>; 2]) {
        for (size, kept) in self.smaller_hands() {
            let share = 1.0 / (self.places - size) as f32;
            for (mean, drawn) in smaller.iter_mut().zip(self.context.hands.draws(self.places, size))
            {
                let sum: u32 = drawn.iter().map(|&hand| u32::from(larger[usize::from(hand)])).sum();
                *mean = (sum as f32 * share + ROUNDER).to_bits() as u16;
            }
            if let Some(kept) = kept {
                let count = hands::count(self.places, size);
                self.tables[kept as usize][..count].copy_from_slice(&smaller[..count]);
            }
            std::mem::swap(larger, smaller);
        }
    }

    /// Averages the full hands down to the two tables, for the lanes from `first` on.
    #[inline(always)]
    fn draw<const N: usize>(
        &mut self,
        first: usize,
        planes: [Plane; N],
        [larger, smaller]: &mut [ByRank<[Lanes; N]>; 2],
    ) {
        for (size, kept) in self.smaller_hands() {
            average(self.simd, self.context.hands, self.places, size, larger, smaller);
            if let Some(kept) = kept {
                let count = hands::count(self.places, size);
                let stride = usize::from(self.window.len);
                for (nth, plane) in planes.into_iter().enumerate() {
                    let start = self.context.plan.layout.start(count, self.window, plane);
                    let values = &mut self.tables[kept as usize][start..][..count * stride];
                    store(values, stride, first, smaller[..count].iter().map(|hand| &hand[nth]));
                }
            }
            std::mem::swap(larger, smaller);
        }
    }
}

/// The lanes of a solved table that match the lanes being solved.
struct OpenLanes<'a, S: Simd, const N: usize> {
    is_open: mask16x8<S>,
    stride: usize,
    planes: [&'a [u16]; N],
}

impl<S: Simd, const N: usize> OpenLanes<'_, S, N> {
    /// The values of the table's `nth` hand, with `decided` where the table has no such score.
    #[inline(always)]
    fn get(&self, simd: S, nth: usize, mut decided: [u16x8<S>; N]) -> [u16x8<S>; N] {
        let at = nth * self.stride;
        for (value, plane) in decided.iter_mut().zip(self.planes) {
            *value = self.is_open.select(u16x8::from_slice(simd, &plane[at..at + LANES]), *value);
        }
        decided
    }
}

/// Adding this leaves the nearest whole number in the low bits of an `f32`. Halves go to the even
/// side, so rounding errors do not pile up over the layers.
const ROUNDER: f32 = (1 << 23) as f32;

#[inline(always)]
fn average<S: Simd, const N: usize>(
    simd: S,
    hands: &Hands,
    places: usize,
    size: usize,
    larger: &ByRank<[Lanes; N]>,
    smaller: &mut ByRank<[Lanes; N]>,
) {
    let share = 1.0 / (places - size) as f32;
    for (means, drawn) in smaller.iter_mut().zip(hands.draws(places, size)) {
        let mut sums = [u32x8::splat(simd, 0); N];
        for &hand in drawn {
            for (sum, lanes) in sums.iter_mut().zip(&larger[usize::from(hand)]) {
                let (low, high) = u16x8::load_array_ref(simd, lanes).widen();
                *sum += low.combine(high);
            }
        }
        for (mean, sum) in means.iter_mut().zip(sums) {
            let sum: f32x8<S> = sum.bitcast::<i32x8<S>>().to_float();
            let (low, high) = (sum * share + ROUNDER).bitcast::<u32x8<S>>().split();
            *mean = low.narrow(high).to_array();
        }
    }
}

/// Writes each hand's lanes into a plane, from lane `first` on and as far as `stride` allows.
#[inline(always)]
fn store<'v>(
    plane: &mut [u16],
    stride: usize,
    first: usize,
    hands: impl Iterator<Item = &'v Lanes>,
) {
    let used = LANES.min(stride - first);
    // Where one vector covers the window, its spare lanes fall on hands that are yet to be written.
    let may_overrun = first == 0;
    for (nth, lanes) in hands.enumerate() {
        let rest = &mut plane[nth * stride + first..];
        match rest.first_chunk_mut() {
            Some(vector) if may_overrun || used == LANES => *vector = *lanes,
            _ => rest[..used].copy_from_slice(&lanes[..used]),
        }
    }
}
