//! The one table of routes, through which the server and the site's worker both answer the page.

mod call;
mod route;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

pub(crate) use call::{Call, Updates};
use matchit::{Match, Router};
pub(crate) use route::Route;

use crate::{
    App, Cancel, CommonFault, Contents, Failure, Reply, Result, SizeLimit, backup, chess, fair,
    okey,
};

/// The routes of each path.
static TABLE: LazyLock<Router<Vec<Route>>> = LazyLock::new(|| {
    let mut by_path: BTreeMap<&str, Vec<Route>> = BTreeMap::new();
    for route in [okey::routes(), chess::routes(), fair::routes(), backup::routes(), common()]
        .into_iter()
        .flatten()
    {
        by_path.entry(route.path).or_default().push(route);
    }
    let mut table = Router::new();
    for (path, routes) in by_path {
        table.insert(path, routes).expect("the paths are fixed, and no two collide");
    }
    table
});

fn common() -> Vec<Route> {
    let decode = async |_: &App, call: &Call| Ok(hakem_text::decode(&call.body().bytes()?));
    vec![Route::post("/text", decode).up_to(SizeLimit::LIST.bytes)]
}

/// What the page asks.
pub struct Request {
    pub method: String,
    /// The path below `/api`, with its query.
    pub target: String,
    pub body: Rc<dyn Contents>,
    /// Whether the body is declared to be JSON.
    pub is_json: bool,
    /// Raised when the page stops listening.
    pub cancel: Cancel,
}

/// The host's end of a route that answers in steps.
pub trait Listener {
    /// The request was accepted. Updates follow, and the reply itself only marks their end.
    fn begin(&self);

    fn update(&self, json: &str);
}

impl App {
    /// Runs the use case that a request of the page stands for.
    pub async fn answer(&self, request: Request, listener: &dyn Listener) -> Result<Reply> {
        let (route, path_values) = find(&request.method, &request.target)?;
        if request.body.length() > route.body_limit as u64 {
            return Err(Failure::too_large(route.body_limit));
        }
        route.handler.handle(self, &Call { request, path_values, listener }).await
    }
}

/// The most bytes that a request may bring, so that a host can refuse more before they arrive.
pub fn body_limit(method: &str, target: &str) -> Result<usize> {
    Ok(find(method, target)?.0.body_limit)
}

fn find(method: &str, target: &str) -> Result<(&'static Route, BTreeMap<String, String>)> {
    let path = target.split_once('?').map_or(target, |(path, _)| path);
    let Match { value: routes, params } = TABLE.at(path).map_err(|_| Failure::not_found())?;
    let route = routes.iter().find(|route| route.method == method).ok_or_else(|| {
        Failure::new(CommonFault::BadRequest { status: 405 }, "405 Method Not Allowed")
    })?;
    Ok((route, params.iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect()))
}
