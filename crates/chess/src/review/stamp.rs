use hakem_grade::Stamp;

use super::Sheet;
use crate::Model;
use crate::engine::HASH_MB;
use crate::model::chesscom;

/// Counts the changes to how scores are paired and overruled, which move every model's figures.
const SCORING: u8 = 2;

/// Everything that moves one model's figures. Trends are split wherever two stamps differ.
pub fn stamp(sheet: &Sheet, model: Model) -> Stamp {
    let name = if model == Model::Chesscom { "chesscom (approximation)" } else { model.key() };
    let mut stamp = match sheet.run {
        None => Stamp::new("file", "", name).with("source", sheet.game.evaluator()),
        Some(run) => Stamp::new(&run.engine.name, &run.engine.version, name)
            .with("network", run.engine.network.as_deref().unwrap_or("none"))
            .with("limit", run.limit)
            .with("recheck", run.recheck.map_or("none".to_owned(), |limit| limit.to_string()))
            .with("hash", format_args!("{HASH_MB} MB")),
    };
    // Any model's error has a move searched again, which moves every model's figure.
    if sheet.run.is_some_and(|run| run.recheck.is_some())
        && let Some(least_errors) = sheet.searched_under.describe_own_errors()
    {
        stamp = stamp.with("recheck from", least_errors);
    }
    if model == Model::Chesscom {
        stamp = stamp.with("fit", chesscom::FIT);
    }
    if model == Model::Wdl {
        let is_own = sheet.run.is_some_and(|run| run.engine.has_wdl);
        stamp = stamp.with("wdl", if is_own { "engine's own" } else { "Stockfish 18's formula" });
    }
    stamp = stamp.with("scoring", SCORING);
    let [_, thresholds @ ..] = sheet.scoring.thresholds(model).losses().map(|at| at.to_string());
    stamp.with("thresholds", thresholds.join("/")).with("best", sheet.scoring.describe_best())
}
