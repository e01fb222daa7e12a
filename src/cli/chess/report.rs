//! A review as text. The story and its positions come first, and percentages after them.

use std::io::{self, Write};

use hakem_app::chess::{ChessReport, StoredFigures};
use hakem_chess::{
    Accuracy, Bridge, Comparison, ErrorCount, Figure, Judgement, LabelChange, Lesson, Model,
    MoveReview, Review, Routine, Side, Step,
};

use super::bridge;
use crate::cli::output::table;

/// Sentences are folded to fit a usual terminal. Tables are left as they are.
const WIDTH: usize = 78;

/// So many lessons are told in full unless all are asked for.
const LEADING: usize = 3;

pub fn write(out: &mut dyn Write, report: &ChessReport, is_full: bool) -> io::Result<()> {
    writeln!(out, "{}", title(report))?;
    if let Some(opening) = &report.review.opening {
        writeln!(out, "{opening}")?;
    }
    if let Some(stored) = &report.rescored {
        writeln!(out, "{}", fold(&rescored(stored), 0))?;
    }
    let review = &report.review;
    if !review.story.text.is_empty() {
        writeln!(out, "\n{}", fold(&review.story.text, 0))?;
    }
    let in_full =
        |section: fn(&Review) -> Vec<String>| if is_full { section(review) } else { Vec::new() };
    let sections = [
        ("Positions to learn from", lessons(review, if is_full { usize::MAX } else { LEADING })),
        ("Well played", credits(review)),
        ("Accuracy", accuracy(review, is_full)),
        ("From the site's own figure to the one above", from_site(report)),
        ("Errors by phase (Lichess model)", in_full(phases)),
        ("Where the models differ", in_full(disagreements)),
        (
            "Accuracy against depth (Lichess model, before errors are searched again)",
            in_full(depths),
        ),
        ("Engines compared (Lichess model)", comparisons(review)),
        ("Notes", notes(review)),
        ("Method", method(review).into_iter().take(if is_full { usize::MAX } else { 1 }).collect()),
    ];
    for (heading, parts) in sections {
        if !parts.is_empty() {
            writeln!(out, "\n{heading}")?;
        }
        for line in parts.iter().flat_map(|part| part.lines()) {
            writeln!(out, "  {line}")?;
        }
    }
    Ok(())
}

pub fn write_brief(out: &mut dyn Write, report: &ChessReport) -> io::Result<()> {
    let [white, black] = Side::BOTH.map(|side| with_range(report.review.accuracy[side]));
    let lessons = report.review.lessons.len();
    writeln!(out, "{}: White {white}, Black {black}, to learn from: {lessons}", title(report))
}

/// Folds a sentence between words. The lines after the first are indented by `hanging`.
pub fn fold(sentence: &str, hanging: usize) -> String {
    fold_after(" ", sentence, hanging)
}

fn fold_after(separator: &str, sentence: &str, hanging: usize) -> String {
    let (mut text, mut column) = (String::new(), hanging);
    for word in sentence.split_inclusive(separator).map(str::trim_end) {
        let length = word.chars().count();
        if column > hanging && column + 1 + length > WIDTH {
            text += &format!("\n{:hanging$}", "");
            column = hanging;
        } else if column > hanging {
            text.push(' ');
            column += 1;
        }
        text += word;
        column += length;
    }
    text
}

pub fn percent(figure: Option<f64>) -> String {
    figure.map_or("-".to_owned(), |figure| format!("{figure:.1}%"))
}

fn with_range(accuracy: Option<Accuracy>) -> String {
    let write =
        |own: Accuracy| format!("{:.1}% (range {:.0} to {:.0})", own.figure, own.low, own.high);
    accuracy.map_or("no figure".to_owned(), write)
}

fn title(ChessReport { id, review, .. }: &ChessReport) -> String {
    let info = &review.info;
    let date = info.date.as_ref().map(|date| format!(", {date}")).unwrap_or_default();
    let stored = id.map(|id| format!(" (review {id})")).unwrap_or_default();
    let players = match (&*info.white, &*info.black) {
        ("?", "?") => "no names".to_owned(),
        (white, black) => format!("{white} - {black}"),
    };
    format!("Game {}: {players}, {}{date}{stored}", info.place.game, info.result)
}

