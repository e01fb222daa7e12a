//! `hakem serve`, which is also what plain `hakem` does.

use anyhow::Result;

use super::{Outcome, Output};

const EXAMPLES: &str = "\
Examples:
  hakem serve                       open the app in the browser
  hakem serve --port 0 --no-open    take a free port and only print the address";

#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The port on 127.0.0.1; 0 takes a free one [default: 7424, or a free one if that is busy]
    #[arg(long)]
    port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

#[cfg(feature = "app")]
pub fn run(args: Args, output: Output) -> Result<Outcome> {
    use super::output::note;
    use crate::server::{self, Server};

    /// A fixed port keeps bookmarks, open tabs and the page's settings working between runs.
    const USUAL_PORT: u16 = 7424;

    let listener = match args.port {
        Some(port) => server::listen(port)?,
        None => server::listen(USUAL_PORT).or_else(|_| {
            note(format_args!("Port {USUAL_PORT} is busy, so a free one is used."));
            server::listen(0)
        })?,
    };
    let address = format!("http://{}/", listener.local_addr()?);
    let server = Server::new(listener)?;
    output
        .print(&serde_json::json!({ "address": address }), |out, _| writeln!(out, "{address}"))?;
    note("hakem is running. Keep this window open; Ctrl+C stops it.");
    if !args.no_open && open::that_detached(&address).is_err() {
        note("No browser could be started. Open the address above in yours.");
    }
    server.run()?;
    Ok(Outcome::Done)
}

#[cfg(not(feature = "app"))]
pub fn run(_: Args, _: Output) -> Result<Outcome> {
    anyhow::bail!(
        "this build has the command line alone (see `hakem --help`); \
         for the app, build without --no-default-features"
    )
}
