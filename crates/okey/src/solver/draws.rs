//! The second half of the recurrence: a hand is worth the mean over the cards that can be drawn.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8, i32x4, i32x8, u16x8, u32x4, u32x8};

use super::hands::Hands;
use super::{ByRank, Lanes};

/// Adding this leaves the nearest whole number in the low bits of an `f32`. Halves go to the even
/// side, so rounding errors do not pile up over the layers.
const ROUNDER: f32 = (1 << 23) as f32;

/// Works out the hands of `size` cards among `places` from the `larger` ones, with one card more.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(super) fn average<S: Simd, const N: usize>(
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

/// [`average`] for the first half of the lanes, which is half the work where vectors have 128 bits.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(super) fn average_half<S: Simd, const N: usize>(
    simd: S,
    hands: &Hands,
    places: usize,
    size: usize,
    larger: &ByRank<[Lanes; N]>,
    smaller: &mut ByRank<[Lanes; N]>,
) {
    let share = 1.0 / (places - size) as f32;
    for (means, drawn) in smaller.iter_mut().zip(hands.draws(places, size)) {
        let mut sums = [u32x4::splat(simd, 0); N];
        for &hand in drawn {
            for (sum, lanes) in sums.iter_mut().zip(&larger[usize::from(hand)]) {
                *sum += u16x8::load_array_ref(simd, lanes).widen().0;
            }
        }
        for (mean, sum) in means.iter_mut().zip(sums) {
            let sum: f32x4<S> = sum.bitcast::<i32x4<S>>().to_float();
            let rounded = (sum * share + ROUNDER).bitcast::<u32x4<S>>();
            *mean = rounded.narrow(rounded).to_array();
        }
    }
}

/// [`average`] for one value a hand.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(super) fn average_points(
    hands: &Hands,
    places: usize,
    size: usize,
    larger: &ByRank<u16>,
    smaller: &mut ByRank<u16>,
) {
    let share = 1.0 / (places - size) as f32;
    for (mean, drawn) in smaller.iter_mut().zip(hands.draws(places, size)) {
        let sum: u32 = drawn.iter().map(|&hand| u32::from(larger[usize::from(hand)])).sum();
        *mean = (sum as f32 * share + ROUNDER).to_bits() as u16;
    }
}
