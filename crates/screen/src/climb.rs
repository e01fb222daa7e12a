//! Local search, for laying a pattern exactly over a picture.

/// Enough to cross any range that is searched here; it bounds the work on odd pictures.
const MOST_ROUNDS: usize = 6;

/// Moves one coordinate at a time, by each of `strides` in turn, for as long as `score` rises.
/// Gives the best point and its score.
pub(crate) fn climb<const N: usize>(
    start: [f32; N],
    strides: &[f32],
    score: impl Fn([f32; N]) -> f32,
) -> ([f32; N], f32) {
    let mut best = (start, score(start));
    for &stride in strides {
        for _ in 0..MOST_ROUNDS {
            let before = best.1;
            for axis in 0..N {
                for step in [stride, -stride] {
                    let mut point = best.0;
                    point[axis] += step;
                    let height = score(point);
                    if height > best.1 {
                        best = (point, height);
                        break;
                    }
                }
            }
            if best.1 <= before {
                break;
            }
        }
    }
    best
}

/// The item with the highest score, and that score.
pub(crate) fn highest<T>(scored: impl IntoIterator<Item = (T, f32)>) -> Option<(T, f32)> {
    scored.into_iter().max_by(|one, other| one.1.total_cmp(&other.1))
}

/// The middle value, or 0 if there is none.
pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    if values.is_empty() {
        return 0.0;
    }
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn climbs_to_the_top_of_a_hill() {
        let hill = |[x, y]: [f32; 2]| -(x - 3.5).powi(2) - (y + 2.0).powi(2);
        assert_eq!(climb([0.0, 0.0], &[1.0, 0.5], hill), ([3.5, -2.0], 0.0));
    }
}
