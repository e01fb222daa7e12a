//! How to recompute each game by hand, for a reader who has never heard of hakem.

use crate::Game;

pub(super) const SCHEME: [&str; 3] = [
    "The SHA-256 of the server seed, as text, must be the recorded hash.",
    "Take HMAC-SHA256 with the server seed as the key and client seed:nonce:0 as the message. For \
     more bytes, go on with :1, :2 and so on. Any HMAC calculator will do.",
    "Each four bytes, as a big-endian whole number over 2^32, are one float. pick(n) is the next \
     float times n, rounded down. draw(n, m) makes m picks, each among the values of 0 to n − 1 \
     that are left, in rising order.",
];

pub(super) fn recipe(game: &str) -> &'static str {
    match game.parse() {
        Ok(Game::Dice) => {
            "The roll is pick(10001) / 100. A roll below the target t pays 99 / t on \"below\", and \
             one above it pays 99 / (100 − t) on \"above\"."
        }
        Ok(Game::Limbo) => {
            "The result is 2^24 / (pick(2^24) + 1) × 0.99, and at least 1. A result that reaches \
             the target pays the target."
        }
        Ok(Game::Plinko) => {
            "Each row turns right if pick(2) is 1. The number of right turns is the bucket, counted \
             from 0 at the left, and the game shows each bucket's multiplier for the rows and risk."
        }
        Ok(Game::Roulette) => {
            "The number is pick(37). A chip that covers it returns 36 times its amount, divided by \
             the count of numbers that it covers."
        }
        Ok(Game::Keno) => {
            "The numbers are draw(40, 10); the record counts them from 0 and the board from 1. The \
             game shows the multiplier for each count of hits, by the risk and the numbers selected."
        }
        Ok(Game::Mines) => {
            "With m mines, they are draw(25, m), row by row from the top left. Cashing out after s \
             safe tiles pays 0.99 × C(25, s) / C(25 − m, s)."
        }
        Ok(Game::Wheel) => "The segment is pick(segments), and the game shows its multiplier.",
        Ok(Game::Diamonds) => {
            "The gems are five of pick(7): green, purple, yellow, red, cyan, orange, blue. A pair \
             pays 0.1, two pairs 2, three of a kind 3, a full house 4, four 5 and five 50."
        }
        Ok(Game::DragonTower) => {
            "Each level's eggs are draw(tiles, eggs). Cashing out pays 0.98 over the chance of \
             getting so far, rounded to cents."
        }
        Ok(Game::Hilo) => {
            "Each card is pick(52); its rank is the card / 4, counted from the two. Cashing out pays \
             0.99 over the chance of all the guesses, with the ace low."
        }
        Ok(Game::Blackjack) => {
            "Each card is pick(52); its rank is the card / 4, counted from the two. Two go to the \
             player and two to the dealer. A win returns 2, a push 1, a natural 2.5, insurance 3."
        }
        Ok(Game::VideoPoker) => {
            "The cards are draw(52, 10): five dealt and five replacements. A card's rank is the card \
             / 4, counted from the two. The game shows each hand's multiplier."
        }
        Ok(Game::Slots) => "Each spin's stops are pick(30) four times, then pick(41).",
        Ok(Game::BlueSamurai) => {
            "Each of the 18 cells takes one float, and the first symbol whose running total of \
             weights exceeds it. The site's fairness page lists the weights."
        }
        _ => "The payout must be the stake times the record's own multiplier.",
    }
}
