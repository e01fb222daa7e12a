use hakem_grade::Stamp;

use super::method::NO_ENGINE;
use super::{Sheet, Term};
use crate::analysis::Run;
use crate::engine::HASH_MB;
use crate::model::chesscom;
use crate::{Model, Scoring};

/// Counts the changes to how scores are paired and overruled, which move every model's figures.
const SCORING: u8 = 2;

/// Everything that moves one model's figures. Trends are split wherever two stamps differ.
pub fn stamp(sheet: &Sheet, model: Model) -> Stamp {
    let name = if model == Model::Chesscom { "chesscom (approximation)" } else { model.key() };
    let mut stamp = match sheet.run {
        None => Stamp::new(NO_ENGINE, "", name).with("source", sheet.game.evaluator()),
        Some(run) => of_search(run, name, sheet.searched_under),
    };
    if model == Model::Chesscom {
        stamp = stamp.with("fit", chesscom::FIT);
    }
    if model == Model::Wdl {
        let is_own = sheet.run.is_some_and(|run| run.engine.has_wdl);
        stamp = stamp.with("wdl", if is_own { Term::OwnWdl } else { Term::EstimatedWdl });
    }
    stamp
        .with("scoring", SCORING)
        .with("thresholds", thresholds(sheet.scoring, model))
        .with("best", sheet.scoring.describe_best())
}

fn of_search(run: &Run, model: &str, scoring: &Scoring) -> Stamp {
    let unnamed = if run.engine.hides_network() { Term::Unknown } else { Term::None };
    let mut stamp = Stamp::new(&run.engine.name, &run.engine.version, model)
        .with("network", run.engine.network.clone().map_or(unnamed, |text| Term::Text { text }))
        .with("limit", run.limit)
        .with("recheck", run.recheck.map_or(Term::None, |limit| Term::Limit { limit }))
        .with("hash", format_args!("{HASH_MB} MB"));
    // The thresholds decide which moves are searched again, which moves every model's figure.
    let mut own_errors = scoring.describe_own_errors();
    if run.is_quick {
        stamp = stamp.with("search", Term::Quick);
        let usual = thresholds(&Scoring::default(), Model::Lichess);
        own_errors = Some(thresholds(scoring, Model::Lichess)).filter(|own| *own != usual);
    }
    match own_errors.filter(|_| run.recheck.is_some()) {
        Some(losses) => stamp.with("recheck from", losses),
        None => stamp,
    }
}

fn thresholds(scoring: &Scoring, model: Model) -> String {
    let [_, losses @ ..] = scoring.thresholds(model).losses().map(|at| at.to_string());
    losses.join("/")
}
