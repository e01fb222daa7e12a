//! What a record's state says. There is one type for each kind of state.

mod blackjack;
mod cards;
mod draws;
mod payout;
mod precision;
mod rolls;
mod roulette;
mod slots;
mod steps;

use std::fmt::Display;

use hakem_text::excerpt;
use serde::de::DeserializeOwned;
use serde_json_borrow::Value;

pub(super) use payout::{Claim, Owed, Products};
pub(super) use precision::Precision;
pub(super) use rolls::cash_out;

use super::luck::Sample;
use super::odds::Odds;
use super::record::with_plain_numbers;
use super::{PayoutCheck, Reason};
use crate::draw::Plan;
use crate::game::Rules;
use crate::scheme::{Dealer, Scheme, Seeds};
use crate::{Error, Game, Setting, Settings};

/// The recorded course of one bet. Only `compare` needs the seed.
pub(super) trait State {
    /// Refuses a bet that no seed could prove.
    fn check_provable(&self, _has_hash: bool) -> Result<(), Unchecked> {
        Ok(())
    }

    /// Compares the recorded result with the dealer's.
    fn compare(&self, dealer: &BetDealer) -> Result<Comparison, Unchecked>;

    /// At most the chance that wrong seeds give the recorded result too.
    fn chance(&self) -> f64 {
        0.1
    }

    /// The recorded result, if it is one figure.
    fn figure(&self) -> Option<f64> {
        None
    }

    /// How far the multiplier that is owed moves, for each unit by which a target or a chip was
    /// rounded.
    fn leverage(&self) -> f64 {
        0.0
    }

    /// The row of the payout table that applies, in English.
    fn prizes(&self) -> Option<String> {
        None
    }

    fn is_cashed_out_by_hand(&self) -> bool {
        false
    }

    /// What the recorded result pays.
    fn owed(&self) -> Owed {
        Owed::Unknown(PayoutCheck::NotCovered)
    }

    /// What a fair game offers for this wager, whatever its result was.
    fn odds(&self) -> Option<Odds> {
        None
    }

    /// A part of the result that no choice of the player's can bend.
    fn sample(&self) -> Option<Sample> {
        None
    }
}

type Reader = fn(&Value) -> Result<Box<dyn State>, Unchecked>;

/// The reader of a game's states, if their form is known.
pub(super) fn reader(game: Game) -> Option<Reader> {
    Some(match game {
        Game::Dice => boxed::<rolls::DiceState>,
        Game::Limbo => boxed::<rolls::LimboState>,
        Game::Wheel => rolls::wheel,
        Game::Roulette => boxed::<roulette::RouletteState>,
        Game::Plinko => draws::plinko,
        Game::Keno => draws::keno,
        Game::Diamonds => draws::diamonds,
        Game::Mines => boxed::<steps::MinesState>,
        Game::DragonTower => steps::dragon_tower,
        Game::Hilo => boxed::<cards::HiloState>,
        Game::VideoPoker => boxed::<cards::VideoPokerState>,
        Game::Blackjack => boxed::<blackjack::BlackjackState>,
        Game::Slots => boxed::<slots::SlotsState>,
        Game::BlueSamurai => boxed::<slots::SamuraiState>,
        _ => return None,
    })
}

fn boxed<S: State + DeserializeOwned + 'static>(
    state: &Value,
) -> Result<Box<dyn State>, Unchecked> {
    Ok(Box::new(parse::<S>(state)?))
}

fn parse<S: DeserializeOwned>(state: &Value) -> Result<S, Unchecked> {
    let parsed = S::deserialize(state).or_else(|_| S::deserialize(&with_plain_numbers(state)));
    parsed.map_err(Unchecked::unreadable)
}

/// The last server seed and client seed, with their dealer. Making one costs as much as a bet, and
/// the next bet mostly has the same seeds.
#[derive(Default)]
pub(super) struct LastDealer(Option<(String, String, Dealer)>);

/// Deals one bet under whichever rules its record names.
pub(super) struct BetDealer<'a> {
    pub seeds: Seeds<'a>,
    pub nonce: u64,
    stake: &'a Dealer,
}

impl<'a> BetDealer<'a> {
    pub(super) fn new(
        seeds: Seeds<'a>,
        nonce: u64,
        last: &'a mut LastDealer,
    ) -> Result<Self, Error> {
        let is_same = |(server, client, _): &(String, String, Dealer)| {
            server == seeds.server && client == seeds.client
        };
        let made = match last.0.take().filter(is_same) {
            Some(made) => made,
            None => {
                let dealer = Dealer::new(Scheme::of_archives(), seeds)?;
                (seeds.server.to_owned(), seeds.client.to_owned(), dealer)
            }
        };
        Ok(Self { seeds, nonce, stake: &last.0.insert(made).2 })
    }

    fn deal(&self, rules: &dyn Rules) -> Vec<u32> {
        self.stake.deal(&Plan::new(rules.draws()), self.nonce)
    }

    fn deal_with_bonuses(&self, rules: &dyn Rules) -> Vec<u32> {
        self.stake.deal(&self.stake.plan_of_bet(rules, self.nonce), self.nonce)
    }
}

/// Why a bet cannot be checked.
#[derive(Clone)]
pub(super) struct Unchecked {
    pub reason: Reason,
    pub detail: Option<String>,
}

impl Unchecked {
    pub(super) fn unreadable(detail: impl Display) -> Self {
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

/// How a recorded result compares with the seed's.
pub(super) struct Comparison {
    pub agrees: bool,
    pub recorded: String,
    pub recomputed: String,
    /// What the seed's result pays, where that takes no choice of the player's after the deal.
    pub owed: Option<Owed>,
    /// The scheme, unless it is that of Stake's archives.
    pub scheme: Option<&'static Scheme>,
}

impl Comparison {
    pub(super) fn new(agrees: bool, recorded: impl Display, recomputed: impl Display) -> Self {
        Self {
            agrees,
            recorded: recorded.to_string(),
            recomputed: recomputed.to_string(),
            owed: None,
            scheme: None,
        }
    }

    fn owing(self, owed: impl Into<Owed>) -> Self {
        Self { owed: Some(owed.into()), ..self }
    }
}

/// Sets a game up. A risk that is missing or unknown costs only the check of the payout.
fn with_risk<T>(
    settings: Settings,
    risk: Option<String>,
    new: fn(&Settings) -> Result<T, Error>,
) -> Result<T, Error> {
    let settings = settings.with(Setting::Risk, risk.unwrap_or_default());
    new(&settings).or_else(|_| new(&settings.with(Setting::Risk, "")))
}

/// Whether two lists hold the same values. It is unconfirmed that records keep the draw order.
fn same_values(one: &[u32], other: &[u32]) -> bool {
    let (mut one, mut other) = (one.to_vec(), other.to_vec());
    one.sort_unstable();
    other.sort_unstable();
    one == other
}

/// Whether these are `count` different values below `from`, which is at most 64.
fn is_draw(values: &[u32], from: u32, count: u32) -> bool {
    values.len() == count as usize
        && values.iter().all(|&value| value < from)
        && values.iter().fold(0_u64, |set, value| set | 1 << value).count_ones() == count
}

/// The number of cards or spins in a record, which must have some and not absurdly many.
fn length_of<T>(drawn: &[T]) -> Result<u32, Unchecked> {
    match drawn.len() {
        0 => Err(Reason::NoResult.into()),
        length @ 1..=10_000 => Ok(length as u32),
        length => Err(Unchecked::unreadable(format_args!("{length} draws in one bet"))),
    }
}
