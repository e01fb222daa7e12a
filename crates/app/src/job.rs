//! Work that takes long, and so runs apart from the store and from the player's keys.
//!
//! A job's input and output cross to another worker as JSON. That worker may be ended at any time,
//! so what a job leaves in its [`Workshop`] must be something that can be made again.

use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::contents::IntoReply;
use crate::json::Json;
use crate::{App, Cancel, Contents, Document, Failure, Reply, Result, Workshop};

/// On the site each lane has a worker, which runs its jobs in turn and is ended to cancel one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Lane {
    /// Okey's first stage, which must never wait for the second.
    Ranking,
    /// Okey's chances and points, for advice and for reviews.
    Figures,
    /// Pictures of the game, five a second.
    Screen,
    Audit,
    /// Work that leaves nothing behind, so that each job can have a worker to itself.
    Alone,
}

/// A job with its input, as a host carries it to a workshop.
pub struct Task {
    pub lane: Lane,
    pub job: String,
    /// JSON.
    pub input: String,
    pub file: Option<Rc<dyn Contents>>,
    /// Such tasks must run one at a time, as those of a lane do. They have no file and no updates.
    pub takes_turns: bool,
}

/// A kind of work. It is declared as a constant, and listed in its part's `JOBS`.
pub(crate) struct Job<In, Out> {
    pub name: &'static str,
    pub lane: Lane,
    pub work: fn(&Work, In) -> Result<Out>,
}

/// What a job has at hand while it runs.
pub(crate) struct Work<'a> {
    pub workshop: &'a Workshop,
    pub cancel: &'a Cancel,
    pub file: Option<&'a dyn Contents>,
    pub on_update: &'a dyn Fn(&str),
}

impl Work<'_> {
    /// Tells whoever waits how the work is going.
    pub fn report(&self, update: &impl Serialize) -> Result<()> {
        (self.on_update)(&serde_json::to_string(update).map_err(Failure::internal)?);
        Ok(())
    }

    pub fn file(&self) -> Result<&dyn Contents> {
        self.file.ok_or_else(|| Failure::internal("a job was not given its file"))
    }
}

/// A [`Job`] without its types, as the workshop finds it by name.
pub(crate) trait AnyJob: Sync {
    fn name(&self) -> &'static str;
    fn run(&self, work: &Work, input: &str) -> Result<Reply>;
}

impl<In: DeserializeOwned, Out: IntoReply> AnyJob for Job<In, Out> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn run(&self, work: &Work, input: &str) -> Result<Reply> {
        (self.work)(work, serde_json::from_str(input).map_err(Failure::internal)?)?.into_reply()
    }
}

impl<In, Out> Job<In, Out> {
    pub fn task(&self, input: &Json<In>) -> Task {
        let (job, input) = (self.name.to_owned(), input.text().to_owned());
        Task { lane: self.lane, job, input, file: None, takes_turns: false }
    }

    /// Prepares a run of this job: `JOB.on(app, &input).until(cancel).json().await`.
    pub fn on<'a>(&self, app: &'a App, input: &Json<In>) -> Run<'a, Out> {
        let (task, cancel) = (self.task(input), Cancel::new());
        Run { app, task, cancel, on_update: &|_| (), output: std::marker::PhantomData }
    }
}

#[must_use]
pub(crate) struct Run<'a, Out> {
    app: &'a App,
    task: Task,
    cancel: Cancel,
    on_update: &'a dyn Fn(&str),
    output: std::marker::PhantomData<Out>,
}

impl<'a, Out> Run<'a, Out> {
    /// Lets the job be cancelled. On the site that costs its lane all that it keeps.
    pub fn until(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// For a job that makes a solve of its own. Several at once would each drop the others' tables.
    pub fn in_turn(mut self) -> Self {
        self.task.takes_turns = true;
        self
    }

    pub fn with_file(mut self, file: Rc<dyn Contents>) -> Self {
        self.task.file = Some(file);
        self
    }

    /// Hands what the job reports, as JSON, to `on_update`.
    pub fn reporting_to(self, on_update: &'a dyn Fn(&str)) -> Self {
        Self { on_update, ..self }
    }

    async fn reply(self) -> Result<Reply> {
        self.app.host.run(self.task, self.on_update, &self.cancel).await
    }
}

impl<Out: Serialize> Run<'_, Out> {
    pub async fn json(self) -> Result<Json<Out>> {
        match self.reply().await? {
            Reply::Json(text) => Json::from_text(text),
            Reply::Document(_) => Err(Failure::internal("a job gave a document, not JSON")),
        }
    }
}

impl Run<'_, Document> {
    pub async fn document(self) -> Result<Document> {
        match self.reply().await? {
            Reply::Document(document) => Ok(document),
            Reply::Json(_) => Err(Failure::internal("a job gave JSON, not a document")),
        }
    }
}
