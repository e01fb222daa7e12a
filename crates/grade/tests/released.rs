//! The public items of version 0.1.0. Nothing here runs: the test is that it compiles.
//!
//! An error here means that a program written for that version would break, so mend the crate and
//! leave this file as it is. New items need no entry.
#![allow(dead_code, clippy::needless_lifetimes, clippy::type_complexity)]

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use hakem_grade::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {{
        fn check<T: $($traits)+>() {}
        check::<$type>();
    }};
}

/// The traits that a type loses silently when a private field changes.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

fn any<T>() -> T {
    unreachable!()
}

fn label() {
    let (Label::Best
    | Label::Excellent
    | Label::Good
    | Label::Inaccuracy
    | Label::Mistake
    | Label::Blunder) = any::<Label>();
    let _: [Label; 6] = Label::ALL;
    let _: fn(Label) -> bool = Label::is_error;
    implements!(Label: Copy + Debug + Ord + Hash + Serialize + DeserializeOwned + TS + Display);
    implements!(Label: Auto);
}

fn observation() {
    let _ = Observation {
        game: any::<i64>(),
        time: any::<i64>(),
        value: any::<f64>(),
        stamp: any::<Stamp>(),
    };
    implements!(Observation: Clone + Debug + PartialEq + Auto);
}

fn stamp() {
    let _: String = any::<Stamp>().engine;
    let _: String = any::<Stamp>().version;
    let _: String = any::<Stamp>().model;
    let _: BTreeMap<String, String> = any::<Stamp>().settings;
    let _: fn(&str, &str, &str) -> Stamp = Stamp::new;
    implements!(Stamp: Clone + Debug + Ord + Hash + Serialize + DeserializeOwned + TS + Display);
    implements!(Stamp: Auto);
    fn stamp_with(this: Stamp, setting: &str, value: impl Display) -> Stamp {
        Stamp::with(this, setting, value)
    }
}

fn thresholds() {
    let _: fn(&Thresholds) -> [f64; 5] = Thresholds::losses;
    let _: fn(&Thresholds, f64) -> Label = Thresholds::label;
    implements!(Thresholds: Copy + Debug + PartialEq + Serialize + DeserializeOwned + TS + Display);
    implements!(Thresholds: Auto);
    const fn thresholds_new(losses: [f64; 5]) -> Result<Thresholds, ThresholdsError> {
        Thresholds::new(losses)
    }
}

fn thresholds_error() {
    let _ = [
        ThresholdsError::OutOfRange(any::<Label>()),
        ThresholdsError::OutOfOrder(any::<Label>(), any::<Label>()),
    ];
    implements!(ThresholdsError: Clone + PartialEq + std::error::Error + Auto);
}

fn trend() {
    let _: Stamp = any::<Trend>().stamp;
    let _: f64 = any::<Trend>().mean;
    let _: usize = any::<Trend>().window;
    let _: Vec<TrendPoint> = any::<Trend>().points;
    implements!(Trend: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn trend_point() {
    let _: i64 = any::<TrendPoint>().game;
    let _: i64 = any::<TrendPoint>().time;
    let _: f64 = any::<TrendPoint>().value;
    let _: f64 = any::<TrendPoint>().moving_mean;
    implements!(TrendPoint: Clone + Debug + PartialEq + Serialize + TS + Auto);
}

fn free_items() {
    fn trends_function(observations: impl IntoIterator<Item = Observation>) -> Vec<Trend> {
        trends(observations)
    }
}
