//! The files of games that the page sends, and what it shows of them before a review.
//!
//! They are read once. Their list stays in its runner, where the page asks about it by an id of its
//! own making.

use std::sync::Mutex;

use hakem_chess::{GameList, ImportOptions, Importer, Listing, PieceLetters, Selection};
use serde::{Deserialize, Serialize};

use super::GameFile;
use super::files::unreadable;
use crate::job::{AnyJob, Job, JobContext};
use crate::json::Json;
use crate::{App, Cancel, CommonFault, Failure, JobQueue, Result, Upload, lock};

pub(crate) const LISTING_JOBS: &[&dyn AnyJob] = &[&READ, &SELECT];

const READ: Job<FileToList, ()> =
    Job { name: "chess.read_games", queue: JobQueue::GameList, work: read };
const SELECT: Job<Question, Option<Listing>> =
    Job { name: "chess.select_games", queue: JobQueue::GameList, work: select };

#[derive(Default)]
pub(crate) struct HeldList(Mutex<Option<Held>>);

struct Held {
    id: String,
    files_to_come: usize,
    games: GameList,
}

#[derive(Serialize, Deserialize)]
struct FileToList {
    list: String,
    name: String,
    pieces: PieceLetters,
    is_first: bool,
    files_to_come: usize,
}

#[derive(Serialize, Deserialize)]
struct Question {
    list: String,
    selection: Selection,
    typed_name: String,
}

pub(super) fn game_files(files: Vec<Upload>, pieces: PieceLetters) -> Vec<GameFile> {
    let options = ImportOptions { pieces, ..ImportOptions::default() };
    files.into_iter().map(|file| GameFile::new(&file.name, file.contents, options)).collect()
}

impl App {
    /// Reads the files into the list with this id, which takes the place of any other.
    pub(super) async fn read_games(
        &self,
        list: &str,
        files: Vec<Upload>,
        pieces: PieceLetters,
        selection: Selection,
        cancel: &Cancel,
    ) -> Result<Json<Listing>> {
        let count = files.len();
        for (index, Upload { name, contents }) in files.into_iter().enumerate() {
            let list = list.to_owned();
            let files_to_come = count - index - 1;
            let file = FileToList { list, name, pieces, is_first: index == 0, files_to_come };
            READ.on(self, &file)?.with_file(contents).until(cancel).value().await?;
        }
        match self.list_games(list, selection).await?.text() {
            "null" => Err(Failure::internal("another tab listed other games meanwhile")),
            listing => Json::from_text(listing.to_owned()),
        }
    }

    /// Nothing if that list is not held, so that its files must be read.
    pub(super) async fn list_games(
        &self,
        list: &str,
        mut selection: Selection,
    ) -> Result<Json<Option<Listing>>> {
        let typed_name = selection.players.first().cloned().unwrap_or_default();
        selection.players = self.all_names(&selection.players)?;
        SELECT.on(self, &Question { list: list.to_owned(), selection, typed_name })?.json().await
    }
}

fn read(context: &JobContext, file: FileToList) -> Result<()> {
    let FileToList { list: id, name, pieces, is_first, files_to_come } = file;
    let mut held = lock(&context.runner.game_list.0);
    let mut games = match held.take_if(|held| is_first || held.id == id) {
        _ if is_first => GameList::default(),
        Some(held) if held.files_to_come == files_to_come + 1 => held.games,
        // The earlier files are gone, and the rest must not pass for all of them.
        _ => return Ok(()),
    };
    let options = ImportOptions { pieces, ..ImportOptions::default() };
    let importer = Importer::new(context.file()?.open()?, &name, options);
    let goes_on = || !context.cancel.is_cancelled();
    games.read(importer, goes_on).map_err(|error| unreadable(&name, &error))?;
    if !goes_on() {
        return Err(Failure::new(CommonFault::Cancelled, "the listing was cancelled"));
    }
    *held = Some(Held { id, files_to_come, games });
    Ok(())
}

fn select(context: &JobContext, question: Question) -> Result<Option<Listing>> {
    let held = lock(&context.runner.game_list.0);
    let whole = held.as_ref().filter(|held| held.id == question.list && held.files_to_come == 0);
    Ok(whole.map(|held| held.games.select(&question.selection, &question.typed_name)))
}
