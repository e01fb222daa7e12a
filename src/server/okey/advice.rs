//! Advice for the table, and the solving ahead that makes it quick.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use hakem_okey::{Advice, Adviser, Cancel, Detail, Position, Rules};

use super::errors::bad_file;
use crate::lock::lock;
use crate::okey::books;
use crate::server::error::ApiResult;
use crate::store::okey::tables::Mode;

/// The adviser of the rules last asked for. It is kept because it keeps its latest solve.
#[derive(Default)]
pub struct KeptAdviser(Mutex<Option<Arc<Adviser>>>);

impl KeptAdviser {
    pub fn get(&self, rules: &Rules) -> ApiResult<Arc<Adviser>> {
        let mut kept = lock(&self.0);
        if let Some(adviser) = kept.as_ref().filter(|adviser| adviser.rules() == rules) {
            return Ok(Arc::clone(adviser));
        }
        let adviser = books::adviser(rules.clone()).map_err(bad_file)?;
        Ok(Arc::clone(kept.insert(Arc::new(adviser))))
    }
}

/// Works on the position that each table is in, or is likely to be in next.
///
/// A solve outlives the request that began it, since the next card's request needs its result. It
/// is cancelled only when the game goes another way.
#[derive(Default)]
pub struct Coach {
    adviser: KeptAdviser,
    focus: Mutex<HashMap<Mode, Focus>>,
}

struct Focus {
    position: Position,
    cancel: Cancel,
}

impl Coach {
    /// Turns to `position`. Call it in the order in which the table's positions arise.
    pub fn turn_to(&self, mode: Mode, position: Position) -> Cancel {
        refocus(&mut lock(&self.focus), mode, position)
    }

    /// Gives `show` the ranking and then the full advice; with cards still to draw, neither.
    pub fn advise(
        &self,
        mode: Mode,
        rules: &Rules,
        position: &Position,
        cancel: &Cancel,
        show: impl Fn(Advice),
    ) -> ApiResult<()> {
        let adviser = self.adviser.get(rules)?;
        if position.to_draw() > 0 {
            solve_ahead(adviser, *position, cancel.clone());
            return Ok(());
        }
        let mut advice = adviser.advise(position, Detail::Ranking, cancel)?;
        if advice.moves.iter().any(|ranked| ranked.outlook.chances.is_none()) {
            show(advice);
            advice = adviser.advise(position, Detail::Full, cancel)?;
        }
        let likely = advice.moves.first().and_then(|best| position.make(rules, best.action).ok());
        show(advice);

        // The player now makes the move in the real game, which takes longer than most solves.
        let mut focus = lock(&self.focus);
        if let Some(next) = likely.filter(|_| !cancel.is_cancelled()) {
            solve_ahead(adviser, next, refocus(&mut focus, mode, next));
        }
        Ok(())
    }
}

fn refocus(focus: &mut HashMap<Mode, Focus>, mode: Mode, position: Position) -> Cancel {
    let cancel = match focus.remove(&mode) {
        Some(old) if only_draws_lie_between(&old.position, &position) => old.cancel,
        Some(old) => {
            old.cancel.cancel();
            Cancel::new()
        }
        None => Cancel::new(),
    };
    focus.insert(mode, Focus { position, cancel: cancel.clone() });
    cancel
}

fn only_draws_lie_between(earlier: &Position, later: &Position) -> bool {
    (earlier.gone(), earlier.score()) == (later.gone(), later.score())
        && later.hand().contains(earlier.hand())
}

fn solve_ahead(adviser: Arc<Adviser>, position: Position, cancel: Cancel) {
    tokio::task::spawn_blocking(move || {
        // A fault here comes back, to be reported, when the advice is asked for.
        let _ = adviser
            .prepare(&position, Detail::Ranking, &cancel)
            .and_then(|()| adviser.prepare(&position, Detail::Full, &cancel));
    });
}
