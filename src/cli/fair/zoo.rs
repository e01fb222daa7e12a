//! `hakem fair zoo`.

use std::io::{self, Write};

use anyhow::Result;
use hakem_fair::{Zoo, ZooRequest};

use super::{Outcome, Output};

#[derive(clap::Args)]
pub struct Args {
    /// The hash that the site shows for the round
    hash: String,
    /// The salt of the seeding event. Stake's is not known here
    #[arg(long, allow_hyphen_values = true)]
    salt: String,
}

pub fn run(args: Args, output: Output) -> Result<Outcome> {
    output.print(&ZooRequest::new(args.hash, args.salt).verify()?, write_round)?;
    Ok(Outcome::Done)
}

fn write_round(out: &mut dyn Write, zoo: &Zoo) -> io::Result<()> {
    let animals = zoo.animals.map(|animal| animal.name());
    writeln!(out, "zoo, round {}\n\nResult  {}", zoo.hash, animals.join(" "))?;
    writeln!(out, "        Zoo's salt, anchor and payouts are unconfirmed.")?;
    writeln!(out, "\nWorking\nHMAC-SHA256(hash, {:?}) begins with", zoo.salt)?;
    for ((word, remainder), animal) in zoo.words.iter().zip(zoo.remainders).zip(animals) {
        writeln!(out, "  {word:08x} mod 20 = {remainder:2}  {animal}")?;
    }
    Ok(())
}
