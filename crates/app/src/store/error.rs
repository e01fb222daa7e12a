use rusqlite::ErrorCode;

/// Why the store could not do something. Nothing was changed.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the store was written by a newer version of hakem and is left as it is; update hakem")]
    Newer,
    #[error("the disk is full; free some space and try again")]
    Full,
    #[error("another program is holding the store; try again")]
    Busy,
    #[error("the data folder cannot be written to")]
    Unwritable,
    #[error("the store is damaged ({0}); move it away to start a new one")]
    Damaged(String),
    #[error("the store failed: {0}")]
    Other(rusqlite::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
                Self::Unwritable
            }
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Other(error),
        }
    }
}

/// Columns that hold JSON were written by this program, so JSON that does not parse is damage.
impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}
