//! Keeps a PGN game's own comments, glyphs and variations, so that an export can give them back.
//! What an earlier export added is left out, since the next one writes it afresh.

use shakmaty::{Chess, Position};

use super::lexer::Token;
use super::notation::{is_glyph, is_null_move, looks_like_move, read_move};
use crate::game::{Commentary, HalfMove, ImportNote, SIGNATURE, VERDICTS, move_number};
use crate::{Game, PieceLetters};

/// For one game. A densely annotated one takes a hundredth of this.
const MAX_BYTES: usize = 4 << 20;
const CUT_SHORT: &str = "The rest of this game's commentary was too long to keep.";
/// The commands that the import reads, and an export writes anew.
const READ_COMMANDS: [&str; 6] = ["eval", "clk", "evp", "hakem", "better", "reply"];
/// With their numbers in the PGN standard.
const GLYPHS: [(&str, u8); 18] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("=", 10),
    ("∞", 13),
    ("⩲", 14),
    ("+=", 14),
    ("⩱", 15),
    ("=+", 15),
    ("±", 16),
    ("+/-", 16),
    ("∓", 17),
    ("-/+", 17),
    ("+-", 18),
    ("-+", 19),
];

enum Remark {
    Glyph(u8),
    Comment(String),
    /// A comment that opens as those do in which an export names an error.
    Verdict(String),
    /// What stands between its brackets.
    Variation(Vec<Token>),
}

/// Listens to a game's tokens. They are read only at its end, when its piece letters are known.
#[derive(Default)]
pub(super) struct Remarks {
    /// Each with the number of plies before it.
    heard: Vec<(usize, Remark)>,
    bytes: usize,
    /// Where the commentary grew too long.
    cut_at: Option<usize>,
}

impl Remarks {
    /// The token comes after so many `plies` of the main line, and inside `depth` variations.
    pub(super) fn hear(&mut self, token: &Token, depth: usize, plies: Option<usize>) {
        let Some(plies) = plies.filter(|_| self.cut_at.is_none()) else { return };
        let remark = match token {
            Token::CloseVariation if depth <= 1 => return,
            _ if depth > 0 => {
                if let Some((_, Remark::Variation(tokens))) = self.heard.last_mut() {
                    tokens.push(token.clone());
                }
                None
            }
            Token::OpenVariation => Some((plies, Remark::Variation(Vec::new()))),
            Token::Glyph(number) => Some((plies, Remark::Glyph(*number))),
            Token::Word(word) => {
                let Some(number) = glyph_of(word) else { return };
                Some((plies + usize::from(looks_like_move(word)), Remark::Glyph(number)))
            }
            Token::Comment(text) => {
                let Some(remark) = comment(text) else { return };
                Some((plies, remark))
            }
            _ => return,
        };
        self.heard.extend(remark);
        self.bytes += size_of::<(usize, Remark)>();
        self.bytes += match token {
            Token::Comment(text) => text.len(),
            Token::Word(word) => word.len(),
            _ => 0,
        };
        self.cut_at = (self.bytes > MAX_BYTES).then_some(plies);
    }

    pub(super) fn attach(mut self, game: &mut Game, given_letters: PieceLetters) {
        if self.heard.is_empty() {
            return;
        }
        self.heard.extend(self.cut_at.map(|plies| (plies, Remark::Comment(CUT_SHORT.into()))));
        let letters = letters_of(game).unwrap_or(given_letters);
        let positions = game.positions();
        let mut is_export = false;
        let mut own_lines = Vec::new();
        for (plies, remark) in self.heard {
            let at = plies.saturating_sub(1);
            let Some(ply) = game.plies.get_mut(at) else { continue };
            let kept = &mut ply.annotation.commentary;
            let text = match remark {
                Remark::Glyph(number) => {
                    kept.glyphs.push(number);
                    continue;
                }
                Remark::Comment(text) if plies == 0 && text.contains(SIGNATURE) => {
                    is_export = true;
                    after_signature(&text).to_owned()
                }
                Remark::Verdict(text) if is_export => {
                    let (rest, has_line) = take_verdict(&text, kept);
                    own_lines.extend(has_line.then_some(at));
                    rest.to_owned()
                }
                Remark::Comment(text) | Remark::Verdict(text) => text,
                Remark::Variation(_) if own_lines.pop_if(|own| *own == at).is_some() => continue,
                Remark::Variation(tokens) => {
                    match variation(&tokens, &positions[at], letters).filter(|_| plies > 0) {
                        Some(line) => {
                            kept.variations.push(line);
                            continue;
                        }
                        None => as_prose(&tokens),
                    }
                }
            };
            let comments = if plies == 0 { &mut kept.preface } else { &mut kept.comments };
            comments.extend(Some(text).filter(|text| !text.is_empty()));
        }
    }
}

fn letters_of(game: &Game) -> Option<PieceLetters> {
    game.notes.iter().find_map(|note| match note {
        ImportNote::Letters { languages } => languages.first().copied(),
        _ => None,
    })
}

/// The glyph that the word is, or with which its move ends.
fn glyph_of(word: &str) -> Option<u8> {
    let signs = match word.find(['!', '?']) {
        Some(at) if at == 0 || looks_like_move(word) => &word[at..],
        Some(_) => return None,
        None if word.starts_with(char::is_alphanumeric) => return None,
        None => word,
    };
    GLYPHS.iter().find(|(written, _)| *written == signs).map(|&(_, number)| number)
}