fn rescored(stored: &[StoredFigures]) -> String {
    let kept = stored.iter().map(|StoredFigures { model, white, black }| {
        format!(" {model}: White {}, Black {}.", percent(*white), percent(*black))
    });
    let figures = match stored {
        [] => "Its accuracies have not changed.",
        _ => "History and trends keep the stored figures.",
    };
    format!(
        "Stored by an earlier version, and scored afresh from its search. {figures}{}",
        kept.collect::<String>()
    )
}

fn from_site(report: &ChessReport) -> Vec<String> {
    let ends = [Figure::SITE, Model::Lichess.into()];
    let bridges = Side::BOTH.map(|side| Bridge::new(&report.analysis, None, side, ends));
    bridges.iter().flatten().map(bridge::describe).collect()
}

fn judged(review: &Review) -> impl Iterator<Item = (&MoveReview, &Judgement)> {
    review.moves.iter().filter_map(|played| Some((played, played.judgement.as_ref()?)))
}

fn lessons(review: &Review, in_full: usize) -> Vec<String> {
    let told = review
        .lessons
        .iter()
        .enumerate()
        .filter_map(|(rank, each)| lesson(review, each, rank < in_full));
    let mut lessons: Vec<String> = told.collect();
    if lessons.is_empty() {
        lessons.push("None.".to_owned());
    }
    lessons.extend(excused_as_theory(review));
    lessons
}

fn credits(review: &Review) -> Vec<String> {
    let told = |played: &MoveReview| {
        Some(format!("{} by {}. {}", played.step, played.side, played.credit.as_ref()?))
    };
    review.moves.iter().filter_map(told).collect()
}

/// Without this, errors are counted below that the lessons seem to have overlooked.
fn excused_as_theory(review: &Review) -> Option<String> {
    let excused = judged(review).filter(|(played, judgement)| {
        played.excused
            && played.routine == Some(Routine::Theory)
            && judgement.verdicts.lichess.label.is_error()
    });
    let moves: Vec<String> = excused.map(|(played, _)| played.step.to_string()).collect();
    let sentence = format!("Counted as errors, but opening theory: {}.", moves.join(", "));
    (!moves.is_empty()).then(|| fold(&sentence, 0))
}

fn lesson(review: &Review, lesson: &Lesson, is_full: bool) -> Option<String> {
    let played = &review.moves[lesson.ply - 1];
    let Judgement { before, after, verdicts, reason, .. } = played.judgement.as_ref()?;
    let (step, label) = (&played.step, verdicts.lichess.label);
    let mut heading = format!("{step} by {}: {label}, {before} to {after}", played.side);
    heading.extend(played.routine.map(|routine| format!(", though {routine}")));
    heading.extend(lesson.decisive.then_some(". It decided the game."));
    let why = reason.as_ref().and_then(|reason| reason.text.as_ref());
    let why = why.map_or("There is no simple reason.".to_owned(), |text| format!("It {text}."));
    let mut lines = vec![heading, fold(&why, 4)];
    if !is_full {
        return Some(lines.join("\n    "));
    }
    let haste = if lesson.hasty { ", far less than this player's usual move" } else { "" };
    lines.extend(played.seconds.map(|seconds| format!("It took {seconds} s{haste}.")));
    let [allowed, missed] = [
        reason.as_ref().and_then(|own| own.allows.as_ref()),
        reason.as_ref().and_then(|own| own.missed.as_ref()),
    ]
    .map(|tactic| {
        tactic.and_then(|own| own.difficulty).map(|band| format!(" ({band})")).unwrap_or_default()
    });
    if let Some(reason) = reason {
        let name = if reason.allows.is_some() { "Refutation" } else { "Best reply" };
        lines.extend(line(&format!("{name}{allowed}"), &reason.refutation_steps));
    }
    lines.extend(line(&format!("Better{missed}"), &lesson.better));
    lines.push(format!("FEN: {}", lesson.fen));
    Some(lines.join("\n    "))
}

