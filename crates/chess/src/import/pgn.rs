//! Reads one PGN game: its tags, then its main line.

use std::io::Read;

use shakmaty::Position;

use super::builder::{Builder, quote};
use super::lexer::{self, Token};
use super::notation::{is_glyph, is_null_move, looks_like_move};
use super::text::Text;
use super::{PieceLetters, comment};
use crate::game::{LeftOut, Tags};
use crate::skipped::Fault;
use crate::{Game, Problem, Score};

const MAX_TAGS: usize = 200;

/// Reads to the end of the game even if it is faulty, so that the next starts cleanly.
pub fn read(text: &mut Text<impl Read>, letters: PieceLetters) -> Result<Game, Fault> {
    let Header { tags, comments, first } = read_header(text);
    let mut line = MainLine::new(tags, letters);
    let mut pending = comments.into_iter().map(Token::Comment).chain(first);
    let mut depth = 0_usize;
    while let Some(token) = pending.next().or_else(|| next_token(text)) {
        match token {
            Token::UnclosedComment => line.fail(Problem::UnclosedComment),
            Token::OpenVariation => depth += 1,
            Token::CloseVariation => depth = depth.saturating_sub(1),
            // Variations are not reviewed, so their null moves and mistakes do no harm.
            _ if depth > 0 => {}
            Token::Result(result) => {
                line.apply(|builder| {
                    if builder.game.result() == "*" {
                        builder.game.tags.set("Result", result);
                    }
                    Ok(())
                });
                break;
            }
            Token::Comment(comment) => line.comment(&comment),
            Token::Word(word) => line.word(&word),
            Token::MoveNumber => {}
        }
        if depth == 0 && line.has_begun && starts_another_game(text) {
            break;
        }
    }
    if depth > 0 {
        line.fail(Problem::UnclosedVariation);
    }
    line.finish()
}

/// The next token of this game's moves: there is none at a tag or at the end of the text.
fn next_token(text: &mut Text<impl Read>) -> Option<Token> {
    loop {
        lexer::skip_blank(text);
        let rest = text.rest();
        if rest.is_empty() || lexer::tag(rest).is_some() {
            return None;
        }
        if let Some(token) = lexer::token(text) {
            return Some(token);
        }
    }
}

/// Pasted games may have neither tags nor results, and only start again from 1 on a new line.
fn starts_another_game(text: &mut Text<impl Read>) -> bool {
    lexer::skip_blank(text);
    text.starts_line()
        && text.rest().strip_prefix("1.").is_some_and(|after| {
            let word = after.split_whitespace().next().unwrap_or_default();
            !word.starts_with(['.', '…']) && looks_like_move(word)
        })
}

struct Header {
    tags: Result<Tags, Fault>,
    comments: Vec<String>,
    /// The token that showed that the moves have begun.
    first: Option<Token>,
}

fn read_header(text: &mut Text<impl Read>) -> Header {
    let (mut tags, mut comments, mut is_too_large) = (Tags::default(), Vec::new(), false);
    let mut is_cut_off = false;
    let first = loop {
        lexer::skip_blank(text);
        if text.rest().is_empty() {
            break None;
        }
        if let Some(tag) = lexer::tag(text.rest()) {
            // A game without moves or result ends where its tags come round again.
            let may_open_game = text.follows_blank_line() || tag.name == "Event";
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
        let is_numbered = text.rest().trim_start_matches(char::is_numeric).starts_with('.');
        match lexer::token(text) {
            Some(Token::Comment(comment)) if comments.len() < MAX_TAGS => comments.push(comment),
            Some(Token::Word(word)) if !looks_like_move(&word) && !is_null_move(&word) => {}
            Some(Token::MoveNumber) if !is_numbered => {}
            Some(Token::Comment(_)) | None => {}
            token => break token,
        }
    };
    if let Some((_, result)) = tags.get("Result").and_then(lexer::result) {
        tags.set("Result", result);
    }
    let too_large = || Problem::TooLarge { limit: format!("{MAX_TAGS} tags") }.into();
    Header { tags: if is_too_large { Err(too_large()) } else { Ok(tags) }, comments, first }
}

/// The game so far, or its first fault.
struct MainLine {
    builder: Result<Builder, Fault>,
    has_begun: bool,
    profile: Vec<(usize, Score)>,
}

impl MainLine {
    fn new(tags: Result<Tags, Fault>, letters: PieceLetters) -> Self {
        let builder = tags.and_then(|tags| Builder::new(tags, letters));
        Self { builder, has_begun: false, profile: Vec::new() }
    }

    fn apply(&mut self, step: impl FnOnce(&mut Builder) -> Result<(), Fault>) {
        if let Ok(builder) = &mut self.builder
            && let Err(fault) = step(builder)
        {
            self.builder = Err(fault);
        }
    }

    fn fail(&mut self, problem: Problem) {
        self.apply(|builder| Err(builder.fault("", problem)));
    }

    fn word(&mut self, word: &str) {
        self.has_begun = true;
        self.apply(|builder| {
            match &builder.game.left_out {
                Some(LeftOut::FromNullMove) => {}
                // Words such as "White resigns" may end a game, but none may stand among its moves.
                Some(LeftOut::TrailingText(text)) if looks_like_move(word) => {
                    return Err(builder.fault(text, Problem::NotAMove));
                }
                Some(LeftOut::TrailingText(_)) => {}
                None if is_null_move(word) => builder.game.left_out = Some(LeftOut::FromNullMove),
                None if is_glyph(word) => {}
                None if looks_like_move(word) || is_mistyped_move(word) => builder.play(word)?,
                None => builder.game.left_out = Some(LeftOut::TrailingText(quote(word))),
            }
            Ok(())
        });
    }

    fn comment(&mut self, text: &str) {
        let Ok(builder) = &mut self.builder else { return };
        if builder.game.left_out.is_some() {
            return;
        }
        if let Some(profile) = comment::profile(text, builder.game.start.turn().into())
            && !profile.is_empty()
        {
            self.profile = profile;
        }
        let score = comment::score(text, builder.just_moved());
        let Some(annotation) = builder.annotation() else {
            builder.game.start_score = score.or(builder.game.start_score);
            return;
        };
        annotation.score = score.or(annotation.score);
        annotation.clock = comment::clock(text).or(annotation.clock);
        if let Some(better) = comment::better_move(text) {
            builder.prefer(better);
        }
    }

    fn finish(self) -> Result<Game, Fault> {
        let mut game = self.builder?.finish()?;
        for (ply, score) in self.profile {
            let slot = match ply.checked_sub(1) {
                None => Some(&mut game.start_score),
                Some(at) => game.plies.get_mut(at).map(|ply| &mut ply.annotation.score),
            };
            if let Some(slot) = slot {
                slot.get_or_insert(score);
            }
        }
        Ok(game)
    }
}

fn is_mistyped_move(word: &str) -> bool {
    word.chars().count() <= 8 && word.contains(|next: char| next.is_ascii_digit())
}
