//! A request's body, received whole and within its limit.

use std::cell::RefCell;
use std::io::{self, Read, Seek, Write};

use axum::body::{Body, HttpBody};
use futures_util::StreamExt;
use hakem_app::{Contents, Failure, Result};
use tempfile::SpooledTempFile;

/// More goes to a file that has no name, so nothing is left of it however the request ends.
const MAX_IN_MEMORY: usize = 40 << 20;

pub struct Upload {
    bytes: RefCell<SpooledTempFile>,
    length: usize,
}

impl Upload {
    pub async fn receive(body: Body, limit: usize) -> Result<Self> {
        if body.size_hint().lower() > limit as u64 {
            return Err(Failure::too_large(limit));
        }
        let (mut bytes, mut length) = (SpooledTempFile::new(MAX_IN_MEMORY), 0);
        let mut chunks = body.into_data_stream();
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(Failure::bad_request)?;
            length += chunk.len();
            if length > limit {
                return Err(Failure::too_large(limit));
            }
            bytes.write_all(&chunk)?;
        }
        Ok(Self { bytes: RefCell::new(bytes), length })
    }
}

impl Contents for Upload {
    fn length(&self) -> u64 {
        self.length as u64
    }

    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        self.bytes.borrow_mut().rewind()?;
        Ok(Box::new(self))
    }
}

impl Read for &Upload {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.borrow_mut().read(buffer)
    }
}
