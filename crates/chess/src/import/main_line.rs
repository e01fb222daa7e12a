//! Builds a game from the words and comments of its main line.

use compact_str::CompactString;
use hakem_text::excerpt;
use memchr::memchr;
use shakmaty::Position;

use super::builder::Builder;
use super::comma::{CommaForm, CommaScores};
use super::comment::{self, Commands, Eval};
use super::notation::{is_dash, is_glyph, is_null_move, looks_like_move};
use super::tag::tag;
use super::text::{Text, head};
use super::{PieceLetters, clocks, lexer};
use crate::game::{LeftOut, Tags};
use crate::score::Score;
use crate::skipped::Fault;
use crate::{Game, Problem};

/// How a file is written, as far as the user has said or its earlier games have shown.
pub(super) struct Conventions {
    pub letters: PieceLetters,
    comma: Option<CommaForm>,
}

impl Conventions {
    pub(super) fn new(letters: PieceLetters) -> Self {
        Self { letters, comma: None }
    }
}

/// The game so far, or its first fault.
pub(super) struct MainLine {
    builder: Result<Builder, Fault>,
    has_begun: bool,
    /// The number written since the last move.
    number: Option<u32>,
    /// A comment with a `{` inside may be two, with moves between them and a brace forgotten.
    may_lack_moves: bool,
    /// Some programs count from 0, and their move 1 opens no new game.
    is_at_move_zero: bool,
    has_full_clock: bool,
    profile: Vec<(usize, Score)>,
    comma_scores: CommaScores,
}

impl MainLine {
    pub(super) fn new(tags: Result<Tags, Fault>, letters: PieceLetters) -> Self {
        let builder = tags.and_then(|tags| Builder::new(tags, letters));
        Self {
            builder,
            has_begun: false,
            number: None,
            may_lack_moves: false,
            is_at_move_zero: false,
            has_full_clock: false,
            profile: Vec::new(),
            comma_scores: CommaScores::default(),
        }
    }

    fn apply(&mut self, step: impl FnOnce(&mut Builder) -> Result<(), Fault>) {
        if let Ok(builder) = &mut self.builder
            && let Err(fault) = step(builder)
        {
            self.builder = Err(fault);
        }
    }

    pub(super) fn fail(&mut self, problem: Problem) {
        self.apply(|builder| Err(builder.fault("", problem)));
    }

    /// How many have been played, unless the moves have failed or go on unread.
    pub(super) fn plies(&self) -> Option<usize> {
        let game = &self.builder.as_ref().ok()?.game;
        (game.left_out != Some(LeftOut::FromNullMove)).then_some(game.plies.len())
    }

    pub(super) fn number(&mut self, number: u32) {
        self.number = Some(number);
        self.is_at_move_zero = number == 0;
    }

    pub(super) fn result(&mut self, result: &str) {
        if let Ok(Builder { game, .. }) = &mut self.builder
            && game.written_result() == "*"
        {
            game.tags.set("Result", result);
        }
    }

    /// `e2 - e4` is one move, but `e4 - e5` is White's and Black's: no piece of White's is on e4.
    pub(super) fn add_second_half(&self, word: &mut CompactString, text: &mut Text) {
        text.skip_while(lexer::is_space);
        let rest = text.rest();
        let sign = if word.ends_with(is_dash) { "-" } else { "" };
        let may_go_on = !sign.is_empty() || rest.starts_with(|next| is_dash(next) || next == ':');
        if may_go_on
            && self.builder.as_ref().is_ok_and(|builder| builder.names_own_piece(word))
            && let Some((length, _)) = lexer::second_half(&format!("{sign}{}", head(rest)))
        {
            word.push_str(&rest[..length - sign.len()]);
            text.advance(length - sign.len());
        }
    }

    /// Whether the next move follows, which makes the result just read a part of the commentary.
    pub(super) fn goes_on(&self, text: &mut Text) -> bool {
        lexer::skip_blank(text);
        let Ok(builder) = &self.builder else { return false };
        builder.number() > 1
            && numbered_move(text.rest(), builder.number()).is_some_and(|w| builder.can_play(w))
    }

    /// In `1. e4 e5; 2. Nf3` the `;` opens no comment. It does if prose follows, or if the next
    /// line goes on from the same move.
    pub(super) fn skip_separator(&self, text: &mut Text) {
        text.skip_while(lexer::is_space);
        let (Ok(builder), Some(after)) = (&self.builder, text.rest().strip_prefix(';')) else {
            return;
        };
        let goes_on = |rest: &str| {
            numbered_move(rest.trim_start(), builder.number()).is_some_and(|w| builder.can_play(w))
        };
        let (line, below) = after.split_once('\n').unwrap_or((after, ""));
        let has_stray_brace = line.matches('{').count() != line.matches('}').count();
        let is_prose = |word: &str| {
            word.chars().all(char::is_alphabetic) && !looks_like_move(word) && !is_glyph(word)
        };
        let has_prose = line.split_whitespace().take(4).any(is_prose);
        if goes_on(line) && !goes_on(below) && !has_stray_brace && !has_prose {
            text.advance(1);
        }
    }

