//! A report to send to the site or to a complaints body: one printable page that needs nothing else.
//!
//! It holds no address, user id or file name. It does hold the seeds of the disputed bets, which
//! are spent once they are revealed.

mod recipes;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, Write};

use super::{Amount, Audit, Bet, Filter, PayoutCheck, Reason, Summary};
use super::{WHAT_A_MATCH_SHOWS, WHAT_LUCK_SHOWS};
use crate::stream::Stream;

const HEAD: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Audit of a bet history</title>
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #111; background: #fff; max-width: 52rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; width: 100%; margin: .5rem 0 }
th, td { border-top: 1px solid #bbb; padding: .3rem .6rem .3rem 0; text-align: left; vertical-align: top }
td { overflow-wrap: anywhere; white-space: pre-wrap }
.facts th { width: 11rem }
section, tr { break-inside: avoid }
h2, h3 { break-after: avoid; margin: 1.6rem 0 .3rem }
@media print { body { margin: 0; max-width: none; font-size: 10pt } }
</style>
<h1>Audit of a bet history</h1>"#;

impl Audit {
    /// Writes the verdict, the money, each disputed bet and how to recompute it, as HTML.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write_report(&self, out: impl Write) -> io::Result<()> {
        let out = &mut io::BufWriter::new(out);
        let summary = self.select(&Filter::default()).map_err(io::Error::other)?.summary();
        writeln!(out, "{HEAD}")?;
        self.write_scope(out, &summary)?;
        write_facts(out, summary.verdict.lines())?;
        write_money(out, &summary)?;

        let disputed: Vec<&Bet> = self.bets.iter().filter(|bet| bet.is_disputed()).collect();
        let (doubted, mismatched): (Vec<&Bet>, Vec<&Bet>) =
            disputed.iter().partition(|bet| bet.is_doubted());
        self.write_bets(out, "Disputed bets", &mismatched)?;
        self.write_bets(out, "Payouts that differ from an unconfirmed table", &doubted)?;
        write_conflicts(out, &summary)?;
        write_recipes(out, &disputed)?;
        writeln!(out, "<h2>What this shows</h2>")?;
        writeln!(out, "<p>{WHAT_A_MATCH_SHOWS}</p>\n<p>{WHAT_LUCK_SHOWS}</p>\n</html>")?;
        out.flush()
    }

    fn write_scope(&self, out: &mut impl Write, summary: &Summary) -> io::Result<()> {
        let times = self.bets.iter().filter_map(|bet| bet.time);
        let span = match times.clone().min().zip(times.max()) {
            Some((first, last)) => format!(", from {} to {} (UTC)", first.day(), last.day()),
            None => String::new(),
        };
        let (bets, version) = (summary.counts.bets(), env!("CARGO_PKG_VERSION"));
        writeln!(
            out,
            "<p>Bets in the site's own archive: {bets}{span}. Checked by hakem {version}.</p>"
        )
    }

    fn write_bets(&self, out: &mut impl Write, title: &str, bets: &[&Bet]) -> io::Result<()> {
        if !bets.is_empty() {
            writeln!(out, "<h2>{title}: {}</h2>", bets.len())?;
        }
        for (place, bet) in (1..).zip(bets) {
            let number = bet.bet_number.as_ref().map(|n| format!(", bet {n}")).unwrap_or_default();
            writeln!(out, "<section><h3>{place}. {}{}</h3>", escaped(&bet.game), escaped(number))?;
            let facts = self.facts(bet).into_iter();
            write_facts(out, facts.filter_map(|(name, fact)| Some((name, fact?))))?;
            writeln!(out, "</section>")?;
        }
        Ok(())
    }

    fn facts(&self, bet: &Bet) -> [(&'static str, Option<String>); 14] {
        let currency = bet.currency.as_deref().unwrap_or_default().to_uppercase();
        let money = |amount: Amount| amount.get().map(|_| format!("{amount} {currency}"));
        let finding = match bet.reason.filter(|_| !bet.is_doubted()) {
            Some(reason) => reason.explanation(),
            None => PayoutCheck::UnconfirmedTable.explanation(),
        };
        let (recorded, recomputed) = match bet.reason {
            Some(Reason::ResultDiffers) => ("Recorded result", "Result by the seed"),
            _ => ("Recorded payout", "Payout by the rules"),
        };
        let server_seed = bet.server_seed_hash.and_then(|hash| self.keyring.seed(hash));
        let first_block = (server_seed.zip(bet.client_seed.as_ref()).zip(bet.nonce))
            .map(|((server, client), nonce)| Stream::new(server, client).blocks(nonce, 1))
            .map(|blocks| blocks[0].map(|word| format!("{word:08x}")).join(" "));
        [
            ("Finding", Some(finding.to_owned())),
            ("Time", text(&bet.time)),
            ("Stake", money(bet.stake)),
            ("Paid", money(bet.paid)),
            ("Due", money(bet.due)),
            (recorded, text(&bet.recorded)),
            (recomputed, text(&bet.recomputed)),
            ("The site's record", text(&bet.state)),
            ("Server seed's hash", text(&bet.server_seed_hash)),
            ("Server seed", text(&server_seed)),
            ("Client seed", text(&bet.client_seed)),
            ("Nonce", text(&bet.nonce)),
            ("First HMAC", first_block),
            ("Note", server_seed.is_none().then(|| "This follows from the record alone.".into())),
        ]
    }
}

fn write_money(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    if summary.money.is_empty() {
        return Ok(());
    }
    writeln!(out, "<h2>Money in the site's own games</h2>\n<table><tr><th>Currency<th>Staked")?;
    writeln!(out, "<th>Returned<th>House edge<th>Luck<th>Underpaid<th>Other")?;
    for money in &summary.money {
        let (totals, split) = (money.totals, money.split);
        write!(out, "<tr><th>{}</th>", escaped(money.currency.to_uppercase()))?;
        let parts = [split.house_edge, split.luck, split.underpaid, split.other];
        for amount in [totals.staked, totals.returned].into_iter().chain(parts) {
            write!(out, "<td>{}</td>", Amount::from(amount))?;
        }
    }
    writeln!(out, "</table>")
}

fn write_conflicts(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    for pair in summary.seed_pairs.iter().filter(|pair| !pair.repeated_nonces.is_empty()) {
        writeln!(out, "<h2>Nonces that several bets share</h2>")?;
        let facts = [
            ("Server seed's hash", pair.server_seed_hash.to_string()),
            ("Client seed", pair.client_seed.to_string()),
            ("Nonces", crate::game::spaced(&pair.repeated_nonces)),
        ];
        write_facts(out, facts)?;
    }
    Ok(())
}

fn write_recipes(out: &mut impl Write, disputed: &[&Bet]) -> io::Result<()> {
    writeln!(out, "<h2>How anyone can recompute a bet</h2>\n<ol>")?;
    for step in recipes::SCHEME {
        writeln!(out, "<li>{step}</li>")?;
    }
    writeln!(out, "</ol>")?;
    let games: BTreeSet<&str> = disputed.iter().map(|bet| &*bet.game).collect();
    write_facts(out, games.into_iter().map(|game| (game, recipes::recipe(game).to_owned())))
}

fn write_facts<'a>(
    out: &mut impl Write,
    facts: impl IntoIterator<Item = (&'a str, String)>,
) -> io::Result<()> {
    writeln!(out, "<table class=\"facts\">")?;
    for (name, fact) in facts {
        writeln!(out, "<tr><th>{}</th><td>{}</td></tr>", escaped(name), escaped(fact))?;
    }
    writeln!(out, "</table>")
}

fn text(value: &Option<impl Display>) -> Option<String> {
    value.as_ref().map(ToString::to_string)
}

/// For the text of an element. Nothing of a user's goes into an attribute.
fn escaped(text: impl Display) -> String {
    text.to_string().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
