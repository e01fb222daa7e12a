//! Says in chess words what an error allows and what it missed.
//!
//! The reason is what differs between the error's line and the better one, once both are played
//! out: mate, a draw, material, or else a threat or a fact of the position. Only then is the tactic
//! looked for that brings it about. Where the lines show no such difference, nothing is said.

mod board;
mod credit;
mod difficulty;
mod evidence;
mod line;
mod material;
mod patterns;
mod point;
mod position;
mod structure;
mod threats;

use std::fmt;

use serde::Serialize;
use shakmaty::{Chess, Color, Square};
use ts_rs::TS;

use crate::game::{HalfMove, Step};
use crate::model::Swing;
use crate::score::Score;
pub(crate) use credit::Credit;
pub(crate) use difficulty::Difficulty;
use evidence::Lines;
pub(crate) use evidence::{Evidence, mate_against};
use line::Line;
pub(crate) use point::Man;
pub(crate) use point::Motif;
#[cfg(test)]
pub(crate) use point::Placed;
pub(crate) use point::Point;
use point::{Gain, Mark};

/// How much of a reply is shown that has no point to end on.
const PLAIN_REPLY: usize = 5;

/// Why a move is an error, or how its player is mated.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Reason {
    /// The tactics that the move allows.
    pub motifs: Vec<Motif>,
    /// The best reply and what follows it, until what it wins is won.
    pub refutation: Vec<String>,
    /// The puzzle rating, on Lichess's scale, at which half of the players find it.
    pub difficulty: Option<u32>,
    /// The same moves, for a board.
    pub refutation_steps: Vec<Step>,
    /// The line that was better, for a board.
    pub better_steps: Vec<Step>,
    /// What the reply achieves.
    pub allows: Option<Tactic>,
    /// Whether that is a mate which no other move would have stopped.
    pub unavoidable: bool,
    pub oversight: Option<Oversight>,
    pub parry: Option<Parry>,
    /// What the better line would have achieved.
    pub missed: Option<Tactic>,
    /// All of it in English, to follow "It". There is none where there is no simple reason.
    pub text: Option<String>,
}

/// What a line achieves, and how.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Tactic {
    /// Every tactic by which the line wins.
    pub motifs: Vec<Motif>,
    /// The moves up to the one that makes the point.
    pub moves: Vec<String>,
    pub point: Point,
    /// The material won, unless the point says it all.
    pub gain: Option<Gain>,
    /// What the point is about.
    pub marks: Vec<Mark>,
    /// There is none for a line that is unlike any puzzle.
    pub difficulty: Option<Difficulty>,
    #[serde(skip)]
    pub(crate) rating: Option<u32>,
    /// How many plies of the line show it.
    #[serde(skip)]
    pub(crate) plies: usize,
}

/// How the move came to allow its refutation.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Oversight {
    /// The reply was threatened already.
    Threat,
    /// The moved man guarded the square.
    Guard { square: String },
}

/// The better move allows the same reply, but has an answer to it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Parry {
    pub better: String,
    pub answer: String,
}

/// Two lines from one position, as the side sees them that is better off in the first.
struct Contrast<'a> {
    /// The position before the error. Either line may be empty.
    start: &'a Chess,
    line: &'a Line,
    other: &'a Line,
    side: Color,
    /// The index of that side's first move: 1 after the error, and 0 in the line that was better.
    first: usize,
    /// How much better off it is, in centipawns.
    fall: i32,
    /// The worth of a man that both lines begin by taking, which is therefore no difference.
    shared: i32,
    just_taken_on: Option<Square>,
}

impl Contrast<'_> {
    /// The trusted moves of the line, from the side's first.
    fn shown(&self) -> &[HalfMove] {
        self.line.trusted().get(self.first..).unwrap_or_default()
    }

    fn own_moves<'l>(&self, line: &'l Line) -> impl Iterator<Item = &'l HalfMove> + use<'l> {
        line.trusted().iter().skip(self.first).step_by(2)
    }
}

