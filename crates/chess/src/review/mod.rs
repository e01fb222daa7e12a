//! The report on one game.

mod attempt;
mod caveat;
mod compare;
mod depth;
mod explain;
mod figures;
mod moves;
mod stamp;

use serde::Serialize;
use shakmaty::Chess;
use ts_rs::TS;

use crate::analysis::{Depth, Run, file_swings};
use crate::game::fen;
use crate::model::Swing;
use crate::{Analysis, ByModel, BySide, Division, Game, GameInfo, Scoring, SiteAccuracy, Verdict};
pub use attempt::{Attempt, AttemptOutcome};
pub use caveat::{Caveat, Note};
pub use compare::{ComparedMove, Comparison};
pub use depth::{DepthFigures, LabelChange};
pub use explain::{Cause, Explanation};
pub use figures::{Accuracy, ErrorCount, LabelCounts, ModelFigures, PhaseFigures, SideFigures};
pub use moves::{Judgement, Lesson, MoveReview, Step};

/// What every model says of a game, and why they differ.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Review {
    /// The players, the date and the number of plies.
    #[serde(flatten)]
    pub info: GameInfo,
    /// The starting position, as FEN.
    pub start: String,
    /// The errors on which all models, searches and engines agree, worst first.
    pub lessons: Vec<Lesson>,
    /// Each side's accuracy with its range. There is none if scores are missing.
    pub accuracy: BySide<Option<Accuracy>>,
    /// The figures of the site where the game was played, if the source has them.
    pub site_accuracy: Option<SiteAccuracy>,
    /// The figures under each model.
    pub models: ByModel<ModelFigures>,
    /// What a reader should know before trusting the figures.
    pub notes: Vec<Note>,
    /// Where the phases begin.
    pub division: Division,
    /// The accuracies had the first search stopped at each depth.
    pub depths: Vec<DepthFigures>,
    /// The shallowest depth that the range of the accuracy covers.
    pub range_from_depth: Option<u8>,
    /// Every move.
    pub moves: Vec<MoveReview>,
    /// What each further engine says.
    pub comparisons: Vec<Comparison>,
}

impl Review {
    /// Scores the analysis under every model.
    pub fn new(analysis: &Analysis) -> Self {
        let game = &analysis.game;
        let positions = game.positions();
        let division = Division::new(&positions);
        let sheet = |run| Sheet::new(analysis, &positions, division, run);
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
        let moves = moves::review_all(&main, &by_depth);
        let lessons = moves::lessons(&main, &others, &by_depth);
        Self {
            info: game.info(),
            start: fen(&game.start),
            notes: caveat::notes(&main, &models),
            lessons,
            accuracy,
            site_accuracy: game.site_accuracy(),
            models,
            division,
            depths,
            range_from_depth,
            moves,
            comparisons,
        }
    }
}

/// One source's scores for a game, judged: what the parts of a review are made from.
struct Sheet<'a> {
    game: &'a Game,
    scoring: &'a Scoring,
    positions: &'a [Chess],
    division: Division,
    /// The engine's searches, unless the scores come from the file.
    run: Option<&'a Run>,
    /// One for each move that has both its scores.
    swings: Vec<Option<Swing>>,
    verdicts: Vec<Option<ByModel<Verdict>>>,
}

impl<'a> Sheet<'a> {
    fn new(
        Analysis { game, scoring, .. }: &'a Analysis,
        positions: &'a [Chess],
        division: Division,
        run: Option<&'a Run>,
    ) -> Self {
        let swings: Vec<Option<Swing>> = match run {
            Some(run) => {
                run.swings(game, positions, Depth::Deepest).into_iter().map(Some).collect()
            }
            None => file_swings(game, positions),
        };
        let judge = |swing: &Option<Swing>| Some(ByModel::judge(swing.as_ref()?, scoring));
        let verdicts = swings.iter().map(judge).collect();
        Self { game, scoring, positions, division, run, swings, verdicts }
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
