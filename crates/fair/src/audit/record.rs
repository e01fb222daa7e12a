//! The fields that all records share, and the decision whether a bet can be checked at all.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Number, Value};
use sha2::{Digest, Sha256};

use super::check::{self, Dealer, Money, Unchecked, Verdict};
use super::{Bet, Keyring, Reason, Status, Time, resaved};
use crate::error::excerpt;
use crate::play::MAX_SEED_BYTES;
use crate::{Commitment, Game};

/// A digest of what makes two records the same bet.
pub(super) type Identity = [u8; 16];

/// One copy of each text that many bets share.
#[derive(Default)]
pub(super) struct Names(HashSet<Arc<str>>);

impl Names {
    fn share(&mut self, text: &str) -> Arc<str> {
        self.0.get(text).cloned().unwrap_or_else(|| {
            let shared = Arc::<str>::from(text);
            self.0.insert(shared.clone());
            shared
        })
    }

    /// Shares a text that is only ever shown.
    pub fn label(&mut self, text: &str) -> Arc<str> {
        self.share(&printable(text))
    }
}

/// Control characters could drive the terminal that a report is printed on.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// A bet as an archive holds it.
#[derive(Clone, Copy)]
pub(super) struct Record<'a>(&'a Value);

impl<'a> Record<'a> {
    /// The bet in either layout: the value itself, or the `data` of its envelope.
    pub fn unwrap(value: &'a Value) -> Option<Self> {
        let record = Self(value.get("data").filter(|data| data.is_object()).unwrap_or(value));
        let is_named = record.text("type").or(record.text("gameName")).is_some();
        let is_traceable = ["id", "iid", "nonce", "amount"].iter().any(|f| !record.0[f].is_null());
        (is_named && is_traceable).then_some(record)
    }

    /// Copies of a bet share its id. Records that also differ in game, seed or nonce are other
    /// bets whatever their id says, and merging them would lose one.
    pub fn identity(self) -> Option<Identity> {
        let id = [&self.0["id"], &self.0["iid"]].into_iter().find(|id| !id.is_null() && *id != "");
        let place = self.hash().zip(self.nonce());
        if id.is_none() && place.is_none() {
            return None;
        }
        let key = format!("{:?}", (id, place, self.client_seed(), self.game_name()));
        Sha256::digest(key).first_chunk().copied()
    }

    pub fn judge(self, keyring: &Keyring, names: &mut Names, file: Arc<str>, record: u32) -> Bet {
        let mut bet = Bet {
            game: names.label(&excerpt(self.game_name())),
            nonce: self.nonce(),
            status: Status::Verified,
            reason: None,
            detail: None,
            recorded: None,
            recomputed: None,
            payout: None,
            bet_number: self.text("iid").map(|iid| printable(&excerpt(iid)).into()),
            time: self.whole("createdAt").and_then(Time::from_millis),
            server_seed_hash: self.hash(),
            client_seed: self.client_seed().map(|seed| names.share(seed)),
            file,
            record,
            duplicates: 0,
            copies_differ: false,
        };
        match self.check(keyring) {
            Ok(Verdict { fault, recorded, recomputed, payout }) => {
                (bet.reason, bet.payout) = (fault, payout);
                bet.recorded = Some(recorded.into());
                bet.recomputed = Some(recomputed.into());
            }
            Err(Unchecked { reason, detail }) => {
                bet.reason = Some(reason);
                bet.detail = detail.map(|detail| printable(&detail).into());
            }
        }
        bet.status = bet.reason.map_or(Status::Verified, Reason::status);
        bet
    }

    fn check(self, keyring: &Keyring) -> Result<Verdict, Unchecked> {
        match self.kind() {
            "casino" => {}
            "crash" | "slide" => return Err(Reason::ChainGame.into()),
            _ => return Err(Reason::NotProvablyFair.into()),
        }
        let checker = self.game().and_then(check::checker).ok_or(Reason::UnknownGame)?;
        if self.0["active"] == true {
            return Err(Reason::NoResult.into());
        }
        let hash = self.hash().ok_or(Reason::MalformedHash)?;
        let nonce = self.nonce().ok_or_else(|| Unchecked::unreadable("nonce"))?;
        let client_seed = self.client_seed().ok_or_else(|| Unchecked::unreadable("clientSeed"))?;
        let server_seed = keyring.seed(hash).ok_or(Reason::SeedMissing)?;
        let state = self.state().ok_or_else(|| Unchecked::unreadable("state"))?;

        let state = with_plain_numbers(state);
        let find =
            |client_seed: &str| checker(&state, &Dealer::new(server_seed, client_seed, nonce));
        let finding = find(client_seed)?;
        // Such a bet is not verified either: the operator must not have two seeds to choose from.
        let fits = |spelling: &String| find(spelling).is_ok_and(|finding| finding.agrees);
        if !finding.agrees
            && (resaved::has_lost_letters(client_seed)
                || resaved::other_spellings(client_seed).iter().any(fits))
        {
            return Err(Reason::ClientSeedAltered.into());
        }
        Ok(finding.verdict(Money {
            stake: self.decimal("amount"),
            paid: self.decimal("payout"),
            multiplier: self.decimal("payoutMultiplier"),
        }))
    }

    fn kind(self) -> &'a str {
        let kind = self.text("type").map_or("casino", str::trim);
        let known = ["casino", "crash", "slide"];
        known.into_iter().find(|name| name.eq_ignore_ascii_case(kind)).unwrap_or(kind)
    }

    fn game(self) -> Option<Game> {
        self.text("gameName")?.parse().ok()
    }

    /// Other providers have thousands of games, so their bets go by kind.
    fn game_name(self) -> &'a str {
        match (self.kind(), self.game()) {
            ("casino", Some(game)) => game.name(),
            ("casino", None) => self.text("gameName").unwrap_or("casino"),
            (kind, _) => kind,
        }
    }

    /// The one object under `stateDice`, `stateLimbo` or the like.
    fn state(self) -> Option<&'a Value> {
        let mut fields = self.0.as_object()?.iter();
        fields.find(|(key, value)| key.starts_with("state") && value.is_object()).map(|(_, v)| v)
    }

    fn hash(self) -> Option<Commitment> {
        self.text("serverSeedHash")?.parse().ok()
    }

    fn client_seed(self) -> Option<&'a str> {
        self.text("clientSeed").filter(|seed| seed.len() <= MAX_SEED_BYTES)
    }

    fn nonce(self) -> Option<u64> {
        self.whole("nonce")
    }

    fn text(self, field: &str) -> Option<&'a str> {
        self.0[field].as_str()
    }

    fn whole(self, field: &str) -> Option<u64> {
        with_plain_numbers(&self.0[field]).as_u64()
    }

    fn decimal(self, field: &str) -> Option<f64> {
        with_plain_numbers(&self.0[field]).as_f64()
    }
}

/// Undoes what tools that rewrite JSON do to numbers: 17 comes back as 17.0 or "17".
fn with_plain_numbers(value: &Value) -> Value {
    let plain = |number: &Number| match number.as_f64() {
        Some(n) if n.fract() == 0.0 && (0.0..9e15).contains(&n) => Value::from(n as u64),
        _ => Value::Number(number.clone()),
    };
    match value {
        Value::Number(number) => plain(number),
        Value::String(text) => text.parse().map_or_else(|_| value.clone(), |n| plain(&n)),
        Value::Array(items) => items.iter().map(with_plain_numbers).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, field)| (key.clone(), with_plain_numbers(field))).collect()
        }
        Value::Null | Value::Bool(_) => value.clone(),
    }
}
