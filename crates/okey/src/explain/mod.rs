//! Says what sets the best move apart from another one. `docs/dev/okey-solver.md` has the method.

mod contrast;
#[cfg(test)]
mod page_cases;
mod purpose;
mod reason;
#[cfg(test)]
mod tests;
mod words;

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use contrast::Contrast;
use purpose::DrawLead;
pub use reason::Reason;
pub use words::plan_in_words;

use crate::solver::LIVE_CARDS;
use crate::{
    Advice, AdviceError, Adviser, Cancel, CardSet, Detail, Edge, Move, Outlook, Position,
    RankedMove, Rules,
};

/// Why the first move of some [`Advice`] is better than another.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Why {
    /// The other fields, in English.
    pub text: String,
    pub best: Move,
    /// The move that it is compared with. There is none if every move is as good.
    pub rival: Option<Move>,
    /// What `rival` scores at once.
    pub rival_gain: u32,
    /// What it gains over `rival`. There is none if the two are as good.
    pub edge: Option<Edge>,
    /// Whether the figures of `edge` are exact.
    pub exact: bool,
    /// What accounts for `edge`. There is none if only the figures show it.
    pub reason: Option<Reason>,
    /// What else does.
    pub also: Vec<Reason>,
    /// The held cards that the reasons keep for a purpose. `rival` spends one of them.
    pub keeps: CardSet,
    /// The cards of the deck that they wait for.
    pub awaits: CardSet,
}

/// Compares the best move of `advice` with `rival`, or else with the move that tempts most.
/// There is nothing to say of moves that lack their chances, or of a `rival` that is not legal.
///
/// Where the best move is a discard, this values every next draw. Early in a game that reads some
/// forty blocks of the book, and with 16 cards in the deck it takes two solves. So ask for it only
/// after the ranking is shown.
pub fn explain(
    adviser: &Adviser,
    position: &Position,
    advice: &Advice,
    rival: Option<Move>,
    cancel: &Cancel,
) -> Result<Option<Why>, AdviceError> {
    let rules = adviser.rules();
    let has_chances = advice.moves.iter().all(|ranked| ranked.outlook.chances.is_some());
    let Some(best) = advice.moves.first().filter(|_| has_chances && !position.is_over()) else {
        return Ok(None);
    };
    let rival = match rival {
        None => most_tempting(rules, best, &advice.moves[1..]),
        Some(asked) => match advice.moves.iter().find(|ranked| ranked.action == asked) {
            None => return Ok(None),
            found => found,
        },
    };
    let edge = rival.and_then(|rival| Edge::between(rules, &best.outlook, &rival.outlook));
    let mut reasons = Vec::new();
    if let Some((rival, edge)) = rival.zip(edge.as_ref()) {
        let contrast = Contrast::new(rules, position, &advice.moves, rival, edge);
        let has_exact_lead =
            advice.exact || advice.exact_ranking && edge.chest_at_stake(rules).is_some();
        let is_worth_valuing = has_exact_lead && matches!(best.action, Move::Discard(_));
        let leads = if is_worth_valuing { draw_leads(adviser, &contrast, cancel)? } else { None };
        reasons = contrast.reasons(leads.as_deref().unwrap_or_default());
    }
    let mut why = Why {
        text: String::new(),
        best: best.action,
        rival: rival.map(|rival| rival.action),
        rival_gain: rival.map_or(0, |rival| rival.gain),
        edge,
        exact: advice.exact,
        keeps: reasons.iter().flat_map(|reason| reason.keeps().iter()).collect(),
        awaits: reasons.iter().flat_map(|reason| reason.awaits().iter()).collect(),
        reason: reasons.first().cloned(),
        also: reasons.into_iter().skip(1).collect(),
    };
    why.text = words::sentences(&why);
    Ok(Some(why))
}

/// Of the worse moves, the one that scores most beyond the best move, or else the runner-up.
fn most_tempting<'a>(
    rules: &Rules,
    best: &RankedMove,
    others: &'a [RankedMove],
) -> Option<&'a RankedMove> {
    let is_worse =
        |other: &&RankedMove| Edge::between(rules, &best.outlook, &other.outlook).is_some();
    let lure = |other: &&RankedMove| other.gain.saturating_sub(best.gain);
    others.iter().filter(is_worse).min_by_key(|other| Reverse(lure(other)))
}

/// How far the best move, a discard, leads after each card of the deck, the greatest lead first.
/// Against a discard the same card comes after both moves. A play draws three, so it counts at its mean.
fn draw_leads(
    adviser: &Adviser,
    contrast: &Contrast,
    cancel: &Cancel,
) -> Result<Option<Vec<DrawLead>>, AdviceError> {
    // After the book's last move, each of the two positions takes a long solve of its own.
    let needs_solves = contrast.after_best.unplayed().len() == LIVE_CARDS;
    let detail = if needs_solves { Detail::Ranking } else { Detail::Full };
    let by_points = matches!(contrast.edge, Edge::Points { .. }) && !needs_solves;
    let worth = |outlook: &Outlook| outlook.points.filter(|_| by_points).unwrap_or(outlook.utility);

    // Both are asked for before either fails, so that all missing blocks are fetched in one round.
    let ours = adviser.after_each_draw(&contrast.after_best, detail, cancel);
    let theirs =
        match contrast.rival.action {
            Move::Play(_) => None,
            // The game goes on from the best move, so its tables are the ones to keep.
            Move::Discard(_) if needs_solves => Adviser::new(adviser.rules().clone())
                .after_each_draw(&contrast.after_rival, detail, cancel)?,
            Move::Discard(_) => adviser.after_each_draw(&contrast.after_rival, detail, cancel)?,
        };
    let Some(ours) = ours? else { return Ok(None) };
    let mut leads = Vec::new();
    for (nth, draw) in ours.into_iter().enumerate() {
        let other = theirs.as_ref().map_or(&contrast.rival.outlook, |draws| &draws[nth].outlook);
        let lead = worth(&draw.outlook) - worth(other);
        leads.push(DrawLead { card: draw.card, lead, reply: draw.reply });
    }
    leads.sort_by(|a, b| b.lead.total_cmp(&a.lead));
    Ok(Some(leads))
}
