use crate::{GameList, ImportOptions, Importer, Listing, Selection};

const GAMES: &str = r#"
[White "IŞIK"] [Black "Can"] [Date "2024.03.01"] 1. e4 *
[White "Can"] [Black "Ece"] [Date "2024.05.01"] 1. e4 e5 *
[White "Ece"] [Black "Işık"] [Date "2023.01.01"] 1. e4 e5 2. Nf3 *
[White "Ece"] [Black "Can"] 1. e4 *
"#;

fn listing(games: &str, choose: impl FnOnce(&mut Selection)) -> Listing {
    let mut selection = Selection::default();
    choose(&mut selection);
    let mut list = GameList::default();
    list.read(Importer::new(games.as_bytes(), "test", ImportOptions::default()), || true).unwrap();
    list.select(&selection, "")
}

/// The numbers of the selected games.
fn select(choose: impl FnOnce(&mut Selection)) -> Vec<usize> {
    let Listing { games, selected, unselected, .. } = listing(GAMES, choose);
    assert_eq!((selected, unselected), (games.len(), 4 - games.len()));
    games.iter().map(|info| info.place.game).collect()
}

#[test]
fn a_bad_game_is_reported_unless_its_tags_show_that_it_is_not_selected() {
    let games = r#"[White "Ali"] 1. e5 * [White "Can"] 1. e5 * {"moves": "e4"#;
    let found = listing(games, |s| s.players.push("Ali".into()));
    assert_eq!((found.skipped_count, found.unselected), (2, 1));
    let found = listing(games, |s| s.games.extend([2]));
    assert_eq!((found.skipped_count, found.unselected), (1, 2));
}

#[test]
fn games_are_selected_by_player_date_and_number() {
    assert_eq!(select(|_| ()), [1, 2, 3, 4]);
    assert_eq!(select(|s| s.players.push(" ışık".into())), [1, 3]);
    assert_eq!(select(|s| s.since = "2024-03-01".parse().ok()), [1, 2]);
    assert_eq!(select(|s| s.until = "2024.03.01".parse().ok()), [1, 3]);
    assert_eq!(select(|s| s.games.extend([4, 2])), [2, 4]);
}

#[test]
fn the_last_games_are_those_played_last_wherever_they_stand() {
    assert_eq!(select(|s| s.last = Some(2)), [1, 2]);
    assert_eq!(select(|s| s.last = Some(9)), [1, 2, 3, 4]);
    assert_eq!(select(|s| s.last = Some(0)), [0; 0]);
    assert_eq!(select(|s| (s.last, s.players) = (Some(1), vec!["Işık".into()])), [1]);
}
