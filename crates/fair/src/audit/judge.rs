//! From a record to a verdict: first by what the record itself says, then by its seed.

use std::borrow::Cow;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU64;
use std::sync::Arc;

use hakem_text::excerpt;

use super::bet::{Dispute, Flaw, Standing};
use super::check::{
    self, BetDealer, Claim, Comparison, LastDealer, Owed, Precision, State, Unchecked,
};
use super::extract::Kept;
use super::odds::{Odds, is_win};
use super::record::{ArchivedBet, Kind};
use super::{Bet, Keyring, PayoutCheck, Reason, SetApart, Status};
use crate::scheme::Seeds;

/// The longest state that is kept of a disputed bet. A roulette table full of chips has 2,000.
const MAX_STATE_BYTES: usize = 4000;
const SHORT_BYTES: usize = 40;

/// What a record says happened in its bet, or why that is not known.
pub(super) type Course = Result<Box<dyn State>, Unchecked>;

pub(super) struct Judged {
    pub bet: Bet,
    /// Its payout if that is not exact, to be settled again at the precision of its file.
    pub claim: Option<Claim>,
    /// The record has no payout, and by its result it is owed none.
    pub left_out_zero: bool,
}

/// One copy of each text, set of odds and dealer that many bets share.
#[derive(Default)]
pub(super) struct Shared {
    texts: HashSet<Arc<str>>,
    odds: HashSet<Arc<Odds>>,
    dealer: LastDealer,
}

impl Shared {
    fn text(&mut self, text: &str) -> Arc<str> {
        self.texts.get(text).cloned().unwrap_or_else(|| {
            let shared = Arc::<str>::from(text);
            self.texts.insert(shared.clone());
            shared
        })
    }

    /// Shares a text that is only ever shown.
    pub(super) fn label(&mut self, text: &str) -> Arc<str> {
        self.text(&printable(text))
    }

    fn odds(&mut self, odds: Odds) -> Arc<Odds> {
        self.odds.get(&odds).cloned().unwrap_or_else(|| {
            let shared = Arc::new(odds);
            self.odds.insert(shared.clone());
            shared
        })
    }
}

/// Control characters could drive a terminal, and marks of direction reorder a report's figures.
fn printable(text: &str) -> Cow<'_, str> {
    if hakem_text::is_printable_ascii(text) {
        return text.into();
    }
    let is_unsafe = |c: char| c.is_control() || hakem_text::sets_direction(c);
    if text.contains(is_unsafe) { text.replace(is_unsafe, "\u{fffd}").into() } else { text.into() }
}

/// Copying every bet's names would cost an audit a twentieth of its time.
fn shortened(text: &str) -> Cow<'_, str> {
    if text.len() <= SHORT_BYTES { text.into() } else { excerpt(text).into() }
}

pub(super) fn archived_course(record: ArchivedBet) -> Course {
    match record.kind() {
        Kind::Foreign(_) => Err(Reason::NotProvablyFair.into()),
        Kind::Chain(game) => Ok(check::cash_out(game, record.fields())),
        Kind::Casino => {
            let read = record.game().and_then(check::reader).ok_or(Reason::UnknownGame)?;
            if record.is_unfinished() {
                return Err(Reason::NoResult.into());
            }
            read(record.state().ok_or_else(|| Unchecked::unreadable("state"))?)
        }
    }
}

pub(super) fn judge(
    record: ArchivedBet,
    course: Course,
    keyring: &Keyring,
    shared: &mut Shared,
    place: (Arc<str>, u32),
) -> Judged {
    let mut bet = unjudged(record, shared, place);
    let (owed, leverage) = match &course {
        Ok(state) => {
            bet.odds = state.odds().map(|odds| shared.odds(odds));
            bet.sample = state.sample();
            bet.figure = state.figure().into();
            bet.chance = state.chance() as f32;
            bet.flaw = state.is_cashed_out_by_hand().then_some(Flaw::CashedOutByHand);
            (state.owed(), state.leverage())
        }
        Err(Unchecked { reason: Reason::NotProvablyFair, .. }) => {
            bet.leave_unchecked(Reason::NotProvablyFair);
            return Judged { bet, claim: None, left_out_zero: false };
        }
        Err(Unchecked { reason: Reason::Unreadable, .. }) => {
            bet.flaw = Some(Flaw::Incomplete);
            (Owed::Unknown(PayoutCheck::NotRecorded), 0.0)
        }
        Err(_) => (Owed::Unknown(PayoutCheck::NotCovered), 0.0),
    };
    let multiplier = record.amount("payoutMultiplier").ok();
    let left_out_zero = owed.multiplier() == Some(0.0) && take_as_unpaid(&mut bet, multiplier);

    let mut dispute = Dispute::default();
    match compare(&bet, record, &course, keyring, &mut shared.dealer) {
        Ok(comparison) => {
            bet.standing = if comparison.agrees { Standing::Proven } else { Standing::Refuted };
            bet.recorded = Some(printable(&comparison.recorded).into());
            bet.recomputed = Some(comparison.recomputed.into());
            dispute.scheme = comparison.scheme;
            dispute.multiplier_by_seed = comparison.owed.and_then(Owed::multiplier);
        }
        Err(Unchecked { reason, detail }) => {
            bet.leave_unchecked(reason);
            bet.detail = detail.map(|detail| printable(&detail).into());
        }
    }
    let claim = Claim { stake: bet.stake.get(), paid: bet.paid.get(), multiplier, owed, leverage };
    if !record.is_unfinished() {
        settle(&mut bet, claim, Precision::EXACT);
    }
    let lacks_payout = claim.paid.is_none() && claim.stake > Some(0.0) && !record.is_unfinished();
    let is_inexact = lacks_payout || bet.payout.is_some_and(PayoutCheck::is_disputed);
    if is_inexact || bet.standing == Standing::Refuted {
        let state = record.state().and_then(|state| serde_json::to_string(&Kept::Part(state)).ok());
        let state = state.filter(|state| state.len() <= MAX_STATE_BYTES);
        dispute.state = state.map(|state| printable(&state).into());
        dispute.prizes = course.ok().and_then(|state| state.prizes());
        bet.dispute = Some(Box::new(dispute));
    }
    Judged { bet, claim: is_inexact.then_some(claim), left_out_zero }
}

