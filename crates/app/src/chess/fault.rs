//! What can go wrong in chess.

use hakem_chess::service::ServiceError;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Fault;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum ChessFault {
    NotText,
    BadDepth { max: u8 },
    BadThresholds { detail: String },
    UnknownEngine,
    EnginesBusy,
    IllegalMove,
    Service { error: ServiceError },
}

impl ChessFault {
    pub(crate) fn http_status(&self) -> u16 {
        if *self == Self::EnginesBusy { 429 } else { 400 }
    }
}

impl From<ChessFault> for Fault {
    fn from(fault: ChessFault) -> Self {
        Self::Chess(fault)
    }
}
