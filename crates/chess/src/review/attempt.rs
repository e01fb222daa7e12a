//! A player's second try at a position from their game.

use serde::Serialize;
use shakmaty::Position;
use shakmaty::uci::UciMove;
use ts_rs::TS;

use super::{Review, Sheet, Step};
use crate::game::{Annotation, Ply, Tags};
use crate::{Analysis, Division, Game, Score};

/// A move tried in place of one that was played.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Attempt {
    /// The move.
    pub step: Step,
    /// How it went.
    pub outcome: AttemptOutcome,
    /// The score after it, if it was searched.
    pub after: Option<Score>,
    /// The position with this move alone.
    #[serde(skip)]
    game: Game,
}

/// How an [`Attempt`] went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum AttemptOutcome {
    /// It is the engine's first choice, or checkmate.
    Best,
    /// It is another move, but no error by Lichess's model.
    Sound,
    /// It is the move of the game again.
    Played,
    /// It is an error too.
    Error,
    /// Only a search can tell.
    Unknown,
}

impl Attempt {
    /// Tries `uci` in place of the move numbered `ply`. There is no attempt if that is illegal.
    pub fn new(analysis: &Analysis, ply: usize, uci: &str) -> Option<Self> {
        let (game, at) = (&analysis.game, ply.checked_sub(1)?);
        let played = game.plies.get(at)?.played;
        let positions = game.positions();
        let start = positions[at].clone();
        let tried = uci.parse::<UciMove>().ok()?.to_move(&start).ok()?;

        let sheet = Sheet::new(analysis, &positions, Division::new(&[]), analysis.runs.first());
        let is_best = sheet.best_line(at).next().is_some_and(|(_, best)| best == tried);
        let mates = start.clone().play(tried).is_ok_and(|after| after.is_checkmate());
        let outcome = match (is_best || mates, tried == played) {
            (true, _) => AttemptOutcome::Best,
            (false, true) => AttemptOutcome::Played,
            (false, false) => AttemptOutcome::Unknown,
        };
        let step = Step::new(game, &start, tried);
        let plies = vec![Ply { played: tried, annotation: Annotation::default() }];
        let (place, tags) = (game.place.clone(), Tags::default());
        let game = Game {
            place,
            tags,
            start,
            start_score: None,
            plies,
            left_out: None,
            notes: Vec::new(),
        };
        Some(Self { step, outcome, after: None, game })
    }

    /// The one-move game whose review would settle an unknown outcome.
    pub fn question(&self) -> Option<Game> {
        (self.outcome == AttemptOutcome::Unknown).then(|| self.game.clone())
    }

    /// Takes the review of the [`question`](Self::question).
    pub fn settle(&mut self, answer: &Review) {
        let Some(judgement) = answer.moves.first().and_then(|only| only.judgement.as_ref()) else {
            return;
        };
        let is_error = judgement.verdicts.lichess.label.is_error();
        self.outcome = if is_error { AttemptOutcome::Error } else { AttemptOutcome::Sound };
        self.after = Some(judgement.after);
    }
}
