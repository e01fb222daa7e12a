use std::io::Cursor;

use hakem_screen::{Frame, Picture, PictureError, Skin, look};
use image::{DynamicImage, ImageFormat, RgbaImage};

use crate::scene::Scene;

fn saved(scene: &Scene, format: ImageFormat) -> Vec<u8> {
    let picture = RgbaImage::from_raw(scene.size.0, scene.size.1, scene.rgba()).expect("pixels");
    let mut file = Cursor::new(Vec::new());
    DynamicImage::from(picture).into_rgb8().write_to(&mut file, format).expect("room in memory");
    file.into_inner()
}

#[test]
fn each_format_reads_the_same() {
    let scene = Scene { size: (400, 240), ..Scene::of("b6 - r3 y8 b5 r7") };
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp] {
        let picture = Picture::read(&saved(&scene, format)[..]).unwrap();
        assert_eq!(look(&picture.frame().unwrap(), &Skin::default(), None).faces, scene.faces);
    }
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut file = saved(&Scene { size: (4, 4), ..Scene::of("") }, ImageFormat::Bmp);
    file[18..26].copy_from_slice(&[30_000_u32.to_le_bytes(); 2].concat());
    assert_eq!(Picture::read(&file[..]).err(), Some(PictureError::TooLarge(30_000, 30_000)));
}

#[test]
fn broken_pictures_are_refused() {
    let file = saved(&Scene { size: (60, 60), ..Scene::of("") }, ImageFormat::Png);
    assert!(matches!(Picture::read(&file[..file.len() / 2]), Err(PictureError::Damaged(_))));
    assert!(matches!(Picture::read(&b"draw b1"[..]), Err(PictureError::NotAPicture)));
    assert!(matches!(Picture::read(&b""[..]), Err(PictureError::NotAPicture)));
    assert!(matches!(Frame::new(2, 2, &[0; 15]), Err(PictureError::Damaged(_))));
    assert!(matches!(Frame::new(0, 0, &[]), Err(PictureError::Damaged(_))));
}