impl Reason {
    pub(crate) fn new(evidence: &Evidence) -> Self {
        let lines = Lines::new(evidence);
        let [allows, missed] = lines.differences();
        let replies = &lines.played.moves[1..];
        let Swing { before, after, .. } = evidence.swing;
        let allows = allows.map(|tactic| tactic.rated(replies, after.score));
        let missed = missed.map(|tactic| tactic.rated(&lines.better.moves, before.score));
        let motifs = allows.as_ref().map(|tactic| tactic.motifs.clone()).unwrap_or_default();
        let shown =
            allows.as_ref().map_or(PLAIN_REPLY.min(lines.played.given - 1), |tactic| tactic.plies);
        let refutation_steps = Step::line(evidence.game, &replies[..shown]);
        let better = lines.better.given.max(missed.as_ref().map_or(0, |tactic| tactic.plies));
        let mut reason = Self {
            difficulty: difficulty::rating(&replies[..shown], after.score, !motifs.is_empty()),
            motifs,
            refutation: refutation_steps.iter().map(|step| step.san.clone()).collect(),
            refutation_steps,
            better_steps: Step::line(evidence.game, &lines.better.moves[..better]),
            unavoidable: lines.is_hopeless(),
            oversight: allows
                .as_ref()
                .filter(|_| !lines.is_hopeless())
                .and_then(|tactic| lines.oversight(tactic)),
            parry: allows.as_ref().and_then(|tactic| lines.parry(tactic)),
            allows,
            missed,
            text: None,
        };
        reason.text = reason.in_english();
        reason
    }

    fn in_english(&self) -> Option<String> {
        let allows = self.allows.as_ref().map(|tactic| {
            let clause = match &self.oversight {
                _ if self.unavoidable => format!("cannot stop {tactic}"),
                Some(Oversight::Threat) => format!("does not meet the threat of {tactic}"),
                Some(Oversight::Guard { square }) => {
                    format!("stops guarding {square} and allows {tactic}")
                }
                None => format!("allows {tactic}"),
            };
            match &self.parry {
                Some(Parry { better, answer }) => {
                    format!("{clause} (after {better}, that is met by {answer})")
                }
                None => clause,
            }
        });
        let missed = self.missed.as_ref().map(|tactic| format!("misses {tactic}"));
        let clauses: Vec<String> = allows.into_iter().chain(missed).collect();
        (!clauses.is_empty()).then(|| clauses.join("; "))
    }
}

impl Tactic {
    pub(crate) fn new(leading: &[HalfMove], point: Point, plies: usize) -> Self {
        let moves = leading.iter().map(HalfMove::san).collect();
        Self {
            motifs: point.motifs().to_vec(),
            moves,
            point,
            gain: None,
            marks: Vec::new(),
            difficulty: None,
            rating: None,
            plies,
        }
    }

    fn marked(self, marks: impl IntoIterator<Item = Mark>) -> Self {
        Self { marks: marks.into_iter().collect(), ..self }
    }

    /// Puzzles mate, or take several moves to win more than pawns, and the model knows no other line.
    fn rated(self, line: &[HalfMove], score: Score) -> Self {
        let is_one_capture = self.wins_material() && self.plies <= 2;
        let wins_pawns = self.gain.as_ref().is_some_and(|gain| gain.won[0] == Man::Pawn);
        let rating = if is_one_capture {
            Some(difficulty::ONE_CAPTURE)
        } else if self.mates_or_wins() && !wins_pawns {
            difficulty::rating(&line[..self.plies], score, !self.motifs.is_empty())
        } else {
            None
        };
        Self { rating, difficulty: rating.map(Difficulty::of), ..self }
    }

    pub(crate) fn mates_or_wins(&self) -> bool {
        self.wins_material() || matches!(self.point, Point::Mate { .. })
    }

    fn wins_only_a_pawn(&self) -> bool {
        self.gain.as_ref().is_some_and(|gain| gain.won == [Man::Pawn])
    }

    fn wins_material(&self) -> bool {
        self.gain.is_some()
            || matches!(
                self.point,
                Point::Hanging { .. } | Point::Recapture { .. } | Point::Promotion { .. }
            )
    }
}

/// "Nc7+, forking the king and the rook on a8, which wins a rook"
impl fmt::Display for Tactic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.point.words(self.gain.as_ref());
        match (&self.moves[..], &self.point) {
            ([], Point::Mate { moves, .. }) => write!(f, "mate in {moves}"),
            ([], _) => write!(f, "{words}"),
            (moves, _) => write!(f, "{}, {words}", moves.join(" ")),
        }
    }
}
