//! Card games: blackjack, hilo and video poker.

use serde::Deserialize;
use serde_json::Value;

use super::{Dealer, Finding, Unchecked, length_of, parse, same_values};
use crate::audit::Reason;
use crate::game::cards::{Cards, name};
use crate::game::spaced;

fn finding(agrees: bool, recorded: &[u32], dealt: &[u32]) -> Finding {
    let names = |cards: &[u32]| spaced(cards.iter().map(|&card| name(card)));
    Finding::new(agrees, names(recorded), names(dealt))
}

/// Two cards go to the player and two to the dealer; then the player draws, and the dealer last.
pub(super) fn blackjack(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    struct Hand {
        cards: Vec<u32>,
    }
    #[derive(Deserialize)]
    struct State {
        player: Vec<Hand>,
        dealer: [Hand; 1],
        #[serde(rename = "_hole")]
        hole: Option<u32>,
    }
    let State { player, dealer: [Hand { cards: mut house }], hole } = parse(state)?;
    if house.len() == 1 {
        // The hole card was never turned over.
        house.extend(hole);
    }
    let played: Vec<u32> = player.iter().flat_map(|hand| &hand.cards).copied().collect();
    let (Some((own, hits)), Some((shown, draws))) =
        (played.split_at_checked(2), house.split_at_checked(2))
    else {
        return Err(Unchecked::unreadable("a hand of fewer than two cards"));
    };
    let recorded = [own, shown, hits, draws].concat();
    let dealt = dealer.deal(&Cards::with_repeats(length_of(&recorded)?));

    let agrees = if player.len() == 1 {
        recorded == dealt
    } else {
        // A record does not say in which order split hands drew, so only their cards can count.
        shown == &dealt[2..4] && dealt.ends_with(draws) && same_values(&recorded, &dealt)
    };
    Ok(finding(agrees && hole.is_none_or(|hole| hole == dealt[3]), &recorded, &dealt))
}

pub(super) fn hilo(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    struct Round {
        card: u32,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct State {
        start_card: Option<u32>,
        rounds: Vec<Round>,
    }
    let State { start_card, rounds } = parse(state)?;
    let recorded: Vec<u32> = rounds.iter().map(|round| round.card).collect();
    let dealt = dealer.deal(&Cards::with_repeats(length_of(&recorded)? + 1));

    // That the start card is not drawn from the seed is only inferred, so both readings pass.
    let after_start = start_card == Some(dealt[0]) && recorded == dealt[1..];
    let dealt = if after_start { &dealt[1..] } else { &dealt[..recorded.len()] };
    Ok(finding(recorded == dealt, &recorded, dealt))
}

pub(super) fn video_poker(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct State {
        initial_hand: Vec<u32>,
        #[serde(rename = "_remaining", default)]
        remaining: Vec<u32>,
        #[serde(default)]
        player_hand: Vec<u32>,
    }
    let State { initial_hand, remaining, player_hand } = parse(state)?;
    length_of(&initial_hand)?;
    let dealt = dealer.deal(&Cards::VIDEO_POKER);
    let (hand, waiting) = dealt.split_at(5);

    let drawn: Vec<u32> = player_hand.into_iter().filter(|card| !hand.contains(card)).collect();
    let drawn_in_turn = waiting.get(..drawn.len()).is_some_and(|next| same_values(&drawn, next));
    let hand_agrees = same_values(&initial_hand, hand);
    if hand_agrees && !drawn_in_turn {
        return Ok(finding(false, &[initial_hand, drawn].concat(), &dealt));
    }
    if hand_agrees && remaining != waiting && same_values(&remaining, waiting) {
        return Err(Reason::UnconfirmedOrder.into());
    }
    let agrees = hand_agrees && waiting.starts_with(&remaining);
    Ok(finding(agrees, &[initial_hand, remaining].concat(), &dealt))
}
