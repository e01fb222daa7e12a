//! `hakem okey`.

mod advise;
mod book;
mod review;
mod screen;
mod selfplay;

use serde_json::Value;

#[track_caller]
fn assert_near(value: &Value, wanted: f64, tolerance: f64) {
    assert!((value.as_f64().unwrap() - wanted).abs() <= tolerance, "{value} is not {wanted}");
}
