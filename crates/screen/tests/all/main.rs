//! The crate's tests. Their pictures are drawn here, and have none of the game's art.

mod client;
mod files;
mod following;
mod player;
mod questions;
mod reading;
mod scene;
mod teaching;
