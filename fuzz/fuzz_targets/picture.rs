//! Screenshots. An input that is no picture file is painted over a real frame instead, since few
//! changes to a compressed file leave anything for the card reader to see.
#![no_main]

use std::sync::LazyLock;

use hakem_okey::Rules;
use hakem_screen::{Frame, Picture, Skin, Spectator};
use image::{Rgba, RgbaImage, imageops};

static DEALT: LazyLock<RgbaImage> = LazyLock::new(|| {
    let file = include_bytes!("../../tests/cli/okey/frames/dealt.png");
    image::load_from_memory(file).expect("it is a picture").into_rgba8()
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut spectator = Spectator::new(Rules::official());
    let mut watch = |frame: Result<Frame, _>| {
        if let Ok(frame) = frame {
            spectator.watch(&frame, &Skin::default());
        }
    };
    match Picture::read(input) {
        Ok(picture) => watch(picture.frame()),
        Err(_) => {
            for picture in [&*DEALT, &painted(input)] {
                watch(Frame::new(picture.width(), picture.height(), picture));
            }
        }
    }
    spectator.games();
});

/// Two bytes cut the frame short, and each seven after them are a rectangle and its colour.
fn painted(input: &[u8]) -> RgbaImage {
    let (&[right, bottom], rectangles) = input.split_first_chunk().unwrap_or((&[0; 2], &[]));
    let across = |share: u8| DEALT.width() * u32::from(share) / 256;
    let down = |share: u8| DEALT.height() * u32::from(share) / 256;
    let (width, height) = (DEALT.width() - across(right), DEALT.height() - down(bottom));
    let mut picture = imageops::crop_imm(&*DEALT, 0, 0, width, height).to_image();
    for &[x, y, width, height, red, green, blue] in rectangles.as_chunks().0.iter().take(32) {
        let colour = Rgba([red, green, blue, 255]);
        let patch = RgbaImage::from_pixel(width.into(), height.into(), colour);
        imageops::replace(&mut picture, &patch, across(x).into(), down(y).into());
    }
    picture
}
