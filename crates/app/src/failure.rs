//! The one form in which a use case fails.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::chess::ChessFault;
use crate::fair::FairFault;
use crate::okey::OkeyFault;
use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, Failure>;

/// Why a use case failed.
#[derive(Debug, Serialize, Deserialize, TS, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    /// What the page words in the player's language.
    pub fault: Box<Fault>,
    /// The line of the user's file at which the fault is.
    pub line: Option<usize>,
    /// The same in English, for the command line and for scripts.
    pub message: String,
}

/// What went wrong, with the facts that a sentence about it needs. Released codes never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Fault {
    Common(CommonFault),
    Okey(OkeyFault),
    Chess(ChessFault),
    Fair(FairFault),
}

/// The faults that belong to no part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum CommonFault {
    /// A request that the page would not make.
    BadRequest {
        status: u16,
    },
    NotFound,
    TooLarge {
        bytes: usize,
    },
    TooFast,
    Foreign,
    DiskFull,
    StoreBusy,
    StoreNewer,
    StoreFailed,
    BadBackup,
    NewerBackup,
    /// Restoring would drop what the store holds.
    WouldReplace,
    /// The server does not answer.
    Offline,
    /// One of the site's own files could not be fetched.
    Unfetched,
    /// The site's worker ended before it had answered.
    Interrupted,
    Cancelled,
    Internal,
}

impl Failure {
    pub fn new(fault: impl Into<Fault>, message: impl Display) -> Self {
        Self { fault: Box::new(fault.into()), line: None, message: format!("{message:#}") }
    }

    pub fn bad_request(message: impl Display) -> Self {
        Self::new(CommonFault::BadRequest { status: 400 }, message)
    }

    pub fn not_found() -> Self {
        Self::new(CommonFault::NotFound, "nothing is at this address")
    }

    pub fn too_large(bytes: usize) -> Self {
        let message = format!("the request is over the limit of {bytes} bytes");
        Self::new(CommonFault::TooLarge { bytes }, message)
    }

    /// A fault of the program, not of the user.
    pub fn internal(cause: impl Display) -> Self {
        Self::new(CommonFault::Internal, cause)
    }

    #[must_use]
    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Says in the message what the failure is about, such as the name of a file.
    #[must_use]
    pub fn about(self, subject: impl Display) -> Self {
        Self { message: format!("{subject}: {}", self.message), ..self }
    }

    pub fn is(&self, fault: impl Into<Fault>) -> bool {
        *self.fault == fault.into()
    }

    pub fn http_status(&self) -> u16 {
        match &*self.fault {
            Fault::Common(fault) => fault.http_status(),
            Fault::Okey(fault) => fault.http_status(),
            Fault::Chess(fault) => fault.http_status(),
            Fault::Fair(fault) => fault.http_status(),
        }
    }

    /// The failure as routes send it. Scripts also get `code`, and the facts as text in `params`.
    pub fn to_wire(&self) -> Value {
        let as_text = |fact: &Value| fact.as_str().map_or_else(|| fact.to_string(), str::to_owned);
        let fault = json!(self.fault);
        let facts = fault.as_object().into_iter().flatten();
        let mut params: BTreeMap<&str, String> =
            facts.map(|(name, fact)| (name.as_str(), as_text(fact))).collect();
        let code = params.remove("code");
        params.extend(self.line.map(|line| ("line", line.to_string())));
        json!({
            "code": code, "params": params, "message": self.message, "fault": fault, "line": self.line,
        })
    }
}

impl CommonFault {
    fn http_status(&self) -> u16 {
        match self {
            Self::BadRequest { status } => *status,
            Self::BadBackup | Self::NewerBackup => 400,
            Self::Foreign => 403,
            Self::NotFound => 404,
            Self::Cancelled | Self::WouldReplace => 409,
            Self::TooLarge { .. } => 413,
            Self::TooFast => 429,
            Self::StoreNewer | Self::StoreFailed | Self::Internal => 500,
            Self::StoreBusy | Self::Offline | Self::Unfetched | Self::Interrupted => 503,
            Self::DiskFull => 507,
        }
    }
}

impl From<CommonFault> for Fault {
    fn from(fault: CommonFault) -> Self {
        Self::Common(fault)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        let fault = match error {
            StoreError::Full => CommonFault::DiskFull,
            StoreError::Busy => CommonFault::StoreBusy,
            StoreError::Newer => CommonFault::StoreNewer,
            _ => CommonFault::StoreFailed,
        };
        Self::new(fault, error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull => StoreError::Full.into(),
            _ => Self::internal(error),
        }
    }
}
