//! Stored reviews and trends.

use super::*;

fn game(white: &str, black: &str, date: &str) -> String {
    format!("[White \"{white}\"] [Black \"{black}\"] [Date \"{date}\"] {EVALUATED}")
}

/// The review numbers on each of a player's trends.
fn trends(hakem: &Hakem, name: &str) -> Vec<Vec<i64>> {
    let found = hakem.json(&["chess", "trend", name]);
    let numbers = |points| each(points, "/game").iter().map(|id| id.as_i64().unwrap()).collect();
    each(&found["trends"], "/points").into_iter().map(numbers).collect()
}

#[test]
fn a_stored_review_is_the_review_that_was_printed_even_without_the_cache() {
    let hakem = Hakem::new();
    let printed = review(&hakem, SCHOLARS_MATE, "--depth 3");
    assert_ne!(hakem.json(&chess("forget --cache"))["searches"], 0);
    assert_eq!(hakem.json(&chess("show 1")), printed);
    assert!(hakem.text(&chess("show 1 --format pgn")).contains("3... Nf6 $4"));
    assert_eq!(hakem.text(&chess("show --format csv")).lines().count(), 1 + 2 * 5);
}

#[test]
fn a_game_reviewed_twice_in_one_way_is_stored_once_and_can_be_forgotten() {
    let hakem = Hakem::new();
    let stored = || each(&hakem.json(&chess("history"))["reviews"], "/id").len();
    review(&hakem, EVALUATED, "--evals file --no-save");
    assert_eq!(stored(), 0);
    review(&hakem, &EVALUATED.repeat(2), "--evals file");
    hakem.refuses(&chess("forget 1 2"), "there is no review 2");
    assert_eq!(stored(), 1);
    hakem.text(&chess("forget 1"));
    assert_eq!(stored(), 0);
    hakem.refuses(&chess("show 1"), "there is no review 1");
}

#[test]
fn a_trend_takes_the_players_own_side_under_all_their_names() {
    let hakem = Hakem::new();
    let hostile = "x'); DROP TABLE chess_games; --%";
    let games = [game("Ali", "Can", "2024.02.01"), game("Ece", hostile, "2024.01.01")].concat();
    let reviews = review(&hakem, &games, "--evals file");
    assert_eq!(trends(&hakem, "ALİ"), [[1]]);

    hakem.text(&["chess", "alias", "Ali", hostile]);
    assert_eq!(trends(&hakem, hostile), [[2, 1]]);
    let figure = |side: &str| &reviews["games"][0]["models"]["wdl"][side]["accuracy"];
    let found = hakem.json(&chess("trend Ali --model wdl"));
    assert_eq!(each(&found["trends"][0]["points"], "/value"), [figure("black"), figure("white")]);
    assert!(hakem.text(&chess("trend Ali")).contains("each game counts once"));
    assert_eq!(each(&hakem.json(&chess("list games.pgn --player Ali"))["games"], "/game"), [1, 2]);

    hakem.text(&chess("alias Ali --separate"));
    assert_eq!(trends(&hakem, "Ali"), [[1]]);
    hakem.refuses(&chess("trend %"), "--%; Ali");
}

#[test]
fn methods_are_never_joined_and_reviewing_again_makes_one_trend_of_all_games() {
    let hakem = Hakem::new();
    review(&hakem, &game("Ali", "Can", "2024.01.01"), "--evals file");
    review(
        &hakem,
        &(game("Ali", "Can", "2024.02.01") + &game("Ece", "Can", "2024.03.01")),
        "--depth 2",
    );
    assert_eq!(trends(&hakem, "Ali"), [[2], [1]]);
    hakem.text(&chess("again --player Ali --depth 2"));
    assert_eq!(trends(&hakem, "Ali"), [vec![4, 2], vec![1]]);
}

#[test]
fn two_programs_can_review_into_one_store() {
    let hakem = Hakem::new();
    for name in ["a", "b"] {
        let games: String = (0..300).map(|n| game(name, &n.to_string(), "2024")).collect();
        hakem.file(name, games);
    }
    std::thread::scope(|scope| {
        for line in ["review a --evals file --format brief", "review b --evals file --format brief"]
        {
            scope.spawn(|| hakem.text(&chess(line)));
        }
    });
    assert_eq!(each(&hakem.json(&chess("history --last 999"))["reviews"], "/id").len(), 600);
}
