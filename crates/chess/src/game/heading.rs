//! What a game is chosen by. It is known before the moves are read.

use jiff::civil::Date;

use super::{Tags, date, name_key};

#[derive(Clone, Debug)]
pub struct Heading {
    /// The game's number in its file, from 1.
    pub(crate) number: usize,
    /// Nothing if even the tags cannot be read, so that the game could be anyone's.
    pub(crate) occasion: Option<Occasion>,
}

#[derive(Clone, Debug)]
pub(crate) struct Occasion {
    /// The [`name_key`] of each player who is named.
    pub players: [Option<String>; 2],
    pub day: Option<Date>,
}

impl Heading {
    pub(crate) fn new(number: usize, tags: Option<&Tags>) -> Self {
        let occasion = tags.map(|tags| Occasion {
            players: ["White", "Black"].map(|side| tags.get(side).map(name_key)),
            day: date::first_day(&tags.date_parts()),
        });
        Self { number, occasion }
    }
}
