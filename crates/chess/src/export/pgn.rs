use shakmaty::Position;

use crate::board::{BoardError, MAX_PLIES, Variation};
use crate::game::{Commentary, SIGNATURE, VERDICTS, date, fen, move_number, san};
use crate::{Analysis, Game, Judgement, MoveReview, Review, Routine, Side};

const LINE_WIDTH: usize = 79;
/// Each may nest in the one before, and takes a level of the stack.
const MAX_LINES: usize = 500;
const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
/// These are written afresh, in the spelling that every reader knows.
const REWRITTEN: [&str; 5] = ["Variant", "SetUp", "FEN", "Annotator", "PlyCount"];

/// The game with evaluations, glyphs, reasons and better lines, in the standard's export format and
/// the manner of Lichess's own export. The glyphs are those of the Lichess model. The original's
/// comments, glyphs and variations each follow hakem's own.
pub fn annotated_pgn(analysis: &Analysis, review: &Review) -> String {
    let game = &analysis.game;
    let mut text = Movetext::default();
    let start = review.moves[0].judgement.as_ref().and_then(|first| first.before.as_eval());
    text.comment(&start.into_iter().chain(summary(review)).collect::<Vec<_>>());
    for ((played, ply), position) in review.moves.iter().zip(&game.plies).zip(game.positions()) {
        text.annotated_move(played, &ply.annotation.commentary, position.fullmoves().get());
    }
    text.word(game.result());
    format!("{}\n{}\n\n", tag_section(analysis, review), text.text)
}

/// The players, the start and the moves, which is all that a link to a game needs.
pub fn bare_pgn(game: &Game) -> String {
    let names = ["White", "Black", "WhiteElo", "BlackElo", "Date", "Result"];
    let mut text: String =
        names.iter().filter_map(|name| Some(tag(name, game.tags.get(name)?))).collect();
    text += &start_tags(game);
    let positions = game.positions();
    let moves = game.plies.iter().zip(&positions).map(|(ply, position)| san(position, ply.played));
    format!(
        "{text}{} {} {}",
        move_number(&game.start),
        moves.collect::<Vec<_>>().join(" "),
        game.result()
    )
}

/// The first line as the game, and the others as its variations. The moves are in coordinates.
pub fn variations_pgn(fen: &str, lines: &[Vec<String>]) -> Result<String, BoardError> {
    if lines.len() > MAX_LINES || lines.iter().map(Vec::len).sum::<usize>() > MAX_PLIES {
        return Err(BoardError::TooLong);
    }
    let lines =
        lines.iter().map(|moves| Variation::new(fen, moves)).collect::<Result<Vec<_>, _>>()?;
    let mut text = Movetext::default();
    text.tree(lines.iter().collect(), 0);
    text.word("*");
    let roster = ROSTER.map(|name| match name {
        "Date" => tag(name, "????.??.??"),
        "Result" => tag(name, "*"),
        _ => tag(name, "?"),
    });
    Ok(format!(
        "{}{}\n{}\n\n",
        roster.concat(),
        start_tags(&Variation::new(fen, &[])?.game),
        text.text
    ))
}

fn start_tags(game: &Game) -> String {
    let variant = game.is_chess960().then(|| tag("Variant", "Chess960"));
    let start = has_own_start(game).then(|| tag("SetUp", "1") + &tag("FEN", &fen(&game.start)));
    variant.into_iter().chain(start).collect()
}

fn has_own_start(game: &Game) -> bool {
    game.is_chess960() || !game.has_usual_start() || game.start.fullmoves().get() > 1
}

fn tag(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
}

fn own_commands(judgement: &Judgement) -> Vec<String> {
    let Some(exported) = &judgement.exported else { return Vec::new() };
    // Of a move without fault, a retry needs to know no more than the best move.
    let needed = match judgement.reason {
        Some(_) => judgement.better.len(),
        None => usize::from(exported.is_first_choice != Some(true)),
    };
    exported.commands(&judgement.better[..needed.min(judgement.better.len())])
}

