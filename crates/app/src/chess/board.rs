//! The analysis board, and a game to send as a link.

use hakem_chess::{BoardError, BoardSearch, BoardView, Variation, bare_pgn, variations_pgn};

use super::ChessFault;
use crate::{App, Cancel, Failure, Result};

impl App {
    /// Answers at once with the legal moves, and again after each search. It has an engine of its
    /// own, so it waits for no batch.
    pub(super) async fn analyse_position(
        &self,
        fen: &str,
        moves: &[String],
        on_view: &dyn Fn(BoardView),
        cancel: &Cancel,
    ) -> Result<()> {
        let variation = Variation::new(fen, moves)?;
        on_view(variation.view());
        let Some(engine) = self.remembered_default_engine().await? else { return Ok(()) };
        let mut search = BoardSearch::new(variation, engine);
        let on_searched = |view| {
            on_view(view);
            // For the next move, and only now, so that it does not slow this one's first answer.
            self.host.engines().expect_start();
        };
        let step = |now, events| {
            let next = if cancel.is_cancelled() {
                search.stop(now)
            } else {
                search.step(now, events, &on_searched)
            };
            Ok::<_, Failure>(next)
        };
        Ok(self.drive(step).await?.inspect_err(|_| self.last_default_engine.forget())?)
    }

    pub(super) fn export_variations(&self, fen: &str, lines: &[Vec<String>]) -> Result<String> {
        Ok(variations_pgn(fen, lines)?)
    }

    pub(super) fn game_to_share(&self, review: i64) -> Result<String> {
        Ok(bare_pgn(self.analysis(review)?.game()))
    }
}

impl From<BoardError> for Failure {
    fn from(error: BoardError) -> Self {
        Self::new(ChessFault::Board { error: error.clone() }, error)
    }
}
