//! The game in three or four sentences.

use std::fmt;

use serde::Serialize;
use shakmaty::Position;
use ts_rs::TS;

use super::lessons::{Standing, chance};
use super::{Lesson, MoveReview, Sheet};
use crate::reason::{Oversight, Reason, Tactic};
use crate::score::Score;
use crate::side::BySide;
use crate::{Analysis, Side};

/// A side with this chance of winning stands better. It is a lead of 1.1 pawns.
const BETTER: f64 = 60.0;
/// The opening is over by this ply, however few pieces have moved.
const LONGEST_OPENING: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Story {
    /// Empty if the game lacks scores.
    pub sentences: Vec<Sentence>,
    pub takeaways: BySide<Option<Takeaway>>,
    /// The sentences in English, with the takeaway of the player whose lessons come first.
    pub text: String,
}

/// A `number` is that of a move on the score sheet.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Sentence {
    /// Who stood better when the opening ended.
    Opening {
        number: u32,
        leader: Option<Side>,
    },
    NeverWinning,
    /// The side was winning then and stayed ahead. It had lost a win before if `again`.
    Winning {
        side: Side,
        number: u32,
        again: bool,
    },
    /// Only this side was ever winning, and it is not at the end.
    Slipped {
        side: Side,
        number: u32,
    },
    /// Each side was winning at some time. These are the first such moves.
    Swung {
        first: Side,
        number: u32,
        other_number: u32,
    },
    Decisive {
        side: Side,
        played: String,
    },
    NoSingleMove,
    /// The clock, a resignation or an agreement gave another result than the board.
    OffTheBoard {
        result: String,
        score: Score,
    },
}

/// What a side's most costly lessons have in common.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Takeaway {
    pub side: Side,
    pub theme: Theme,
    /// How many of the side's `lessons` have the theme.
    pub count: usize,
    pub lessons: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Allowed,
    Missed,
    Threats,
    Haste,
}

impl Story {
    pub(super) fn new(sheet: &Sheet, moves: &[MoveReview], lessons: &[Lesson]) -> Self {
        let mut sentences = Vec::new();
        if sheet.gaps() == 0 {
            let chances = lasting_chances(sheet);
            let decisive = lessons.iter().find(|lesson| lesson.decisive);
            let decided_at = decisive.map(|lesson| number(sheet, lesson.ply - 1));
            let course = course(sheet, &chances);
            let won_at = course.number();
            // A game that was won or decided before the opening ended needs no word on that end.
            let is_first = |opening: &Sentence| {
                [won_at, decided_at].into_iter().flatten().all(|at| Some(at) >= opening.number())
            };
            sentences.extend(opening(sheet, &chances).filter(is_first));
            let is_decided_first = decided_at.is_some() && decided_at < won_at;
            let place = sentences.len() + usize::from(!is_decided_first);
            sentences.push(course);
            sentences.splice(place..place, decision(sheet, moves, decisive));
        }
        let takeaways = BySide::from_fn(|side| takeaway(sheet, moves, lessons, side));
        let mut story = Self { sentences, takeaways, text: String::new() };
        story.tell_for(lessons.first().map(|lesson| lesson.side));
        story
    }

    pub(super) fn tell_for(&mut self, side: Option<Side>) {
        let takeaway = side.and_then(|side| self.takeaways[side]).map(|own| own.to_string());
        let all: Vec<String> =
            self.sentences.iter().map(Sentence::to_string).chain(takeaway).collect();
        self.text = all.join(" ");
    }
}

impl Sentence {
    /// The first move that it gives a number for.
    fn number(&self) -> Option<u32> {
        match *self {
            Self::Opening { number, .. }
            | Self::Winning { number, .. }
            | Self::Slipped { number, .. }
            | Self::Swung { number, .. } => Some(number),
            _ => None,
        }
    }
}

/// Whether the side held a winning position through a move of each side.
pub(crate) fn was_winning(analysis: &Analysis, side: Side) -> bool {
    let positions = analysis.game.positions();
    let chances = lasting_chances(&Sheet::main(analysis, &positions));
    chances
        .into_iter()
        .any(|chance| Standing::of(chance) != Standing::Level && leader(chance) == Some(side))
}

/// White's chance after each move, as far as it outlasts the next move. A blunder that the other
/// side overlooks at once gives nobody a lead.
fn lasting_chances(sheet: &Sheet) -> Vec<f64> {
    let after = |at: usize| Some(chance(sheet.swings.get(at)?.as_ref()?.after.score, Side::White));
    let lasting = |at: usize| {
        let now = after(at).unwrap_or(50.0);
        let next = after(at + 1).unwrap_or(now);
        50_f64.clamp(now.min(next), now.max(next))
    };
    (0..sheet.swings.len()).map(lasting).collect()
}

fn number(sheet: &Sheet, at: usize) -> u32 {
    sheet.positions[at].fullmoves().get()
}

fn opening(sheet: &Sheet, chances: &[f64]) -> Option<Sentence> {
    let plies = sheet.division.middle.unwrap_or(usize::MAX).min(LONGEST_OPENING);
    let at =
        plies.checked_sub(1).filter(|_| sheet.game.has_usual_start() && plies < chances.len())?;
    Some(Sentence::Opening { number: number(sheet, at), leader: leader(chances[at]) })
}