fn summary(review: &Review) -> Vec<String> {
    let accuracy = Side::BOTH.into_iter().filter_map(|side| {
        let own = review.accuracy[side]?;
        Some(format!("{side} {:.0}% ({:.0} to {:.0}).", own.figure, own.low, own.high))
    });
    // The stamp can hold a tag's text, which must not close the comment or pass for a command.
    let stamp = review.models.lichess.stamp.to_string().replace(['{', '}', '[', ']', '%'], " ");
    // The import knows the stamp's end by the first full stop.
    let words = format!("{SIGNATURE} {}.", stamp.replace(". ", " "));
    accuracy.chain(words.split_whitespace().map(str::to_owned)).collect()
}

fn remarks(played: &MoveReview, error: Option<&str>) -> Vec<String> {
    let mut remarks: Vec<String> = Vec::new();
    let listed = played.judgement.as_ref().filter(|judgement| judgement.exported.is_some());
    remarks.extend(listed.and_then(|judgement| judgement.after.as_eval()));
    remarks.extend(played.clock.map(clock));
    if let (Some(error), Some(Judgement { best_line, reason, .. })) = (error, &played.judgement) {
        let theory = if played.routine == Some(Routine::Theory) { ", though theory" } else { "" };
        let why = reason.as_ref().and_then(|reason| reason.text.as_ref());
        let why = why.map(|text| format!(": it {text}")).unwrap_or_default();
        remarks.extend(format!("{error}{theory}{why}.").split(' ').map(str::to_owned));
        remarks.extend(best_line.first().map(|best| format!("{best} was best.")));
    }
    remarks
}

fn clock(seconds: f64) -> String {
    let tenths = (seconds * 10.0).round() as u64;
    let (hours, minutes, seconds) = (tenths / 36_000, tenths / 600 % 60, tenths / 10 % 60);
    let fraction =
        if tenths.is_multiple_of(10) { String::new() } else { format!(".{}", tenths % 10) };
    format!("[%clk {hours}:{minutes:02}:{seconds:02}{fraction}]")
}

/// Text that is wrapped between words, never inside a command.
#[derive(Default)]
struct Movetext {
    text: String,
    column: usize,
}

impl Movetext {
    fn word(&mut self, word: &str) {
        // At the start of a line, some readers take these for a tag and an escape.
        let may_start_line = !word.starts_with(['[', '%']);
        if may_start_line && self.column > 0 && self.column + 1 + word.len() > LINE_WIDTH {
            self.text.push('\n');
            self.column = 0;
        } else if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.push_str(word);
        self.column += word.len();
    }

    /// Text that is PGN already.
    fn words(&mut self, text: &str) {
        text.split(' ').for_each(|word| self.word(word));
    }

    fn annotated_move(&mut self, played: &MoveReview, original: &Commentary, number: u32) {
        original.preface.iter().for_each(|comment| self.words(&format!("{{ {comment} }}")));
        // Black's move has a number only where something stands between it and White's.
        let is_numbered = played.side == Side::White || self.text.ends_with(['}', ')']);
        self.word(&if is_numbered { played.step.to_string() } else { played.step.san.clone() });

        let judgement = played.judgement.as_ref();
        let label = judgement.map(|judgement| judgement.verdicts.lichess.label);
        let verdict = VERDICTS.into_iter().find(|&(error, _, _)| Some(error) == label);
        let own_glyph = verdict.map(|(_, glyph, _)| glyph);
        let other_glyphs = original.glyphs.iter().filter(|&&glyph| Some(glyph) != own_glyph);
        own_glyph.iter().chain(other_glyphs).for_each(|glyph| self.word(&format!("${glyph}")));

        self.comment(&remarks(played, verdict.map(|(_, _, name)| name)));
        original.comments.iter().for_each(|comment| self.words(&format!("{{ {comment} }}")));
        for command in judgement.into_iter().flat_map(own_commands) {
            self.word(&format!("{{ {command} }}"));
        }

        if let Some(Judgement { best_line, .. }) = judgement
            && verdict.is_some()
            && !best_line.is_empty()
        {
            self.variation(played, number as usize, best_line);
        }
        original.variations.iter().for_each(|line| self.words(&format!("( {line} )")));
    }

