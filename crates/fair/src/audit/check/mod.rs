//! Compares a record's state with the recomputed bet. There is one function for each kind of state.

mod cards;
mod draws;
mod payout;
mod rolls;

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde_json::Value;

pub(super) use payout::Money;
use payout::Owed;

use super::{PayoutCheck, Reason};
use crate::draw::Plan;
use crate::error::excerpt;
use crate::game::Rules;
use crate::stream::Stream;
use crate::{Error, Game, Setting, Settings};

type Checker = fn(&Value, &Dealer) -> Result<Finding, Unchecked>;

/// The check of a game's records, if their form is known.
pub(super) fn checker(game: Game) -> Option<Checker> {
    Some(match game {
        Game::Dice => rolls::dice,
        Game::Limbo => rolls::limbo,
        Game::Roulette => rolls::roulette,
        Game::Wheel => rolls::wheel,
        Game::Plinko => draws::plinko,
        Game::Keno => draws::keno,
        Game::Mines => draws::mines,
        Game::Diamonds => draws::diamonds,
        Game::DragonTower => draws::dragon_tower,
        Game::Slots => draws::slots,
        Game::Blackjack => cards::blackjack,
        Game::Hilo => cards::hilo,
        Game::VideoPoker => cards::video_poker,
        _ => return None,
    })
}

/// Deals one bet under whichever rules its record names.
pub(super) struct Dealer {
    stream: Stream,
    nonce: u64,
}

impl Dealer {
    pub fn new(server_seed: &str, client_seed: &str, nonce: u64) -> Self {
        Self { stream: Stream::new(server_seed, client_seed), nonce }
    }

    fn deal(&self, rules: &dyn Rules) -> Vec<u32> {
        Plan::new(rules.draws()).deal_one(&self.stream, self.nonce)
    }
}

/// Why a bet cannot be checked.
pub(super) struct Unchecked {
    pub reason: Reason,
    pub detail: Option<String>,
}

impl Unchecked {
    pub fn unreadable(detail: impl Display) -> Self {
        Self { reason: Reason::Unreadable, detail: Some(excerpt(&detail.to_string())) }
    }
}

impl From<Reason> for Unchecked {
    fn from(reason: Reason) -> Self {
        Self { reason, detail: None }
    }
}

impl From<Error> for Unchecked {
    fn from(error: Error) -> Self {
        Self::unreadable(error)
    }
}

/// What a checker found, before the money is looked at.
pub(super) struct Finding {
    pub agrees: bool,
    recorded: String,
    recomputed: String,
    owed: Owed,
}

/// The check of a bet's result and payout.
pub(super) struct Verdict {
    pub fault: Option<Reason>,
    pub recorded: String,
    pub recomputed: String,
    pub payout: Option<PayoutCheck>,
}

impl Finding {
    fn new(agrees: bool, recorded: impl Display, recomputed: impl Display) -> Self {
        let (recorded, recomputed) = (recorded.to_string(), recomputed.to_string());
        Self { agrees, recorded, recomputed, owed: Owed::Unknown(PayoutCheck::NotCovered) }
    }

    fn owing(self, owed: impl Into<Owed>) -> Self {
        Self { owed: owed.into(), ..self }
    }

    pub fn verdict(self, money: Money) -> Verdict {
        let Self { agrees, recorded, recomputed, owed } = self;
        if !agrees {
            let fault = Some(Reason::ResultDiffers);
            return Verdict { fault, recorded, recomputed, payout: None };
        }
        match money.check(owed) {
            Ok(check) => Verdict { fault: None, recorded, recomputed, payout: Some(check) },
            Err(wrong) => Verdict {
                fault: Some(Reason::PayoutDiffers),
                recorded: wrong.recorded,
                recomputed: wrong.due,
                payout: Some(PayoutCheck::Mismatched),
            },
        }
    }
}

fn parse<State: DeserializeOwned>(state: &Value) -> Result<State, Unchecked> {
    State::deserialize(state).map_err(Unchecked::unreadable)
}

/// Sets a game up. A risk that is missing or unknown costs only the check of the payout.
fn with_risk<T>(
    settings: Settings,
    risk: Option<String>,
    new: fn(&Settings) -> Result<T, Error>,
) -> Result<T, Error> {
    new(&settings.clone().with(Setting::Risk, risk.unwrap_or_default())).or_else(|_| new(&settings))
}

/// Whether two lists hold the same values. It is unconfirmed that records keep the draw order.
fn same_values(one: &[u32], other: &[u32]) -> bool {
    let (mut one, mut other) = (one.to_vec(), other.to_vec());
    one.sort_unstable();
    other.sort_unstable();
    one == other
}

/// The number of cards or spins in a record, which must have some and not absurdly many.
fn length_of<T>(drawn: &[T]) -> Result<u32, Unchecked> {
    match drawn.len() {
        0 => Err(Reason::NoResult.into()),
        length @ 1..=10_000 => Ok(length as u32),
        length => Err(Unchecked::unreadable(format_args!("{length} draws in one bet"))),
    }
}