fn unjudged(record: ArchivedBet, shared: &mut Shared, (file, place): (Arc<str>, u32)) -> Bet {
    let game = match record.kind() {
        Kind::Casino => record.game().map(|game| game.name()).or(record.stated_game()),
        // Other providers have thousands of games, so their bets go by kind.
        Kind::Chain(name) | Kind::Foreign(name) => Some(name),
    };
    let stake = record.amount("amount");
    let paid = record.amount("payout");
    let currency = record.currency().map(|name| shared.label(&shortened(&name)));
    let in_dollars = stake.ok().filter(|_| currency.as_deref() == Some("usd"));
    let edge = record.amount("expectedAmount").ok().zip(stake.ok()).map(|(cost, all)| cost / all);
    let id = record.id().and_then(|id| {
        let mut hasher = DefaultHasher::new();
        id.hash(&mut hasher);
        NonZeroU64::new(hasher.finish())
    });
    Bet {
        game: shared.label(&shortened(game.unwrap_or("casino"))),
        nonce: record.nonce(),
        status: Status::Unchecked,
        reason: None,
        detail: None,
        recorded: None,
        recomputed: None,
        payout: None,
        bet_number: record.number().map(|number| printable(&shortened(number)).into()),
        time: record.time(),
        server_seed_hash: record.hash(),
        client_seed: record.client_seed().map(|seed| shared.text(seed)),
        file,
        record: place,
        duplicates: 0,
        copies_differ: false,
        currency,
        stake: stake.ok().into(),
        paid: paid.ok().into(),
        due: None.into(),
        set_apart: record.is_unfinished().then_some(SetApart::Unfinished).or(stake.and(paid).err()),
        value: record.amount("value").ok().or(in_dollars).into(),
        stated_edge: edge.filter(|edge| (0.0..1.0).contains(edge)).into(),
        id,
        standing: Standing::Unprovable,
        is_corroborated: false,
        is_win: false,
        chance: 1.0,
        figure: None.into(),
        flaw: None,
        odds: None,
        sample: None,
        dispute: None,
    }
}

/// Some tools leave out every field that is 0, which would leave only the wins to be counted. This
/// takes an absent payout for 0, unless the record says otherwise.
pub(super) fn take_as_unpaid(bet: &mut Bet, multiplier: Option<f64>) -> bool {
    let is_absent = bet.paid.get().is_none() && bet.set_apart == Some(SetApart::MissingAmount);
    let is_unpaid = is_absent && bet.stake.get() > Some(0.0) && multiplier.is_none_or(|m| m == 0.0);
    if is_unpaid {
        bet.paid = 0.0.into();
        bet.set_apart = None;
    }
    is_unpaid
}

/// Compares the recorded result with the one that the seed gives.
fn compare(
    bet: &Bet,
    record: ArchivedBet,
    course: &Course,
    keyring: &Keyring,
    last_dealer: &mut LastDealer,
) -> Result<Comparison, Unchecked> {
    let state = course.as_ref().map_err(Unchecked::clone)?;
    state.check_provable(bet.server_seed_hash.is_some())?;
    let hash = bet.server_seed_hash.ok_or(Reason::MalformedHash)?;
    let nonce = bet.nonce.ok_or_else(|| Unchecked::unreadable("nonce"))?;
    let client = bet.client_seed.as_ref().ok_or_else(|| Unchecked::unreadable("clientSeed"))?;
    let lack = || record.revealed_seed().map_or(Reason::SeedMissing, |_| Reason::SeedNotCommitted);
    let server = keyring.seed(hash).ok_or_else(lack)?;
    state.compare(&BetDealer::new(Seeds { server, client, audit: None }, nonce, last_dealer)?)
}

/// Compares what was paid with what the recorded result gives.
pub(super) fn settle(bet: &mut Bet, claim: Claim, precision: Precision) {
    let settlement = claim.settle(precision);
    bet.due = settlement.due.into();
    bet.payout = Some(settlement.check);
    // Rounded amounts can hide a small win, and the rules cannot.
    let by_rules = claim.owed.multiplier().filter(|_| settlement.check.fits());
    let by_amounts = || bet.amounts().is_some_and(|(stake, paid)| is_win(stake, paid));
    bet.is_win = by_rules.map_or_else(by_amounts, |multiplier| is_win(1.0, multiplier));
    if let Some(dispute) = &mut bet.dispute {
        dispute.products = settlement.products;
    }
}
