//! The fields that all records share, in each layout that the site has used.

use serde::Deserialize;
use serde_json_borrow::Value;

use super::{SetApart, Time};
use crate::play::MAX_SEED_BYTES;
use crate::{Commitment, Game};

/// The keys under which an envelope or a GraphQL answer holds its bet.
pub(super) const WRAPPERS: [&str; 3] = ["data", "bet", "node"];

/// Every other key that is read here, apart from the state's.
#[rustfmt::skip]
pub(super) const FIELDS: [&str; 22] = [
    "id", "iid", "type", "gameName", "gameType", "game", "nonce", "clientSeed", "serverSeed",
    "serverSeedHash", "amount", "payout", "payoutMultiplier", "currency", "active", "createdAt",
    "created_at", "updatedAt", "result", "cashoutAt", "value", "expectedAmount",
];

const FOREIGN_KINDS: [&str; 5] = ["sportsbook", "thirdparty", "softswiss", "evolution", "swish"];

/// More than any currency's supply. Totals of amounts below it cannot overflow.
const MAX_AMOUNT: f64 = 1e18;

/// Who ran a bet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind<'a> {
    /// The site, from a seed pair.
    Casino,
    /// The site, from a hash chain.
    Chain(&'static str),
    /// A sportsbook or another provider.
    Foreign(&'a str),
}

/// A bet as an archive holds it.
#[derive(Clone, Copy)]
pub(super) struct ArchivedBet<'a> {
    bet: &'a Value<'a>,
    /// What is around the bet, or the bet again.
    wrapper: &'a Value<'a>,
}

impl<'a> ArchivedBet<'a> {
    /// The bet in any layout: the value itself, or what it wraps.
    pub(super) fn unwrap(value: &'a Value<'a>) -> Option<Self> {
        let mut record = Self { bet: value, wrapper: value };
        while let Some(inner) =
            WRAPPERS.into_iter().map(|key| record.bet.get(key)).find(|v| v.is_object())
        {
            record = Self { bet: inner, wrapper: record.bet };
        }
        let is_named = record.shared_text("type").or(record.stated_game()).is_some()
            || record.state_entry().is_some_and(|(game, _)| game.parse::<Game>().is_ok());
        let is_traceable =
            ["id", "iid", "nonce", "amount"].into_iter().any(|f| !record.bet.get(f).is_null());
        (is_named && is_traceable).then_some(record)
    }

    /// A record that is known to be a bet, and has nothing around it.
    pub(super) fn bare(bet: &'a Value<'a>) -> Self {
        Self { bet, wrapper: bet }
    }

    /// Whether it has what no mere part of a bet has, such as a leg of a sports bet or a debit.
    pub(super) fn is_whole_bet(self) -> bool {
        let has = |field: &'static str| !self.bet.get(field).is_null();
        has("nonce") || self.number().is_some() || (has("amount") && has("currency"))
    }

    pub(super) fn fields(self) -> &'a Value<'a> {
        self.bet
    }

    pub(super) fn id(self) -> Option<&'a Value<'a>> {
        [self.bet.get("id"), self.bet.get("iid")]
            .into_iter()
            .find(|id| !id.is_null() && id.as_str() != Some(""))
    }

