//! A game's tags in the PGN standard's export format.

use shakmaty::Position;

use crate::{Analysis, Game, Review, date};

const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
/// These are written afresh, in the spelling that every reader knows.
const REWRITTEN: [&str; 5] = ["Variant", "SetUp", "FEN", "Annotator", "PlyCount"];

/// The seven tags of the roster in their order, and then the others in that of their names.
pub fn section(analysis: &Analysis, review: &Review) -> String {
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
    if game.is_chess960() || !game.has_usual_start() || game.start.fullmoves().get() > 1 {
        others.extend([("SetUp", "1"), ("FEN", &review.start)]);
    }
    let annotator = match analysis.engine() {
        Some(_) => format!("hakem: {}", review.models.lichess.stamp),
        None => game.evaluator().to_owned(),
    };
    others.push(("Annotator", &annotator));
    others.sort_unstable();

    let escape = |value: &str| value.replace('\\', "\\\\").replace('"', "\\\"");
    let tags = roster.iter().chain(&others);
    tags.map(|(name, value)| format!("[{name} \"{}\"]\n", escape(value))).collect()
}

/// `2024.05.07`, with `??` for a month or day that is not known.
fn standard_date(game: &Game) -> Option<String> {
    let parts = date::parts(game.tags.get("Date").or(game.tags.get("UTCDate"))?);
    let part = |at: usize| parts.get(at).map_or("??".to_owned(), |part| format!("{part:02}"));
    Some(format!("{}.{}.{}", parts.first()?, part(1), part(2)))
}