/// `Better: 5... Qa5+ 6. Bd2 Qxb5`
fn line(name: &str, steps: &[Step]) -> Option<String> {
    let write = |(at, step): (usize, &Step)| {
        if at > 0 && step.number.ends_with("...") { step.san.clone() } else { step.to_string() }
    };
    let moves: Vec<String> = steps.iter().enumerate().map(write).collect();
    (!moves.is_empty()).then(|| format!("{name}: {}", moves.join(" ")))
}

fn accuracy(review: &Review, is_full: bool) -> Vec<String> {
    let [white, black] = Side::BOTH.map(|side| with_range(review.accuracy[side]));
    let depths = review.range_from_depth.map(|from| format!(" and depths from {from} on"));
    let engines = if review.comparisons.is_empty() { "" } else { ", engines" };
    let rows = review.models.iter().map(|(model, figures)| {
        let sides = Side::BOTH.into_iter().flat_map(|side| {
            let (own, n) = (figures.side(side), figures.side(side).labels);
            [percent(own.accuracy), format!("{}/{}/{}", n.inaccuracy, n.mistake, n.blunder)]
        });
        [model.to_string()].into_iter().chain(sides)
    });
    let key = format!(
        "Errors are inaccuracies/mistakes/blunders. Chess.com keeps its formula secret; this one is \
         fitted to its figures, and misses them by {:.1} points on average.",
        review.models.chesscom.error.unwrap_or_default()
    );
    let whole = |figure: Option<f64>| figure.map_or("-".to_owned(), |loss| format!("{loss:.0}"));
    let lichess = &review.models.lichess;
    let mut parts = vec![
        format!("White {white}, Black {black}"),
        format!(
            "By Lichess's model; the range covers all models{engines}{}.",
            depths.unwrap_or_default()
        ),
        table(&["Model", ">White", ">Errors", ">Black", ">Errors"], rows),
        fold(&key, 0),
        fold(
            &format!(
                "Average centipawn loss, capped at 10 pawns: White {}, Black {}. Without the moves \
             beyond the cap: {} and {}.",
                whole(lichess.white.acpl),
                whole(lichess.black.acpl),
                whole(lichess.white.acpl_within_cap),
                whole(lichess.black.acpl_within_cap)
            ),
            0,
        ),
    ];
    if !is_full {
        parts.truncate(2);
        parts.push("--format full compares the models and the depths.".to_owned());
    }
    parts
}

fn phases(review: &Review) -> Vec<String> {
    let count = |count: ErrorCount| format!("{} in {}", count.errors, count.moves);
    let mut rows = Vec::new();
    for side in Side::BOTH {
        let own = review.models.lichess.side(side);
        let by_phase =
            own.phases.iter().map(|part| (part.phase.to_string(), part.count, part.accuracy));
        let pressed = own
            .time_pressure
            .filter(|all| all.moves > 0)
            .map(|all| ("under 10% of the clock".to_owned(), all, None));
        for (part, errors, accuracy) in by_phase.chain(pressed) {
            rows.push([side.to_string(), part, count(errors), percent(accuracy)]);
        }
    }
    vec![table(&["Side", "Part", ">Errors in moves", ">Accuracy"], rows)]
}

/// Each cause is told once, at its first move.
fn disagreements(review: &Review) -> Vec<String> {
    let errors = judged(review).filter(|(_, judgement)| judgement.verdicts.any_error());
    let mut told = Vec::new();
    let explained = errors.filter_map(|(played, Judgement { verdicts, explanation, .. })| {
        let explanation = explanation.as_ref()?;
        let mut row = columns(
            &played.step.to_string(),
            verdicts.iter().map(|(_, own)| own.label.to_string()),
        );
        if !told.contains(&explanation.cause) {
            told.push(explanation.cause);
            row += &format!("\n    {}", fold(&explanation.text, 4));
        }
        Some(row)
    });
    let explained: Vec<String> = explained.collect();
    if explained.is_empty() {
        return vec!["The models agree on every error.".to_owned()];
    }
    let models = ["Lichess", "Win/draw/loss", "~Chess.com", "Strict", "Lenient"];
    [columns("Move", models.map(str::to_owned))].into_iter().chain(explained).collect()
}