fn comment(written: &str) -> Option<Remark> {
    // Most comments hold only a clock.
    if without_commands(written).all(|piece| piece.trim_start().is_empty()) {
        return None;
    }
    let text = tidied(&without_commands(written).collect::<String>());
    // An export's own has the score in it, unless the rules gave that. One that it kept has none.
    let after_name = VERDICTS.iter().find_map(|(_, _, name)| text.strip_prefix(name));
    let is_worded_so =
        |rest: &str| [".", ": it ", ", though theory"].iter().any(|own| rest.starts_with(own));
    let is_verdict = after_name.is_some_and(is_worded_so)
        && (written.contains("[%eval") || text.contains(": it allows a draw by"));
    let remark = if is_verdict { Remark::Verdict } else { Remark::Comment };
    (!text.is_empty()).then(|| remark(text))
}

/// The comment in pieces, without the commands that the import reads.
fn without_commands(comment: &str) -> impl Iterator<Item = &str> {
    let mut parts = comment.strip_prefix(';').unwrap_or(comment).split("[%");
    parts.next().into_iter().chain(parts.flat_map(|part| {
        let name = part.split([' ', ']']).next().unwrap_or_default();
        if READ_COMMANDS.contains(&name) {
            ["", part.split_once(']').map_or("", |(_, after)| after)]
        } else {
            ["[%", part]
        }
    }))
}

/// On one line, with nothing that could close a comment or steer a terminal.
fn tidied(text: &str) -> String {
    let words = text.split(|sign: char| sign.is_whitespace() || sign.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").replace('{', "(").replace('}', ")")
}

/// Other programs join a move's comments, so the player's own words may follow an export's.
fn after_signature(text: &str) -> &str {
    let stamp = text.split_once(SIGNATURE).map_or("", |(_, stamp)| stamp);
    stamp.split_once(". ").map_or("", |(_, rest)| rest)
}

/// Takes an export's glyph off the move. Gives what follows its words, and whether they announce a line.
fn take_verdict<'a>(text: &'a str, kept: &mut Commentary) -> (&'a str, bool) {
    let own = VERDICTS.iter().find(|(_, _, name)| text.starts_with(name));
    let glyph = own.and_then(|(_, own, _)| kept.glyphs.iter().position(|number| number == own));
    if let Some(at) = glyph {
        kept.glyphs.remove(at);
    }
    let rest = text.split_once('.').map_or("", |(_, rest)| rest.trim_start());
    match rest.split_once(' ').and_then(|(_, after)| after.strip_prefix("was best.")) {
        Some(after) => (after.trim_start(), true),
        None => (rest, false),
    }
}

/// In standard PGN, if all its moves are legal. It stands in place of the move from `start`.
fn variation(tokens: &[Token], start: &Chess, letters: PieceLetters) -> Option<String> {
    let mut words: Vec<String> = Vec::new();
    // The positions before and after the latest move, and those of the lines that this one is in.
    let mut last: Option<Chess> = None;
    let mut now = start.clone();
    let mut outer = Vec::new();
    let mut needs_number = true;
    for token in tokens {
        match token {
            Token::OpenVariation => {
                let parting = last.take()?;
                outer.push((parting.clone(), std::mem::replace(&mut now, parting)));
                words.push("(".into());
                needs_number = true;
            }
            Token::CloseVariation => {
                let (before, after) = outer.pop().filter(|_| last.is_some())?;
                last = Some(before);
                now = after;
                words.push(")".into());
                needs_number = true;
            }
            Token::Comment(text) => {
                let text = tidied(text.strip_prefix(';').unwrap_or(text));
                words.extend((!text.is_empty()).then(|| format!("{{ {text} }}")));
                needs_number = true;
            }
            Token::Glyph(number) => words.push(format!("${number}")),
            Token::Word(word) if is_glyph(word) && !is_null_move(word) => {
                words.extend(glyph_of(word).map(|number| format!("${number}")));
            }
            Token::Word(word) => {
                let (san, after) = read_in_variation(word, &now, letters)?;
                if std::mem::take(&mut needs_number) || now.turn().is_white() {
                    words.push(move_number(&now));
                }
                words.push(san);
                words.extend(glyph_of(word).map(|number| format!("${number}")));
                last = Some(std::mem::replace(&mut now, after));
            }
            Token::MoveNumber(_) | Token::Result(_) | Token::UnclosedComment => {}
        }
    }
    (last.is_some() && outer.is_empty()).then(|| words.join(" "))
}

/// The move as PGN writes it, and the position after it. A variation may pass, to show a threat.
fn read_in_variation(word: &str, from: &Chess, letters: PieceLetters) -> Option<(String, Chess)> {
    if is_null_move(word) {
        return Some(("--".into(), from.clone().swap_turn().ok()?));
    }
    let half_move = HalfMove::new(from, read_move(word, from, letters).ok()?);
    Some((half_move.san(), half_move.after))
}

/// Brackets that hold words, or moves that cannot be played, are kept as a comment.
fn as_prose(tokens: &[Token]) -> String {
    let words = tokens.iter().map(|token| match token {
        Token::Comment(text) => without_commands(text).collect(),
        Token::Word(word) => word.to_string(),
        Token::MoveNumber(number) => format!("{number}."),
        Token::Glyph(number) => format!("${number}"),
        Token::Result(result) => (*result).to_owned(),
        Token::OpenVariation => "(".to_owned(),
        Token::CloseVariation => ")".to_owned(),
        Token::UnclosedComment => String::new(),
    });
    tidied(&words.collect::<Vec<_>>().join(" "))
}
