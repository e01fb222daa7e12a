//! The browser's bytes as contents, read a slice at a time so that a large file costs no memory.

use std::any::Any;
use std::io::{self, BufReader, Read};

use hakem_app::{Contents, Failure, Result};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, FileReaderSync};

/// Each read of a `Blob` is a call to another process of the browser.
pub const SLICE_BYTES: u64 = 4 << 20;

/// A `Blob` or a `Uint8Array`.
pub struct JsContents(pub JsValue);

impl Contents for JsContents {
    fn length(&self) -> u64 {
        match self.0.dyn_ref::<Blob>() {
            Some(blob) => blob.size() as u64,
            None => self.0.unchecked_ref::<Uint8Array>().length().into(),
        }
    }

    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        let capacity = self.length().min(SLICE_BYTES) as usize;
        Ok(Box::new(BufReader::with_capacity(capacity, Slices { contents: self, at: 0 })))
    }
}

impl JsContents {
    pub fn slice(&self, start: u64, end: u64) -> io::Result<Uint8Array> {
        let Some(blob) = self.0.dyn_ref::<Blob>() else {
            return Ok(self.0.unchecked_ref::<Uint8Array>().subarray(start as u32, end as u32));
        };
        let slice = blob.slice_with_f64_and_f64(start as f64, end as f64).map_err(unreadable)?;
        let bytes = FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(&slice));
        Ok(Uint8Array::new(&bytes.map_err(unreadable)?.into()))
    }
}

struct Slices<'a> {
    contents: &'a JsContents,
    at: u64,
}

impl Read for Slices<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let end = self.contents.length().min(self.at + buffer.len() as u64);
        if end <= self.at {
            return Ok(0);
        }
        let bytes = self.contents.slice(self.at, end)?;
        let count = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..count]);
        self.at = end;
        Ok(count)
    }
}

fn unreadable(_: JsValue) -> io::Error {
    io::Error::other("the file cannot be read; it may have changed since it was chosen")
}

/// All that `read` gives, handed to the browser a slice at a time, so that it is never held twice.
pub fn blob_from(mut read: impl FnMut(&mut [u8]) -> Result<usize>) -> Result<Blob> {
    let mut slice = vec![0; SLICE_BYTES as usize];
    // One array serves for all, since spent ones would lie about until the next collection.
    let array = Uint8Array::new_with_length(SLICE_BYTES as u32);
    let blobs = Array::new();
    while let length @ 1.. = read(&mut slice)? {
        let bytes = array.subarray(0, length as u32);
        bytes.copy_from(&slice[..length]);
        blobs.push(&blob_of(&Array::of1(&bytes), "")?.into());
    }
    blob_of(&blobs, "")
}

/// Joins `Blob`s or `Uint8Array`s.
pub fn blob_of(parts: &Array, media_type: &str) -> Result<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(parts, &options)
        .map_err(|_| Failure::internal("the browser has no room for a file"))
}

/// Copies nothing if the contents came from the browser.
pub fn to_js(contents: &dyn Contents) -> Result<JsValue> {
    match (contents as &dyn Any).downcast_ref::<JsContents>() {
        Some(JsContents(value)) => Ok(value.clone()),
        None if contents.length() <= SLICE_BYTES => {
            Ok(Uint8Array::from(contents.bytes()?.as_slice()).into())
        }
        None => {
            let mut source = contents.open()?;
            Ok(blob_from(|slice| Ok(source.read(slice)?))?.into())
        }
    }
}
