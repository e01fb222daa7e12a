//! Pictures of a made-up client that has the official one's measures.

use hakem_okey::{Card, Colour};
use hakem_screen::{Face, Frame, Page, Sight, Skin, look};

type Rgb = [u8; 3];

/// Eight digits of 18 by 26, drawn for these tests with a broad pen.
const DIGITS: &str = include_str!("digits.txt");

pub const OFFICIAL: [(f32, f32); 8] = [
    (39.0, 60.0),
    (98.0, 60.0),
    (157.0, 60.0),
    (216.0, 60.0),
    (275.0, 60.0),
    (114.0, 149.0),
    (157.0, 149.0),
    (200.0, 149.0),
];

/// Lengths are pixels of the game, from the window's corner.
#[derive(Clone)]
pub struct Scene {
    pub size: (u32, u32),
    pub corner: (f32, f32),
    pub scale: f32,
    pub page: Page,
    pub faces: [Face; 8],
    pub slots: [(f32, f32); 8],
    pub pointer: Option<(f32, f32)>,
    pub question_box: Option<(f32, f32)>,
    /// White cards with coloured digits, and pale slots without rims.
    pub is_other_skin: bool,
}

/// Faces as they are printed: `b1 - ?`. Slots that are left out are empty.
pub fn faces(text: &str) -> [Face; 8] {
    let mut words = text.split_whitespace();
    std::array::from_fn(|_| match words.next() {
        None | Some("-") => Face::Empty,
        Some("?") => Face::Unread,
        Some(card) => Face::Card(card.parse().expect("a card")),
    })
}

impl Scene {
    pub fn of(text: &str) -> Self {
        Self {
            size: (440, 440),
            corner: (40.0, 30.0),
            scale: 1.0,
            page: Page::Game,
            faces: faces(text),
            slots: OFFICIAL,
            pointer: None,
            question_box: None,
            is_other_skin: false,
        }
    }

    pub fn look(&self) -> Sight {
        self.with_frame(|frame| look(frame, &Skin::default(), None))
    }

    pub fn with_frame<T>(&self, task: impl FnOnce(&Frame) -> T) -> T {
        task(&Frame::new(self.size.0, self.size.1, &self.rgba()).expect("a whole frame"))
    }

    /// Four samples make a pixel, which blurs edges as scaling does.
    pub fn rgba(&self) -> Vec<u8> {
        let mut rgba = Vec::new();
        for row in 0..self.size.1 {
            for column in 0..self.size.0 {
                let mut pixel = [0, 0, 0, 255];
                for (across, down) in [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)] {
                    let x = (column as f32 + across - self.corner.0) / self.scale;
                    let y = (row as f32 + down - self.corner.1) / self.scale;
                    for (sum, channel) in pixel.iter_mut().zip(self.colour(x, y)) {
                        *sum += channel / 4;
                    }
                }
                rgba.extend(pixel);
            }
        }
        rgba
    }

    fn colour(&self, x: f32, y: f32) -> Rgb {
        if let Some((across, down)) = self.pointer.map(|(left, top)| (x - left, y - top))
            && (0.2 * down..1.4 * down).contains(&across)
            && 0.7 * across + down < 26.0
        {
            return [225, 215, 190];
        }
        if let Some((left, top)) = self.question_box
            && is_in(x - left, y - top, 340.0, 105.0)
        {
            let is_inside = is_in(x - left - 3.0, y - top - 3.0, 334.0, 99.0);
            return if is_inside { [25, 25, 22] } else { [110, 100, 80] };
        }
        if self.page == Page::Hidden || !is_in(x, y, 352.0, 384.0) {
            return world(x, y);
        }
        if is_in(x - 12.0, y - 3.0, 318.0, 15.0) {
            return [95, 38, 12];
        }
        if self.page == Page::Start || !is_in(x - 14.0, y - 37.0, 324.0, 300.0) {
            return [24, 24, 22];
        }
        let mut slots = self.slots.iter().zip(self.faces);
        let slot = slots.find_map(|((left, top), face)| self.slot(face, x - left, y - top));
        slot.unwrap_or([15, 48, 30])
    }

    fn slot(&self, face: Face, x: f32, y: f32) -> Option<Rgb> {
        if !is_in(x + 3.0, y + 3.0, 44.0, 58.0) {
            return None;
        }
        Some(match face.card().filter(|_| is_in(x, y, 38.0, 52.0)) {
            Some(card) => self.card(card, x, y),
            None if self.is_other_skin => [120, 110, 140],
            None if is_in(x + 1.7, y + 1.7, 41.4, 55.4) => [10, 18, 12],
            None => [90, 80, 50],
        })
    }

    fn card(&self, card: Card, x: f32, y: f32) -> Rgb {
        let colour = match card.colour() {
            Colour::Blue => [30, 120, 200],
            Colour::Yellow => [210, 180, 30],
            Colour::Red => [190, 30, 30],
        };
        let column = (x - 10.0) as usize + 19 * usize::from(card.number() - 1);
        let is_ink = is_in(x - 10.0, y - 13.0, 18.0, 26.0)
            && DIGITS.as_bytes()[(y - 13.0) as usize * (DIGITS.len() / 26) + column] == b'#';
        match (self.is_other_skin, is_ink) {
            (false, true) => [20, 20, 15],
            (true, false) => [240, 240, 235],
            _ => colour,
        }
    }
}

fn is_in(x: f32, y: f32, width: f32, height: f32) -> bool {
    x >= 0.0 && y >= 0.0 && x < width && y < height
}

/// Tiles with the size and the colours of cards, among others.
fn world(x: f32, y: f32) -> Rgb {
    const TILES: [Rgb; 7] = [
        [30, 120, 200],
        [60, 90, 40],
        [95, 38, 12],
        [210, 180, 30],
        [9, 9, 9],
        [190, 30, 30],
        [99, 99, 99],
    ];
    TILES[((x / 38.0).floor() as i32 + 3 * (y / 52.0).floor() as i32).rem_euclid(7) as usize]
}
