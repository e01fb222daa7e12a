//! The quick search: what it asks of an engine, and that nothing else moves its results.

use crate::{Analysis, Analyst, Review};
use shakmaty::{Color, Position};

use crate::tests::simulator::{Act, Go, Memory, Simulator};
use crate::tests::support::OPERA_GAME;

const LIGHT: &str = "nodes 15000";
const DEEP: &str = "nodes 1000000";

fn ply(go: &Go) -> i32 {
    2 * go.position.fullmoves().get() as i32 - 1 - i32::from(go.position.turn() == Color::White)
}

/// An engine that gives White `score(ply)`.
fn scoring(score: impl Fn(i32) -> i32) -> impl FnMut(Go) -> Act {
    move |go| Act::Score(score(ply(&go)) * go.position.turn().fold_wb(1, -1))
}

/// Its scores jump about, and depend on what its hash holds.
fn moody(go: Go) -> Act {
    Act::Score((ply(&go) * 37 + go.warmth as i32 * 11) % 120)
}

fn analyst(jobs: usize) -> Analyst {
    let mut analyst = Analyst::quick(vec![Simulator::new(moody).identify().unwrap()]);
    analyst.jobs = jobs.try_into().unwrap();
    analyst
}

fn run(simulator: &mut Simulator<impl FnMut(Go) -> Act>, analyst: &Analyst) -> Memory {
    let mut host = Memory::default();
    simulator.analyse(analyst, &format!("1. {OPERA_GAME} 1-0"), &mut host);
    host
}

fn rechecked(host: &Memory) -> Vec<usize> {
    let moves = Review::new(host.results[0].as_ref().unwrap()).moves.into_iter();
    moves.filter(|one| one.judgement.as_ref().unwrap().rechecked).map(|one| one.ply).collect()
}

#[test]
fn stretches_are_searched_backwards_with_the_hash_kept_and_theory_lightly() {
    let mut order = Vec::new();
    let mut simulator = Simulator::new(|go| {
        order.push((ply(&go), go.warmth));
        Act::Score(0)
    });
    run(&mut simulator, &analyst(1));
    let limits: Vec<String> = simulator.searches().into_iter().map(Into::into).collect();
    assert_eq!(order[..10], [7, 6, 5, 4, 3, 2, 1, 0, 15, 14].map(|at| (at, 7 - at as usize % 8)));
    // The theory ends with 4. dxe5. The move from that position needs a true score.
    assert_eq!(limits[..8].iter().position(|limit| limit == LIGHT), Some(1));
    assert_eq!(limits[1..8], [LIGHT; 7]);
    assert_eq!(limits.len(), 33, "a level game has no doubt, and the mate needs no search");
}

#[test]
fn only_a_blunder_or_a_label_that_could_change_is_searched_deeper() {
    // 7. Qb3 loses about as much as makes an inaccuracy, and 12. O-O-O far more than a blunder.
    let score = |ply| [0, -55, -900][usize::from(ply >= 13) + usize::from(ply >= 23)];
    let mut simulator = Simulator::new(scoring(score));
    let deeper = rechecked(&run(&mut simulator, &analyst(1)));
    assert!(deeper.contains(&13) && deeper.contains(&23) && !deeper.contains(&9), "{deeper:?}");
}

#[test]
fn a_game_in_which_everything_is_in_doubt_has_two_fifths_of_it_searched_again() {
    let mut simulator = Simulator::new(|_| Act::Score(27));
    run(&mut simulator, &analyst(1));
    assert_eq!(simulator.searches().iter().filter(|&&limit| limit == DEEP).count(), 34 * 2 / 5);
}

#[test]
fn neither_jobs_nor_a_crash_nor_the_cache_nor_previews_change_a_result() {
    let mut first = run(&mut Simulator::new(moody), &analyst(1));
    let expected = std::mem::take(&mut first.results);
    assert_eq!(run(&mut Simulator::new(moody), &analyst(5)).results, expected);

    let crashing =
        |go: Go| if go.process == 1 && go.warmth == 3 { Act::Crash(None) } else { moody(go) };
    assert_eq!(run(&mut Simulator::new(crashing), &analyst(1)).results, expected);

    let mut idle = Simulator::new(moody);
    idle.analyse(&analyst(2), &format!("1. {OPERA_GAME} 1-0"), &mut first);
    assert_eq!((idle.started, &first.results), (0, &expected));

    let mut previewing = analyst(2);
    previewing.previews = true;
    let mut simulator = Simulator::new(moody);
    let host = run(&mut simulator, &previewing);
    assert_eq!((host.results, host.previews.len()), (expected, 2));
    assert_eq!(simulator.searches()[..33], [LIGHT; 33]);
}

#[test]
fn a_quick_analysis_is_stored_whole_and_apart_from_a_plain_one_with_its_limits() {
    let mut plain = analyst(1);
    plain.is_quick = false;
    let [quick, plain] = [analyst(1), plain]
        .map(|analyst| run(&mut Simulator::new(moody), &analyst).results.remove(0).unwrap());
    assert_ne!(quick.store().method, plain.store().method);
    assert_eq!(Analysis::restore(&quick.store().text).unwrap(), quick);
}
