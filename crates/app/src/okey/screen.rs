//! Reading the game's window for the page.
//!
//! Nothing is kept here. The page sends what it was told the last time along with each picture, so
//! a picture lives only as long as its request.

use hakem_screen::{
    Face, Frame, Lesson, Pace, Place, Rect, Report, Sight, Skin, Standing, Tracker, look,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::job::{Job, Work};
use crate::json::Json;
use crate::routes::{Call, Route};
use crate::{App, Failure, Lane, Result};

/// A 4K screen and a skin. The server keeps a body of this size in memory, never in a file.
const MAX_PICTURE_BYTES: usize = 36 << 20;
const MAX_FOLLOW_BYTES: usize = 16 << 10;

pub const LOOK: Job<(), Sight> = Job { name: "okey.look", lane: Lane::Screen, work: look_at };
pub const TEACH: Job<(), Option<Skin>> =
    Job { name: "okey.teach", lane: Lane::Screen, work: teach };

/// The first line of a body. The rest is rows of red, green, blue and alpha bytes.
#[derive(Deserialize, TS)]
struct PictureRequest<Task> {
    cut: Cut,
    skin: Skin,
    task: Task,
}

/// The part of the whole picture that was sent.
#[derive(Deserialize, TS)]
struct Cut {
    x: u16,
    y: u16,
    width: u32,
    height: u32,
}

#[derive(Deserialize, TS)]
struct Look {
    last: Option<Place>,
}

#[derive(Deserialize, TS)]
struct Teach {
    slot: Rect,
    face: Face,
}

#[derive(Deserialize, TS)]
struct FollowRequest {
    /// From the last answer, if there was one.
    #[ts(type = "unknown")]
    tracker: Option<Tracker>,
    sight: Sight,
    pace: Pace,
    game: Standing,
    /// Whether a lesson was given since the last answer.
    was_taught: bool,
}

#[derive(Serialize, TS)]
struct Followed {
    #[ts(type = "unknown")]
    tracker: Tracker,
    report: Report,
}

pub fn routes() -> [Route; 3] {
    [
        Route::post("/okey/screen/look", async |app: &App, call: &Call| {
            LOOK.on(app, &Json::of(&())?).with_file(call.body()).json().await
        })
        .up_to(MAX_PICTURE_BYTES),
        Route::post("/okey/screen/teach", async |app: &App, call: &Call| {
            TEACH.on(app, &Json::of(&())?).with_file(call.body()).json().await
        })
        .up_to(MAX_PICTURE_BYTES),
        Route::post("/okey/screen/follow", async |_: &App, call: &Call| Ok(follow(call.json()?)))
            .up_to(MAX_FOLLOW_BYTES),
    ]
}

fn look_at(work: &Work, (): ()) -> Result<Sight> {
    let body = work.file()?.bytes()?;
    let (frame, skin, Look { last }) = take_apart(&body)?;
    Ok(look(&frame, &skin, last))
}

/// The skin with one more lesson, or `None` if the slot shows nothing that could be this face.
fn teach(work: &Work, (): ()) -> Result<Option<Skin>> {
    let body = work.file()?.bytes()?;
    let (frame, mut skin, Teach { slot, face }) = take_apart(&body)?;
    let Some(lesson) = Lesson::new(&frame, slot, face) else { return Ok(None) };
    skin.learn(lesson);
    Ok(Some(skin))
}

fn take_apart<Task: DeserializeOwned>(body: &[u8]) -> Result<(Frame<'_>, Skin, Task)> {
    let mut parts = body.splitn(2, |&byte| byte == b'\n');
    let PictureRequest { cut, skin, task } =
        serde_json::from_slice(parts.next().unwrap_or_default()).map_err(Failure::bad_request)?;
    let frame = Frame::new(cut.width, cut.height, parts.next().unwrap_or_default());
    Ok((frame.map_err(Failure::bad_request)?.cut_at(cut.x, cut.y), skin, task))
}

fn follow(request: FollowRequest) -> Followed {
    let mut tracker = request.tracker.unwrap_or_default();
    if request.was_taught {
        tracker.believe_screen();
    }
    let report = tracker.follow(&request.sight, request.pace, request.game);
    Followed { tracker, report }
}

#[cfg(test)]
mod tests;
