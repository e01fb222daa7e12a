//! Habits and drills, from games whose own scores plant them.

use serde_json::json;

use super::{chess, each, review};
use crate::support::Hakem;

/// Ali lets a knight fork his king and queen in every game.
fn forked(games: usize) -> Hakem {
    let game = |round| {
        format!(
            "[White \"Ali\"] [Black \"Can\"] [Round \"{round}\"]\n\
             1. e4 {{[%eval 0]}} e5 {{[%eval 0]}} 2. Nf3 {{[%eval 0]}} Nc6 {{[%eval 0]}}\n\
             3. Qe2 {{[%eval 0]}} Nd4 {{[%eval 0]}} 4. Qe3 {{[%eval -7] Nxd4 was best.}}\n\
             Nxc2+ {{[%eval -7]}} 5. Kd1 {{[%eval -7]}} Nxe3+ {{[%eval -7]}} 0-1\n\n"
        )
    };
    let hakem = Hakem::new();
    review(&hakem, &(0..games).map(game).collect::<String>(), "--evals file");
    hakem
}

fn drill(hakem: &Hakem, typed: &str) -> String {
    let done = hakem.command(&chess("drill ali")).write_stdin(typed).assert().success();
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

#[test]
fn a_habit_is_named_only_when_there_are_enough_games() {
    let hakem = forked(10);
    assert!(hakem.text(&chess("habits Ali")).contains("1. Allowing forks: 10 errors in 10 games"));
    assert_eq!(hakem.json(&chess("habits Can"))["habits"], json!([]));
    assert_eq!(each(&hakem.json(&chess("drill Ali --habit 1"))["positions"], "/ply"), [7; 10]);
    hakem.refuses(&chess("habits Ece"), "some names are: Ali");

    hakem.text(&chess("forget 1"));
    assert!(hakem.text(&chess("habits Ali")).contains("It takes 10 reviewed games"));
}

#[test]
fn a_missed_position_comes_back_and_a_solved_one_rests() {
    let hakem = forked(2);
    let counts = || hakem.json(&chess("habits Ali"))["positions"].clone();
    let shown = drill(&hakem, "Ke3\nqe3\nNd4\nq\n");
    for words in
        ["no legal move", "it allows Nxc2+, forking", "Nxd4 is the best", "1  R N B . K B . R"]
    {
        assert!(shown.contains(words), "{words}: {shown}");
    }
    assert_eq!(shown.matches("Find a better move").count(), 3);
    assert_eq!(counts(), json!({"untried": 0, "due": 1, "resting": 1, "learnt": 0}));

    drill(&hakem, "f3d4\n");
    assert_eq!(counts()["resting"], 2);
    assert!(drill(&hakem, "").contains("No position is due"));
}
