//! Games fetched by a user name or an address.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, ensure};
use hakem_app::chess::{FetchRequest, Fetched, GameFile};
use hakem_app::{App, Cancel};
use hakem_chess::service::{ServiceError, Source, Wanted};
use hakem_chess::{ImportOptions, Selection, Site};
use indicatif::ProgressBar;

use crate::cli::output::note;

const HEADING: &str = "Fetching games";

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Fetch this player's latest games from Lichess: 20, unless --last or --since says otherwise
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    lichess: Option<String>,
    /// The same from Chess.com. With the address of a game there, it names one of its players
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    chesscom: Option<String>,
    /// Leave out an account's games that already have a review
    #[arg(long, help_heading = HEADING)]
    new: bool,
}

/// What the fetching means for the exit status.
#[derive(Default)]
pub struct Downloads {
    /// Why some games are missing. It is told after those that came have been dealt with.
    pub interruption: Option<ServiceError>,
    /// Games were left out for having a review, so it is no error if none is left.
    pub has_reviewed: bool,
}

pub fn is_address(path: &Path) -> bool {
    !path.exists() && path.to_str().is_some_and(Source::is_address)
}

impl Args {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.lichess.iter().chain(&self.chesscom)
    }

    /// Adds what these flags and addresses point to, one after the other, to `files`.
    pub fn fetch(
        self,
        app: &App,
        addresses: &[PathBuf],
        selection: &Selection,
        files: &mut Vec<GameFile>,
    ) -> Result<Downloads> {
        let wanted =
            Wanted { last: selection.last, since: selection.since, until: selection.until };
        let mut downloads = Downloads::default();
        for request in self.requests(addresses, wanted)? {
            let Fetched { name, text, games, reviewed, interruption, .. } = fetch(app, &request)?;
            if reviewed > 0 {
                let older = if games == 0 { " A higher --last goes further back." } else { "" };
                note(format_args!("{name}: {games} new, {reviewed} already reviewed.{older}"));
            }
            if games > 0 || reviewed == 0 {
                files.push(GameFile::new(
                    &name,
                    Rc::new(text.into_bytes()),
                    ImportOptions::default(),
                ));
            }
            downloads.has_reviewed |= reviewed > 0;
            downloads.interruption = downloads.interruption.or(interruption);
        }
        Ok(downloads)
    }

    fn requests(self, addresses: &[PathBuf], wanted: Wanted) -> Result<Vec<FetchRequest>> {
        let mut texts = Vec::new();
        for address in addresses.iter().map(|address| address.display().to_string()) {
            let source = Source::address(&address, self.chesscom.as_deref())?;
            let lacks_name = source.site() == Site::Chesscom && source.player().is_none();
            ensure!(!lacks_name, "{}; add --chesscom NAME", ServiceError::NeedsName);
            texts.push((source.site(), address));
        }
        let names_a_game = texts.iter().any(|(site, _)| *site == Site::Chesscom);
        texts.extend(self.lichess.map(|name| (Site::Lichess, name)));
        texts.extend(self.chesscom.clone().filter(|_| !names_a_game).map(|n| (Site::Chesscom, n)));
        ensure!(!self.new || !texts.is_empty(), "--new needs --lichess or --chesscom");
        let requests = texts.into_iter().map(|(site, text)| FetchRequest {
            site,
            text,
            player: self.chesscom.clone(),
            wanted,
            only_new: self.new,
        });
        Ok(requests.collect())
    }
}

/// Ctrl-C needs no handler here: games are stored as they come, and the exit closes the connection.
fn fetch(app: &App, request: &FetchRequest) -> Result<Fetched> {
    let (bar, site) = (ProgressBar::new_spinner(), request.site);
    let show = |games: usize| bar.set_message(format!("Fetching from {site}: {games} games"));
    show(0);
    let fetched = pollster::block_on(app.fetch_games(request, &show, &Cancel::new()));
    bar.finish_and_clear();
    Ok(fetched?)
}
