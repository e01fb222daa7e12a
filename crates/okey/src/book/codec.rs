//! Turns a block's planes into bytes and back.

use crate::solver::hands;
use crate::solver::table::HandSize;

pub(super) fn encode(planes: &[Vec<i32>], _cards: usize, _size: HandSize) -> Vec<u8> {
    planes.iter().flatten().flat_map(|&value| (value as u16).to_le_bytes()).collect()
}

pub(super) fn decode(
    bytes: &[u8],
    cards: usize,
    size: HandSize,
    planes: usize,
) -> Option<Vec<Vec<i32>>> {
    let count = hands::count(cards, size.cards());
    let values: Vec<i32> =
        bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair).into()).collect();
    (values.len() == count * planes).then(|| values.chunks(count).map(<[i32]>::to_vec).collect())
}
