//! The story of a game, credit, and the clock.

use crate::reason::Credit;
use crate::tests::support::*;

const QUIET: &str = "a3 a6 h3 h6 b3 b6 g3 g6";

fn story(result: &str, scores: &[&str]) -> String {
    review(&format!("[Result \"{result}\"] {}", evaluated(QUIET, scores))).story.text
}

#[test]
fn the_story_follows_the_scores_and_the_result() {
    for (result, scores, text) in [
        (
            "0-1",
            &["0", "0", "-4"][..],
            "Black was winning at move 2, and stayed ahead. White's 2. h3 decided the game.",
        ),
        (
            "1/2-1/2",
            &["0", "0", "-9", "0"],
            "Neither side kept a winning position. Black's 2... h6 decided the game.",
        ),
        (
            "*",
            &["0", "4", "4", "4", "0"],
            "White was winning at move 1, and let it slip. White's 3. b3 decided the game.",
        ),
        (
            "*",
            &["0", "4", "4", "4", "-4"],
            "The game swung: White was winning at move 1, and Black at move 3. White's 3. b3 decided the game.",
        ),
        (
            "1-0",
            &["0", "0", "-4"],
            "Black was winning at move 2, and stayed ahead. The result, 1-0, does not follow from the last position (-4.00).",
        ),
        (
            "0-1",
            &["0", "-0.4", "-0.9", "-1.3", "-1.7", "-2.1", "-2.5"],
            "Black was winning at move 4, and stayed ahead. No single move decided the game.",
        ),
    ] {
        assert_eq!(story(result, scores), text);
    }
}

#[test]
fn the_story_names_its_moves_in_the_order_of_play() {
    let told = |scores: &[&str]| review(&evaluated(OPERA_GAME, scores)).story.text;
    let level = ["0"; 28];
    assert!(told(&[&level[..], &["0", "9"]].concat()).starts_with("After the opening, at move"));
    let early = told(&[&level[..7], &["5"]].concat());
    assert!(early.starts_with("White was winning at move 4, and stayed ahead. Black's 4... Bxf3"));
    let slow = told(&[&level[..7], &["2.2"; 10], &["2.5"]].concat());
    assert!(slow.starts_with("Black's 4... Bxf3 decided the game. White was winning at move 9"));
}

#[test]
fn one_move_at_most_decided_the_game() {
    let scores = [
        "0.3", "0.3", "0.3", "0.3", "0.3", "1.1", "-0.7", "-0.7", "-4.9", "-4.9", "-6.4", "-6.4",
        "#-1",
    ];
    let review =
        review(&evaluated("e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+ Be2", &scores));
    let decisive: Vec<usize> =
        review.lessons.iter().filter(|one| one.decisive).map(|one| one.ply).collect();
    assert_eq!(decisive, [9]);
}

#[test]
fn a_line_with_a_name_can_still_lose() {
    let scores = ["0.3", "0.3", "0.3", "1.5", "1.5", "3", "3", "5.5"];
    let review = review(&evaluated("e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ g6 Qxe5+ Qe7 Qxh8", &scores));
    assert!(review.moves[7].routine.is_some() && review.lessons.iter().any(|one| one.ply == 8));
    assert!(review.moves[3].excused);
}

fn credit(fen: &str, played: &str, score: &str, reply: &str) -> Option<Credit> {
    let text = format!(
        "[FEN \"{fen} 0 1\"] {played} {{[%eval {score}] [%hakem {score} first] [%reply {reply}]}} *"
    );
    review(&text).moves.remove(0).credit
}

#[test]
fn credit_needs_proof() {
    let scholar = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq -";
    assert_eq!(credit(scholar, "g6", "0", ""), None, "other moves stop the mate too");
    assert_eq!(
        credit("6k1/p4p1p/1p3PpQ/8/1b6/8/8/7K b - -", "Bf8", "0", ""),
        Some(Credit::OnlyDefence)
    );

    let bishop = "r1bqkbnr/3ppppp/p1n5/1p6/2p1P3/1BP2N2/PP1P1PPP/RNBQK2R w KQkq -";
    assert_eq!(credit(bishop, "Bc2", "0.3", ""), Some(Credit::OnlySafeMove));
    assert_eq!(credit(bishop, "Bc2", "6", ""), None, "with such a lead other moves may hold too");
    assert_eq!(credit(&bishop.replace("1p6/", "8/"), "Bc2", "0.3", ""), None, "so does Ba4");

    let opera = "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k -";
    assert_eq!(
        credit(opera, "Qb8+", "#1", "d7b8 d1d8").unwrap().to_string(),
        "A sound sacrifice of the queen."
    );
    assert_eq!(credit(opera, "Qxe6+", "0", "f7e6 d1d3"), None, "a trade is no sacrifice");
}

#[test]
fn time_spent_counts_the_increment_and_haste_is_far_below_the_usual() {
    let clocks = [60, 60, 52, 55, 44, 50, 45, 45];
    let scores = ["0", "0", "0", "0", "0", "0", "-5", "-5"];
    let moves = QUIET.split(' ').zip(clocks).zip(scores);
    let text: String = moves
        .map(|((san, left), score)| format!("{san} {{[%eval {score}] [%clk 0:00:{left}]}} "))
        .collect();
    let timed = review(&format!("[TimeControl \"60+2\"] 1. {text}"));
    let spent: Vec<_> = timed.moves.iter().step_by(2).map(|one| one.seconds).collect();
    assert_eq!(
        (spent, timed.lessons[0].hasty),
        (vec![None, Some(10.0), Some(10.0), Some(1.0)], true)
    );
    assert_eq!(review(&format!("1. {text}")).moves[2].seconds, None, "the increment is unknown");
}
