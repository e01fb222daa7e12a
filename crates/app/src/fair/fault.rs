//! What can go wrong in the verifier.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{Failure, Fault};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum FairFault {
    FairInput {
        #[ts(as = "hakem_fair::Error")]
        cause: Value,
    },
    LargeNonce {
        limit: u64,
    },
    AuditClosed,
}

impl FairFault {
    pub(crate) fn http_status(&self) -> u16 {
        if *self == Self::AuditClosed { 404 } else { 400 }
    }
}

impl From<FairFault> for Fault {
    fn from(fault: FairFault) -> Self {
        Self::Fair(fault)
    }
}

impl From<hakem_fair::Error> for Failure {
    fn from(error: hakem_fair::Error) -> Self {
        Self::new(FairFault::FairInput { cause: json!(error) }, error)
    }
}
