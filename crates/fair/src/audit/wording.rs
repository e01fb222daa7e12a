//! The verdict in English, for the command line and the report.

use std::fmt;

use super::{Amount, Difference, Luck, LuckVerdict, Paid, PaidAnswer, Proof, ProofAnswer};
use super::{Suspicion, Verdict};

/// What every report says of its tests of luck.
pub const WHAT_LUCK_SHOWS: &str = "\
Normal luck does not prove that a game is honest, and unusual luck does not prove that it is not: \
only the seeds can. Past results say nothing about the next bet.";

impl Verdict {
    /// The three questions, each with its answer.
    pub fn lines(&self) -> [(&'static str, String); 3] {
        [
            ("Was I paid correctly?", self.paid.to_string()),
            ("Was my luck normal?", self.luck.to_string()),
            ("Are the results proven?", self.proof.to_string()),
        ]
    }
}

impl fmt::Display for Paid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let amounts: String = self.differences.iter().map(paid_against_due).collect();
        match self.answer {
            PaidAnswer::No => {
                let bets = counted(self.wrong, "bet was", "bets were");
                write!(f, "No. {bets} not paid what the result gives.{amounts}")
            }
            PaidAnswer::CompareTable => write!(
                f,
                "Compare with the game's own payout table: {} from an unconfirmed one.{amounts}",
                counted(self.doubted, "payout differs", "payouts differ"),
            ),
            PaidAnswer::Yes | PaidAnswer::Partly => {
                let short =
                    if self.answer == PaidAnswer::Yes { "Yes" } else { "Known only in part" };
                let bets = counted(self.correct, "bet was", "bets were");
                write!(f, "{short}. {bets} paid what the recorded result gives.")?;
                remainder(f, self.unchecked, "could not be checked")
            }
            PaidAnswer::Unknown if self.unchecked > 0 => {
                f.write_str("Unknown. None of these payouts could be checked.")
            }
            PaidAnswer::Unknown => f.write_str("Unknown. Add an archive of the site's own games."),
        }
    }
}

fn paid_against_due(Difference { currency, paid, due }: &Difference) -> String {
    let unit =
        currency.as_ref().map(|name| format!(" {}", name.to_uppercase())).unwrap_or_default();
    format!(" Paid {}{unit}, due {}{unit}.", Amount::from(*paid), Amount::from(*due))
}

impl fmt::Display for Luck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wins = format!(
            "{} of {}, where a fair game gives about {}",
            grouped(self.wins),
            counted(self.bets, "bet", "bets"),
            grouped(self.expected_wins.round() as u64),
        );
        let Some(alarm) = self.alarm() else {
            return match self.verdict {
                LuckVerdict::TooFew => {
                    f.write_str("Too few bets to tell. Add more days' archives.")
                }
                _ => write!(
                    f,
                    "Yes. You won {wins}. An honest game treats a player this badly or worse {}.",
                    how_often(self.chance),
                ),
            };
        };
        let (subject, often) = (alarm.subject.as_deref().unwrap_or(""), how_often(alarm.chance));
        match alarm.kind {
            Suspicion::FewWins => {
                write!(f, "No. You won {wins}. An honest game treats a player this badly {often}.")
            }
            Suspicion::LargeLoss => write!(
                f,
                "No. Your larger {} stakes lost too often. An honest game costs a player this much \
                 {often}, at most.",
                subject.to_uppercase(),
            ),
            Suspicion::UnevenResults => write!(
                f,
                "No. The results of {subject} are unevenly spread. A fair generator strays this far \
                 {often}.",
            ),
            Suspicion::ManyWins => write!(f, "No, it was unusually good. You won {wins}."),
        }
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.answer {
            ProofAnswer::No => {
                let results = counted(self.refuted, "result is", "results are");
                write!(f, "No. {results} not what the seed gives.")
            }
            ProofAnswer::DamagedFiles => {
                f.write_str("Not yet. A file could not be read in full: download it again.")
            }
            ProofAnswer::Conflicts => write!(
                f,
                "Not yet. Ask the site about {}: a nonce used twice, or copies of a bet that disagree.",
                counted(self.conflicts, "conflict", "conflicts"),
            ),
            ProofAnswer::NeedsSeeds => write!(
                f,
                "Not yet. Get {} from the site, to check {}.",
                counted(self.seeds_needed, "server seed", "server seeds"),
                counted(self.waiting, "bet", "bets"),
            ),
            ProofAnswer::DamagedRecords => write!(
                f,
                "Not yet. {} what a check needs: download the archive again.",
                counted(self.damaged, "record lacks", "records lack"),
            ),
            ProofAnswer::Yes => {
                let results = counted(self.proven, "result follows", "results follow");
                write!(f, "Yes. {results} from the revealed seeds.")?;
                remainder(f, self.unprovable, "cannot be proven by a seed")
            }
            ProofAnswer::Unprovable => f.write_str("No seed can prove any of these bets."),
        }
    }
}

fn remainder(f: &mut fmt::Formatter<'_>, count: u64, fate: &str) -> fmt::Result {
    if count == 0 { Ok(()) } else { write!(f, " Another {} {fate}.", grouped(count)) }
}

fn how_often(chance: f64) -> String {
    match chance {
        0.995.. => "almost every time".to_owned(),
        0.015.. => format!("about {:.0} times in 100", chance * 100.0),
        1e-6.. => {
            let two_digits: f64 = format!("{:.1e}", 1.0 / chance).parse().unwrap_or_default();
            format!("about once in {} times", grouped(two_digits as u64))
        }
        _ => "less than once in a million times".to_owned(),
    }
}

fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

fn grouped(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}
