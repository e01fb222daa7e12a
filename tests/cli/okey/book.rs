use hakem_okey::{
    Adviser, Book, Cancel, Deck, Detail, Game, Method, Move, Position, Review, Rules, Step, review,
};

use crate::support::Hakem;

fn official_book() -> Vec<u8> {
    std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/books/official.book")).unwrap()
}

fn book_adviser() -> Adviser {
    Adviser::with_book(Rules::official(), Book::open(official_book()).unwrap())
}

#[test]
fn the_book_stays_within_its_size_limit() {
    assert!(official_book().len() <= 45_000_000);
}

#[test]
fn the_book_answers_however_the_first_moves_go() {
    fn walk(adviser: &Adviser, deck: &Deck, mut position: Position) {
        for &card in deck.cards() {
            position = position.draw(card).unwrap_or(position);
        }
        if position.deck().len() >= 16 {
            let advice = adviser.advise(&position, Detail::Full, &Cancel::new()).unwrap();
            assert_eq!(advice.method, Method::Book, "{position:?}");
            // The combinations come first, so this follows them and a discard or two.
            for chosen in position.moves().take(2) {
                walk(adviser, deck, position.make(adviser.rules(), chosen).unwrap());
            }
        }
    }
    let adviser = book_adviser();
    Deck::shuffled(1).take(25).for_each(|deck| walk(&adviser, &deck, Position::START));
}

/// From the book's last position, each move's value is what live solving finds after it.
#[test]
fn the_book_and_live_solving_meet_at_the_seam() {
    let (rules, cancel) = (Rules::official(), Cancel::new());
    let mut game = Game::joined(rules.clone(), "b1 y2 r3".parse().unwrap(), 10).unwrap();
    for card in ["b5", "y6", "y7", "r2", "r8"] {
        game.push(Step::Draw(card.parse().unwrap())).unwrap();
    }
    let stored = book_adviser().advise(&game.position(), Detail::Full, &cancel).unwrap();
    assert_eq!((stored.deck, &stored.method), (16, &Method::Book));
    let live = Adviser::new(rules.clone());
    let mut plays = 0;
    for ranked in stored.moves.iter().take(4) {
        let mut game = game.clone();
        game.push(Step::Move(ranked.action)).unwrap();
        let solved = review(&live, &game, &Review::default_thresholds(&rules), &cancel).unwrap();
        assert!(
            (solved.value - ranked.outlook.utility).abs() < 0.0003,
            "{ranked:?}: {}",
            solved.value
        );
        plays += usize::from(matches!(ranked.action, Move::Play(_)));
    }
    assert!((1..4).contains(&plays), "both kinds of move must be compared");
}

#[test]
fn a_damaged_or_foreign_book_in_the_data_folder_is_an_error() {
    let hakem = Hakem::new();
    let own = Rules::official().to_toml().replace("400", "420");
    let name = format!("books/okey-{}.book", Rules::from_toml(&own, "").unwrap().fingerprint());
    hakem.file("own.toml", own);
    std::fs::create_dir(hakem.folder().join("books")).unwrap();
    let (book, advise) =
        (official_book(), ["okey", "advise", "--hand", "b1", "--rules", "own.toml"]);
    hakem.file(&name, &book).refuses(&advise, "solved for other rules (`official`)");
    hakem.file(&name, &book[..book.len() / 2]).refuses(&advise, "the book is damaged");
    hakem.file(&name, "").refuses(&advise, "not an Okey book");
}

#[test]
fn the_name_of_a_stored_book_never_changes() {
    assert_eq!(Rules::preset("flat-100").unwrap().fingerprint(), "94552935feba46b7");
}

#[test]
fn solve_refuses_before_it_starts() {
    let hakem = Hakem::new();
    hakem.refuses(
        &["okey", "solve", "--max-memory", "0.5"],
        "GB of memory, and only 0.5 GB may be used",
    );
    assert!(!hakem.folder().join("books").exists());
    hakem.file("file", "").refuses(&["okey", "solve", "--output", "file/out.book"], "cannot write");
}
