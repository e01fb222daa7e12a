//! The library as its users see it, without an engine. The program's own tests run engines.
#![allow(clippy::unwrap_used)]

mod export;
mod files;
mod json;
mod pgn;
mod properties;
mod review;
mod select;
mod service;
mod support;
