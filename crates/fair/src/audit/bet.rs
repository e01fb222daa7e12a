//! The verdict on one bet.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::Commitment;
use crate::name::named_enum;

named_enum! {
    /// How a bet came out of the audit.
    pub enum Status {
        /// Its result follows from the seed, and nothing is wrong with its payout.
        Verified = "verified",
        /// Its result or its payout is not the one that the seed gives.
        Mismatched = "mismatched",
        /// It could not be checked, which says nothing about it.
        Unchecked = "unchecked",
    }
}

named_enum! {
    /// Why a bet is not verified.
    pub enum Reason {
        /// Mismatched: the seed gives another result.
        ResultDiffers = "result_differs",
        /// Mismatched: the result is right, but it was paid another amount.
        PayoutDiffers = "payout_differs",
        /// No seed that was given has the bet's hash.
        SeedMissing = "seed_missing",
        /// A sports bet, or another provider's game.
        NotProvablyFair = "not_provably_fair",
        /// Crash or slide, whose records hold neither the round's hash nor its result.
        ChainGame = "chain_game",
        /// A game whose records are not understood.
        UnknownGame = "unknown_game",
        /// The bet was still being played, or ended before anything was drawn.
        NoResult = "no_result",
        /// The record's hash is not 64 hexadecimal digits.
        MalformedHash = "malformed_hash",
        /// A field is missing or out of range.
        Unreadable = "unreadable",
        /// The right cards in another order, and the order in records is unconfirmed.
        UnconfirmedOrder = "unconfirmed_order",
        /// The record's client seed seems to have been changed when the file was saved again.
        ClientSeedAltered = "client_seed_altered",
    }
}

named_enum! {
    /// What is known of the payout of a bet whose result is right.
    pub enum PayoutCheck {
        /// It is what the rules give.
        Verified = "verified",
        /// It is not.
        Mismatched = "mismatched",
        /// Unchecked: the result equals the target, and it is unconfirmed who wins then.
        Tie = "tie",
        /// Unchecked: it differs from a table that the operator has not confirmed.
        UnconfirmedTable = "unconfirmed_table",
        /// Unchecked: a roulette bet has a name whose meaning is unconfirmed.
        UnknownBet = "unknown_bet",
        /// Unchecked: the record does not say what was staked or paid.
        NotRecorded = "not_recorded",
        /// Unchecked: this game's payouts are not computed.
        NotCovered = "not_covered",
    }
}

impl Reason {
    /// The reason in English.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::ResultDiffers => "the seed gives another result",
            Self::PayoutDiffers => "the result is right, but the payout is not",
            Self::SeedMissing => "the server seed was not given",
            Self::NotProvablyFair => "a sports bet or another provider's game, with no seeds",
            Self::ChainGame => "crash and slide records hold no round hash",
            Self::UnknownGame => "this game's records are not understood",
            Self::NoResult => "the record holds no finished result",
            Self::MalformedHash => "the record's hash is malformed",
            Self::Unreadable => "a field of the record is missing or out of range",
            Self::UnconfirmedOrder => "the right cards in another order, which is unconfirmed",
            Self::ClientSeedAltered => {
                "the client seed's letters or spaces seem altered; download the file again"
            }
        }
    }

    pub(super) fn status(self) -> Status {
        match self {
            Self::ResultDiffers | Self::PayoutDiffers => Status::Mismatched,
            _ => Status::Unchecked,
        }
    }
}

impl PayoutCheck {
    /// The check in English.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Verified => "as the rules give",
            Self::Mismatched => "not as the rules give",
            Self::Tie => "the result equals the target, and the rule for ties is unconfirmed",
            Self::UnconfirmedTable => "differs from a payout table that is itself unconfirmed",
            Self::UnknownBet => "a roulette bet whose name is unconfirmed",
            Self::NotRecorded => "the record does not say what was staked or paid",
            Self::NotCovered => "this game's payouts are not computed",
        }
    }

    /// Whether the payout is neither verified nor mismatched.
    pub fn is_unchecked(self) -> bool {
        !matches!(self, Self::Verified | Self::Mismatched)
    }
}

/// A moment, written as in ISO 8601, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, TS)]
#[ts(type = "string")]
pub struct Time(u64);

impl Time {
    /// Milliseconds since 1970, if they end before the year 10000.
    pub(super) fn from_millis(millis: u64) -> Option<Self> {
        (millis < 253_402_300_800_000).then_some(Self(millis))
    }

    /// The first and last moments of a day written as `2024-01-07`.
    pub(super) fn day(date: &str) -> Option<(Self, Self)> {
        let at = |time| {
            let moment = humantime::parse_rfc3339(&format!("{date}T{time}Z")).ok()?;
            Some(Self(moment.duration_since(UNIX_EPOCH).ok()?.as_millis() as u64))
        };
        at("00:00:00").zip(at("23:59:59.999"))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(self.0)).fmt(f)
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// One distinct bet and its verdict. The player's address and user id are never read.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "AuditedBet")]
#[non_exhaustive]
pub struct Bet {
    /// The game; for bets that have no seeds, their kind, such as `sportsbook`.
    pub game: Arc<str>,
    /// The bet's number within its seed pair.
    pub nonce: Option<u64>,
    /// The verdict.
    pub status: Status,
    /// Why it is not verified.
    pub reason: Option<Reason>,
    /// What could not be read, if that is the reason.
    pub detail: Option<Box<str>>,
    /// The result in the archive or, if only that differs, the payout.
    pub recorded: Option<Box<str>>,
    /// The same, from the seed.
    pub recomputed: Option<Box<str>>,
    /// The check of the payout, if the result is right.
    pub payout: Option<PayoutCheck>,
    /// The bet's public number on the site.
    pub bet_number: Option<Box<str>>,
    /// When it was placed.
    pub time: Option<Time>,
    /// The hash of its server seed.
    pub server_seed_hash: Option<Commitment>,
    /// Its client seed.
    pub client_seed: Option<Arc<str>>,
    /// The file that holds it.
    pub file: Arc<str>,
    /// Its place in that file, from 1.
    pub record: u32,
    /// How many more times it was found.
    pub duplicates: u32,
    /// Whether those copies disagree. The least favourable one is reported.
    pub copies_differ: bool,
}

impl Bet {
    /// Takes in another record of the same bet. A good copy must not hide a bad one.
    pub(super) fn merge(&mut self, mut copy: Self) {
        let finished = |bet: &Self| bet.reason != Some(Reason::NoResult);
        let differ = finished(self) && finished(&copy) && !self.reads_like(&copy);
        if copy.weight() > self.weight() {
            std::mem::swap(self, &mut copy);
        }
        self.duplicates = self.duplicates.saturating_add(copy.duplicates).saturating_add(1);
        self.copies_differ |= copy.copies_differ || differ;
    }

    fn reads_like(&self, other: &Self) -> bool {
        (self.reason, self.payout, &self.recorded) == (other.reason, other.payout, &other.recorded)
    }

    fn weight(&self) -> u8 {
        match self.status {
            Status::Unchecked => u8::from(self.reason != Some(Reason::NoResult)),
            Status::Verified => 2 + u8::from(self.payout != Some(PayoutCheck::Verified)),
            Status::Mismatched => 4,
        }
    }
}
