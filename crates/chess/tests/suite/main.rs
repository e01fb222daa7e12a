//! The library as its users see it, without an engine. The program's own tests run engines.
#![allow(clippy::unwrap_used)]

mod bridge;
mod export;
mod files;
mod habits;
mod json;
mod pgn;
#[cfg(unix)]
mod processes;
mod properties;
mod quick;
mod reasons;
mod review;
mod scheduler;
mod select;
mod service;
mod simulator;
mod support;
mod verdicts;
