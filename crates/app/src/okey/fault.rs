//! What can go wrong in Okey, besides the errors of the game itself.

use std::fmt::Display;

use hakem_okey::{AdviceError, BookError, PositionError, RecordError, RulesFault, SheetError};
use serde::Serialize;
use ts_rs::TS;

use crate::failure::Fault;
use crate::{CommonFault, Failure};

#[derive(Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum OkeyFault {
    NotNow,
    Stale,
    ClientSeed { most: usize },
    PracticeInProgress,
    UnknownRules { name: String },
    BadRules { why: RulesFault },
    RulesNameTaken { name: String },
    RulesExist { name: String },
    BadPrices,
    BadOkeyThresholds,
    BadFile { cause: String },
    BookPiece,
    NotABook,
    BookForOtherRules { name: String },
    SolveTooLarge,
    SolveRunning,
    SolveBrokeOff,
    RecordRules { name: String },
}

impl From<OkeyFault> for Fault {
    fn from(fault: OkeyFault) -> Self {
        Self::Okey(fault)
    }
}

impl From<PositionError> for Failure {
    fn from(error: PositionError) -> Self {
        SheetError::from(error).into()
    }
}

impl From<SheetError> for Failure {
    fn from(error: SheetError) -> Self {
        Self::new(Fault::Sheet(error.clone()), error)
    }
}

impl From<RulesFault> for Failure {
    fn from(why: RulesFault) -> Self {
        Self::new(OkeyFault::BadRules { why: why.clone() }, why)
    }
}

impl From<RecordError> for Failure {
    fn from(error: RecordError) -> Self {
        Self::new(Fault::Record(error.fault.clone()), &error).at_line(error.line)
    }
}

impl From<AdviceError> for Failure {
    fn from(error: AdviceError) -> Self {
        match error {
            AdviceError::Cancelled => Self::new(CommonFault::Cancelled, error),
            AdviceError::Book(BookError::Missing(_)) => missing_piece(),
            AdviceError::Book(cause) => bad_file(cause),
            _ => Self::internal(error),
        }
    }
}

pub fn not_now() -> Failure {
    Failure::new(OkeyFault::NotNow, "this cannot be done at this point of the game")
}

pub fn stale() -> Failure {
    Failure::new(OkeyFault::Stale, "the game has changed since this tab last saw it")
}

/// The site fetches the piece and asks again. The player sees this only if that fails.
pub fn missing_piece() -> Failure {
    Failure::new(OkeyFault::BookPiece, "a piece of the book could not be fetched")
}

/// A book, a rules file or a thresholds file cannot be used.
pub fn bad_file(cause: impl Display) -> Failure {
    let cause = format!("{cause:#}");
    Failure::new(OkeyFault::BadFile { cause: cause.clone() }, cause)
}
