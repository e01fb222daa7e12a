//! The end of a request or a job as it passes between workers: `Outcome` in `protocol.ts`.

use hakem_app::{Document, Failure, Reply, Result};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use crate::contents::{self, JsContents, blob_of};

#[wasm_bindgen]
extern "C" {
    /// One of the three is set.
    pub type Outcome;

    #[wasm_bindgen(method, getter)]
    fn json(this: &Outcome) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn document(this: &Outcome) -> Option<Blob>;

    /// As JSON.
    #[wasm_bindgen(method, getter)]
    fn failure(this: &Outcome) -> Option<String>;
}

pub fn to_js(outcome: Result<Reply>) -> JsValue {
    let field = outcome.and_then(|reply| match reply {
        Reply::Json(text) => Ok(("json", JsValue::from(text))),
        Reply::Document(file) => {
            let parts = Array::of1(&contents::to_js(&*file.contents)?);
            Ok(("document", blob_of(&parts, &file.media_type)?.into()))
        }
    });
    let (name, value) =
        field.unwrap_or_else(|failure| ("failure", serde_json::json!(failure).to_string().into()));
    let object = Object::new();
    // Setting a field of a new object cannot fail.
    let _ = Reflect::set(&object, &name.into(), &value);
    object.into()
}

pub fn from_js(outcome: &Outcome) -> Result<Reply> {
    if let Some(text) = outcome.json() {
        return Ok(Reply::Json(text));
    }
    if let Some(blob) = outcome.document() {
        let media_type = blob.type_();
        let contents = Box::new(JsContents(blob.into()));
        return Ok(Reply::Document(Document { media_type, contents }));
    }
    let failure = outcome.failure().unwrap_or_default();
    Err(serde_json::from_str(&failure).unwrap_or_else(Failure::internal))
}