/// Columns of fixed width, because sentences stand between the rows.
fn columns(first: &str, cells: impl IntoIterator<Item = String>) -> String {
    let widths = [12, 15, 12, 12, 0];
    let cells: String =
        cells.into_iter().zip(widths).map(|(cell, n)| format!("{cell:n$}")).collect();
    format!("{first:14} {cells}")
}

fn depths(review: &Review) -> Vec<String> {
    let Some(from) = review.range_from_depth else { return Vec::new() };
    let depths = review.depths.iter().map(|figures| format!(">{}", figures.depth));
    let headings: Vec<String> = ["Depth".to_owned()].into_iter().chain(depths).collect();
    let rows = Side::BOTH.map(|side| {
        let figures = review.depths.iter().map(move |figures| figures.accuracy.lichess[side]);
        let cells = figures.map(|figure| figure.map_or("-".to_owned(), |own| format!("{own:.0}")));
        [side.to_string()].into_iter().chain(cells)
    });
    let is_shown = |change: &&LabelChange| {
        change.model == Model::Lichess && change.depth.is_none_or(|depth| depth > from)
    };
    let changes = judged(review).filter_map(|(played, judgement)| {
        let mut changes = judgement.label_changes.iter().filter(is_shown).peekable();
        let mut line = format!("{}: {} at depth {from}", played.step, changes.peek()?.from);
        for LabelChange { depth, to, .. } in changes {
            let when =
                depth.map_or("when searched again".to_owned(), |depth| format!("at {depth}"));
            line += &format!(", {to} {when}");
        }
        Some(fold_after(", ", &line, 4))
    });
    let mut changes = changes.peekable();
    let heading = changes.peek().map(|_| "Labels that change with the depth:".to_owned());
    [table(&headings, rows)].into_iter().chain(heading).chain(changes).collect()
}

fn comparisons(review: &Review) -> Vec<String> {
    let stamp = &review.models.lichess.stamp;
    let first = format!("{} {}", stamp.engine, stamp.version);
    let compare = |Comparison { engine, models, moves, .. }: &Comparison| {
        let differing = judged(review).zip(moves).filter(|(_, other)| other.differs.lichess);
        let rows: Vec<[String; 3]> = differing
            .map(|((played, own), other)| {
                [
                    played.step.to_string(),
                    format!("{}, {} to {}", own.verdicts.lichess.label, own.before, own.after),
                    format!(
                        "{}, {} to {}",
                        other.verdicts.lichess.label, other.before, other.after
                    ),
                ]
            })
            .collect();
        let [white, black] = Side::BOTH.map(|side| percent(models.lichess.side(side).accuracy));
        let moves = match rows.len() {
            0 => "The two engines find the same errors.".to_owned(),
            _ => table(&["Move", &first, engine], rows),
        };
        format!("{engine}: White {white}, Black {black}\n{moves}")
    };
    review.comparisons.iter().map(compare).collect()
}

fn notes(review: &Review) -> Vec<String> {
    review.notes.iter().map(|note| format!("- {}", fold(&note.text, 2))).collect()
}

/// The first model's stamp in full, and of the other models only what differs from it.
fn method(review: &Review) -> Vec<String> {
    let first = &review.models.lichess.stamp;
    let others = review.models.iter().skip(1).map(|(_, figures)| {
        let settings = figures.stamp.settings.iter();
        let own = settings.filter(|&(name, value)| first.settings.get(name) != Some(value));
        let own: String = own.map(|(name, value)| format!(", {name} {value}")).collect();
        format!("model {}{own}", figures.stamp.model)
    });
    let engines = review.comparisons.iter().map(|other| other.models.lichess.stamp.to_string());
    let stamps = [first.to_string()].into_iter().chain(others).chain(engines);
    stamps.map(|stamp| fold_after(", ", &stamp, 4)).collect()
}
