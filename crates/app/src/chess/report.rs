//! A review as the hosts show it: with its number, its player, and what was stored of it.

use hakem_chess::{
    Analysis, Bridge, Model, Review, Scoring, ShortReview, Side, annotated_pgn, name_key,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::read_thresholds;
use crate::store::chess::reviews::ListedReview;
use crate::store::chess::{figures, players};
use crate::{App, Failure, Result};

/// An accuracy is the same as its stored one within this, as the last bits of `exp` differ between systems.
const SAME_WITHIN: f64 = 1e-6;

/// A review with its number in the store.
#[derive(Serialize, TS)]
pub struct ChessReport {
    /// There is none if the review was not stored.
    pub id: Option<i64>,
    /// The review as annotated PGN, from which its JSON is read back. It comes early, since a reader
    /// looks only a little ahead to tell a game from a list of games.
    pub pgn: String,
    #[serde(flatten)]
    pub review: Review,
    /// There if the review was stored by another method than it is now scored by. It lists the stored
    /// figures that differ, which lists and trends keep.
    pub rescored: Option<Vec<StoredFigures>>,
    #[serde(skip)]
    pub analysis: Analysis,
}

/// A report as files and scripts get it.
#[derive(Serialize)]
struct ShortReport<'a> {
    id: Option<i64>,
    pgn: &'a str,
    #[serde(flatten)]
    review: ShortReview<'a>,
    rescored: &'a Option<Vec<StoredFigures>>,
}

/// One model's accuracies as lists and trends keep them.
#[derive(Serialize, TS)]
pub struct StoredFigures {
    pub model: Model,
    pub white: Option<f64>,
    pub black: Option<f64>,
}

/// Two figures of one side, to be bridged.
#[derive(Deserialize, TS)]
pub struct BridgeRequest {
    pub side: Side,
    /// As typed, such as `chesscom=87,5`.
    pub from: String,
    pub to: String,
    /// A thresholds file, or nothing for the review's own.
    #[serde(default)]
    pub thresholds: String,
}

impl ChessReport {
    /// Its line in the list of stored reviews, if it is stored.
    pub fn summary(&self) -> Option<ListedReview> {
        let Review { info, models, lessons, .. } = &self.review;
        Some(ListedReview {
            id: self.id?,
            white: info.white.clone(),
            black: info.black.clone(),
            result: info.result.clone(),
            date: info.date.clone(),
            white_accuracy: models.lichess.white.accuracy,
            black_accuracy: models.lichess.black.accuracy,
            lessons: lessons.len() as u32,
            stamp: models.lichess.stamp.clone(),
            method: models.lichess.method.clone(),
            superseded: false,
        })
    }

    /// Without the positions of each line and the results of each depth.
    pub fn short(&self) -> impl Serialize {
        let Self { id, pgn, review, rescored, .. } = self;
        ShortReport { id: *id, pgn, review: review.into(), rescored }
    }

    pub fn new(id: Option<i64>, analysis: Analysis) -> Self {
        Self::of(id, Review::new(&analysis), analysis)
    }

    fn of(id: Option<i64>, review: Review, analysis: Analysis) -> Self {
        Self { id, pgn: annotated_pgn(&analysis, &review), rescored: None, review, analysis }
    }

    /// Puts first the lessons of the side that one of these names played.
    pub fn lead_with(&mut self, names: &[String]) {
        let info = &self.review.info;
        let is_own = |player: &str| names.iter().any(|name| name_key(name) == name_key(player));
        match (is_own(&info.white), is_own(&info.black)) {
            (true, false) => self.review.lead_with(Side::White),
            (false, true) => self.review.lead_with(Side::Black),
            _ => {}
        }
    }
}

