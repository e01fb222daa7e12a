//! Reads what comes before a game's first move.

use super::lexer::{self, Token};
use super::notation::{is_null_move, looks_like_move};
use super::prose;
use super::tag::{bare_fen, tag};
use super::text::{Text, head};
use crate::Problem;
use crate::game::Tags;
use crate::skipped::Fault;

const MAX_TAGS: usize = 200;

pub(super) struct Header {
    pub tags: Result<Tags, Fault>,
    pub comments: Vec<String>,
    /// The token that showed that the moves have begun.
    pub first: Option<Token>,
}

/// `given` holds tags that stand outside the text. They fill in those that it lacks.
pub(super) fn read(text: &mut Text, given: &Tags) -> Header {
    let mut tags = Tags::default();
    let mut comments = Vec::new();
    let mut is_too_large = false;
    let mut is_cut_off = false;
    let mut is_prose = false;
    let first = loop {
        lexer::skip_blank(text);
        is_prose = is_prose && !text.starts_line();
        let rest = text.rest();
        if rest.is_empty() {
            break None;
        }
        let fen = || bare_fen(rest).filter(|_| !tags.contains("FEN"));
        if let Some(tag) = tag(rest).or_else(fen) {
            // A game without moves or result ends where its tags come round again.
            let may_open_game = tag.name == "Event" || text.follows_blank_line();
            let follows_scrap = is_cut_off && tag.name == "Event";
            if follows_scrap || (may_open_game && tags.contains(&tag.name)) {
                break None;
            }
            is_cut_off = !tag.is_closed;
            text.advance(tag.length);
            is_too_large |= tags.iter().len() == MAX_TAGS;
            if !is_too_large {
                tags.set(&tag.name, &tag.value);
            }
            continue;
        }
        // A sentence between the tags and the moves may name a move or the result.
        is_prose = is_prose && !prose::gives_way_to_moves(rest);
        let is_numbered = head(rest).trim_start_matches(char::is_numeric).starts_with('.');
        match lexer::token(text) {
            Some(Token::Comment(comment)) if comments.len() < MAX_TAGS => comments.push(comment),
            _ if is_prose => {}
            Some(Token::Word(word)) if !looks_like_move(&word) && !is_null_move(&word) => {
                is_prose = word.contains(char::is_alphabetic);
            }
            Some(Token::MoveNumber(_)) if !is_numbered => {}
            Some(Token::Comment(_) | Token::Glyph(_)) | None => {}
            token => break token,
        }
    };
    for (name, value) in given.iter() {
        if tags.get(name).is_none() {
            tags.set(name, value);
        }
    }
    if let Some((_, result)) = tags.get("Result").and_then(lexer::result) {
        tags.set("Result", result);
    }
    let too_large = || Problem::TooLarge { limit: format!("{MAX_TAGS} tags") }.into();
    Header { tags: if is_too_large { Err(too_large()) } else { Ok(tags) }, comments, first }
}
