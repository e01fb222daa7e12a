use anyhow::{Result, bail};

use super::{Outcome, Output};

#[derive(clap::Args, Default)]
pub struct Args {}

pub fn run(_: Args, _: Output) -> Result<Outcome> {
    bail!("this command is not built yet")
}
