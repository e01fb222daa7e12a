//! The `hakem` program: a command line and a local web app, both thin shells over the game crates.

mod cli;
mod data_dir;
mod lock;
mod okey;
#[cfg(feature = "app")]
mod server;
mod store;
mod text;

fn main() -> std::process::ExitCode {
    cli::main()
}
