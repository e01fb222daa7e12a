//! The report on one game.

mod attempt;
mod bridge;
mod caveat;
mod clock;
mod compare;
mod depth;
mod explain;
mod figures;
mod file_scores;
mod lessons;
mod lines;
mod moves;
mod stamp;
mod story;

use serde::Serialize;
use shakmaty::Chess;
use ts_rs::TS;

use crate::analysis::{Depth, Run};
use crate::game::fen;
use crate::game::origin::SiteAccuracy;
use crate::model::{ByModel, Swing, Verdict};
use crate::opening::Opening;
use crate::phase::Division;
use crate::side::BySide;
use crate::{Analysis, Game, GameInfo, Routine, Scoring, Side, opening};
pub use attempt::{Attempt, AttemptOutcome, Puzzle};
pub use bridge::{Bridge, BridgeError, Figure};
pub(crate) use caveat::Note;
pub use compare::Comparison;
use depth::DepthFigures;
pub use depth::LabelChange;
use explain::Explanation;
pub(crate) use figures::ModelFigures;
pub use figures::{Accuracy, ErrorCount};
pub use lessons::Lesson;
pub use moves::{Judgement, MoveReview};
pub use stamp::Method;
#[cfg(test)]
pub(crate) use story::{Sentence, Takeaway, Theme};
pub(crate) use story::{Story, was_winning};
#[cfg(test)]
pub(crate) use {bridge::Factor, caveat::Caveat, explain::Cause};

/// What every model says of a game, and why they differ.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Review {
    #[serde(flatten)]
    pub info: GameInfo,
    pub start: String,
    /// The opening, if the game reaches a named one.
    pub opening: Option<Opening>,
    /// The side of the player whose review this is, if that is known.
    pub own_side: Option<Side>,
    pub story: Story,
    /// The errors to learn from: the player's own first, then the one that decided the game, then
    /// those that cost most and were easiest to see.
    pub lessons: Vec<Lesson>,
    /// Each side's accuracy with its range. There is none if scores are missing.
    pub accuracy: BySide<Option<Accuracy>>,
    /// The figures of the site where the game was played, if the source has them.
    pub site_accuracy: Option<SiteAccuracy>,
    pub models: ByModel<ModelFigures>,
    /// What a reader should know before trusting the figures.
    pub notes: Vec<Note>,
    pub division: Division,
    /// The accuracies had the first search stopped at each depth.
    pub depths: Vec<DepthFigures>,
    /// The shallowest depth that the range of the accuracy covers.
    pub range_from_depth: Option<u8>,
    pub moves: Vec<MoveReview>,
    pub comparisons: Vec<Comparison>,
}

impl Review {
    /// Scores the analysis under every model.
    pub fn new(analysis: &Analysis) -> Self {
        Self::with_scoring(analysis, &analysis.scoring)
    }

    /// Labels the same scores by other thresholds.
    pub fn with_scoring(analysis: &Analysis, scoring: &Scoring) -> Self {
        let game = &analysis.game;
        let positions = game.positions();
        let sheet = |run| Sheet::new(analysis, &positions, scoring, run);
        let main = sheet(analysis.runs.first());
        let others: Vec<Sheet> = analysis.runs.iter().skip(1).map(|run| sheet(Some(run))).collect();

        let by_depth = depth::ByDepth::new(&main);
        let models = figures::models(&main);
        let comparisons: Vec<_> =
            others.iter().map(|other| Comparison::new(&main, other)).collect();
        let (depths, range_from_depth) = (by_depth.figures(&main), by_depth.range_from());
        let in_range = depths.iter().filter(|figures| Some(figures.depth) >= range_from_depth);
        let accuracy =
            BySide::from_fn(|side| Accuracy::new(side, &models, in_range.clone(), &comparisons));
        let moves = main.move_reviews(&by_depth);
        let lessons = main.lessons(&moves);
        Self {
            info: game.info(),
            start: fen(&game.start),
            opening: Opening::of(game, &positions),
            own_side: None,
            notes: caveat::notes(&main, &models),
            story: Story::new(&main, &moves, &lessons),
            lessons,
            accuracy,
            site_accuracy: game.site_accuracy(),
            models,
            division: main.division,
            depths,
            range_from_depth,
            moves,
            comparisons,
        }
    }

    /// Makes it the review of the player of this side, whose lessons then come first.
    pub fn lead_with(&mut self, side: Side) {
        self.own_side = Some(side);
        self.lessons.sort_by_key(|lesson| lesson.side != side);
        self.story.tell_for(Some(side));
    }
}

/// One source's scores for a game, judged: what the parts of a review are made from.
struct Sheet<'a> {
    game: &'a Game,
    scoring: &'a Scoring,
    /// The thresholds that chose which moves were searched again.
    searched_under: &'a Scoring,
    positions: &'a [Chess],
    division: Division,
    routines: Vec<Option<Routine>>,
    /// Whether each move was made short of time, if the game has clocks.
    is_pressed: Option<Vec<bool>>,
    seconds_spent: Vec<Option<f64>>,
    /// The engine's searches, unless the scores come from the file.
    run: Option<&'a Run>,
    /// One for each move that has both its scores.
    swings: Vec<Option<Swing>>,
    verdicts: Vec<Option<ByModel<Verdict>>>,
}

impl<'a> Sheet<'a> {
    /// The first engine's scores, or else the file's.
    fn main(analysis: &'a Analysis, positions: &'a [Chess]) -> Self {
        Self::new(analysis, positions, &analysis.scoring, analysis.runs.first())
    }

    fn new(
        analysis: &'a Analysis,
        positions: &'a [Chess],
        scoring: &'a Scoring,
        run: Option<&'a Run>,
    ) -> Self {
        let game = &analysis.game;
        let swings: Vec<Option<Swing>> = match run {
            Some(run) => {
                run.swings(game, positions, Depth::Deepest).into_iter().map(Some).collect()
            }
            None => file_scores::swings(game, positions),
        };
        let judge = |swing: &Option<Swing>| Some(ByModel::judge(swing.as_ref()?, scoring));
        let verdicts = swings.iter().map(judge).collect();
        Self {
            game,
            scoring,
            searched_under: &analysis.scoring,
            positions,
            division: Division::new(positions),
            routines: opening::routines(game, positions),
            is_pressed: clock::time_pressure(game),
            seconds_spent: clock::seconds_spent(game),
            run,
            swings,
            verdicts,
        }
    }

    /// Whether the first move goes ungraded only because nothing scored the start.
    fn lacks_start(&self) -> bool {
        self.swings[0].is_none() && self.game.plies[0].annotation.score.is_some()
    }

    /// How many moves lack a score.
    fn gaps(&self) -> usize {
        self.swings.iter().skip(self.lacks_start().into()).filter(|swing| swing.is_none()).count()
    }
}