impl App {
    /// Opens a stored review, which scores its search afresh. Other `thresholds` than its own
    /// relabel it for this once.
    pub fn chess_report(&self, id: i64, thresholds: &str) -> Result<ChessReport> {
        let analysis = self.analysis(id)?;
        let own = Review::new(&analysis);
        let rescored = self.changed_since_stored(id, &own)?;
        let review = match other_scoring(thresholds)? {
            Some(scoring) => Review::with_scoring(&analysis, &scoring),
            None => own,
        };
        let mut report = ChessReport { rescored, ..ChessReport::of(Some(id), review, analysis) };
        if let Some(side) = self.likely_own_side(&report.review)? {
            report.review.lead_with(side);
        }
        Ok(report)
    }

    pub fn bridge(&self, id: i64, request: &BridgeRequest) -> Result<Bridge> {
        let analysis = self.analysis(id)?;
        let scoring = other_scoring(&request.thresholds)?;
        let ends = [request.from.parse()?, request.to.parse()?];
        Ok(Bridge::new(&analysis, scoring.as_ref(), request.side, ends)?)
    }

    /// The stored figures that the fresh ones differ from. There is no list if the review was stored
    /// by the same method, and an empty one if another method came to the same figures.
    fn changed_since_stored(&self, id: i64, fresh: &Review) -> Result<Option<Vec<StoredFigures>>> {
        let mut is_afresh = false;
        let mut changed = Vec::new();
        for (model, now) in fresh.models.iter() {
            let Some(stored) = self.store()?.read(|db| figures::of(db, id, model))? else {
                continue;
            };
            is_afresh |= stored.stamp != now.stamp;
            if !is_same(stored.white, now.white.accuracy)
                || !is_same(stored.black, now.black.accuracy)
            {
                changed.push(StoredFigures { model, white: stored.white, black: stored.black });
            }
        }
        Ok((is_afresh || !changed.is_empty()).then_some(changed))
    }

    /// People review their own games, so their name is the one that the store has more often.
    fn likely_own_side(&self, review: &Review) -> Result<Option<Side>> {
        let games =
            |name: &str| self.store()?.read(|db| players::games(db, name)).map_err(Failure::from);
        let (white, black) = (games(&review.info.white)?, games(&review.info.black)?);
        let side = if white > black { Side::White } else { Side::Black };
        Ok((white != black && white.max(black) > 1).then_some(side))
    }
}

pub(super) fn other_scoring(thresholds: &str) -> Result<Option<Scoring>> {
    (!thresholds.trim().is_empty()).then(|| read_thresholds(thresholds)).transpose()
}

