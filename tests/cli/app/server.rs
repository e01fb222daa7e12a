use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use ureq::http::{Request, Response};

/// A running `hakem serve`. Dropping it kills the process outright, as `kill -9` does.
pub struct Server {
    process: Child,
    pub address: String,
}

impl Server {
    pub fn start(data: &Path) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_hakem"))
            .args(["serve", "--port", "0", "--no-open"])
            .env("HAKEM_DATA_DIR", data)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        assert!(address.starts_with("http://127.0.0.1:"), "the server printed {address:?}");
        Self { process, address: address.trim().trim_end_matches('/').to_owned() }
    }

    /// Presses Ctrl+C, and waits for the exit.
    #[cfg(unix)]
    pub fn interrupt(mut self) -> std::process::ExitStatus {
        let signal = format!("kill -INT {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
        self.process.wait().unwrap()
    }

    /// Sends a request. An error status is an answer like any other.
    pub fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Response<String> {
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.address));
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let response = agent.new_agent().run(request.body(body).unwrap()).unwrap();
        response.map(|mut body| body.with_config().limit(u64::MAX).read_to_string().unwrap())
    }

    /// The JSON at an address that must exist.
    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        let (status, answer) = self.call("GET", path, &Value::Null);
        assert_eq!(status, 200, "{answer}");
        answer
    }

    /// Sends JSON, and gives the status and the JSON of the answer.
    pub fn call(&self, method: &str, path: &str, body: &Value) -> (u16, Value) {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let answer =
            self.request(method, path, &[("content-type", "application/json")], body.as_bytes());
        (answer.status().as_u16(), serde_json::from_str(answer.body()).unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
