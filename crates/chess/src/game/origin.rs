//! Where and when a game was played, and whether two records are of one game.

use std::fmt;

use jiff::civil::{Date, Time};
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Game, date, fen};

/// The tags that keep a site's own figures, so that they are stored and exported with the game.
pub(crate) const ACCURACY_TAGS: [&str; 2] = ["WhiteAccuracy", "BlackAccuracy"];
/// Lichess's name for a player without an account.
pub(crate) const GUEST: &str = "Anonymous";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum Site {
    #[serde(rename = "lichess.org")]
    Lichess,
    #[serde(rename = "chess.com")]
    Chesscom,
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Lichess => "Lichess",
            Self::Chesscom => "Chess.com",
        })
    }
}

/// The accuracies that a site itself gave to a game, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct SiteAccuracy {
    pub site: Site,
    pub white: f64,
    pub black: f64,
}

impl Game {
    /// When the game was played, in seconds since 1970: its start, or else its end. An unknown month
    /// or day counts as the first.
    pub fn time(&self) -> Option<i64> {
        let midnight = || seconds(self.date()?, Time::midnight(), Offset::UTC);
        self.start_time().or_else(|| self.end_time()).or_else(midnight)
    }

    /// Text that is equal for two copies of one record, however each was annotated. Records from
    /// different sources are compared by [`is_same_game`](Self::is_same_game).
    pub fn identity(&self) -> String {
        let [white, black] = ["White", "Black"].map(|tag| self.tags.get(tag).unwrap_or("?"));
        let time = self.time().unwrap_or_default().to_string();
        let occasion = [Some(&*time), self.round(), self.site_id()];
        let occasion = occasion.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let moves: Vec<String> =
            self.plies.iter().map(|p| self.uci(p.played).to_string()).collect();
        format!("{white}\n{black}\n{occasion}\n{}\n{}", fen(&self.start), moves.join(" "))
    }

    /// Whether both are records of one game. A site's download and its API tell it differently.
    pub fn is_same_game(&self, other: &Self) -> bool {
        if !self.has_moves_of(other) {
            return false;
        }
        if let Some((own, others)) = self.site_id().zip(other.site_id()) {
            return own == others;
        }
        let is_same_round = self.round().zip(other.round()).is_none_or(|(own, its)| own == its);
        self.players() == other.players() && is_same_round && self.is_same_time(other)
    }

    /// The figures of the site where the game was played, if the source has them.
    pub(crate) fn site_accuracy(&self) -> Option<SiteAccuracy> {
        let [white, black] = ACCURACY_TAGS.map(|tag| {
            self.tags.get(tag)?.parse().ok().filter(|figure| (0.0..=100.0).contains(figure))
        });
        let place = self.tags.get("Site")?.to_lowercase();
        let sites = [("lichess.org", Site::Lichess), ("chess.com", Site::Chesscom)];
        let (_, site) = sites.into_iter().find(|(host, _)| place.contains(host))?;
        Some(SiteAccuracy { site, white: white?, black: black? })
    }

    pub(crate) fn has_moves_of(&self, other: &Self) -> bool {
        self.start == other.start
            && self.plies.iter().map(|ply| ply.played).eq(other.plies.iter().map(|ply| ply.played))
    }

    pub(crate) fn date(&self) -> Option<Date> {
        date::first_day(&self.tags.date_parts())
    }

    /// The `Date` tag, if the game is undated only because that could not be read.
    pub(crate) fn unread_date(&self) -> Option<&str> {
        self.tags
            .get("Date")
            .filter(|text| date::is_unread(text) && self.tags.date_parts().is_empty())
    }

    /// `q7ZvsdUF` on Lichess, and the number on Chess.com.
    fn site_id(&self) -> Option<&str> {
        let on_chesscom = self.tags.get("Link").filter(|link| link.contains("chess.com/"));
        let number = on_chesscom.and_then(|link| link.split(['/', '?']).find(is_number));
        let on_lichess = self.tags.get("Site").and_then(|site| site.split_once("lichess.org/"));
        let id = on_lichess.and_then(|(_, path)| path.split(['/', '#']).next());
        number.or(id.filter(|id| id.len() == 8))
    }

    fn round(&self) -> Option<&str> {
        self.tags.get("Round").filter(|&round| round != "-")
    }

    fn players(&self) -> [String; 2] {
        ["White", "Black"].map(|tag| name_key(self.tags.get(tag).unwrap_or(GUEST)))
    }

    fn is_same_time(&self, other: &Self) -> bool {
        /// A date may be that of another time zone.
        const NEAR: i64 = 36 * 3600;
        let exact = self.start_time().zip(other.start_time());
        if let Some((own, others)) = exact.or(self.end_time().zip(other.end_time())) {
            return own == others;
        }
        let has_clock = |game: &Self| game.start_time().or(game.end_time()).is_some();
        match self.time().zip(other.time()) {
            Some((own, others)) if has_clock(self) && has_clock(other) => {
                (own - others).abs() < NEAR
            }
            _ => self.tags.date_parts() == other.tags.date_parts(),
        }
    }

    fn start_time(&self) -> Option<i64> {
        let clock = ["UTCTime", "Time"].iter().find_map(|tag| self.tags.get(tag)?.parse().ok())?;
        seconds(self.date()?, clock, Offset::UTC)
    }

    /// Chess.com's `EndTime`: `14:24:22 PDT` in a download, and in UTC from its API.
    fn end_time(&self) -> Option<i64> {
        let written = self.tags.get("EndTime")?;
        let (clock, zone) = written.split_once(' ').unwrap_or((written, "UTC"));
        let hours = match zone {
            "PDT" => -7,
            "PST" => -8,
            _ => zone.strip_prefix("GMT").and_then(|z| z.parse::<i16>().ok()).unwrap_or(0) / 100,
        };
        let day = self.tags.get("EndDate").and_then(|text| date::first_day(&date::parts(text)));
        let offset = Offset::from_seconds(i32::from(hours) * 3600).ok()?;
        seconds(day.or_else(|| self.date())?, Time::strptime("%H:%M:%S", clock).ok()?, offset)
    }
}

/// The form of a player's name under which its spellings compare equal: case, spacing and the dots
/// of Turkish i do not count.
pub fn name_key(name: &str) -> String {
    if name.bytes().all(|byte| byte.is_ascii_graphic()) {
        return name.to_ascii_lowercase();
    }
    let lower = name.to_lowercase().replace('ı', "i").replace('\u{307}', "");
    lower.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_number(word: &&str) -> bool {
    !word.is_empty() && word.bytes().all(|next| next.is_ascii_digit())
}

fn seconds(day: Date, clock: Time, offset: Offset) -> Option<i64> {
    Some(offset.to_timestamp(day.to_datetime(clock)).ok()?.as_second())
}