fn is_same(one: Option<f64>, other: Option<f64>) -> bool {
    one.zip(other).map_or(one == other, |(one, other)| (one - other).abs() < SAME_WITHIN)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::chess::ChessFault;
    use crate::testing::TestApp;

    const QUEEN_HUNG: &str = "1. e4 e5 2. Qh5 Nf6 3. Nc3 Nxh5 4. Be2 d6 5. Bxh5 *";

    fn reviewed(pairs: &[(&str, &str)]) -> TestApp {
        let app = TestApp::new();
        for (white, black) in pairs {
            app.review_chess(&format!("[White \"{white}\"] [Black \"{black}\"] {QUEEN_HUNG}"));
        }
        app
    }

    fn open(app: &TestApp, thresholds: &str) -> Value {
        app.call("chess_report", json!({"review": 1, "thresholds": thresholds}))
    }

    #[test]
    fn the_side_of_the_name_that_recurs_leads() {
        let alone = open(&reviewed(&[("Ada", "Bora")]), "");
        assert_eq!(
            (&alone["own_side"], &alone["lessons"][0]["side"]),
            (&Value::Null, &json!("white"))
        );
        let own = open(&reviewed(&[("Ada", "Bora"), ("bora", "Can")]), "");
        assert_eq!(
            (&own["own_side"], &own["lessons"][0]["side"]),
            (&json!("black"), &json!("black"))
        );
        assert_eq!(open(&reviewed(&[("?", "Bora"), ("?", "Can")]), "")["own_side"], Value::Null);
    }

    #[test]
    fn other_thresholds_relabel_a_review_and_leave_the_store_alone() {
        let app = reviewed(&[("Ada", "Bora")]);
        let label = |thresholds| {
            open(&app, thresholds)["moves"][4]["judgement"]["verdicts"]["lichess"]["label"].clone()
        };
        assert_eq!(label("[lichess]\nblunder=99"), "mistake");
        assert_eq!(label(""), "blunder");
        assert_eq!(app.0.chess_history(None, 9).unwrap().len(), 1);
    }

    #[test]
    fn a_review_scored_afresh_says_so_and_lists_keep_what_was_stored() {
        let app = reviewed(&[("Ada", "Bora")]);
        assert_eq!(open(&app, "")["rescored"], Value::Null);
        let older = "UPDATE chess_figures SET white = 12.5 WHERE model = 'lichess'";
        app.0
            .store()
            .unwrap()
            .write(|db| Ok::<_, crate::store::StoreError>(db.execute(older, [])?))
            .unwrap();
        let rescored = &open(&app, "")["rescored"];
        assert_eq!((&rescored[0]["white"], &rescored[1]), (&json!(12.5), &Value::Null));
        assert_eq!(app.0.chess_history(None, 9).unwrap()[0].white_accuracy, Some(12.5));
    }

    /// Whether `whole` has each field of `part`, with the same value.
    fn holds(whole: &Value, part: &Value) -> bool {
        match (whole, part) {
            (_, Value::Object(fields)) => fields
                .iter()
                .all(|(name, part)| whole.get(name).is_some_and(|whole| holds(whole, part))),
            (Value::Array(all), Value::Array(parts)) => {
                all.len() == parts.len()
                    && all.iter().zip(parts).all(|(all, part)| holds(all, part))
            }
            _ => whole == part,
        }
    }

    #[test]
    fn the_short_json_is_a_part_of_the_whole() {
        let report = reviewed(&[("Ada", "Bora")]).0.chess_report(1, "").unwrap();
        let (whole, short) = (json!(report), json!(report.short()));
        assert!(holds(&whole, &short) && !holds(&short, &whole));
    }

    #[test]
    fn the_json_export_reads_back_with_the_same_figures() {
        let report = reviewed(&[("Ada", "Bora")]).0.chess_report(1, "").unwrap();
        let app = TestApp::new();
        let settings = json!({"engines": [], "depth": 1, "thresholds": ""});
        app.review_with(settings, serde_json::to_vec(&report.short()).unwrap()).unwrap();
        let again = app.0.chess_report(1, "").unwrap().review;
        for (model, figures) in report.review.models.iter() {
            assert_eq!(figures.white, again.models[model].white, "{model}");
        }
        assert_eq!(again.lessons, report.review.lessons);
    }

    #[test]
    fn a_bridge_ends_on_the_reviews_own_figure_or_says_why_not() {
        let app = reviewed(&[("Ada", "Bora")]);
        let bridge = |from| {
            let request = json!({"side": "white", "from": from, "to": "lichess"});
            app.try_call("bridge", json!({"review": 1, "request": request}))
        };
        let found = bridge("chesscom=87").unwrap();
        assert_eq!(
            (&found["from"], &found["to"]),
            (&json!(87.0), &open(&app, "")["accuracy"]["white"]["figure"])
        );
        assert!(
            bridge("site")
                .unwrap_err()
                .is(ChessFault::NoBridge { error: hakem_chess::BridgeError::NoSiteFigure })
        );
    }

    #[test]
    fn any_move_is_a_puzzle_but_none_beyond_the_game() {
        let app = reviewed(&[("Ada", "Bora")]);
        let first = app.call("puzzle", json!({"review": 1, "ply": 1}));
        assert_eq!(
            (first["choices"].as_array().unwrap().len(), &first["can_be_solved"]),
            (20, &json!(true))
        );
        assert!(app.try_call("puzzle", json!({"review": 1, "ply": 10})).is_err());
    }
}
