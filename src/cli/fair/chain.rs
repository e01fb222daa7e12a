//! `hakem fair crash`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use hakem_fair::chain::{AnchorCheck, Chain, ChainGame, ChainRequest, SaltCheck};

use super::{Outcome, Output};
use crate::cli::output::note;

const EXAMPLES: &str = "\
Examples:
  hakem fair crash ROUND_HASH                  one round's multiplier
  hakem fair crash ROUND_HASH --rounds 1000    that round and the 999 before it
  hakem fair crash ROUND_HASH --anchor         also follow the chain back to Stake's anchor
  hakem fair crash ROUND_HASH --slide --salt Z --anchor A

A chain runs backwards: a round's hash gives every earlier round, and no later one.
Exits with 1 if the chain does not reach the anchor.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The hash that the site shows for the round
    hash: String,
    /// The game is slide, not crash
    #[arg(long)]
    slide: bool,
    /// The salt of the seeding event [default: Stake's]
    #[arg(long, allow_hyphen_values = true)]
    salt: Option<String>,
    /// Check that the chain leads back to this hash, published before play [default: Stake's]
    #[arg(long, value_name = "HASH", num_args = 0..=1)]
    anchor: Option<Option<String>>,
    /// How many rounds to list, going back from this one
    #[arg(long, value_name = "N", default_value = "1")]
    rounds: String,
}

pub fn run(args: Args, output: Output) -> Result<Outcome> {
    let game = if args.slide { ChainGame::Slide } else { ChainGame::Crash };
    let mut request = ChainRequest::new(game, args.hash);
    request.salt = args.salt.unwrap_or_default();
    request.rounds = args.rounds;
    request.anchor = match args.anchor {
        None => String::new(),
        Some(Some(anchor)) => anchor,
        Some(None) => (game.known_anchor().map(str::to_owned))
            .with_context(|| format!("no anchor of {game} is known; give one after --anchor"))?,
    };
    let chain = request.verify(u32::MAX)?;
    match chain.salt_check {
        SaltCheck::Known => {}
        SaltCheck::Malformed => {
            note("note: the salt looks mistyped, as it is not 64 digits of 0-9 and a-f.")
        }
        _ => note("note: this is not the salt that Stake is known to use."),
    }
    output.print(&chain, write_chain)?;
    Ok(super::outcome(matches!(chain.anchor, AnchorCheck::NotReached { .. })))
}

fn write_chain(out: &mut dyn Write, chain: &Chain) -> io::Result<()> {
    let round = &chain.round;
    writeln!(out, "{}, round {}\n\nResult  {:.2}", chain.game, round.hash, round.multiplier)?;
    let anchor = match chain.anchor {
        AnchorCheck::Reached { links } if chain.salt_check == SaltCheck::Known => {
            format!("reached: this is round {links} of its chain")
        }
        AnchorCheck::Reached { links } => {
            format!("reached at round {links}, but the result is right only if the salt is")
        }
        AnchorCheck::SameAsRound => "it is this round's own hash, which proves nothing".to_owned(),
        AnchorCheck::NotReached { links } => format!("NOT reached within {links} links"),
        AnchorCheck::NotChecked => "not checked: it is not 64 digits of 0-9 and a-f".to_owned(),
        _ => "not looked for; --anchor shows that the round was fixed in advance".to_owned(),
    };
    writeln!(out, "Anchor  {anchor}\n\nWorking")?;
    writeln!(out, "HMAC-SHA256(hash, {:?})", chain.salt)?;
    writeln!(out, "  begins with {0:08x}, so word = {0}", round.word)?;
    writeln!(out, "max(1, {}) = {}", chain.expression, round.raw)?;

    // Up to ten million rows: they are written as they come, not laid out as a table.
    for (back, round) in (1..).zip(chain.earlier.clone()) {
        if back == 1 {
            writeln!(out, "\nRounds back  Multiplier  Hash")?;
        }
        writeln!(out, "{back:11}  {:10.2}  {}", round.multiplier, round.hash)?;
    }
    Ok(())
}
