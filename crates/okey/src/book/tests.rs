use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex};

use rand::RngExt;

use super::{Book, BookError, BookMaker, BookSource};
use crate::solver::scale::Scale;
use crate::testing::{assert_close, figures, official_with_chests};
use crate::{AdviceError, Adviser, Cancel, CardSet, Position, Rules, seeded};

fn rules() -> Rules {
    official_with_chests(&[(0, 0.0), (300, 1.0), (400, 3.0), (450, 4.0)])
}

fn position(hand: &str, gone: &str, score: u32) -> Position {
    Position::new(&rules(), hand.parse().unwrap(), gone.parse().unwrap(), score).unwrap()
}

/// The book of a game with 19 cards left, which takes a moment where the whole takes a minute.
static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    BookMaker::from_root(&rules(), position("", "b1 y1 r1 b2 y2", 20)).solve(&|_| {}).1
});

fn samples() -> Vec<Position> {
    let more_gone = ["r2", "b4", "y6", "r8"].map(|card| format!("b1 y1 r1 b2 y2 {card}"));
    more_gone.iter().map(|gone| position("b7 r5", gone, 20)).collect()
}

#[test]
fn a_book_holds_what_live_solving_finds() {
    let (book, scale) = (Book::open(BYTES.clone()).unwrap(), Scale::new(&rules()));
    assert_eq!(book.rules(), &rules());
    let live = Adviser::new(rules());
    for position in &samples()[..2] {
        let wanted = live.before_drawing(position, &Cancel::new()).unwrap().unwrap();
        let stored = book.outlook(&scale, position).unwrap().unwrap();
        assert_close(&stored, &figures(&wanted), position);
    }
    assert_eq!(book.outlook(&scale, &Position::among(CardSet::ALL)), Ok(None));
}

#[test]
fn a_damaged_book_gives_an_error_or_the_right_answer() {
    let (scale, mut rng) = (Scale::new(&rules()), seeded(1));
    let answers = |bytes: Vec<u8>| -> Result<Vec<_>, BookError> {
        let book = Book::open(bytes)?;
        samples().iter().map(|position| book.outlook(&scale, position)).collect()
    };
    let right = answers(BYTES.clone()).unwrap();
    let mut noticed = 0;
    for at in (0..BYTES.len()).step_by(3) {
        let mut bytes = BYTES.clone();
        bytes[at] ^= rng.random_range(1..=u8::MAX);
        match answers(bytes) {
            Ok(answers) => assert_eq!(answers, right, "byte {at}"),
            Err(_) => noticed += 1,
        }
        assert!(Book::open(BYTES[..at].to_vec()).is_err(), "cut at {at}");
    }
    assert!(noticed > 500, "only {noticed} changes were noticed");
}

#[test]
fn a_foreign_or_newer_book_is_named_as_such() {
    let foreign = Adviser::with_book(Rules::official(), Book::open(BYTES.clone()).unwrap());
    assert_eq!(foreign.err(), Some(BookError::Foreign("custom".to_owned())));
    let mut newer = BYTES.clone();
    newer[16] = 2;
    assert_eq!(Book::open(newer).err(), Some(BookError::Version(2)));
    assert_eq!(Book::open(&b"something else"[..]).err(), Some(BookError::NotABook));
}

/// Has only the ranges that it was given.
#[derive(Default)]
struct Fetched(Mutex<Vec<Range<u64>>>);

impl BookSource for Fetched {
    fn length(&self) -> u64 {
        BYTES.len() as u64
    }

    fn read(&self, range: Range<u64>) -> Option<Cow<'_, [u8]>> {
        let is_here = self.0.lock().unwrap().contains(&range);
        is_here.then(|| BYTES[range.start as usize..range.end as usize].into())
    }
}

#[test]
fn missing_bytes_are_named_until_the_host_has_fetched_them() {
    let source = Arc::new(Fetched::default());
    let fetch = |error| match error {
        BookError::Missing(ranges) => source.0.lock().unwrap().extend(ranges),
        other => panic!("{other}"),
    };
    fetch(Book::from_source(source.clone()).err().unwrap());
    fetch(Book::from_source(source.clone()).err().unwrap());
    let book = Book::from_source(source.clone()).unwrap();

    let scale = Scale::new(&rules());
    fetch(book.outlooks(&scale, &samples()[1..]).unwrap_err());
    let whole = Book::open(BYTES.clone()).unwrap();
    assert_eq!(book.outlooks(&scale, &samples()[1..]), whole.outlooks(&scale, &samples()[1..]));

    let adviser = Adviser::with_book(rules(), book).unwrap();
    let unfetched = adviser.before_drawing(&samples()[0], &Cancel::new());
    assert!(matches!(unfetched, Err(AdviceError::Book(BookError::Missing(_)))), "{unfetched:?}");
}
