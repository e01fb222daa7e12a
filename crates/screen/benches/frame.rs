//! The cost of a 1080p frame, beside that of copying it once.
//!
//!     cargo bench -p hakem-screen

#[path = "../tests/all/scene.rs"]
mod scene;

use std::hint::black_box;
use std::time::{Duration, Instant};

use hakem_screen::{Page, Skin, look};
use scene::Scene;

fn main() {
    let game = Scene { size: (1920, 1080), corner: (784.0, 348.0), ..Scene::of("b1 y2 r3 b7 y7") };
    let place = game.look().place;
    let pointer = Scene { pointer: Some((50.0, 75.0)), ..game.clone() };
    let hidden = Scene { page: Page::Hidden, ..game.clone() };
    let rgba = game.rgba();
    let copying = fastest(|| drop(black_box(rgba.clone())));
    println!("{:24}{copying:>10.2?}", "copying the frame");
    for (name, scene, last) in [
        ("window in its place", &game, place),
        ("pointer over a card", &pointer, place),
        ("finding the window", &game, None),
        ("window hidden", &hidden, place),
    ] {
        let time = scene
            .with_frame(|frame| fastest(|| drop(black_box(look(frame, &Skin::default(), last)))));
        println!("{name:24}{time:>10.2?}{:>8.1} copies", time.div_duration_f64(copying));
    }
}

/// The least of 30 runs, which other work on the machine disturbs least.
fn fastest(task: impl Fn()) -> Duration {
    let time_once = |_| {
        let start = Instant::now();
        task();
        start.elapsed()
    };
    (0..30).map(time_once).min().unwrap_or_default()
}
