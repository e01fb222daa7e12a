//! The site's connection to Lichess or Chess.com.

use hakem_app::chess::{Connection, Exchanged};
use hakem_app::{Cancel, Later};
use hakem_chess::service::{Broken, Reply, Request, Services};
use js_sys::Uint8Array;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `Fetcher` in `fetcher.ts`.
    pub type Fetcher;

    #[wasm_bindgen(method)]
    fn address(this: &Fetcher, site: &str) -> String;

    #[wasm_bindgen(method, js_name = stopWhen)]
    fn stop_when(this: &Fetcher, is_cancelled: &Closure<dyn Fn() -> bool>);

    /// Takes the request as JSON, and gives the status.
    #[wasm_bindgen(method, catch)]
    async fn send(this: &Fetcher, request: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn header(this: &Fetcher, name: &str) -> Option<String>;

    #[wasm_bindgen(method, catch)]
    async fn read(this: &Fetcher) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn close(this: &Fetcher);
}

pub struct Fetch {
    fetcher: Fetcher,
    /// The fetcher calls this until it is closed.
    _is_cancelled: Closure<dyn Fn() -> bool>,
}

impl Fetch {
    pub fn new(fetcher: Fetcher, cancel: Cancel) -> Self {
        let is_cancelled = Closure::new(move || cancel.is_cancelled());
        fetcher.stop_when(&is_cancelled);
        Self { fetcher, _is_cancelled: is_cancelled }
    }
}

impl Connection for Fetch {
    fn services(&self) -> Services {
        let [lichess, chesscom] = ["lichess", "chesscom"].map(|site| self.fetcher.address(site));
        let mut services = Services::new(Some(&lichess), Some(&chesscom));
        services.from_page = true;
        services
    }

    fn send<'a>(&'a mut self, request: &'a Request) -> Later<'a, Exchanged<Reply>> {
        let request =
            json!({ "url": request.url, "headers": request.headers, "body": request.body });
        Box::pin(async move {
            let status = self.fetcher.send(&request.to_string()).await.map_err(broken)?;
            Ok(Reply::new(status.as_f64().unwrap_or(0.0) as u16, |name| self.fetcher.header(name)))
        })
    }

    fn read(&mut self) -> Later<'_, Exchanged<Option<Vec<u8>>>> {
        Box::pin(async move {
            let chunk = self.fetcher.read().await.map_err(broken)?;
            Ok(chunk.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec))
        })
    }
}

impl Drop for Fetch {
    fn drop(&mut self) {
        self.fetcher.close();
    }
}

fn broken(error: JsValue) -> Broken {
    Broken(error.unchecked_ref::<js_sys::Object>().to_string().into())
}
