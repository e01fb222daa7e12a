//! Narrows an audit to the bets that the user asks about.

use serde::Deserialize;
use ts_rs::TS;

use super::{Audit, Bet, PayoutCheck, Reason, Status, Time};
use crate::error::excerpt;
use crate::{Error, Game};

/// Which bets to report. The game and the dates narrow the summary too; the rest only the list.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "AuditFilter")]
#[non_exhaustive]
pub struct Filter {
    /// Only this game, unless blank.
    pub game: String,
    /// Only from this day on (`2024-01-07`, in UTC), unless blank.
    pub since: String,
    /// Only up to and including this day, unless blank.
    pub until: String,
    /// List only bets with this status.
    pub status: Option<Status>,
    /// List only bets with this reason.
    pub reason: Option<Reason>,
    /// List only bets with this check of their payout.
    pub payout: Option<PayoutCheck>,
}

/// An audit seen through a [`Filter`].
pub struct Selection<'a> {
    pub(super) audit: &'a Audit,
    filter: &'a Filter,
    game: &'a str,
    since: Option<Time>,
    until: Option<Time>,
}

impl Audit {
    /// The part of the audit that a filter asks for.
    ///
    /// # Errors
    /// If a date cannot be read.
    pub fn select<'a>(&'a self, filter: &'a Filter) -> Result<Selection<'a>, Error> {
        let day = |text: &str| match text.trim() {
            "" => Ok(None),
            date => Time::day(date).map(Some).ok_or_else(|| Error::Date { text: excerpt(text) }),
        };
        Ok(Selection {
            audit: self,
            filter,
            game: filter.game.parse().map_or(filter.game.trim(), |game: Game| game.name()),
            since: day(&filter.since)?.map(|(first, _)| first),
            until: day(&filter.until)?.map(|(_, last)| last),
        })
    }
}

impl<'a> Selection<'a> {
    /// The bets to list, in the order in which they were read.
    pub fn bets(&self) -> impl Iterator<Item = &'a Bet> {
        let Filter { status, reason, payout, .. } = *self.filter;
        self.counted().filter(move |bet| {
            status.is_none_or(|status| status == bet.status)
                && (reason.is_none() || reason == bet.reason)
                && (payout.is_none() || payout == bet.payout)
        })
    }

    /// The mismatched bets among those that the summary counts.
    pub(super) fn mismatches(&self) -> impl Iterator<Item = &'a Bet> {
        self.counted().filter(|bet| bet.status == Status::Mismatched)
    }

    /// The bets that the summary counts.
    pub(super) fn counted(&self) -> impl Iterator<Item = &'a Bet> {
        self.audit.bets.iter().filter(|bet| {
            (self.game.is_empty() || bet.game.eq_ignore_ascii_case(self.game))
                && self.since.is_none_or(|since| bet.time.is_some_and(|time| time >= since))
                && self.until.is_none_or(|until| bet.time.is_some_and(|time| time <= until))
        })
    }
}
