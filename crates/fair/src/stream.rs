//! The fast way to the commonest source: HMAC-SHA256 of `client seed:nonce:block`, keyed by the server seed.
//!
//! HMAC is spelled out over the SHA-256 compression function, because everything that does not
//! depend on the nonce can then be hashed once. A block usually costs two compressions.

use sha2::block_api::compress256;
use sha2::{Digest, Sha256};

/// One HMAC output, as big-endian words. It is also the form of SHA-256's state.
pub(crate) type Block = [u32; WORDS_PER_BLOCK];
pub(crate) const WORDS_PER_BLOCK: usize = 8;

/// The bytes that SHA-256 compresses at a time.
const CHUNK: usize = 64;

/// Blocks hashed side by side. Each compression is one long chain of dependent instructions, so
/// the processor can only stay busy if the next one does not wait for it.
const MOST_LANES: usize = 16;

/// From FIPS 180-4, section 5.3.3.
const INITIAL_STATE: Block = [
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
];

/// The words of every bet of one seed pair.
pub(crate) struct Stream {
    /// The state after the inner key pad and every whole chunk of `client seed:`.
    inner: Block,
    /// The rest of `client seed:`.
    prefix: Tail,
    /// The state after the outer key pad.
    outer: Block,
}

impl Stream {
    pub(crate) fn new(server_seed: &str, client_seed: &str) -> Self {
        let mut key = [0; CHUNK];
        match server_seed.as_bytes() {
            short if short.len() <= CHUNK => key[..short.len()].copy_from_slice(short),
            long => key[..32].copy_from_slice(&Sha256::digest(long)),
        }
        let [mut inner, outer] = [0x36, 0x5c].map(|pad| {
            let mut state = INITIAL_STATE;
            compress256(&mut state, &[key.map(|byte| byte ^ pad)]);
            state
        });

        let text = format!("{client_seed}:");
        let (whole, rest) = text.as_bytes().as_chunks();
        compress256(&mut inner, whole);
        let mut prefix = Tail::after(1 + whole.len());
        prefix.push(rest);
        Self { inner, prefix, outer }
    }

    /// Fills `blocks` with the first `per_bet` blocks of each bet from `first_nonce` on.
    pub(crate) fn fill(&self, first_nonce: u64, per_bet: usize, blocks: &mut [Block]) {
        self.fill_in_lanes::<MOST_LANES>(first_nonce, per_bet, blocks);
    }

    fn fill_in_lanes<const LANES: usize>(
        &self,
        first_nonce: u64,
        per_bet: usize,
        blocks: &mut [Block],
    ) {
        let mut messages = [self.prefix; LANES];
        let mut digests = [digest_chunk(); LANES];

        for index in 0..per_bet {
            let mut next = Message::new(&self.prefix, first_nonce, index);
            for bets in blocks.chunks_mut(LANES * per_bet) {
                let lanes = bets.len() / per_bet;
                for message in &mut messages[..lanes] {
                    *message = next.tail;
                    next.advance();
                }
                let mut states = [self.inner; LANES];
                for (state, message) in states.iter_mut().zip(&messages[..lanes]) {
                    compress256(state, message.chunks());
                }
                for (state, digest) in states.iter().zip(&mut digests[..lanes]) {
                    for (bytes, word) in digest.as_chunks_mut().0.iter_mut().zip(state) {
                        *bytes = word.to_be_bytes();
                    }
                }
                for (bet, digest) in bets.chunks_mut(per_bet).zip(&digests) {
                    bet[index] = self.outer;
                    compress256(&mut bet[index], std::slice::from_ref(digest));
                }
            }
        }
    }

    /// The first `count` blocks of one bet.
    pub(crate) fn blocks(&self, nonce: u64, count: usize) -> Vec<Block> {
        let mut blocks = vec![Block::default(); count];
        self.fill_in_lanes::<1>(nonce, count, &mut blocks);
        blocks
    }
}