    pub(super) fn number(self) -> Option<&'a str> {
        self.shared_text("iid").or_else(|| self.bet.get("betNumber").as_str())
    }

    pub(super) fn kind(self) -> Kind<'a> {
        let kind = self.shared_text("type").map_or("casino", str::trim);
        let is = |name: &&str| name.eq_ignore_ascii_case(kind);
        match ["crash", "slide", "zoo"].into_iter().find(is) {
            Some(chain) => Kind::Chain(chain),
            None if is(&"casino") => Kind::Casino,
            // A kind of another spelling must not excuse a bet that has all that a check needs.
            None if !FOREIGN_KINDS.iter().any(is) && self.game().and(self.hash()).is_some() => {
                Kind::Casino
            }
            None => Kind::Foreign(kind),
        }
    }

    /// The game that the record's name and its state's key give, unless they disagree.
    pub(super) fn game(self) -> Option<Game> {
        let by_name = self.stated_game().and_then(|name| name.parse().ok());
        let by_key = self.state_entry().and_then(|(name, _)| name.parse().ok());
        match (by_name, by_key) {
            (Some(one), Some(other)) if one != other => None,
            // Each slot machine has its own reels, so an unknown one's state is not understood.
            (None, Some(Game::Slots)) if self.stated_game().is_some() => None,
            _ => by_name.or(by_key),
        }
    }

    /// The game's name as the record has it.
    pub(super) fn stated_game(self) -> Option<&'a str> {
        ["gameName", "gameType", "game"].into_iter().find_map(|field| self.bet.get(field).as_str())
    }

    pub(super) fn state(self) -> Option<&'a Value<'a>> {
        self.state_entry().map(|(_, state)| state)
    }

    /// The one object under `stateDice`, `stateLimbo` or the like, and the rest of its key.
    fn state_entry(self) -> Option<(&'a str, &'a Value<'a>)> {
        let mut objects = self.bet.as_object()?.iter().filter(|(_, value)| value.is_object());
        objects.find_map(|(key, value)| Some((key.strip_prefix("state")?, value)))
    }

    pub(super) fn is_unfinished(self) -> bool {
        let active = self.bet.get("active");
        active.as_bool() == Some(true)
            || active.as_u64() == Some(1)
            || active.as_str().is_some_and(|text| text.eq_ignore_ascii_case("true"))
    }

    pub(super) fn hash(self) -> Option<Commitment> {
        let hash = self.bet.get("serverSeedHash").as_str();
        hash.or(self.bet.get("serverSeed").get("seedHash").as_str())?.parse().ok()
    }

    /// GraphQL answers hold the server seed once it is revealed.
    pub(super) fn revealed_seed(self) -> Option<&'a str> {
        self.bet.get("serverSeed").get("seed").as_str().filter(|seed| seed.len() <= MAX_SEED_BYTES)
    }

    pub(super) fn client_seed(self) -> Option<&'a str> {
        let seed = self.bet.get("clientSeed");
        seed.as_str().or(seed.get("seed").as_str()).filter(|seed| seed.len() <= MAX_SEED_BYTES)
    }

    pub(super) fn nonce(self) -> Option<u64> {
        let nonce = self.bet.get("nonce");
        nonce.as_u64().or_else(|| with_plain_numbers(nonce).as_u64())
    }

    pub(super) fn time(self) -> Option<Time> {
        let times =
            [self.bet.get("createdAt"), self.wrapper.get("created_at"), self.bet.get("updatedAt")];
        times.into_iter().find_map(Time::read)
    }

    pub(super) fn currency(self) -> Option<String> {
        let name = self.bet.get("currency").as_str()?.trim();
        (!name.is_empty()).then(|| name.to_ascii_lowercase())
    }

    pub(super) fn amount(self, field: &'static str) -> Result<f64, SetApart> {
        let value = self.bet.get(field);
        match value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()) {
            None if value.is_null() || value.as_str() == Some("") => Err(SetApart::MissingAmount),
            Some(amount) if amount < 0.0 => Err(SetApart::NegativeAmount),
            Some(amount) if amount < MAX_AMOUNT => Ok(amount),
            _ => Err(SetApart::NotANumber),
        }
    }

    /// GraphQL keeps the bet's kind and number beside it.
    fn shared_text(self, field: &'static str) -> Option<&'a str> {
        self.bet.get(field).as_str().or(self.wrapper.get(field).as_str())
    }
}

/// Records borrow their texts and keep their fields in a list, which is quicker to build than a map.
pub(super) fn borrowed(value: &serde_json::Value) -> Value<'_> {
    Value::deserialize(value).unwrap_or_default()
}

/// Undoes what tools that rewrite JSON do to numbers: 17 comes back as 17.0 or "17".
pub(super) fn with_plain_numbers<'a>(value: &'a Value) -> Value<'a> {
    match value {
        Value::Number(_) => plain(value.clone()),
        Value::Str(text) => match text.parse::<serde_json::Number>() {
            Ok(number) => plain(Value::deserialize(number).unwrap_or_default()),
            Err(_) => value.clone(),
        },
        Value::Array(items) => Value::Array(items.iter().map(with_plain_numbers).collect()),
        Value::Object(fields) => Value::Object(
            fields.iter().map(|(key, field)| (key, with_plain_numbers(field))).collect(),
        ),
        Value::Null | Value::Bool(_) => value.clone(),
    }
}

fn plain(number: Value) -> Value {
    match number.as_f64() {
        Some(n) if n.fract() == 0.0 && (0.0..9e15).contains(&n) => Value::from(n as u64),
        _ => number,
    }
}
