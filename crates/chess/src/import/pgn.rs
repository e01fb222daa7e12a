//! Reads the main line of one PGN game, and finds where the game ends.

use super::commentary::Remarks;
use super::header::Header;
use super::lexer::{self, Token};
use super::main_line::{Conventions, MainLine};
use super::passing::length_of_one_game;
use super::tag::tag;
use super::text::Text;
use crate::skipped::Fault;
use crate::{Game, Problem};

/// Reads to the end of the game even if it is faulty, so that the next starts cleanly.
pub(super) fn read(
    text: &mut Text,
    Header { tags, comments, first }: Header,
    conventions: &mut Conventions,
) -> Result<Game, Fault> {
    let mut line = MainLine::new(tags, conventions.letters);
    let mut pending = comments.into_iter().map(Token::Comment).chain(first);
    let mut depth = 0_usize;
    let mut remarks = Remarks::default();
    while let Some(token) = pending.next().or_else(|| next_token(text)) {
        remarks.hear(&token, depth, line.plies());
        match token {
            Token::UnclosedComment => line.fail(Problem::UnclosedComment),
            Token::OpenVariation => depth += 1,
            Token::CloseVariation => depth = depth.saturating_sub(1),
            // Variations are not reviewed, so their null moves and mistakes do no harm.
            _ if depth > 0 => {}
            Token::Glyph(_) => continue,
            Token::Result(_) if line.goes_on(text) => {}
            Token::Word(word) if line.is_double_forfeit(&word, text) => break,
            Token::Result(result) => {
                line.result(result);
                skip_last_variation(text);
                break;
            }
            Token::Comment(comment) => line.comment(&comment),
            Token::Word(mut word) => {
                line.add_second_half(&mut word, text);
                line.word(&word);
                line.skip_separator(text);
            }
            Token::MoveNumber(number) => line.number(number),
        }
        if depth == 0 && line.is_followed_by_another(text) {
            break;
        }
    }
    if depth > 0 {
        line.fail(Problem::UnclosedVariation);
    }
    let mut game = line.finish(conventions)?;
    remarks.attach(&mut game, conventions.letters);
    Ok(game)
}

/// Goes to the end of the game, with no more reading than it takes to find that.
pub(super) fn pass_over(text: &mut Text, header: Header, conventions: &mut Conventions) {
    let is_plain = header.comments.is_empty() && header.first == Some(Token::MoveNumber(1));
    match is_plain.then(|| length_of_one_game(text.rest())).flatten() {
        Some(length) => text.advance(length),
        None => drop(read(text, header, conventions)),
    }
}

/// The next token of this game's moves: there is none at a tag or at the end of the text.
fn next_token(text: &mut Text) -> Option<Token> {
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

/// What would have followed a resignation is often given after the result, and is no new game.
fn skip_last_variation(text: &mut Text) {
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
