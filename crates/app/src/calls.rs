//! The calls that the page can make. Each is a method of [`App`], declared once with [`calls!`].
//! The hosts find it here by its name, and the page's client is generated from the declaration.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{App, Bundle, Cancel, Contents, Document, Failure, Later, Reply, Result, Upload};

/// Declares a part's calls, one for each method of `App`:
///
/// ```text
/// keep async fn import_games(&file: Upload) -> Imported, up to SizeLimit::HISTORY.bytes;
/// ```
///
/// - `read` changes nothing, so the site may ask again after an interruption. `keep` stores the
///   player's work, so the site asks the browser to keep its data. `run` is any other call.
/// - A parameter is JSON, an [`Upload`] or several, [`Updates`], or a [`Cancel`] that is raised when
///   the page stops listening. With `&`, it is lent to the method.
/// - The output is JSON, or a [`Document`] to save.
/// - `up to` is the most bytes that input and files may have together, if not [`USUAL_LIMIT`].
macro_rules! calls {
    ($(
        $effect:ident $(async $(@$waits:tt)?)?
        fn $method:ident($($(& $(@$lent:tt)?)? $name:ident: $parameter:ty),* $(,)?)
        $(-> $output:ty)? $(, up to $limit:expr)?;
    )*) => {
        #[allow(unused_parens, unused_variables)]
        pub(crate) const CALLS: &[$crate::calls::Call] = &[$($crate::calls::Call {
            name: stringify!($method),
            limit: [$($limit,)? $crate::calls::USUAL_LIMIT][0],
            answer: |app, arguments| Box::pin(async move {
                $(let $name: $parameter = arguments.take(stringify!($name))?;)*
                let output: ($($output)?) =
                    app.$method($($(& $($lent)?)? $name),*) $(.await $($waits)?)? ?;
                $crate::contents::IntoReply::into_reply(output)
            }),
            #[cfg(test)]
            describe: |client| {
                $(client.parameter::<$parameter, _>(stringify!($name));)*
                client.function::<($($output)?)>(stringify!($method), stringify!($effect));
            },
        }),*];
    };
}
pub(crate) use calls;

pub(crate) const USUAL_LIMIT: usize = 1 << 20;

calls! {
    read fn backup() -> Document;
    keep fn restore(&file: Upload, replace: bool, &cancel: Cancel), up to usize::MAX;
    read fn has_work_to_lose() -> bool;
}

/// Apart from the others, since the tables of code pages are large.
pub(crate) mod files {
    use crate::{SizeLimit, Upload};

    calls! {
        read fn text_of(file: Upload) -> String, up to SizeLimit::LIST.bytes;
    }
}

pub(crate) struct Call {
    pub name: &'static str,
    pub limit: usize,
    pub answer: for<'a> fn(&'a App, &'a Arguments<'a>) -> Later<'a, Result<Reply>>,
    #[cfg(test)]
    pub describe: fn(&mut crate::typescript::Client),
}

/// A call as a host carries it.
pub struct Request {
    pub name: String,
    /// A JSON object with a field for each parameter. A file is `{"name": "a.pgn", "index": 0}`.
    pub input: String,
    pub files: Vec<Rc<dyn Contents>>,
    /// Takes JSON.
    pub on_update: Rc<dyn Fn(&str)>,
    pub cancel: Cancel,
}

impl App {
    pub async fn answer(&self, request: Request) -> Result<Reply> {
        self.answer_from(Bundle::of(&request.name), request).await
    }

    /// For a host that loads the bundles one by one.
    pub async fn answer_from(&self, bundle: &Bundle, request: Request) -> Result<Reply> {
        let call = bundle.call(&request.name)?;
        let file_bytes: u64 = request.files.iter().map(|file| file.length()).sum();
        let bytes = usize::try_from(request.input.len() as u64 + file_bytes).unwrap_or(usize::MAX);
        if bytes > call.limit {
            return Err(Failure::too_large(call.limit));
        }
        let fields = serde_json::from_str(&request.input).map_err(Failure::bad_request)?;
        (call.answer)(self, &Arguments { fields, request: &request }).await
    }

    fn text_of(&self, file: Upload) -> Result<String> {
        Ok(hakem_text::decode(&file.bytes()?))
    }
}

/// The most bytes that a call may bring, so that a host can refuse more before they arrive.
pub fn size_limit(name: &str) -> Result<usize> {
    Ok(Bundle::of(name).call(name)?.limit)
}

/// Sends the page a step of the answer, at once.
pub(crate) type Updates<T> = Box<dyn Fn(T)>;

pub(crate) struct Arguments<'a> {
    fields: BTreeMap<&'a str, &'a RawValue>,
    request: &'a Request,
}

impl Arguments<'_> {
    pub fn take<T: Parameter<Source>, Source>(&self, name: &str) -> Result<T> {
        T::take(self, name)
    }

    fn file(&self, FileField { name, index }: FileField) -> Result<Upload> {
        let contents = self.request.files.get(index).map(Rc::clone);
        let contents = contents.ok_or_else(|| Failure::bad_request("a file is missing"))?;
        Ok(Upload { name, contents })
    }
}

#[derive(Deserialize)]
struct FileField {
    name: String,
    index: usize,
}

/// What a call can take. `Source` only keeps the implementations from overlapping.
pub(crate) trait Parameter<Source>: Sized {
    fn take(arguments: &Arguments, name: &str) -> Result<Self>;
}

pub(crate) enum FromJson {}
pub(crate) enum FromHost {}

impl<T: DeserializeOwned> Parameter<FromJson> for T {
    fn take(arguments: &Arguments, name: &str) -> Result<Self> {
        let json = arguments.fields.get(name).map_or("null", |field| field.get());
        serde_json::from_str(json).map_err(|error| Failure::bad_request(error).about(name))
    }
}

impl Parameter<FromHost> for Upload {
    fn take(arguments: &Arguments, name: &str) -> Result<Self> {
        arguments.file(arguments.take(name)?)
    }
}

impl Parameter<FromHost> for Vec<Upload> {
    fn take(arguments: &Arguments, name: &str) -> Result<Self> {
        let fields: Vec<FileField> = arguments.take(name)?;
        fields.into_iter().map(|field| arguments.file(field)).collect()
    }
}

impl Parameter<FromHost> for Cancel {
    fn take(arguments: &Arguments, _: &str) -> Result<Self> {
        Ok(arguments.request.cancel.clone())
    }
}

impl<T: Serialize> Parameter<FromHost> for Updates<T> {
    fn take(arguments: &Arguments, _: &str) -> Result<Self> {
        let send = Rc::clone(&arguments.request.on_update);
        // Writing fails only for a map with odd keys, which no update has.
        Ok(Box::new(move |update| {
            serde_json::to_string(&update).iter().for_each(|json| send(json))
        }))
    }
}
