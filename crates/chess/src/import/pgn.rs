//! Reads the main line of one PGN game, and finds where the game ends.

use std::io::Read;

use shakmaty::Position;

use super::builder::{Builder, quote};
use super::header::{self, Header};
use super::lexer::{self, Token};
use super::notation::{is_glyph, is_null_move, looks_like_move};
use super::tag::tag;
use super::text::Text;
use super::{PieceLetters, comment};
use crate::game::{LeftOut, Tags};
use crate::skipped::Fault;
use crate::{Game, Problem, Score};

/// Reads to the end of the game even if it is faulty, so that the next starts cleanly.
pub fn read(text: &mut Text<impl Read>, letters: PieceLetters) -> Result<Game, Fault> {
    let Header { tags, comments, first } = header::read(text);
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
            Token::Result(_) if line.goes_on(text) => {}
            Token::Word(word) if line.is_double_forfeit(&word, text) => break,
            Token::Result(result) => {
                line.apply(|builder| {
                    if builder.game.result() == "*" {
                        builder.game.tags.set("Result", result);
                    }
                    Ok(())
                });
                skip_last_variation(text);
                break;
            }
            Token::Comment(comment) => line.comment(&comment),
            Token::Word(word) => line.word(&word),
            Token::MoveNumber(number) => line.number = Some(number),
        }
        if depth == 0 && line.has_begun && line.is_followed_by_another(text) {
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
        if rest.is_empty() || tag(rest).is_some() {
            return None;
        }
        if let Some(token) = lexer::token(text) {
            return Some(token);
        }
    }
}

/// The move that follows `number` and its dots, if `rest` starts with them.
fn numbered_move(rest: &str, number: u32) -> Option<&str> {
    let digits = lexer::move_number(rest).filter(|&n| rest[..n].parse() == Ok(number))?;
    let after = rest[digits..].strip_prefix('.')?;
    let after = after.trim_start_matches(|next: char| next == '.' || next.is_whitespace());
    after.split(lexer::ends_word).next().filter(|word| looks_like_move(word))
}

/// What would have followed a resignation is often given after the result, and is no new game.
fn skip_last_variation(text: &mut Text<impl Read>) {
    if !text.rest().starts_with('(') || text.follows_blank_line() {
        return;
    }
    let mut depth = 0_usize;
    while let Some(token) = next_token(text) {
        match token {
            Token::OpenVariation => depth += 1,
            Token::CloseVariation if depth > 1 => depth -= 1,
            Token::CloseVariation | Token::Result(_) => return,
            _ => {}
        }
    }
}

/// The game so far, or its first fault.
struct MainLine {
    builder: Result<Builder, Fault>,
    has_begun: bool,
    /// The number written since the last move.
    number: Option<u32>,
    /// A comment with a `{` inside may be two, with moves between them and a brace forgotten.
    may_lack_moves: bool,
    profile: Vec<(usize, Score)>,
}

impl MainLine {
    fn new(tags: Result<Tags, Fault>, letters: PieceLetters) -> Self {
        let builder = tags.and_then(|tags| Builder::new(tags, letters));
        Self { builder, has_begun: false, number: None, may_lack_moves: false, profile: Vec::new() }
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

    /// Whether the next move follows, which makes the result just read a part of the commentary.
    fn goes_on(&self, text: &mut Text<impl Read>) -> bool {
        lexer::skip_blank(text);
        let Ok(builder) = &self.builder else { return false };
        builder.number() > 1
            && numbered_move(text.rest(), builder.number()).is_some_and(|w| builder.can_play(w))
    }

    /// `0-0` at the end is no castling if the tags give it as the result.
    fn is_double_forfeit(&self, word: &str, text: &mut Text<impl Read>) -> bool {
        lexer::skip_blank(text);
        word == "0-0"
            && self.builder.as_ref().is_ok_and(|b| b.game.tags.get("Result") == Some(word))
            && (text.rest().is_empty() || tag(text.rest()).is_some())
    }

    /// Pasted games may have neither tags nor results, and only start again from 1.
    fn is_followed_by_another(&self, text: &mut Text<impl Read>) -> bool {
        lexer::skip_blank(text);
        let starts_line = text.starts_line();
        let rest = text.rest();
        let first = numbered_move(rest, 1).filter(|_| !rest[2..].trim_start().starts_with('.'));
        let Some(word) = first else { return false };
        match &self.builder {
            Ok(builder) if builder.game.plies.len() < 2 => starts_line && !builder.can_play(word),
            Ok(builder) => starts_line || builder.game.left_out.is_none(),
            Err(_) => starts_line,
        }
    }

    /// Wrong numbers do no harm, except where they show that moves are missing.
    fn check_number(&mut self, written: u32) {
        let Ok(builder) = &self.builder else { return };
        let game = &builder.game;
        if game.left_out.is_some() {
            return;
        }
        if written > 1 && game.plies.is_empty() && game.tags.get("FEN").is_none() {
            self.builder = Err(Problem::NoStart { number: written }.into());
        } else if std::mem::take(&mut self.may_lack_moves) && written > builder.number() {
            self.fail(Problem::UnclosedComment);
        }
    }

    fn word(&mut self, word: &str) {
        self.has_begun = true;
        if let Some(number) = self.number.take().filter(|_| looks_like_move(word)) {
            self.check_number(number);
        }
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
        self.may_lack_moves |= text.contains('{');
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
