//! The dealer of practice games. The order of the deck never leaves this file.

use hakem_fair::{Commitment, okey_deck};
use hakem_okey::{Card, Game, Sheet, Status};
use serde::Serialize;
use ts_rs::TS;

use super::OkeyFault;
use super::fault::not_now;
use crate::store::okey::deals::Deal;
use crate::{Failure, Result};

/// Every game has a server seed of its own, so the nonce never has to move.
const NONCE: u64 = 1;
const MAX_CLIENT_SEED_CHARS: usize = 256;

/// What the player may know of a deal.
#[derive(Serialize, TS)]
pub struct DealView {
    hash: String,
    nonce: u64,
    /// Null until the cards are dealt.
    client_seed: Option<String>,
    /// Null until the game is over.
    server_seed: Option<String>,
}

impl DealView {
    pub fn new(deal: &Deal, game: &Game) -> Self {
        Self {
            hash: Commitment::of(&deal.server_seed).to_string(),
            nonce: NONCE,
            client_seed: deal.client_seed.clone(),
            server_seed: (game.status() != Status::InProgress).then(|| deal.server_seed.clone()),
        }
    }
}

pub fn new_deal() -> Result<Deal> {
    let mut bytes = [0u8; 32];
    getrandom::fill(&mut bytes).map_err(Failure::internal)?;
    let server_seed = bytes.map(|byte| format!("{byte:02x}")).concat();
    Ok(Deal { server_seed, client_seed: None })
}

/// Completes a deal that is waiting for its client seed.
pub fn with_client_seed(waiting: Option<&Deal>, client_seed: String) -> Result<Deal> {
    let deal = waiting.filter(|deal| deal.client_seed.is_none()).ok_or_else(not_now)?;
    if !(1..=MAX_CLIENT_SEED_CHARS).contains(&client_seed.chars().count()) {
        let message = format!("a client seed has 1 to {MAX_CLIENT_SEED_CHARS} characters");
        return Err(Failure::new(OkeyFault::ClientSeed { most: MAX_CLIENT_SEED_CHARS }, message));
    }
    Ok(Deal { client_seed: Some(client_seed), ..deal.clone() })
}

/// Draws the next cards of the deal, unless the game is over.
pub fn fill_hand(sheet: Sheet, deal: &Deal) -> Result<Sheet> {
    let game = sheet.game()?;
    if game.status() != Status::InProgress {
        return Ok(sheet);
    }
    let client_seed = deal.client_seed.as_deref().ok_or_else(not_now)?;
    let order = okey_deck(&deal.server_seed, client_seed, NONCE);
    let cards = order.into_iter().filter_map(|index| Card::all().nth(index.into()));
    let position = game.position();
    let undrawn = cards.filter(|&card| position.deck().contains(card));
    Ok(undrawn.take(position.to_draw()).try_fold(sheet, Sheet::draw)?)
}

/// Whether a change leaves the player knowing what is to come: an undone draw, or a seen seed.
pub fn takes_back_knowledge(before: &Game, after: &Game) -> bool {
    let reopened = before.status() != Status::InProgress && after.status() == Status::InProgress;
    reopened || after.position().deck().len() > before.position().deck().len()
}
