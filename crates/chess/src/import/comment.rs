//! The evaluations, clocks and advice that programs write into PGN comments.

use memchr::{memchr, memchr_iter};

use super::comma::CommaScore;
use super::notation::is_dash;
use crate::Side;
use crate::score::Score;

/// A mate is `#-1`, `-#1`, `M-1`, `-M1` or `mate -1`.
const MATE_SIGNS: [char; 2] = ['#', 'm'];

/// The arguments of a comment's commands, such as `[%clk 0:05:00]`.
#[derive(Default)]
pub(super) struct Commands<'a> {
    eval: Option<&'a str>,
    profile: Option<&'a str>,
    clock: Option<&'a str>,
    pub has_others: bool,
}

/// What `[%eval]` says.
pub(super) enum Eval {
    Plain(Score),
    Comma(CommaScore),
}

impl<'a> Commands<'a> {
    /// Of a command that is repeated, the first counts.
    pub(super) fn of(comment: &'a str) -> Self {
        let mut commands = Self::default();
        for start in memchr_iter(b'[', comment.as_bytes()) {
            let Some(command) = comment[start..].strip_prefix("[%") else { continue };
            let end = memchr(b']', command.as_bytes()).unwrap_or(command.len());
            match command[..end].split_once(char::is_whitespace) {
                Some(("eval", argument)) => _ = commands.eval.get_or_insert(argument.trim()),
                Some(("evp", argument)) => _ = commands.profile.get_or_insert(argument.trim()),
                Some(("clk", argument)) => _ = commands.clock.get_or_insert(argument.trim()),
                _ => commands.has_others = true,
            }
        }
        commands
    }

    /// `0.17` or a mate, perhaps with a depth after a comma or a slash; or `17,22`.
    pub(super) fn eval(&self, just_moved: Side) -> Option<Eval> {
        if let Some(score) = pawns(self.eval?) {
            return Some(Eval::Plain(score));
        }
        let argument = self.eval?.replace(is_dash, "-").to_lowercase();
        let argument = argument.replace("mate ", "#").replace("mate", "#");
        let mut fields = argument.split('/').next()?.split(',').map(str::trim);
        let value = fields.next()?;
        if value.contains(MATE_SIGNS) {
            let moves = value.replacen(MATE_SIGNS, "", 1).parse().ok()?;
            return Some(Eval::Plain(Score::mate(moves, just_moved)));
        }
        match fields.next() {
            Some(second) if !value.contains('.') => {
                let has_depth = fields.next().is_some() || argument.contains('/');
                CommaScore::new(value, second, has_depth, just_moved).map(Eval::Comma)
            }
            _ => pawns(value).map(Eval::Plain),
        }
    }

    /// ChessBase's evaluation profile, `[%evp FIRST,LAST,...]`, as pairs of a ply and its score.
    pub(super) fn profile(&self, first_mover: Side) -> Option<Vec<(usize, Score)>> {
        let mut fields = self.profile?.split(',').map(str::trim);
        let first = usize::from(fields.next()?.parse::<u16>().ok()?);
        let scores = (first..).zip(fields.skip(1)).filter_map(|(ply, value)| {
            let white_moved = (ply % 2 == 1) == (first_mover == Side::White);
            let just_moved = if white_moved { Side::White } else { Side::Black };
            Some((ply, chessbase_score(value, just_moved)?))
        });
        Some(scores.collect())
    }

    /// `[%clk 1:02:03.4]` in seconds.
    pub(super) fn clock(&self) -> Option<f64> {
        let add = |sum: f64, part: &str| Some(sum * 60.0 + part.parse::<f64>().ok()?);
        let seconds = self.clock?.split([':']).try_fold(0.0, add)?;
        (0.0..1e9).contains(&seconds).then_some(seconds)
    }

    /// Whether the clock has hours, minutes and seconds. With two of them, it does not say which.
    pub(super) fn has_full_clock(&self) -> bool {
        self.clock.is_some_and(|clock| clock.bytes().filter(|&byte| byte == b':').count() != 1)
    }
}

pub(super) fn pawns(value: &str) -> Option<Score> {
    let pawns = value.parse::<f64>().ok().filter(|pawns| pawns.is_finite())?;
    Some(Score::centipawns((pawns * 100.0).round() as i64))
}

/// Centipawns. A mate is 30,000 less its distance in plies, and anything larger means "unknown".
pub(super) fn chessbase_score(value: &str, just_moved: Side) -> Option<Score> {
    let value = i64::from(value.parse::<i32>().ok()?);
    match value.abs() {
        ..29_000 => Some(Score::centipawns(value)),
        size @ ..=30_000 => Some(Score::mate(value.signum() * ((30_001 - size) / 2), just_moved)),
        _ => None,
    }
}

/// The move in Lichess's `Mistake. Nf3 was best.`, in its older `Best move was Nf3.`, or in `Best: Nf3`.
pub(super) fn better_move(comment: &str) -> Option<&str> {
    // Each of them has an `s`, which a clock or a score has not.
    memchr(b's', comment.as_bytes())?;
    if let Some((before, _)) = comment.split_once(" was best.") {
        return before.split_whitespace().next_back();
    }
    let (_, after) = comment.split_once("est move was ").or(comment.split_once("Best: "))?;
    after.split(['.', ' ']).next()
}
