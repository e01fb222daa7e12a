//! The games of a batch: chosen from files, or taken from the store.

use std::cell::{Cell, OnceCell};

use hakem_chess::{Entry, Game, Selection, Survey};

use super::files::GameFile;
use crate::store::chess::reviews;
use crate::store::{Store, StoreError};
use crate::{App, Result};

/// Games that are read one at a time, whenever they are asked for. None is in memory.
pub struct Games<'a> {
    source: Source<'a>,
    selection: Selection,
    survey: OnceCell<Survey>,
    unselected: Cell<usize>,
    /// The names of the files that hold no game at all.
    pub empty_files: Vec<String>,
    /// The stored reviews that are left out because they cannot be read.
    pub damaged: Vec<i64>,
}

enum Source<'a> {
    Files(Vec<GameFile>),
    Reviews(&'a Store, Vec<i64>),
}

impl<'a> Games<'a> {
    fn new(source: Source<'a>, selection: Selection) -> Self {
        Self {
            source,
            selection,
            survey: OnceCell::new(),
            unselected: Cell::new(0),
            empty_files: Vec::new(),
            damaged: Vec::new(),
        }
    }

    /// The number and length of the selected games. The first call reads them all.
    pub fn survey(&self) -> Result<&Survey> {
        if let Some(survey) = self.survey.get() {
            return Ok(survey);
        }
        let mut survey = Survey::new(self.selection.last);
        for entry in self.wanted() {
            if let Some(Ok(game)) = entry? {
                survey.see(game.time(), game.info().plies);
            }
        }
        Ok(self.survey.get_or_init(|| survey))
    }

    /// The selected games, and those that cannot be read unless their tags leave them out.
    pub fn entries(&self) -> Result<impl Iterator<Item = Result<Entry>>> {
        let survey = self.selection.last.map(|_| self.survey()).transpose()?;
        let mut is_latest = survey.map(Survey::filter);
        self.unselected.set(0);
        Ok(self.wanted().filter_map(move |entry| {
            let entry = entry.transpose().filter(|entry| match (entry, &mut is_latest) {
                (Ok(Ok(game)), Some(is_latest)) => is_latest(game.time()),
                _ => true,
            });
            self.unselected.update(|count| count + usize::from(entry.is_none()));
            entry
        }))
    }

    /// How many games [`Self::entries`] has left out so far.
    pub fn unselected(&self) -> usize {
        self.unselected.get()
    }

    /// Each game in turn, with nothing in the place of one that its heading leaves out.
    fn wanted(&self) -> Box<dyn Iterator<Item = Result<Option<Entry>>> + '_> {
        match &self.source {
            Source::Files(files) => {
                Box::new(files.iter().flat_map(|file| file.entries(self.selection.filter())))
            }
            Source::Reviews(store, ids) => {
                // A review that was forgotten meanwhile is left out.
                let games = ids.iter().filter_map(|&id| stored_game(store, id).transpose());
                Box::new(games.map(|game| Ok(Some(Ok(game?)))))
            }
        }
    }
}

impl App {
    /// The games of these files that `selection` takes, under any name of its players. A file that
    /// is no text is refused here, before any game is shown.
    pub fn games_in(&self, files: Vec<GameFile>, mut selection: Selection) -> Result<Games<'_>> {
        selection.players = self.all_names(&selection.players)?;
        let mut empty_files = Vec::new();
        for file in &files {
            if file.entries(|_| false).next().transpose()?.is_none() {
                empty_files.push(file.name.clone());
            }
        }
        Ok(Games { empty_files, ..Games::new(Source::Files(files), selection) })
    }

    /// The stored games of one player or of all, in the order in which they were played.
    pub fn stored_games(&self, player: Option<&str>) -> Result<Games<'_>> {
        let store = self.store()?;
        let mut survey = Survey::default();
        let mut sound = Vec::new();
        let mut damaged = Vec::new();
        for id in self.latest_reviews(player)? {
            match stored_game(store, id) {
                Ok(Some(game)) => {
                    survey.see(game.time(), game.info().plies);
                    sound.push(id);
                }
                Ok(None) => {}
                Err(StoreError::Damaged(_)) => damaged.push(id),
                Err(error) => return Err(error.into()),
            }
        }
        let games = Games::new(Source::Reviews(store, sound), Selection::default());
        Ok(Games { survey: survey.into(), damaged, ..games })
    }

    /// These names, and all that were joined with any of them.
    pub(super) fn all_names(&self, given: &[String]) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for name in given {
            names.extend(self.names_of(name)?);
        }
        Ok(names)
    }
}

fn stored_game(store: &Store, id: i64) -> std::result::Result<Option<Game>, StoreError> {
    Ok(store.read(|db| reviews::load(db, id))?.map(|analysis| analysis.game().clone()))
}
