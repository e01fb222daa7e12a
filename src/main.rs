//! The `hakem` program: a command line and a local server, two hosts of `hakem_app`.

mod cli;
mod native;
#[cfg(feature = "app")]
mod server;

fn main() -> std::process::ExitCode {
    cli::main()
}
