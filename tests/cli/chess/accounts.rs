//! Fetching games, from a stand-in for both sites that `services.cjs` runs on loopback.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::stand_in::eventually;
use super::{chess, each};
use crate::support::Hakem;

const FLAGS: [&str; 2] = ["--lichess", "--chesscom"];

/// The stand-in, and a hakem that knows no other site. It ends when its input closes.
struct Sites {
    hakem: Hakem,
    address: String,
    process: Child,
}

impl Sites {
    fn start() -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/chess/services.cjs");
        let mut node = Command::new("node");
        let mut process =
            node.arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let address =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { hakem: Hakem::new().with_sites_at(&address), address, process }
    }

    fn ask(&self, path: &str) -> Value {
        ureq::get(format!("{}{path}", self.address)).call().unwrap().body_mut().read_json().unwrap()
    }

    fn requests(&self) -> Vec<Value> {
        self.ask("/log")["requests"].as_array().unwrap().clone()
    }

    fn opponents(&self, line: &str) -> Value {
        json!(each(&self.hakem.json(&chess(line))["games"], "/black"))
    }
}

impl Drop for Sites {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        let _ = self.process.wait();
    }
}

#[test]
fn the_latest_games_come_by_name_with_the_sites_own_figures() {
    for (flag, own) in FLAGS.into_iter().zip([
        json!({"site": "lichess.org", "white": 41.0, "black": 97.0}),
        json!({"site": "chess.com", "white": 43.5, "black": 96.25}),
    ]) {
        let sites = Sites::start();
        let found = sites.hakem.json(&chess(&format!("review {flag} ALI --last 2 --depth 1")));
        assert_eq!(each(&found["games"], "/black"), ["Şükrü 4", "Şükrü 2"]);
        assert_eq!(found["games"][0]["site_accuracy"], own);
        assert_eq!(each(&found["skipped"], "/problem/kind"), ["variant"]);
        for request in sites.requests() {
            assert!(request["agent"].as_str().unwrap().starts_with("hakem/"));
            assert!(![301, 403, 429].contains(&request["status"].as_u64().unwrap()), "{request}");
        }
    }
}

#[test]
fn later_only_what_is_new_is_fetched_and_reviewed() {
    for flag in FLAGS {
        let sites = Sites::start();
        let line = format!("review {flag} ali --new --depth 1");
        assert_eq!(sites.opponents(&line), json!(["Şükrü 4", "Şükrü 2", "Şükrü 1"]));
        assert_eq!(sites.opponents(&line), json!([]));
        let earlier = sites.requests().len();
        sites.ask("/play");
        assert_eq!(sites.opponents(&line), json!(["Şükrü 5"]));
        let asks_for_old = |url: &str| url.contains("/2015/") || url.ends_with("accuracy=true");
        for request in &sites.requests()[earlier..] {
            assert!(!asks_for_old(request["url"].as_str().unwrap()), "{request}");
        }
    }
}

#[test]
fn each_failure_gets_its_true_cause() {
    let sites = Sites::start();
    for flag in FLAGS {
        for (name, cause) in [
            ("a/b", "is not a user name"),
            ("nobody", "has no player named nobody"),
            ("down", "cannot be reached"),
            ("closed", "is closed"),
            ("faulty", "has a fault of its own"),
            ("busy", "is limiting requests; try again in 60 seconds"),
        ] {
            sites.hakem.refuses(&chess(&format!("list {flag} {name}")), cause);
        }
        let asked = sites.requests().len();
        sites.hakem.refuses(&chess(&format!("list {flag} ali")), "is limiting requests");
        assert_eq!(sites.requests().len(), asked, "it did not wait after a 429");
    }
}

#[test]
fn a_cut_download_is_named_and_its_games_are_kept() {
    for flag in FLAGS {
        let sites = Sites::start();
        let line = format!("review {flag} cut --depth 1 --new");
        sites.hakem.refuses(&chess(&line), "was cut short");
        assert_eq!(each(&sites.hakem.json(&chess("history"))["reviews"], "/black"), ["Şükrü 4"]);
        assert_eq!(sites.opponents(&line), json!(["Şükrü 2", "Şükrü 1"]));
    }
}

#[test]
fn a_game_comes_by_its_address_unless_it_goes_on() {
    let sites = Sites::start();
    let on_chesscom = "list https://www.chess.com/game/live/2";
    assert_eq!(sites.opponents("list https://lichess.org/game0002AbCd#3"), json!(["Şükrü 2"]));
    assert_eq!(sites.opponents(&format!("{on_chesscom} --chesscom Ali")), json!(["Şükrü 2"]));
    for (line, cause) in [
        (on_chesscom, "add --chesscom NAME"),
        ("review lichess.org/running1", "still being played"),
        ("list lichess.org/nosuchid", "no game at this address"),
        ("list https://lichess.org/analysis", "not the address of a game"),
    ] {
        sites.hakem.refuses(&chess(line), cause);
    }
}

#[test]
fn no_other_command_contacts_a_site() {
    let sites = Sites::start();
    sites.opponents("review --lichess ali --depth 1");
    let asked = sites.requests().len();
    for line in ["history", "trend Ali", "habits Ali", "again --depth 1"] {
        sites.hakem.text(&chess(line));
    }
    assert_eq!(sites.requests().len(), asked);
}

#[test]
fn a_second_hakem_makes_no_request_while_the_first_has_one_open() {
    let sites = Sites::start();
    let mut first = sites.hakem.process(&chess("list --lichess slow")).spawn().unwrap();
    eventually("the stream is open", || sites.ask("/log")["open"] == 1);
    sites.hakem.refuses(&chess("list --lichess ali"), "already being fetched");
    assert_eq!(sites.requests().len(), 1);
    first.kill().unwrap();
    first.wait().unwrap();
    eventually("the stream is closed", || sites.ask("/log")["open"] == 0);
    assert_eq!(sites.opponents("list --lichess ali --last 1"), json!(["Şükrü 4"]));
}
