//! Reads one JSON object: a game of Lichess's or Chess.com's, or any other that holds its PGN.

use hakem_text::excerpt;
use serde::Deserialize;
use serde_json::Value;

use super::lichess::Export;
use super::main_line::Conventions;
use super::start::is_chess960;
use super::text::Text;
use super::without_pgn::ReviewWithoutPgn;
use super::{PieceLetters, header, lexer, pgn, prose, record};
use crate::game::origin::ACCURACY_TAGS;
use crate::game::{Commentary, Tags};
use crate::skipped::Fault;
use crate::{Game, Problem};

pub(super) fn read(text: &mut Text) -> Result<Game, Fault> {
    let record: Value = serde_json::from_str(&record::take(text)?).map_err(damaged)?;
    if is_running(&record) {
        return Err(Problem::StillPlaying.into());
    }
    record["rules"].as_str().map(is_chess960).transpose()?;
    let pgn = record["pgn"].as_str();
    if pgn.is_none() && record["moves"].is_array() && record["has_evals"].is_boolean() {
        let report = ReviewWithoutPgn::deserialize(&record).map_err(damaged)?;
        let mut game = read_pgn(&report.movetext(), &report.tags())?;
        // Its comments only carried the figures.
        game.plies.iter_mut().for_each(|ply| ply.annotation.commentary = Commentary::default());
        return Ok(game);
    }
    if !record["moves"].is_string() {
        return read_pgn(pgn.ok_or_else(|| no_game(&record))?, &chesscom_tags(&record));
    }
    let mut game = Export::deserialize(&record).map_err(damaged)?.game()?;
    if !game.has_evals()
        && let Some(Ok(annotated)) = pgn.map(|pgn| read_pgn(pgn, &game.tags))
        && annotated.has_evals()
        && annotated.has_moves_of(&game)
    {
        for (ply, other) in game.plies.iter_mut().zip(annotated.plies) {
            let clock = ply.annotation.clock.or(other.annotation.clock);
            ply.annotation = other.annotation;
            ply.annotation.clock = clock;
        }
    }
    Ok(game)
}

/// A game that was imported to Lichess without a result stays `started` for good. Chess.com says
/// whose turn it is only in a daily game that goes on.
pub(super) fn is_running(record: &Value) -> bool {
    let has_not_ended = matches!(record["status"].as_str(), Some("created" | "started"));
    (has_not_ended && record["source"] != "import") || record.get("move_by").is_some()
}

fn damaged(error: serde_json::Error) -> Problem {
    // The error's own line and column count from the record, not from the file.
    let message = error.to_string();
    Problem::BadJson { detail: excerpt(message.split(" at line ").next().unwrap_or_default()) }
}

fn no_game(record: &Value) -> Problem {
    match record["error"].as_str().or(record["message"].as_str()) {
        Some(message) => Problem::ErrorAnswer { message: excerpt(message) },
        None if record["archives"].is_array() => Problem::ArchiveList,
        None => Problem::BadJson { detail: "it has neither `moves` nor `pgn`".into() },
    }
}

/// What Chess.com says beside a game's PGN.
fn chesscom_tags(record: &Value) -> Tags {
    let mut tags = Tags::default();
    if !record["rules"].is_string() && !record["accuracies"].is_object() {
        return tags;
    }
    tags.set("Site", "Chess.com");
    let texts = [
        ("Link", &record["url"]),
        ("White", &record["white"]["username"]),
        ("Black", &record["black"]["username"]),
        ("TimeControl", &record["time_control"]),
    ];
    for (tag, value) in texts {
        value.as_str().into_iter().for_each(|value| tags.set(tag, value));
    }
    if record["rules"] == "chess960" {
        tags.set("Variant", "Chess960");
    }
    if let Some(fen) = record["initial_setup"].as_str().filter(|fen| !fen.is_empty()) {
        tags.set("FEN", fen);
    }
    for (tag, side) in ACCURACY_TAGS.into_iter().zip(["white", "black"]) {
        if let Some(accuracy) = number(&record["accuracies"][side]) {
            tags.set(tag, &accuracy.to_string());
        }
    }
    tags
}

/// A record stands for one game, so a second in its `pgn` would have no number of its own.
fn read_pgn(text: &str, given: &Tags) -> Result<Game, Fault> {
    let mut text = Text::new(text.as_bytes(), None);
    let header = header::read(&mut text, given);
    let game = pgn::read(&mut text, header, &mut Conventions::new(PieceLetters::English))?;
    lexer::skip_blank(&mut text);
    while prose::skip(&mut text) {}
    if text.rest().is_empty() {
        return Ok(game);
    }
    Err(Problem::BadJson { detail: "its `pgn` holds several games".into() }.into())
}

pub(super) fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok()).filter(|number| number.is_finite())
}
