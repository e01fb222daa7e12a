//! Games whose result is a list: plinko, keno, mines, diamonds, dragon tower and slots.

use serde::Deserialize;
use serde_json::Value;

use super::{Dealer, Finding, Unchecked, length_of, parse, same_values, with_risk};
use crate::audit::Reason;
use crate::game::diamonds::{Gems, gem};
use crate::game::keno::Keno;
use crate::game::mines::Mines;
use crate::game::plinko::Plinko;
use crate::game::slots::Slots;
use crate::game::tower::Levels;
use crate::game::{Rules, spaced, spaced_groups};
use crate::{Setting, Settings};

pub(super) fn plinko(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    enum Turn {
        L,
        R,
    }
    #[derive(Deserialize)]
    struct State {
        path: Vec<Turn>,
        rows: u32,
        risk: Option<String>,
    }
    let State { path, rows, risk } = parse(state)?;
    length_of(&path)?;
    let rules = with_risk(Settings::default().with(Setting::Rows, rows), risk, Plinko::new)?;
    let turns = dealer.deal(&rules);
    let recorded: String =
        path.iter().map(|t| if matches!(t, Turn::L) { 'L' } else { 'R' }).collect();
    let recomputed = rules.outcome(&turns).to_string();
    Ok(Finding::new(recorded == recomputed, recorded, recomputed).owing(rules.payout(&turns)))
}

pub(super) fn keno(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct State {
        drawn_numbers: Vec<u32>,
        #[serde(default)]
        selected_numbers: Vec<u32>,
        risk: Option<String>,
    }
    let State { drawn_numbers, selected_numbers, risk } = parse(state)?;
    length_of(&drawn_numbers)?;
    let on_board = |numbers: &[u32]| spaced(numbers.iter().map(|&number| u64::from(number) + 1));
    let settings = Settings::default().with(Setting::Selected, on_board(&selected_numbers));
    let rules = with_risk(settings, risk, Keno::new)?;
    let drawn = dealer.deal(&rules);
    let agrees = same_values(&drawn_numbers, &drawn);
    Ok(Finding::new(agrees, on_board(&drawn_numbers), on_board(&drawn)).owing(rules.payout(&drawn)))
}

pub(super) fn mines(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    struct Round {
        field: u32,
    }
    #[derive(Deserialize)]
    struct State {
        #[serde(rename = "_mines")]
        mines: Vec<u32>,
        #[serde(rename = "minesCount")]
        count: u32,
        #[serde(default)]
        rounds: Vec<Round>,
    }
    let State { mines, count, rounds } = parse(state)?;
    length_of(&mines)?;
    let opened = spaced(rounds.iter().map(|round| round.field));
    let settings = Settings::default().with(Setting::Mines, count).with(Setting::Selected, opened);
    let rules = Mines::new(&settings)?;
    let placed = dealer.deal(&rules);
    let finding = Finding::new(same_values(&mines, &placed), spaced(&mines), spaced(&placed));
    Ok(finding.owing(rules.payout(&placed)))
}

pub(super) fn diamonds(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    struct State {
        hand: Vec<String>,
    }
    let State { hand } = parse(state)?;
    length_of(&hand)?;
    let recorded: Option<Vec<u32>> = hand.iter().map(|name| gem(name)).collect();
    let recorded = recorded.ok_or_else(|| Unchecked::unreadable("an unknown gem in the hand"))?;
    let (rules, gems) = (Gems::HAND, dealer.deal(&Gems::HAND));
    Ok(Finding::new(same_values(&recorded, &gems), rules.outcome(&recorded), rules.outcome(&gems)))
}

pub(super) fn dragon_tower(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    struct State {
        difficulty: String,
        #[serde(rename = "_rounds", default)]
        all: Vec<Vec<u32>>,
        #[serde(rename = "playedRounds", default)]
        played: Vec<Vec<u32>>,
    }
    let State { difficulty, all, played } = parse(state)?;
    if difficulty.trim().is_empty() {
        return Err(Unchecked::unreadable("difficulty"));
    }
    if all.is_empty() && played.is_empty() {
        return Err(Reason::NoResult.into());
    }
    let rules = Levels::dragon_tower(&Settings::default().with(Setting::Difficulty, difficulty))?;
    let eggs = dealer.deal(&rules);
    let levels: Vec<&[u32]> = eggs.chunks(rules.filled as usize).collect();
    let differs = |recorded: &&Vec<Vec<u32>>| {
        recorded.len() > levels.len()
            || recorded.iter().zip(&levels).any(|(a, b)| !same_values(a, b))
    };
    let wrong = [&all, &played].into_iter().find(differs);
    let shown = wrong.unwrap_or(if all.is_empty() { &played } else { &all });
    Ok(Finding::new(wrong.is_none(), spaced_groups(shown), rules.outcome(&eggs)))
}

pub(super) fn slots(state: &Value, dealer: &Dealer) -> Result<Finding, Unchecked> {
    #[derive(Deserialize)]
    struct Spin {
        offsets: Vec<u32>,
    }
    #[derive(Deserialize)]
    struct State {
        rounds: Vec<Spin>,
    }
    let State { rounds } = parse(state)?;
    let rules = Slots { spins: length_of(&rounds)? };
    let stops = dealer.deal(&rules);
    let recorded: Vec<Vec<u32>> = rounds.into_iter().map(|spin| spin.offsets).collect();
    Ok(Finding::new(recorded.concat() == stops, spaced_groups(&recorded), rules.outcome(&stops)))
}
