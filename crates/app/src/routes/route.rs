//! An entry of the table of routes.

use super::Call;
use crate::contents::IntoReply;
use crate::{App, Later, Reply, Result};

const USUAL_BODY_LIMIT: usize = 1 << 20;

/// A method and a path such as `/okey/games/{id}`, and the use case that answers them.
pub(crate) struct Route {
    pub(super) method: &'static str,
    pub(super) path: &'static str,
    pub(super) body_limit: usize,
    pub(super) handler: Box<dyn Handler>,
}

/// The function of a route: it takes the request apart and calls a use case.
pub(crate) trait Respond<T>:
    AsyncFn(&App, &Call) -> Result<T> + Send + Sync + 'static
{
}

impl<T, F: AsyncFn(&App, &Call) -> Result<T> + Send + Sync + 'static> Respond<T> for F {}

impl Route {
    pub fn get<T: IntoReply + 'static>(path: &'static str, respond: impl Respond<T>) -> Self {
        Self::new("GET", path, respond)
    }

    pub fn post<T: IntoReply + 'static>(path: &'static str, respond: impl Respond<T>) -> Self {
        Self::new("POST", path, respond)
    }

    pub fn delete<T: IntoReply + 'static>(path: &'static str, respond: impl Respond<T>) -> Self {
        Self::new("DELETE", path, respond)
    }

    /// Sets the most bytes that the request's body may have.
    pub fn up_to(self, body_limit: usize) -> Self {
        Self { body_limit, ..self }
    }

    fn new<T: IntoReply + 'static>(
        method: &'static str,
        path: &'static str,
        respond: impl Respond<T>,
    ) -> Self {
        let handler = async move |app: &App, call: &Call| respond(app, call).await?.into_reply();
        Self { method, path, body_limit: USUAL_BODY_LIMIT, handler: Box::new(handler) }
    }
}

/// A [`Respond`] without its types, so that one table can hold them all.
pub(super) trait Handler: Send + Sync {
    fn handle<'a>(&'a self, app: &'a App, call: &'a Call) -> Later<'a, Result<Reply>>;
}

impl<F: Respond<Reply>> Handler for F {
    fn handle<'a>(&'a self, app: &'a App, call: &'a Call) -> Later<'a, Result<Reply>> {
        Box::pin(self(app, call))
    }
}
