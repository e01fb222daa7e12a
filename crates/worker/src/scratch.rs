//! The browser's own file system, and the file in it where a backup is made or checked.

use std::cell::OnceCell;
use std::io::Read;
use std::path::Path;
use std::rc::Rc;

use hakem_app::store::StoreError;
use hakem_app::{Contents, Failure, Result, ScratchFile};
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_rs::vfs::transfer::DbTransfer;
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil};
use wasm_bindgen::prelude::*;

use crate::contents::{JsContents, SLICE_BYTES, blob_from};

/// One name is enough, since a backup or a restore never waits for other work.
const NAME: &str = "scratch.sqlite";

thread_local! {
    static FILES: OnceCell<Rc<OpfsSAHPoolUtil>> = const { OnceCell::new() };
}

/// Makes SQLite keep its files in the browser's own file system. Until then they are in memory.
#[wasm_bindgen(js_name = mountFileSystem)]
pub async fn mount_file_system() -> std::result::Result<(), JsError> {
    let settings = OpfsSAHPoolCfgBuilder::new().directory("hakem").build();
    let files = Rc::new(sahpool::install::<sqlite_wasm_rs::WasmOsCallback>(&settings, true).await?);
    // A worker that was ended may have left one.
    drop(Scratch(Rc::clone(&files)));
    FILES.with(|mounted| _ = mounted.set(files));
    Ok(())
}

pub struct Scratch(Rc<OpfsSAHPoolUtil>);

impl Scratch {
    pub fn new() -> Option<Self> {
        FILES.with(|mounted| mounted.get().cloned().map(Self))
    }
}

impl ScratchFile for Scratch {
    fn path(&self) -> &Path {
        Path::new(NAME)
    }

    fn fill(&self, contents: &dyn Contents) -> Result<()> {
        let mut import = self.0.begin_import_unchecked(NAME, contents.length()).map_err(failure)?;
        let mut source = contents.open()?;
        let mut slice = vec![0; SLICE_BYTES as usize];
        while let length @ 1.. = source.read(&mut slice)? {
            import.write(&slice[..length]).map_err(failure)?;
        }
        import.finish().map_err(failure)
    }

    fn into_contents(self: Box<Self>) -> Result<Box<dyn Contents + Send>> {
        let mut export = self.0.begin_export(NAME).map_err(failure)?;
        let blob = blob_from(|slice| export.read(slice).map_err(failure))?;
        Ok(Box::new(JsContents(blob.into())))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = self.0.remove(NAME);
    }
}

fn failure(error: OpfsSAHError) -> Failure {
    let is_full = error.to_string().contains("QuotaExceeded");
    if is_full { StoreError::Full.into() } else { Failure::internal(error) }
}