fn leader(white_chance: f64) -> Option<Side> {
    match white_chance {
        BETTER.. => Some(Side::White),
        own if own <= 100.0 - BETTER => Some(Side::Black),
        _ => None,
    }
}

fn course(sheet: &Sheet, chances: &[f64]) -> Sentence {
    let mut winners: Vec<Option<Side>> = Vec::new();
    for &chance in chances {
        // A win has slipped only once its side no longer stands better.
        let kept = winners.last().copied().flatten().filter(|&side| leader(chance) == Some(side));
        winners.push(leader(chance).filter(|_| Standing::of(chance) != Standing::Level).or(kept));
    }
    let first_win = winners.iter().enumerate().find_map(|(at, winner)| Some((at, (*winner)?)));
    let Some((first, side)) = first_win else { return Sentence::NeverWinning };
    let last_run = winners.iter().rposition(|&winner| winner != Some(side)).map_or(0, |at| at + 1);
    match winners.iter().position(|winner| winner.is_some_and(|other| other != side)) {
        Some(other) => Sentence::Swung {
            first: side,
            number: number(sheet, first),
            other_number: number(sheet, other),
        },
        None if last_run == winners.len() => {
            Sentence::Slipped { side, number: number(sheet, first) }
        }
        None => {
            Sentence::Winning { side, number: number(sheet, last_run), again: last_run > first }
        }
    }
}

fn decision(sheet: &Sheet, moves: &[MoveReview], decisive: Option<&Lesson>) -> Option<Sentence> {
    if let Some(lesson) = decisive {
        return Some(Sentence::Decisive {
            side: lesson.side,
            played: moves[lesson.ply - 1].step.to_string(),
        });
    }
    match sheet.outcome() {
        Some(Standing::Level) => None,
        Some(_) => Some(Sentence::NoSingleMove),
        None => Some(Sentence::OffTheBoard {
            result: sheet.game.result().to_owned(),
            score: moves.last()?.judgement.as_ref()?.after,
        }),
    }
}

fn takeaway(
    sheet: &Sheet,
    moves: &[MoveReview],
    lessons: &[Lesson],
    side: Side,
) -> Option<Takeaway> {
    let own = || lessons.iter().filter(|lesson| lesson.side == side);
    let weighed = [Theme::Allowed, Theme::Missed, Theme::Threats, Theme::Haste].map(|theme| {
        let alike = || own().filter(|lesson| theme.fits(lesson, moves[lesson.ply - 1].reason()));
        let cost: f64 = alike().map(|lesson| sheet.cost(lesson.ply - 1)).sum();
        (cost, Takeaway { side, theme, count: alike().count(), lessons: own().count() })
    });
    // Of equals, the last and most particular is taken.
    let (_, costliest) = weighed.into_iter().max_by(|(one, _), (other, _)| one.total_cmp(other))?;
    (costliest.count > 0).then_some(costliest)
}

impl Theme {
    fn fits(self, lesson: &Lesson, reason: Option<&Reason>) -> bool {
        let Some(reason) = reason else { return false };
        let strikes = |tactic: &Option<Tactic>| tactic.as_ref().is_some_and(Tactic::mates_or_wins);
        let was_threatened = reason.oversight == Some(Oversight::Threat);
        match self {
            Self::Allowed => strikes(&reason.allows) && !was_threatened,
            Self::Missed => strikes(&reason.missed),
            Self::Threats => was_threatened,
            Self::Haste => lesson.hasty,
        }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Opening { number, leader: None } => {
                write!(f, "After the opening, at move {number}, the game was about level.")
            }
            Self::Opening { number, leader: Some(side) } => {
                write!(f, "After the opening, at move {number}, {side} stood better.")
            }
            Self::NeverWinning => write!(f, "Neither side kept a winning position."),
            Self::Winning { side, number, again: false } => {
                write!(f, "{side} was winning at move {number}, and stayed ahead.")
            }
            Self::Winning { side, number, .. } => {
                write!(f, "{side} let a win slip, and was winning again at move {number}.")
            }
            Self::Slipped { side, number } => {
                write!(f, "{side} was winning at move {number}, and let it slip.")
            }
            Self::Swung { first, number, other_number } => {
                let other = if *first == Side::White { Side::Black } else { Side::White };
                write!(
                    f,
                    "The game swung: {first} was winning at move {number}, and {other} at move {other_number}."
                )
            }
            Self::Decisive { side, played } => write!(f, "{side}'s {played} decided the game."),
            Self::NoSingleMove => write!(f, "No single move decided the game."),
            Self::OffTheBoard { result, score } => {
                write!(f, "The result, {result}, does not follow from the last position ({score}).")
            }
        }
    }
}

impl fmt::Display for Takeaway {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { side, theme, count, lessons } = self;
        let advice = match theme {
            Theme::Allowed => {
                "before you move, look at the checks and captures that the move allows"
            }
            Theme::Missed => "look for your own checks and captures first",
            Theme::Threats => "ask what the last move threatens",
            Theme::Haste => "use the time that you have",
        };
        let noun = if *lessons == 1 { "lesson" } else { "lessons" };
        write!(f, "For {side}: {advice} ({count} of {lessons} {noun}).")
    }
}
