use hakem_okey::Card;
use hakem_screen::{Face, Lesson, Marks, Page, Point, Rect, Sight, Skin, look};

use crate::scene::{Scene, faces};

/// A client with the hand in a column and the field to its right.
fn other_client(hand: &str) -> Scene {
    let slots = std::array::from_fn(|slot| match slot {
        0..5 => (30.0, 20.0 + 57.3 * slot as f32 + 20.0),
        _ => (50.0 * slot as f32 - 100.0, 120.0),
    });
    Scene { slots, is_other_skin: true, ..Scene::of(hand) }
}

/// Marked as a hand would: a pixel or two off.
fn marked() -> Skin {
    let mut skin = Skin::default();
    skin.marks = Some(Marks {
        first_card: Rect { x: 69.0, y: 71.0, width: 39.0, height: 51.0 },
        last_of_hand: Point { x: 90.5, y: 324.0 },
        first_of_field: Point { x: 208.0, y: 177.0 },
        last_of_field: Point { x: 310.0, y: 175.0 },
    });
    skin
}

fn see(scene: &Scene, skin: &Skin) -> Sight {
    scene.with_frame(|frame| look(frame, skin, None))
}

fn teach(skin: &mut Skin, scene: &Scene) {
    let slots = see(scene, skin).slots;
    scene.with_frame(|frame| {
        for (slot, face) in slots.into_iter().zip(scene.faces).take(6) {
            skin.learn(Lesson::new(frame, slot, face).expect("a lesson"));
        }
    });
}

#[test]
fn taught_cards_are_read_in_any_marked_slot() {
    let mut skin = marked();
    assert_eq!(see(&other_client("b3 y8 r5 b6 y1"), &skin).page, Page::Hidden);
    teach(&mut skin, &other_client("b3 y8 r5 b6 y1"));
    let sight = see(&other_client("y1 - b3 r5 - b6 - y8"), &skin);
    assert_eq!((sight.page, sight.faces), (Page::Game, faces("y1 - b3 r5 - b6 - y8")));
}

#[test]
fn a_card_that_was_not_taught_passes_for_no_other() {
    let mut skin = marked();
    let taught = other_client("b3 y8 r5 b6 y1");
    teach(&mut skin, &taught);
    for card in Card::all().filter(|&card| !taught.faces.contains(&Face::Card(card))) {
        assert_eq!(see(&other_client(&format!("- {card}")), &skin).faces, faces("- ?"), "{card}");
    }
}

#[test]
fn teaching_again_mends_a_mistake() {
    let (scene, mut skin) = (Scene::of("b3 y8 r5 b6 y1"), Skin::default());
    let slot = scene.look().slots[0];
    for name in ["r2", "b3"] {
        skin.learn(scene.with_frame(|frame| Lesson::new(frame, slot, faces(name)[0])).unwrap());
        assert_eq!(see(&scene, &skin).faces, faces(&format!("{name} y8 r5 b6 y1")));
    }
}

#[test]
fn a_box_over_a_slot_cannot_be_taught_as_a_card() {
    let slot = Scene::of("b3").look().slots[0];
    let covered = Scene { question_box: Some((0.0, 30.0)), ..Scene::of("b3") };
    assert!(covered.with_frame(|frame| Lesson::new(frame, slot, faces("b3")[0])).is_none());
}

#[test]
fn marked_slots_follow_a_dragged_window() {
    let slots = other_client("").slots;
    let scene = Scene { slots, corner: (75.0, 12.0), ..Scene::of("b3 y8 - b6 y1 r5") };
    assert_eq!(see(&scene, &marked()).faces, scene.faces);
}
