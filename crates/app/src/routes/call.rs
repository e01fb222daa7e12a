//! Takes a request apart into the typed values that a use case wants.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Listener, Request};
use crate::json::Json;
use crate::{Cancel, CommonFault, Contents, Failure, Result};

/// A request that has found its route.
pub(crate) struct Call<'a> {
    pub(super) request: Request,
    pub(super) path_values: BTreeMap<String, String>,
    pub(super) listener: &'a dyn Listener,
}

impl Call<'_> {
    /// What stands for `{name}` in the path.
    pub fn path<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        let value = self.path_values.get(name).map_or("", String::as_str);
        // A value in a path is written as one in a query is.
        field(&format!("{name}={value}"), name)?.ok_or_else(Failure::not_found)
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T> {
        let query = self.request.target.split_once('?').map_or("", |(_, query)| query);
        serde_urlencoded::from_str(query)
            .map_err(|error| Failure::bad_request(format!("the query is wrong: {error}")))
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_slice(&self.json_bytes()?).map_err(|error| {
            let status = if error.is_data() { 422 } else { 400 };
            Failure::new(CommonFault::BadRequest { status }, format!("the JSON is wrong: {error}"))
        })
    }

    /// The body, checked to be a `T` and left as text for a job.
    pub fn json_text<T: DeserializeOwned>(&self) -> Result<Json<T>> {
        self.json::<T>()?;
        Json::from_text(String::from_utf8(self.json_bytes()?).map_err(Failure::bad_request)?)
    }

    pub fn body(&self) -> Rc<dyn Contents> {
        Rc::clone(&self.request.body)
    }

    /// Raised when the page stops listening.
    pub fn cancel(&self) -> &Cancel {
        &self.request.cancel
    }

    /// Accepts the request, and begins to answer it in steps.
    pub fn updates<T: Serialize>(&self) -> Updates<'_, T> {
        self.listener.begin();
        Updates { listener: self.listener, of: PhantomData }
    }

    fn json_bytes(&self) -> Result<Vec<u8>> {
        if !self.request.is_json {
            let message = "the request must have `Content-Type: application/json`";
            return Err(Failure::new(CommonFault::BadRequest { status: 415 }, message));
        }
        self.request.body.bytes()
    }
}

fn field<T: DeserializeOwned>(query: &str, name: &str) -> Result<Option<T>> {
    let mut fields: BTreeMap<String, T> = serde_urlencoded::from_str(query)
        .map_err(|error| Failure::bad_request(format!("`{name}` is wrong: {error}")))?;
    Ok(fields.remove(name))
}

/// The steps of an answer, each sent at once.
pub(crate) struct Updates<'a, T> {
    listener: &'a dyn Listener,
    of: PhantomData<T>,
}

impl<T: Serialize> Updates<'_, T> {
    pub fn send(&self, update: T) {
        // Writing fails only for a map with odd keys, which no update has.
        if let Ok(json) = serde_json::to_string(&update) {
            self.relay(&json);
        }
    }

    /// Passes on what a job has reported.
    pub fn relay(&self, json: &str) {
        self.listener.update(json);
    }
}
