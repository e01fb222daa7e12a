//! Gives the faults of the Okey crate the codes that the page translates.

use std::fmt::Display;

use axum::http::StatusCode;
use hakem_okey::{AdviceError, Card, CardError, CardSet, PositionError, RecordError, RecordFault};

use crate::server::error::ApiError;

/// Why the game on the table cannot be changed in this way.
#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Illegal(#[from] PositionError),
    #[error("{0} is neither a set nor a run of three cards")]
    NoCombination(CardSet),
    #[error("{0} has not been entered")]
    NotSeen(Card),
    #[error("this cannot be done at this point of the game")]
    NotNow,
}

impl From<EditError> for ApiError {
    fn from(error: EditError) -> Self {
        let coded = |code| Self::bad_input(code, &error);
        match &error {
            EditError::Illegal(illegal) => illegal_step(illegal, coded),
            EditError::NoCombination(cards) => coded("no_combination").with("cards", cards),
            EditError::NotSeen(card) => coded("not_seen").with("card", card),
            EditError::NotNow => coded("not_now"),
        }
    }
}

impl From<RecordError> for ApiError {
    fn from(error: RecordError) -> Self {
        let coded = |code| Self::bad_input(code, &error).with("line", error.line);
        match &error.fault {
            RecordFault::UnknownEvent(word) => coded("unknown_event").with("text", word),
            RecordFault::Malformed(form) => coded("malformed_line").with("text", form),
            RecordFault::Misplaced(word) => coded("misplaced_line").with("text", word),
            RecordFault::Version(version) => coded("record_version").with("text", version),
            RecordFault::NotACombination(cards) => coded("no_combination").with("cards", cards),
            RecordFault::Empty => coded("empty_record"),
            RecordFault::Card(CardError::Unknown(text)) => coded("unknown_card").with("text", text),
            RecordFault::Card(CardError::Repeated(card)) => coded("seen").with("card", card),
            RecordFault::Illegal(illegal) => illegal_step(illegal, coded),
            _ => coded("bad_request"),
        }
    }
}

fn illegal_step(error: &PositionError, coded: impl Fn(&'static str) -> ApiError) -> ApiError {
    match error {
        PositionError::TooManyCards(_) => coded("hand_full"),
        PositionError::AlreadyDrawn(card) | PositionError::HeldAndGone(card) => {
            coded("seen").with("card", card)
        }
        PositionError::NotHeld(card) => coded("not_held").with("card", card),
        PositionError::ImpossibleScore { score, below, above } => {
            let nearest = above.map_or(below.to_string(), |above| format!("{below}, {above}"));
            coded("impossible_score").with("score", score).with("nearest", nearest)
        }
        PositionError::GameOver => coded("game_over"),
        _ => coded("bad_request"),
    }
}

pub fn stale() -> ApiError {
    ApiError::new(StatusCode::CONFLICT, "stale", "the game has changed since this tab last saw it")
}

pub fn empty_record() -> ApiError {
    ApiError::bad_input("empty_record", RecordFault::Empty)
}

impl From<AdviceError> for ApiError {
    fn from(error: AdviceError) -> Self {
        match error {
            // Only a newer position cancels a solve.
            AdviceError::Cancelled => stale(),
            AdviceError::Book(cause) => bad_file(cause),
            _ => Self::internal(error),
        }
    }
}

/// A book, a rules file or a thresholds file in the data folder cannot be used.
pub fn bad_file(cause: impl Display) -> ApiError {
    let cause = format!("{cause:#}");
    ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, "bad_file", &cause).with("cause", cause)
}