    /// `0-0` at the end is no castling if the tags give it as the result.
    pub(super) fn is_double_forfeit(&self, word: &str, text: &mut Text) -> bool {
        lexer::skip_blank(text);
        word == "0-0"
            && self.builder.as_ref().is_ok_and(|b| b.game.tags.get("Result") == Some(word))
            && (text.rest().is_empty() || tag(text.rest()).is_some())
    }

    /// Pasted games may have neither tags nor results, and only start again from 1.
    pub(super) fn is_followed_by_another(&self, text: &mut Text) -> bool {
        lexer::skip_blank(text);
        let rest = text.rest();
        if !matches!(rest.as_bytes(), [b'0', ..] | [b'1', b'.', ..]) {
            return false;
        }
        let is_blacks =
            || rest.split_once('.').is_some_and(|(_, r)| r.trim_start().starts_with('.'));
        let first = numbered_move(rest, 1).or_else(|| numbered_move(rest, 0));
        let Some(word) = first.filter(|_| self.has_begun && !self.is_at_move_zero && !is_blacks())
        else {
            return false;
        };
        let starts_line = text.starts_line();
        match &self.builder {
            Ok(builder) if builder.game.plies.len() < 2 => starts_line && !builder.can_play(word),
            Ok(builder) => starts_line || builder.game.left_out.is_none(),
            Err(_) => starts_line,
        }
    }

    /// Wrong numbers do no harm, except where they show that moves are missing.
    fn check_number(&mut self, written: u32, word: &str) {
        let Ok(Builder { game, .. }) = &self.builder else { return };
        let lacks_start = written > 1 && game.plies.is_empty() && game.tags.get("FEN").is_none();
        let may_show = (lacks_start || self.may_lack_moves) && game.left_out.is_none();
        if !may_show || !looks_like_move(word) {
            return;
        }
        self.may_lack_moves = false;
        if lacks_start {
            self.builder = Err(Problem::NoStart { number: written }.into());
        } else if self.builder.as_ref().is_ok_and(|builder| written > builder.number()) {
            self.fail(Problem::UnclosedComment);
        }
    }

    pub(super) fn word(&mut self, word: &str) {
        self.has_begun = true;
        if let Some(number) = self.number.take() {
            self.check_number(number, word);
        }
        self.apply(|builder| {
            if builder.game.left_out.is_none() && builder.play_as_written(word).is_ok() {
                return Ok(());
            }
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
                None => builder.game.left_out = Some(LeftOut::TrailingText(excerpt(word))),
            }
            Ok(())
        });
    }

    pub(super) fn comment(&mut self, text: &str) {
        let Ok(builder) = &mut self.builder else { return };
        if builder.game.left_out.is_some() || builder.has_stopped() {
            return;
        }
        self.may_lack_moves |= memchr(b'{', text.as_bytes()).is_some();
        let commands = Commands::of(text);
        if let Some(profile) = commands.profile(builder.game.start.turn().into())
            && !profile.is_empty()
        {
            self.profile = profile;
        }
        let score = match commands.eval(builder.just_moved()) {
            Some(Eval::Plain(score)) => Some(score),
            Some(Eval::Comma(score)) => {
                self.comma_scores.push(builder.game.plies.len(), score);
                None
            }
            None => None,
        };
        self.has_full_clock |= commands.has_full_clock();
        let Some(annotation) = builder.annotation() else {
            builder.game.start_score = score.or(builder.game.start_score);
            return;
        };
        annotation.score = score.or(annotation.score);
        annotation.clock = commands.clock().or(annotation.clock);
        if commands.has_others {
            annotation.read_exported(text);
        }
        if let Some(better) = comment::better_move(text) {
            builder.prefer(better);
        }
    }

    pub(super) fn finish(self, conventions: &mut Conventions) -> Result<Game, Fault> {
        let mut game = self.builder?.finish()?;
        clocks::to_seconds_left(&mut game, self.has_full_clock);
        if !self.profile.is_empty() {
            conventions.comma = Some(CommaForm::ChessBase);
        }
        let (scores, note) = self.comma_scores.read(&mut conventions.comma);
        game.notes.extend(note);
        for (ply, score) in scores.into_iter().chain(self.profile) {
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

/// The move that follows `number` and its dots, if `rest` starts with them.
fn numbered_move(rest: &str, number: u32) -> Option<&str> {
    let digits = lexer::move_number(rest).filter(|&n| rest[..n].parse() == Ok(number))?;
    let after = rest[digits..].strip_prefix('.')?;
    let after = after.trim_start_matches(|next: char| next == '.' || next.is_whitespace());
    head(after).split(lexer::ends_word).next().filter(|word| looks_like_move(word))
}
