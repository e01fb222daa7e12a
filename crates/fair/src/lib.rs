//! A verifier for provably fair game results.

mod commitment;
mod draw;
mod stream;

pub use commitment::{Commitment, MalformedHash};

/// The order of an Okey deck: 0 to 7 are b1 to b8, then come the yellow and the red cards.
pub fn okey_deck(server_seed: &str, client_seed: &str, nonce: u64) -> [u8; 24] {
    let plan = draw::Plan::new(vec![draw::Draw::Distinct { from: 24, count: 24 }]);
    let values = plan.deal_one(&stream::Stream::new(server_seed, client_seed), nonce);
    std::array::from_fn(|position| values[position] as u8)
}
