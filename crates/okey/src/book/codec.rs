//! Turns a block's planes into bytes and back, without loss.
//!
//! Points and chances follow the reward closely, so each later plane stores only what is left once a
//! multiple of the first is taken off. Neighbouring hands differ in one card, so pco codes differences.
//!
//! ```text
//! for each plane:  i16 slope, in 8192ths   u16 length   that many bytes of standalone pco
//! ```

use pco::standalone::{simple_compress, simple_decompress_into};
use pco::{ChunkConfig, DeltaSpec, ModeSpec};

const SLOPE_BITS: u32 = 13;

/// No plane may have more than 11,000 values, or a value that needs more than 14 bits.
pub(super) fn encode(planes: &[Vec<i32>]) -> Vec<u8> {
    let config = ChunkConfig::default()
        .with_mode_spec(ModeSpec::Classic)
        .with_delta_spec(DeltaSpec::TryConsecutive(1));
    let mut bytes = Vec::new();
    for (nth, plane) in planes.iter().enumerate() {
        let slope = if nth == 0 { 0 } else { fit_slope(&planes[0], plane) };
        let residual = |(value, &first): (&i32, &i32)| value - predict(slope, first);
        let residuals: Vec<i32> = plane.iter().zip(&planes[0]).map(residual).collect();
        let packed = simple_compress(&residuals, &config).expect("the settings are valid");
        let length = u16::try_from(packed.len()).expect("a plane is under 64 kB");
        bytes.extend(slope.to_le_bytes().into_iter().chain(length.to_le_bytes()).chain(packed));
    }
    bytes
}

/// Returns `None` unless `bytes` are exactly `planes` planes of `hands` values each.
pub(super) fn decode(mut bytes: &[u8], planes: usize, hands: usize) -> Option<Vec<Vec<i32>>> {
    let mut decoded: Vec<Vec<i32>> = Vec::new();
    for _ in 0..planes {
        let (slope, rest) = bytes.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let packed;
        (packed, bytes) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
        let mut plane = vec![0_i32; hands];
        let progress = simple_decompress_into(packed, &mut plane).ok()?;
        if !progress.finished || progress.n_processed != hands {
            return None;
        }
        for (value, &first) in plane.iter_mut().zip(decoded.first().into_iter().flatten()) {
            *value = value.wrapping_add(predict(i16::from_le_bytes(*slope), first));
        }
        decoded.push(plane);
    }
    bytes.is_empty().then_some(decoded)
}

fn predict(slope: i16, first: i32) -> i32 {
    first.wrapping_mul(slope.into()) >> SLOPE_BITS
}

/// The least-squares slope between the two planes' differences.
fn fit_slope(first: &[i32], plane: &[i32]) -> i16 {
    let (mut products, mut squares) = (0, 0);
    for ([x0, x1], [y0, y1]) in first.array_windows().zip(plane.array_windows()) {
        products += i64::from(x1 - x0) * i64::from(y1 - y0);
        squares += i64::from(x1 - x0).pow(2);
    }
    let slope = (products << SLOPE_BITS).checked_div(squares).unwrap_or(0);
    slope.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn even_noise_at_the_largest_size_comes_back_whole() {
        let mut rng = crate::seeded(1);
        let mut noise =
            |limit| (0..11_000).map(|_| rng.random_range(0..limit)).collect::<Vec<i32>>();
        let planes = [noise(1 << 14), noise(1 << 14), noise(2), noise(1)];
        let bytes = encode(&planes);
        assert_eq!(decode(&bytes, 4, 11_000).unwrap(), planes);
        for (planes, hands) in [(3, 11_000), (5, 11_000), (4, 10_999), (4, 11_001)] {
            assert_eq!(decode(&bytes, planes, hands), None);
        }
    }
}
