use hakem_grade::Label;
use shakmaty::Position;

use crate::game::move_number;
use crate::{Analysis, Game, Judgement, MoveReview, Review, Score, Side};

const LINE_WIDTH: usize = 79;
const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];
/// These are written afresh, in the spelling that every reader knows.
const REWRITTEN: [&str; 6] = ["Result", "Variant", "SetUp", "FEN", "Annotator", "PlyCount"];

/// The game with evaluations, glyphs and better lines, in the manner of Lichess's own export.
/// The glyphs are those of the Lichess model; comments say where other models differ.
pub fn annotated_pgn(analysis: &Analysis, review: &Review) -> String {
    let game = &analysis.game;
    let mut text = Movetext::default();
    let start = review.moves[0].judgement.as_ref().and_then(|first| eval(first.before));
    text.comment(&start.into_iter().chain(summary(review)).collect::<Vec<_>>());
    for (played, position) in review.moves.iter().zip(game.positions()) {
        text.word(&played.step.to_string());
        let judgement = played.judgement.as_ref();
        let glyph = judgement.and_then(|judgement| glyph(judgement.verdicts.lichess.label));
        if let Some((number, _)) = glyph {
            text.word(number);
        }
        text.comment(&remarks(played, glyph.map(|(_, name)| name)));
        if let Some(line) = judgement.map(|judgement| &judgement.best_line)
            && glyph.is_some()
            && !line.is_empty()
        {
            let first = position.fullmoves().get() as usize;
            text.word(&format!("( {}", move_number(&position)));
            let is_black = usize::from(played.side == Side::Black);
            for (at, san) in (is_black..).zip(line) {
                let is_numbered = at > 0 && at % 2 == 0;
                text.word(&if is_numbered {
                    format!("{}. {san}", first + at / 2)
                } else {
                    san.clone()
                });
            }
            text.word(")");
        }
    }
    text.word(game.result());
    format!("{}\n{}\n\n", tags(analysis, review), text.text)
}

fn tags(analysis: &Analysis, review: &Review) -> String {
    let game: &Game = &analysis.game;
    let annotator = match analysis.engine() {
        Some(_) => format!("hakem: {}", review.models.lichess.stamp),
        None => game.evaluator().to_owned(),
    };
    let unknown = |name| if name == "Date" { "????.??.??" } else { "?" };
    let mut tags = ROSTER.map(|name| (name, game.tags.get(name).unwrap_or(unknown(name)))).to_vec();
    tags.push(("Result", game.result()));
    let is_placed =
        |name: &str| ROSTER.iter().chain(&REWRITTEN).any(|n| n.eq_ignore_ascii_case(name));
    tags.extend(game.tags.iter().filter(|(name, _)| !is_placed(name)));
    if game.is_chess960() {
        tags.push(("Variant", "Chess960"));
    }
    if game.is_chess960() || !game.has_usual_start() || game.start.fullmoves().get() > 1 {
        tags.extend([("SetUp", "1"), ("FEN", &review.start)]);
    }
    tags.push(("Annotator", &annotator));
    let escape = |value: &str| value.replace('\\', "\\\\").replace('"', "\\\"");
    tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escape(value))).collect()
}

fn summary(review: &Review) -> Vec<String> {
    let accuracy = Side::BOTH.into_iter().filter_map(|side| {
        let own = review.accuracy[side]?;
        Some(format!("{side} {:.0}% ({:.0} to {:.0}).", own.figure, own.low, own.high))
    });
    // The stamp can hold a tag's text, which must not close the comment or pass for a command.
    let stamp = review.models.lichess.stamp.to_string().replace(['{', '}', '[', ']', '%'], " ");
    let words = format!("Reviewed by hakem: {stamp}.");
    accuracy.chain(words.split_whitespace().map(str::to_owned)).collect()
}

fn remarks(played: &MoveReview, error: Option<&str>) -> Vec<String> {
    let mut remarks: Vec<String> = Vec::new();
    remarks.extend(played.judgement.as_ref().and_then(|judgement| eval(judgement.after)));
    remarks.extend(played.clock.map(clock));
    let Some(Judgement { best_line, explanation, verdicts, .. }) = &played.judgement else {
        return remarks;
    };
    if let Some(error) = error {
        remarks.push(format!("{error}."));
        remarks.extend(best_line.first().map(|best| format!("{best} was best.")));
    }
    if let Some(explanation) = explanation.as_ref().filter(|_| verdicts.any_error()) {
        remarks.extend(explanation.text.split(' ').map(str::to_owned));
    }
    remarks
}

fn glyph(label: Label) -> Option<(&'static str, &'static str)> {
    match label {
        Label::Inaccuracy => Some(("$6", "Inaccuracy")),
        Label::Mistake => Some(("$2", "Mistake")),
        Label::Blunder => Some(("$4", "Blunder")),
        Label::Best | Label::Excellent | Label::Good => None,
    }
}

fn eval(score: Score) -> Option<String> {
    let value = score.to_string().replace('+', "");
    (!matches!(score, Score::Checkmate(_))).then(|| format!("[%eval {value}]"))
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
        if self.column > 0 && self.column + 1 + word.len() > LINE_WIDTH {
            self.text.push('\n');
            self.column = 0;
        } else if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.push_str(word);
        self.column += word.len();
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
