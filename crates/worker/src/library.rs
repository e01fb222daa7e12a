//! The books, of which a worker has only the pieces that have been fetched.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use hakem_app::{Contents, Library, Result};
use hakem_okey::BookSource;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use crate::contents::JsContents;

#[wasm_bindgen]
extern "C" {
    /// `Books` in `books.ts`.
    #[derive(Clone)]
    pub type Books;

    #[wasm_bindgen(method)]
    fn length(this: &Books, name: &str) -> Option<f64>;

    /// Notes what is missing, so that the worker can fetch it and run the job again.
    #[wasm_bindgen(method)]
    fn read(this: &Books, name: &str, start: f64, end: f64) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, js_name = ownNames)]
    fn own_names(this: &Books) -> Vec<String>;

    #[wasm_bindgen(method, js_name = ownBook)]
    fn own_book(this: &Books, name: &str) -> Option<Blob>;
}

pub struct PiecedLibrary(pub Books);

impl Library for PiecedLibrary {
    fn built_in(&self, preset: &str) -> Option<Arc<dyn BookSource>> {
        let length = self.0.length(preset)? as u64;
        Some(Arc::new(Pieces { books: self.0.clone(), name: preset.to_owned(), length }))
    }

    fn solved_names(&self) -> Vec<String> {
        self.0.own_names()
    }

    fn solved(&self, name: &str) -> Result<Option<(String, Arc<dyn BookSource>)>> {
        let Some(book) = self.0.own_book(name) else { return Ok(None) };
        Ok(Some(("the kept book".to_owned(), Arc::new(OwnBook(JsContents(book.into()))))))
    }
}

struct OwnBook(JsContents);

impl BookSource for OwnBook {
    fn length(&self) -> u64 {
        self.0.length()
    }

    fn read(&self, range: Range<u64>) -> Option<Cow<'_, [u8]>> {
        Some(Cow::Owned(self.0.slice(range.start, range.end).ok()?.to_vec()))
    }
}

struct Pieces {
    books: Books,
    name: String,
    length: u64,
}

impl BookSource for Pieces {
    fn length(&self) -> u64 {
        self.length
    }

    fn read(&self, range: Range<u64>) -> Option<Cow<'_, [u8]>> {
        self.books.read(&self.name, range.start as f64, range.end as f64).map(Cow::Owned)
    }
}
