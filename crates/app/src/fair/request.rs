//! What goes into an audit and what comes out, the same for the command line and the page.

use std::io::{self, Write};

use hakem_fair::audit::{Keyring, Selection};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;

/// What a player brings besides the archives.
#[derive(Clone, Copy)]
pub enum Key {
    Seed,
    SeedList,
    SavedHash,
    SavedHashList,
}

/// Gathers keys, each with the name that notes on it should have, and its text.
pub fn keyring<Text: AsRef<str>>(
    keys: impl IntoIterator<Item = (Key, Text, Text)>,
) -> Result<Keyring> {
    let mut keyring = Keyring::default();
    for (key, source, text) in keys {
        let add = match key {
            Key::Seed => Keyring::add_seed,
            Key::SeedList => Keyring::add_seeds,
            Key::SavedHash => Keyring::add_saved_hash,
            Key::SavedHashList => Keyring::add_saved_hashes,
        };
        add(&mut keyring, source.as_ref(), text.as_ref());
    }
    keyring.check_length()?;
    Ok(keyring)
}

/// A file that an audit can be saved as.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Export {
    /// A row for each bet.
    Csv,
    /// A row for each currency, day and game.
    Money,
    Json,
    /// The page to send. It speaks for the whole audit, whatever the filter.
    Report,
}

impl Export {
    pub(super) fn media_type(self) -> &'static str {
        match self {
            Self::Csv | Self::Money => "text/csv; charset=utf-8",
            Self::Json => "application/json",
            Self::Report => "text/html; charset=utf-8",
        }
    }

    pub fn write(self, selection: &Selection, out: impl Write) -> io::Result<()> {
        match self {
            Self::Csv => selection.write_csv(out),
            Self::Money => selection.write_money_csv(out),
            Self::Json => Ok(serde_json::to_writer(out, &selection.document())?),
            Self::Report => selection.audit().write_report(out),
        }
    }
}
