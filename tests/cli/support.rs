use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

/// The program, with an empty folder of its own to work in and to keep its data in.
pub struct Hakem {
    folder: TempDir,
    /// The address of a stand-in for the chess sites.
    sites: String,
}

impl Hakem {
    pub fn new() -> Self {
        // Players' folders have spaces and Turkish letters, so every test's has.
        let folder = TempDir::with_prefix("Işıl Çağdaş ").unwrap();
        // This is no address, so a test without a stand-in can reach nothing.
        Self { folder, sites: "no site".to_owned() }
    }

    pub fn with_sites_at(self, address: &str) -> Self {
        Self { sites: address.to_owned(), ..self }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file that commands can then name by `name` alone.
    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.folder().join(name), content).unwrap();
        self
    }

    pub fn command(&self, args: &[&str]) -> Command {
        self.process(args).into()
    }

    /// The same for a test that acts while the program runs.
    pub fn process(&self, args: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hakem"));
        command.args(args).current_dir(self.folder()).env("HAKEM_DATA_DIR", self.folder());
        command.env("HAKEM_LICHESS_URL", &self.sites).env("HAKEM_CHESSCOM_URL", &self.sites);
        command
    }

    /// The standard output of a command that must succeed.
    pub fn text(&self, args: &[&str]) -> String {
        let done = self.command(args).assert().success();
        String::from_utf8(done.get_output().stdout.clone()).unwrap()
    }

    /// The `--json` document of a command that must succeed.
    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.text(&[args, &["--json"]].concat())).unwrap()
    }

    /// Asserts that a command exits 2 with `cause` in its message.
    #[track_caller]
    pub fn refuses(&self, args: &[&str], cause: &str) {
        let done = self.command(args).assert().code(2);
        let message = String::from_utf8_lossy(&done.get_output().stderr);
        assert!(message.contains(cause), "{args:?} should name {cause:?}, but said: {message}");
    }
}
