use std::borrow::Cow;
use std::cell::Cell;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex};

use rand::RngExt;

use super::{Book, BookError, BookFit, BookMaker, BookSource};
use crate::solver::scale::Scale;
use crate::testing::{BOOK_PRECISION, assert_within, custom_rules, figures, official_with_chests};
use crate::{AdviceError, Adviser, Cancel, Detail, Position, Rules, seeded};

fn rules() -> Rules {
    official_with_chests(&[(0, 0.0), (300, 1.0), (400, 3.0), (450, 4.0)])
}

fn position(hand: &str, gone: &str, score: u32) -> Position {
    Position::new(&rules(), hand.parse().unwrap(), gone.parse().unwrap(), score).unwrap()
}

/// The book of a game with 19 cards left, which takes a moment where the whole takes a minute.
static BYTES: LazyLock<Vec<u8>> =
    LazyLock::new(|| maker().solve(&|_| {}, &Cancel::new()).unwrap().1);

fn maker() -> BookMaker {
    maker_of(Detail::Full)
}

fn maker_of(detail: Detail) -> BookMaker {
    BookMaker::from_root(&rules(), position("", "b1 y1 r1 b2 y2", 20), detail)
}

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
        assert_within(BOOK_PRECISION, &stored, &figures(&wanted), position);
    }
    assert_eq!(book.outlook(&scale, &Position::START), Ok(None));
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
fn a_newer_book_or_another_file_is_named_as_such() {
    let mut newer = BYTES.clone();
    newer[16] = 3;
    assert_eq!(Book::open(newer).err(), Some(BookError::Version(3)));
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

    let adviser = Adviser::with_book(rules(), book);
    let unfetched = adviser.before_drawing(&samples()[0], &Cancel::new());
    assert!(matches!(unfetched, Err(AdviceError::Book(BookError::Missing(_)))), "{unfetched:?}");
}

#[test]
fn bands_give_the_same_book_in_less_memory() {
    let (whole, least) = (maker().memory(), maker().within(0).memory());
    let limit = least + (whole - least) / 2;
    let banded = maker().within(limit);
    assert!(banded.bands() > 2 && banded.memory() <= limit, "{} bands", banded.bands());
    let (done, planned) = (Cell::new(0), banded.work());
    let (_, bytes) = banded.solve(&|work| done.set(done.get() + work), &Cancel::new()).unwrap();
    assert!(bytes == *BYTES);
    assert!(done.get().abs_diff(planned) < planned / 100);
}

#[test]
fn a_ranking_book_is_the_same_in_the_narrowest_bands() {
    let solve = |maker: BookMaker| maker.solve(&|_| {}, &Cancel::new()).unwrap().1;
    let banded = maker_of(Detail::Ranking).within(0);
    assert!(banded.bands() > 2 && banded.memory() < maker_of(Detail::Ranking).memory());
    assert!(solve(banded) == solve(maker_of(Detail::Ranking)));
}

#[test]
fn a_cancelled_solve_gives_no_book() {
    let cancel = Cancel::new();
    assert!(maker().solve(&|_| cancel.cancel(), &cancel).is_none());
}

/// [`rules`] with every score multiplied by `factor`, and these rewards.
fn variant(factor: u32, rewards: [f64; 4]) -> Rules {
    let tables = rules().tables().clone();
    let [set, one_colour, mixed] = [tables.set, tables.one_colour_run, tables.mixed_run]
        .map(|table| table.iter().map(|points| points * factor).collect::<Vec<_>>());
    let chests: Vec<_> =
        [0, 300, 400, 450].map(|from| from * factor).into_iter().zip(rewards).collect();
    custom_rules([&set, &one_colour, &mixed], &chests)
}

#[test]
fn a_book_is_exact_for_scores_and_prices_that_differ_by_a_factor() {
    let scaled = variant(3, [2.0, 2.5, 3.5, 4.0]);
    let at = samples()[0].with_score(60);
    let adviser = Adviser::with_book(scaled.clone(), Book::open(BYTES.clone()).unwrap());
    assert!(adviser.has_book());
    let stored = adviser.before_drawing(&at, &Cancel::new()).unwrap().unwrap();
    let live = Adviser::new(scaled).before_drawing(&at, &Cancel::new()).unwrap().unwrap();
    let [reward, points, chance] = BOOK_PRECISION;
    assert_within([reward, 3.0 * points, chance], &stored, &figures(&live), at);
}

#[test]
fn a_book_for_other_prices_gives_a_close_lower_bound() {
    let repriced = variant(1, [0.0, 1.0, 8.0, 8.0]);
    let adviser = Adviser::with_book(repriced.clone(), Book::open(BYTES.clone()).unwrap());
    assert!(adviser.book_fit() == Some(BookFit::Bound) && !adviser.has_book());
    let value = |of: &Adviser| of.before_drawing(&samples()[0], &Cancel::new()).unwrap().unwrap();
    let short = value(&Adviser::new(repriced)).utility - value(&adviser).utility;
    assert!((-7.0 * BOOK_PRECISION[2]..0.05).contains(&short), "{short} short");
}

#[test]
fn the_closest_book_is_the_one_with_the_best_fit_and_then_the_nearest_scores() {
    let presets = Rules::presets();
    let closest = |rules: &Rules| {
        let place = BookFit::closest(presets.iter().map(|it| (it, Detail::Full)), rules).unwrap();
        (presets[place].name(), BookFit::of(&presets[place], Detail::Full, rules))
    };
    let flat = |old, new| Rules::from_toml(&presets[1].to_toml().replace(old, new), "").unwrap();
    let official = official_with_chests;
    assert_eq!(
        closest(&official(&[(0, 5.0), (295, 15.0), (400, 35.0)])),
        ("official", BookFit::Exact)
    );
    assert_eq!(closest(&official(&[(0, 0.0), (400, 1.0)])), ("official", BookFit::Bound));
    assert_eq!(
        closest(&official(&[(0, 0.0), (250, 1.0), (400, 3.0)])),
        ("official", BookFit::Similar)
    );
    assert_eq!(closest(&flat("3.0", "9.0")), ("flat-100", BookFit::Bound));
    assert_eq!(closest(&flat("250", "300")), ("flat-100", BookFit::Similar));
    assert_eq!(closest(&rules()), ("official", BookFit::Similar));
}