    /// Lines that agree up to this index, from there on. The first is the main one.
    fn tree(&mut self, mut lines: Vec<&Variation>, from: usize) {
        for at in from.. {
            lines.retain(|line| at < line.game.plies.len());
            let Some(&main) = lines.first() else { return };
            let played = |line: &Variation| line.game.plies[at].played;
            let position = &main.positions[at];
            if position.turn().is_white() || at == from || self.text.ends_with(')') {
                self.word(&move_number(position));
            }
            self.word(&san(position, played(main)));
            let mut others: Vec<_> =
                lines.extract_if(.., |line| played(line) != played(main)).collect();
            while let Some(&first) = others.first() {
                self.word("(");
                self.tree(
                    others.extract_if(.., |line| played(line) == played(first)).collect(),
                    at,
                );
                self.word(")");
            }
        }
    }

    /// A line in place of a move with this number.
    fn variation(&mut self, played: &MoveReview, number: usize, line: &[String]) {
        self.word(&format!("( {}", played.step.number));
        for (at, san) in (usize::from(played.side == Side::Black)..).zip(line) {
            let is_numbered = at > 0 && at % 2 == 0;
            self.word(&if is_numbered {
                format!("{}. {san}", number + at / 2)
            } else {
                san.clone()
            });
        }
        self.word(")");
    }

    fn comment(&mut self, words: &[String]) {
        if words.is_empty() {
            return;
        }
        // Commands stay on the brace's line, since some readers take a line's `[` for a tag.
        let (commands, prose) = words.split_at(words.partition_point(|word| word.starts_with('[')));
        self.word(format!("{{ {}", commands.join(" ")).trim_end());
        prose.iter().for_each(|word| self.word(word));
        self.word("}");
    }
}

/// The seven tags of the roster in their order, and then the others in that of their names.
fn tag_section(analysis: &Analysis, review: &Review) -> String {
    let game = &analysis.game;
    let date = standard_date(game);
    let roster = ROSTER.map(|name| match name {
        "Date" => (name, date.as_deref().unwrap_or("????.??.??")),
        "Result" => (name, game.result()),
        _ => (name, game.tags.get(name).unwrap_or("?")),
    });

    let is_placed =
        |name: &str| ROSTER.iter().chain(&REWRITTEN).any(|n| n.eq_ignore_ascii_case(name));
    let mut others: Vec<_> = game.tags.iter().filter(|(name, _)| !is_placed(name)).collect();
    let unread_date = game.tags.get("Date").filter(|text| date.is_none() && !text.starts_with('?'));
    others.extend(unread_date.map(|text| ("DateAsWritten", text)));
    if game.is_chess960() {
        others.push(("Variant", "Chess960"));
    }
    if has_own_start(game) {
        others.extend([("SetUp", "1"), ("FEN", &review.start)]);
    }
    let annotator = match analysis.engine() {
        Some(_) => format!("hakem: {}", review.models.lichess.stamp),
        None => game.evaluator().to_owned(),
    };
    others.push(("Annotator", &annotator));
    others.sort_unstable();

    roster.iter().chain(&others).map(|(name, value)| tag(name, value)).collect()
}

/// `2024.05.07`, with `??` for a month or day that is not known.
fn standard_date(game: &Game) -> Option<String> {
    let parts = date::parts(game.tags.get("Date").or(game.tags.get("UTCDate"))?);
    let part = |at: usize| parts.get(at).map_or("??".to_owned(), |part| format!("{part:02}"));
    Some(format!("{}.{}.{}", parts.first()?, part(1), part(2)))
}
