//! From a picture to a sight.

use crate::find::{candidates, fitted};
use crate::hue::Rgb;
use crate::layout::{HAND_SLOTS, Layout, SLOTS, TITLE_BAR};
use crate::read::read_slot;
use crate::{Face, Frame, Lesson, Page, Place, Rect, Sight, Skin};

/// The evidence that makes a game; see [`Reading::evidence`].
const ENOUGH: usize = 5;

/// The start page is dark grey here, below its icons, where a game has its cloth, field and deck.
const BARE_ON_START_PAGE: Rect = Rect::new(20.0, 130.0, 310.0, 170.0);

/// Finds the window and reads its slots. `last` is the [`Sight::place`] of the picture before,
/// which spares the search while the window stays there.
pub fn look(frame: &Frame, skin: &Skin, last: Option<Place>) -> Sight {
    let reader = Reader { frame, layout: skin.layout(), lessons: skin.lessons() };
    let marked = skin.marks.map(|_| Place::UNMOVED);
    let last = last.or(marked);
    // Every window of the game has the same title bar, so only this place can show a start page.
    if last.is_some_and(|place| reader.shows_start_page(place)) {
        return reader.sight(Page::Start, last, Default::default());
    }
    match reader.find(last, marked) {
        Some(found) => reader.sight(Page::Game, Some(found.place), found.faces),
        None => {
            // While a skin is being taught, its first cards are too few to make a game.
            let faces = marked.map(|place| reader.read(place).faces).unwrap_or_default();
            reader.sight(Page::Hidden, marked.or(last), faces)
        }
    }
}

struct Reader<'a> {
    frame: &'a Frame<'a>,
    layout: Layout,
    lessons: &'a [Lesson],
}

#[derive(Clone, Copy)]
struct Reading {
    place: Place,
    faces: [Face; SLOTS],
    has_title_bar: bool,
}

impl Reading {
    fn unread(&self) -> usize {
        self.faces.iter().filter(|&&face| face == Face::Unread).count()
    }

    /// One for each empty slot, and two for each card and for the title bar.
    fn evidence(&self) -> usize {
        let cards = self.faces.iter().filter_map(|face| face.card()).count();
        SLOTS - self.unread() + cards + 2 * usize::from(self.has_title_bar)
    }

    /// Whether no other place can be better. One slot to the side, the hand still reads well,
    /// but the field does not.
    fn is_settled(&self) -> bool {
        let sees_field = self.faces[HAND_SLOTS..].iter().any(|&face| face != Face::Unread);
        self.evidence() >= ENOUGH && sees_field && self.unread() <= 2
    }
}

impl Reader<'_> {
    fn find(&self, last: Option<Place>, marked: Option<Place>) -> Option<Reading> {
        let Self { frame, layout, lessons } = self;
        let stayed = last.map(|place| self.read(place));
        if stayed.is_some_and(|reading| reading.unread() == 0) {
            return stayed;
        }
        // Lazy, since searching costs more than all the rest.
        let nudged = last.into_iter().map(|place| fitted(frame, layout, place));
        let searched = std::iter::once_with(|| candidates(frame, layout, lessons)).flatten();
        let mut best = stayed;
        for place in nudged.chain(marked).chain(searched) {
            let reading = self.read(place);
            if best.is_none_or(|best| reading.evidence() > best.evidence()) {
                best = Some(reading);
            }
            if best.is_some_and(|best| best.is_settled()) {
                break;
            }
        }
        best.filter(|best| best.evidence() >= ENOUGH)
    }

    fn read(&self, place: Place) -> Reading {
        let read =
            self.layout.slots.map(|slot| read_slot(self.frame, place.put(slot), self.lessons));
        // The deck has each card once, so of two that read the same neither is believed.
        let faces = read.map(|face| {
            let is_twin = read.iter().filter(|&&other| other == face).count() > 1;
            if face.card().is_some() && is_twin { Face::Unread } else { face }
        });
        Reading { place, faces, has_title_bar: self.has_title_bar(place) }
    }

    fn has_title_bar(&self, place: Place) -> bool {
        let bar = place.put(TITLE_BAR);
        let below = Rect { y: bar.y + 1.7 * bar.height, height: bar.height / 2.0, ..bar };
        self.layout.is_official
            && self.share(bar, 4, Rgb::is_title_brown) > 0.45
            && self.share(below, 2, Rgb::is_title_brown) < 0.2
    }

    fn shows_start_page(&self, place: Place) -> bool {
        let bare = place.put(BARE_ON_START_PAGE);
        self.has_title_bar(place)
            && self.share(bare, 20, |colour| colour.chroma() < 20.0) > 0.97
            && self.share(bare, 20, |colour| colour.value() < 70.0) > 0.7
            && self.read(place).unread() == SLOTS
    }

    /// The share of points in `area` whose colour passes a test.
    fn share(&self, area: Rect, rows: usize, test: fn(Rgb) -> bool) -> f32 {
        const COLUMNS: usize = 40;
        let passed = area.grid(COLUMNS, rows).filter(|&at| test(self.frame.colour(at))).count();
        passed as f32 / (COLUMNS * rows) as f32
    }

    fn sight(&self, page: Page, place: Option<Place>, faces: [Face; SLOTS]) -> Sight {
        let slots = place.iter().flat_map(|place| self.layout.slots.map(|slot| place.put(slot)));
        let area = place.map(|place| place.put(self.layout.area()));
        Sight { page, faces, place, slots: slots.collect(), area }
    }
}
