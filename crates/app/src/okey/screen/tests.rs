use serde_json::{Value, json};

use super::*;
use crate::testing::TestApp;

/// Stripes, 300 by 200.
fn picture(skin: &Value, task: &Value) -> Vec<u8> {
    let cut = json!({"x": 0, "y": 0, "width": 300, "height": 200});
    let mut body = format!("{}\n", json!({"cut": cut, "skin": skin, "task": task})).into_bytes();
    body.extend((0..300 * 200).flat_map(|at| [if at / 300 % 20 < 10 { 10 } else { 200 }; 4]));
    body
}

#[test]
fn what_is_taught_is_read() {
    let app = TestApp::new();
    let slot = json!({"x": 10, "y": 10, "width": 38, "height": 52});
    let far = json!({"x": 900, "y": 900});
    let marks = json!({"first_card": slot, "last_of_hand": far, "first_of_field": far, "last_of_field": far});
    let skin = json!({"marks": marks, "lessons": []});
    let first_face = |skin: &Value| {
        let sight = app.send("POST /okey/screen/look", picture(skin, &json!({"last": null})));
        sight.unwrap()["faces"][0].clone()
    };
    assert_eq!(first_face(&skin), "?");
    let lesson = picture(&skin, &json!({"slot": slot, "face": "y4"}));
    assert_eq!(first_face(&app.send("POST /okey/screen/teach", lesson).unwrap()), "y4");
}

#[test]
fn a_picture_that_is_not_whole_is_refused() {
    let whole = picture(&json!(Skin::default()), &json!({"last": null}));
    for length in [0, 20, whole.len() - 1] {
        let refusal = TestApp::new().send("POST /okey/screen/look", &whole[..length]).unwrap_err();
        assert_eq!(refusal.http_status(), 400);
    }
}

#[test]
fn the_tracker_travels_with_the_page() {
    let app = TestApp::new();
    let faces = json!(["b1", null, null, null, null, null, null, null]);
    let mut request = json!({
        "tracker": null, "sight": {"page": "game", "faces": faces, "slots": []}, "pace": "film",
        "game": {"hand": [], "gone": [], "is_open": true}, "was_taught": false,
    });
    let first = app.post("/okey/screen/follow", &request);
    assert_eq!(first["report"]["events"], json!([]));
    request["tracker"] = first["tracker"].clone();
    let second = app.post("/okey/screen/follow", &request);
    assert_eq!(second["report"]["events"], json!([{"kind": "draw", "card": "b1"}]));
}

#[test]
fn typescript_is_fresh() {
    crate::typescript::Types::default()
        .with::<PictureRequest<Look>>()
        .with::<Look>()
        .with::<Teach>()
        .with::<FollowRequest>()
        .with::<Followed>()
        .assert_fresh("okey/screen");
}
