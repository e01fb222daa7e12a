//! Work that takes long, and so runs apart from the store and from the player's keys.
//!
//! A job's input and output cross to another worker as JSON. That worker may be ended at any time,
//! so what a job leaves in its [`JobRunner`] must be something that can be made again.

use std::marker::PhantomData;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::contents::IntoReply;
use crate::json::{AsJson, Json};
use crate::{App, Cancel, Contents, Document, Failure, JobRunner, Reply, Result};

/// On the site each queue has a worker, which runs its jobs in turn and is ended to cancel one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum JobQueue {
    /// Okey's first stage, which must never wait for the second.
    Ranking,
    /// Okey's chances and points, for advice and for reviews.
    Figures,
    /// Pictures of the game, five a second.
    Screen,
    Audit,
    /// The list of the chess games in some files.
    GameList,
    /// Work that leaves nothing behind, so that each job can have a worker to itself.
    Alone,
}

/// A job with its input, as a host carries it to a runner.
pub struct Task {
    pub queue: JobQueue,
    pub job: &'static str,
    /// JSON.
    pub input: String,
    pub file: Option<Rc<dyn Contents>>,
    /// Such tasks must run one at a time, as those of a queue do. They have no file and no updates.
    pub takes_turns: bool,
}

/// A kind of work. It is declared as a constant, and listed in its part's `JOBS`.
pub(crate) struct Job<In, Out> {
    pub name: &'static str,
    pub queue: JobQueue,
    pub work: fn(&JobContext, In) -> Result<Out>,
}

/// What a job has at hand while it runs.
pub(crate) struct JobContext<'a> {
    pub runner: &'a JobRunner,
    pub cancel: &'a Cancel,
    pub file: Option<&'a dyn Contents>,
    pub on_update: &'a dyn Fn(&str),
}

impl JobContext<'_> {
    /// Tells whoever waits how the work is going.
    pub fn report(&self, update: &impl Serialize) -> Result<()> {
        (self.on_update)(&serde_json::to_string(update).map_err(Failure::internal)?);
        Ok(())
    }

    pub fn file(&self) -> Result<&dyn Contents> {
        self.file.ok_or_else(|| Failure::internal("a job was not given its file"))
    }
}

/// A [`Job`] without its types, as the runner finds it by name.
pub(crate) trait AnyJob: Sync {
    fn name(&self) -> &'static str;
    fn run(&self, context: &JobContext, input: &str) -> Result<Reply>;
}

impl<In: DeserializeOwned, Out: IntoReply> AnyJob for Job<In, Out> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn run(&self, context: &JobContext, input: &str) -> Result<Reply> {
        (self.work)(context, serde_json::from_str(input).map_err(Failure::internal)?)?.into_reply()
    }
}

impl<In, Out> Job<In, Out> {
    pub fn task(&self, input: &impl AsJson<In>) -> Result<Task> {
        let input = serde_json::to_string(input).map_err(Failure::internal)?;
        Ok(Task { queue: self.queue, job: self.name, input, file: None, takes_turns: false })
    }

    /// Prepares a run of this job: `JOB.on(app, &input)?.until(cancel).value().await`.
    pub fn on<'a>(&self, app: &'a App, input: &impl AsJson<In>) -> Result<Run<'a, Out>> {
        let task = self.task(input)?;
        Ok(Run {
            app,
            task,
            cancel: Cancel::new(),
            on_update: Box::new(|_| ()),
            output: PhantomData,
        })
    }
}

#[must_use]
pub(crate) struct Run<'a, Out> {
    app: &'a App,
    task: Task,
    cancel: Cancel,
    on_update: Box<dyn Fn(&str) + 'a>,
    output: PhantomData<Out>,
}

impl<'a, Out> Run<'a, Out> {
    /// Lets the job be cancelled. On the site that costs its queue all that it keeps.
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

    /// Hands what the job reports to `on_update`.
    pub fn reporting_to<Update>(self, on_update: impl Fn(Json<Update>) + 'a) -> Self {
        let relay =
            move |json: &str| Json::from_text(json.to_owned()).into_iter().for_each(&on_update);
        Self { on_update: Box::new(relay), ..self }
    }

    async fn reply(self) -> Result<Reply> {
        self.app.host.run(self.task, &*self.on_update, &self.cancel).await
    }
}

impl<Out: Serialize> Run<'_, Out> {
    pub async fn value(self) -> Result<Out>
    where
        Out: DeserializeOwned,
    {
        self.json().await?.parse()
    }

    /// For an output that is only passed on.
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