/// The padded message of one block of a bet, which can be moved on to the next bet.
struct Message<'a> {
    prefix: &'a Tail,
    nonce: u64,
    index: usize,
    tail: Tail,
    last_digit: usize,
}

impl<'a> Message<'a> {
    fn new(prefix: &'a Tail, nonce: u64, index: usize) -> Self {
        let mut digits = itoa::Buffer::new();
        let mut tail = *prefix;
        tail.push(digits.format(nonce).as_bytes());
        let last_digit = tail.length - 1;
        tail.push(b":");
        tail.push(digits.format(index).as_bytes());
        tail.pad();
        Self { prefix, nonce, index, tail, last_digit }
    }

    /// Nine times in ten, only the nonce's last digit changes.
    fn advance(&mut self) {
        self.nonce = self.nonce.wrapping_add(1);
        if self.nonce.is_multiple_of(10) {
            *self = Self::new(self.prefix, self.nonce, self.index);
        } else {
            self.tail.bytes[self.last_digit] += 1;
        }
    }
}

/// The outer hash's last chunk, padded, with room for the inner digest at its start.
fn digest_chunk() -> [u8; CHUNK] {
    let mut tail = Tail::after(1);
    tail.push(&[0; 32]);
    tail.pad();
    tail.chunks()[0]
}

/// The end of a message. Two chunks hold 63 bytes of prefix, two 20-digit numbers and the padding.
#[derive(Clone, Copy)]
struct Tail {
    bytes: [u8; 2 * CHUNK],
    length: usize,
    chunks_before: usize,
}

impl Tail {
    fn after(chunks_before: usize) -> Self {
        Self { bytes: [0; 2 * CHUNK], length: 0, chunks_before }
    }

    fn push(&mut self, bytes: &[u8]) {
        self.bytes[self.length..][..bytes.len()].copy_from_slice(bytes);
        self.length += bytes.len();
    }

    /// Ends the message as SHA-256 requires: a one bit, zeros, and the length in bits.
    fn pad(&mut self) {
        let bits = 8 * (self.chunks_before * CHUNK + self.length) as u64;
        self.push(&[0x80]);
        self.length = (self.length + 8).next_multiple_of(CHUNK) - 8;
        self.push(&bits.to_be_bytes());
    }

    fn chunks(&self) -> &[[u8; CHUNK]] {
        self.bytes[..self.length].as_chunks().0
    }
}

#[cfg(test)]
mod tests {
    use hmac::{Hmac, KeyInit, Mac};

    use super::*;

    fn library_block(server: &str, client: &str, nonce: u64, index: usize) -> Block {
        let mut mac = Hmac::<Sha256>::new_from_slice(server.as_bytes()).unwrap();
        mac.update(format!("{client}:{nonce}:{index}").as_bytes());
        let bytes = mac.finalize().into_bytes();
        std::array::from_fn(|i| u32::from_be_bytes(bytes[4 * i..][..4].try_into().unwrap()))
    }

    fn assert_agrees(server: &str, client: &str, first_nonce: u64, bets: usize, per_bet: usize) {
        let mut blocks = vec![Block::default(); bets * per_bet];
        Stream::new(server, client).fill(first_nonce, per_bet, &mut blocks);
        for (i, block) in blocks.into_iter().enumerate() {
            let nonce = first_nonce + (i / per_bet) as u64;
            assert_eq!(block, library_block(server, client, nonce, i % per_bet), "{client:?}");
        }
    }

    #[test]
    fn seeds_of_every_length_agree_with_the_hmac_library() {
        for length in 0..200 {
            assert_agrees(&"s".repeat(length), "client", 1, 1, 1);
            assert_agrees("server", &"c".repeat(length), 95, 10, 2);
            assert_agrees("server", &"c".repeat(length), u64::MAX - 1, 2, 11);
        }
    }

    #[test]
    fn text_is_hashed_as_utf8() {
        assert_agrees(&"şans🎲".repeat(9), "İğne:ı", 0, 20, 3);
    }
}
