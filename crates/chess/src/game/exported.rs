//! The PGN commands by which an exported review reads back the same.
//!
//! `[%eval]` holds one score a position, but a move's two scores may come from a deeper search than
//! its neighbours'. So each move also gets:
//!
//! - `[%hakem 0.31 other 55.2 40.1]`: the score before it; whether it was the engine's `first`
//!   choice, an `other` or `unknown`; and, if the engine gave them, White's expected results
//!   before and after it.
//! - `[%better g1f3 b8c6]` and `[%reply d8h4]`: the lines that its reason was read from.

use hakem_grade::Label;
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use crate::game::Annotation;
use crate::score::Score;

/// As many plies as an engine's line is kept for, which also fit one line of PGN.
pub(super) const LINE_LENGTH: usize = 10;

/// In an export's first comment, before the stamp.
pub(crate) const SIGNATURE: &str = "Reviewed by hakem:";
/// The number of each error's glyph, and the word with which an export's comment on it opens.
pub(crate) const VERDICTS: [(Label, u8, &str); 3] = [
    (Label::Inaccuracy, 6, "Inaccuracy"),
    (Label::Mistake, 2, "Mistake"),
    (Label::Blunder, 4, "Blunder"),
];

/// What an export says of a move beyond its `[%eval]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exported {
    pub before: Score,
    pub is_first_choice: Option<bool>,
    pub expected: Option<[f64; 2]>,
    pub reply: Vec<UciMove>,
}

impl Exported {
    pub(crate) fn commands(&self, better: &[UciMove]) -> Vec<String> {
        let choice =
            self.is_first_choice.map_or("unknown", |is| if is { "first" } else { "other" });
        let expected = self.expected.map(|[before, after]| format!(" {before} {after}"));
        let before = self.before.to_string().replace('+', "");
        let own = format!("[%hakem {before} {choice}{}]", expected.unwrap_or_default());
        let lines = [write_line("better", better), write_line("reply", &self.reply)];
        [own].into_iter().chain(lines.into_iter().flatten()).collect()
    }

    fn read<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let before = read_score(words.next()?)?;
        let is_first_choice = match words.next()? {
            "first" => Some(true),
            "other" => Some(false),
            _ => None,
        };
        let mut percentages =
            words.map_while(|word| word.parse().ok().filter(|n| (0.0..=100.0).contains(n)));
        let expected = percentages.next().zip(percentages.next()).map(<[f64; 2]>::from);
        Some(Self { before, is_first_choice, expected, reply: Vec::new() })
    }
}

impl Annotation {
    /// Takes the commands of an export from one of the move's comments.
    pub(crate) fn read_exported(&mut self, comment: &str) {
        if let Some(exported) = arguments(comment, "[%hakem").and_then(Exported::read) {
            self.exported = Some(exported);
            // The original's comments come before it, and may name another engine's choice.
            self.better.clear();
        }
        let Some(exported) = &mut self.exported else { return };
        for (opening, line) in [("[%better", &mut self.better), ("[%reply", &mut exported.reply)] {
            if let Some(words) = arguments(comment, opening) {
                *line = words.map_while(|word| word.parse().ok()).take(LINE_LENGTH).collect();
            }
        }
    }
}

fn write_line(name: &str, line: &[UciMove]) -> Option<String> {
    let moves: Vec<String> = line.iter().take(LINE_LENGTH).map(UciMove::to_string).collect();
    (!moves.is_empty()).then(|| format!("[%{name} {}]", moves.join(" ")))
}

fn arguments<'a>(comment: &'a str, opening: &str) -> Option<impl Iterator<Item = &'a str>> {
    Some(comment.split_once(opening)?.1.split_once(']')?.0.split_whitespace())
}

fn read_score(word: &str) -> Option<Score> {
    match word.strip_prefix('#') {
        Some(moves) => moves.parse::<i16>().ok().filter(|&n| n != 0).map(|n| Score::Mate(n.into())),
        None => {
            let pawns = word.parse::<f64>().ok().filter(|pawns| pawns.is_finite())?;
            Some(Score::centipawns((pawns * 100.0).round() as i64))
        }
    }
}
