//! The program's side of the app: its data folder, its books and its threads.

pub mod books;
pub mod data_dir;
mod engines;
pub mod files;
mod http;
mod queue;
pub mod rules;
mod scratch;
pub mod source;
pub mod whole_file;

use std::rc::Rc;
use std::sync::Arc;
use std::{future, thread};

use hakem_app::chess::Connection;
use hakem_app::okey::bad_file;
use hakem_app::store::{self, Store};
use hakem_app::{App, Cancel, Contents, Failure, Host, Later, Library, Reply, Result};
use hakem_app::{CommonFault, JobRunner, ScratchFile, Task, UserFile};
use hakem_chess::Site;

use self::books::Books;
use self::queue::Queue;

/// The app on this computer. Making one opens no file.
pub fn app() -> App {
    App::new(Native { runner: Arc::new(JobRunner::new(Books)), queue: Queue::default() })
}

/// Opens the store of the user's data folder.
pub fn open_store() -> Result<Store> {
    let path = data_dir::create_store_file()
        .map_err(|error| Failure::new(CommonFault::StoreFailed, error))?;
    Store::open(&path).map_err(|error| {
        let remedy = "set HAKEM_DATA_DIR to use another folder";
        Failure::from(error).about(format_args!("cannot use {} ({remedy})", path.display()))
    })
}

/// Every use case has a thread to itself, so this host blocks where the site's would wait.
struct Native {
    runner: Arc<JobRunner>,
    queue: Queue,
}

impl Host for Native {
    fn open_store(&self) -> Result<Store> {
        open_store()
    }

    fn has_store(&self) -> bool {
        data_dir::path().is_ok_and(|folder| folder.join(store::FILE_NAME).exists())
    }

    fn scratch_file(&self) -> Option<Box<dyn ScratchFile>> {
        Some(Box::new(scratch::Scratch::new().ok()?))
    }

    fn memory_for_solving(&self) -> Option<u64> {
        books::memory_for_solving()
    }

    fn keep_book(&self, name: &str, book: Rc<dyn Contents>) -> Later<'_, Result<()>> {
        Box::pin(future::ready(books::keep(name, &*book)))
    }

    fn library(&self) -> &dyn Library {
        &Books
    }

    fn engines(&self) -> &dyn hakem_app::Engines {
        &engines::Programs
    }

    fn run<'a>(
        &'a self,
        task: Task,
        on_update: &'a dyn Fn(&str),
        cancel: &'a Cancel,
    ) -> Later<'a, Result<Reply>> {
        let Task { job, input, file, takes_turns, .. } = task;
        Box::pin(future::ready(if takes_turns {
            let (runner, cancel) = (Arc::clone(&self.runner), cancel.clone());
            self.queue.run(move || runner.run(job, &input, None, &|_| (), &cancel)).flatten()
        } else {
            self.runner.run(job, &input, file.as_deref(), on_update, cancel)
        }))
    }

    fn start(&self, tasks: Vec<Task>, cancel: Cancel) {
        let runner = Arc::clone(&self.runner);
        let jobs: Vec<_> = tasks.into_iter().map(|task| (task.job, task.input)).collect();
        // Work ahead only saves time, so neither its failure nor the lack of a thread matters.
        let _ = thread::Builder::new().spawn(move || {
            jobs.iter().try_for_each(|(job, input)| {
                runner.run(job, input, None, &|_| (), &cancel).map(drop)
            })
        });
    }

    fn connect(&self, site: Site, cancel: &Cancel) -> Result<Box<dyn Connection>> {
        Ok(Box::new(http::Http::open(site, cancel)?))
    }

    fn data_folder(&self) -> Option<String> {
        data_dir::path().ok().map(|folder| folder.display().to_string())
    }

    fn rules_files(&self) -> Vec<Result<UserFile>> {
        rules::paths().iter().map(|path| files::user_file(path).map_err(bad_file)).collect()
    }

    fn okey_thresholds_file(&self) -> Result<Option<UserFile>> {
        let path = data_dir::path().map_err(bad_file)?.join(data_dir::THRESHOLDS_FILE);
        path.exists().then(|| files::user_file(&path).map_err(bad_file)).transpose()
    }
}
