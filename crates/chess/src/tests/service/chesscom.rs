use crate::Site::Chesscom;
use serde_json::json;

use super::*;

fn ali() -> Source {
    Source::account(Chesscom, "Ali").unwrap()
}

/// March to May 2024, each with a live game, a daily game of the same number, and bughouse.
fn archive(request: &Request) -> Answer {
    let path = request.url.strip_prefix("C/pub/player/ali/games/").unwrap();
    let Some(month) = path.strip_prefix("2024/0") else {
        let months =
            [3, 4, 5].map(|m| format!("https://api.chess.com/pub/player/ali/games/2024/0{m}"));
        return answer(200, json!({"archives": months}));
    };
    if request.headers.contains(&("If-None-Match", "W/\"1\"".to_owned())) {
        return answer(304, "");
    }
    let time = NOW - (5 - month.parse::<i64>().unwrap()) * 30 * 86_400;
    let url = |kind| format!("https://www.chess.com/game/{kind}/{month}");
    let games = json!([
        {"url": url("daily"), "end_time": time - 2, "rules": "chess", "pgn": "1. d4 1-0"},
        {"url": url("live") + "00", "end_time": time - 1, "rules": "bughouse"},
        {"url": url("live"), "end_time": time, "rules": "chess", "pgn": "1. e4 1-0"},
    ]);
    answer(200, json!({"games": games}))
}

fn months_asked(home: &Home) -> Vec<&str> {
    home.urls().into_iter().filter_map(|url| Some(url.split_once("/2024/")?.1)).collect()
}

#[test]
fn months_are_fetched_backwards_and_a_past_one_only_once() {
    let mut home = Home::default();
    let latest = (["live/5", "daily/5", "live/4"].map(String::from).to_vec(), Ok(()));
    assert_eq!(home.fetch(&ali(), 3, archive), latest);
    assert_eq!(months_asked(&home), ["05", "04"]);

    assert_eq!(home.fetch(&ali(), 3, archive), latest);
    assert_eq!(months_asked(&home), ["05"]);
    assert_eq!(home.asked[1].headers[1].0, "If-None-Match");

    home.from_page = true;
    assert_eq!(home.fetch(&ali(), 50, archive).0.len(), 6);
    assert_eq!(months_asked(&home), ["05", "03"]);
    assert!(home.asked.iter().all(|request| request.headers.len() == 1));
}

#[test]
fn a_month_runs_eight_hours_into_the_next() {
    let may_first = NOW - 19 * 86_400;
    let service = |request: &Request| {
        if !request.url.ends_with("2024/04") {
            return archive(request);
        }
        let url = "https://www.chess.com/game/live/44";
        let end_time = may_first + 8 * 3600 - 1;
        let game = json!({"url": url, "end_time": end_time, "rules": "chess", "pgn": "1. e4 1-0"});
        answer(200, json!({"games": [game]}))
    };
    let since = |day: &str| {
        let mut home = Home::default();
        let wanted = Wanted { since: Some(day.parse().unwrap()), ..Wanted::default() };
        let (chosen, _) = home.fetch_wanted(&ali(), &wanted, service);
        (chosen.contains(&"live/44".to_owned()), months_asked(&home).join(" "))
    };
    assert_eq!(since("2024-05-01"), (true, "05 04".into()));
    assert_eq!(since("2024-05-02"), (false, "05".into()));
}

#[test]
fn a_month_that_is_gone_is_not_asked_for_again_and_a_future_one_is_passed_over() {
    let service = |request: &Request| match &request.url[request.url.len() - 2..] {
        "05" => answer(404, json!({"code": 0, "message": "Date cannot be set in the future"})),
        "04" => answer(410, ""),
        _ => archive(request),
    };
    let mut home = Home::default();
    assert_eq!(home.fetch(&ali(), 9, service).0, ["live/3", "daily/3"]);
    home.fetch(&ali(), 9, service).1.unwrap();
    assert_eq!(months_asked(&home), ["05"]);
}

#[test]
fn a_cut_month_keeps_its_whole_games_and_is_fetched_again() {
    let mut home = Home::default();
    let (chosen, outcome) = home.fetch(&ali(), 9, |request| {
        let mut answer = archive(request);
        answer.body.truncate(if request.url.ends_with("04") { 120 } else { usize::MAX });
        answer
    });
    assert_eq!(chosen, ["live/5", "daily/5", "daily/4"]);
    assert_eq!(outcome, Err(ServiceError::CutShort { site: Chesscom }));
    assert_eq!(home.fetch(&ali(), 9, archive).0.len(), 6);
}

#[test]
fn each_refusal_gets_its_true_cause() {
    let unknown = r#"{"code":0,"message":"User \"ali\" not found."}"#;
    let internal = r#"{"code":0,"message":"An internal error has occurred."}"#;
    for (list, profile, cause) in [
        ((404, unknown), unknown, "has no player named ali"),
        ((404, unknown), r#"{"status":"closed:fair_play_violations"}"#, "is closed"),
        ((404, internal), unknown, "fault of its own"),
        ((403, "<html>"), unknown, "turned hakem's request away"),
        ((429, ""), unknown, "limiting"),
        ((200, "<html>"), unknown, "not a list of games"),
    ] {
        let (_, outcome) = Home::default().fetch(&ali(), 5, |request| {
            if request.url.ends_with("/ali") {
                answer(200, profile)
            } else {
                answer(list.0, list.1)
            }
        });
        let message = outcome.unwrap_err().to_string();
        assert!(message.contains(cause), "{list:?}: {message}");
    }
}

#[test]
fn a_game_is_searched_for_among_a_players_months() {
    let find = |path: &str, player| {
        let source = Source::address(&format!("chess.com/{path}"), player).unwrap();
        let mut home = Home::default();
        let (chosen, outcome) = home.fetch(&source, 1, archive);
        outcome.map(|()| (chosen.concat(), months_asked(&home).len()))
    };
    assert_eq!(find("daily/game/4", Some("Ali")), Ok(("daily/4".to_owned(), 2)));
    assert_eq!(find("game/5", Some("Ali")), Ok(("live/5".to_owned(), 1)));
    assert_eq!(find("game/9", Some("Ali")), Err(ServiceError::NotInArchive { name: "ali".into() }));
    assert_eq!(find("game/5", None), Err(ServiceError::NeedsName));
}
