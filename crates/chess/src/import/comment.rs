//! The evaluations, clocks and advice that programs write into PGN comments.

use crate::{Score, Side};

/// The argument of a command such as `[%clk 0:05:00]`.
fn command<'a>(comment: &'a str, opening: &str) -> Option<&'a str> {
    let (_, after) = comment.split_once(opening)?;
    Some(after.strip_prefix(char::is_whitespace)?.split(']').next()?.trim())
}

/// `[%eval 0.17]` and `[%eval #-3]`, either with a depth after a comma. ChessBase writes whole
/// centipawns and always a depth: `[%eval 17,22]`.
pub fn score(comment: &str, just_moved: Side) -> Option<Score> {
    let argument = command(comment, "[%eval")?.replace(super::notation::is_dash, "-");
    let (value, has_depth) = match argument.split_once(',') {
        Some((value, _)) => (value.trim(), true),
        None => (argument.as_str(), false),
    };
    if let Some(moves) = value.strip_prefix('#') {
        return Some(Score::mate(moves.parse().ok()?, just_moved));
    }
    if has_depth && !value.contains('.') {
        return chessbase_score(value, just_moved);
    }
    let pawns = value.parse::<f64>().ok().filter(|pawns| pawns.is_finite())?;
    Some(Score::centipawns((pawns * 100.0).round() as i64))
}

/// ChessBase's evaluation profile, `[%evp FIRST,LAST,...]`, as pairs of a ply and its score.
pub fn profile(comment: &str, first_mover: Side) -> Option<Vec<(usize, Score)>> {
    let mut fields = command(comment, "[%evp")?.split(',').map(str::trim);
    let first = usize::from(fields.next()?.parse::<u16>().ok()?);
    let scores = (first..).zip(fields.skip(1)).filter_map(|(ply, value)| {
        let white_moved = (ply % 2 == 1) == (first_mover == Side::White);
        Some((ply, chessbase_score(value, if white_moved { Side::White } else { Side::Black })?))
    });
    Some(scores.collect())
}

/// Centipawns. A mate is 30,000 less its distance in plies, and anything larger means "unknown".
fn chessbase_score(value: &str, just_moved: Side) -> Option<Score> {
    let value = i64::from(value.parse::<i32>().ok()?);
    match value.abs() {
        ..29_000 => Some(Score::centipawns(value)),
        size @ ..=30_000 => Some(Score::mate(value.signum() * ((30_001 - size) / 2), just_moved)),
        _ => None,
    }
}

/// `[%clk 1:02:03.4]` in seconds.
pub fn clock(comment: &str) -> Option<f64> {
    let mut parts = command(comment, "[%clk")?.split(':');
    let seconds = parts.try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
    (0.0..1e9).contains(&seconds).then_some(seconds)
}

/// The move in Lichess's `Mistake. Nf3 was best.`
pub fn better_move(comment: &str) -> Option<&str> {
    comment.split_once(" was best.")?.0.split_whitespace().next_back()
}
