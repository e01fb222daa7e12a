use serde_json::{Value, json};

use super::server::Server;

/// A tab that shows the assistant or a practice game.
pub struct Table<'a> {
    server: &'a Server,
    path: String,
    pub view: Value,
}

impl<'a> Table<'a> {
    /// Resumes the game on the table, or starts one.
    pub fn open(server: &'a Server, mode: &str) -> Self {
        let path = format!("/api/okey/tables/{mode}");
        let mut table = Self { server, view: server.get(&path), path };
        if table.view.is_null() {
            table.start("official");
        }
        table
    }

    pub fn id(&self) -> &Value {
        &self.view["version"]["game"]
    }

    #[track_caller]
    pub fn start(&mut self, rules: &str) {
        self.post("", &json!({ "seen": self.view["version"], "rules": rules })).unwrap();
    }

    /// A refusal gives its code.
    pub fn edit(&mut self, edit: Value) -> Result<(), String> {
        self.post("/edits", &json!({ "seen": self.view["version"], "edit": edit }))
    }

    #[track_caller]
    pub fn draw(&mut self, cards: &str) {
        for card in cards.split(' ') {
            self.edit(json!({ "kind": "draw", "card": card })).unwrap();
        }
    }

    /// The lines of the answer.
    pub fn advice(&self) -> Vec<Value> {
        let (path, body) = (format!("{}/advice", self.path), self.view["version"].to_string());
        let json = [("content-type", "application/json")];
        let answer = self.server.request("POST", &path, &json, body.as_bytes());
        answer.body().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn post(&mut self, route: &str, body: &Value) -> Result<(), String> {
        let (status, answer) = self.server.call("POST", &format!("{}{route}", self.path), body);
        if status != 200 {
            return Err(answer["code"].as_str().unwrap().to_owned());
        }
        self.view = answer;
        Ok(())
    }
}
