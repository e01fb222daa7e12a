//! Boards and paths drawn in plain characters, which every terminal has.

use hakem_fair::{Dartboard, Outcome, SamuraiSpin};

pub fn drawing(outcome: &Outcome) -> Option<String> {
    let lines = match outcome {
        Outcome::Mines { mines, selected, .. } => mines_board(mines, selected),
        Outcome::Keno { numbers, selected, .. } => keno_board(numbers, selected),
        Outcome::Plinko { path, .. } => plinko_path(path),
        Outcome::Levels { levels, width, .. } => tower(levels, *width),
        Outcome::Bars { multipliers, .. } => {
            grid(6, 5, |bar| format!("{:8.2}x", multipliers[bar as usize]))
        }
        Outcome::Case { multiplier, prizes, .. } => {
            vec![
                prizes
                    .iter()
                    .map(|prize| marked(&format!("{prize}x"), prize == multiplier))
                    .collect(),
            ]
        }
        Outcome::Tarot { multipliers, .. } => {
            let cards = ["minor", "major", "minor"].iter().zip(multipliers);
            vec![cards.map(|(arcana, pays)| format!("[{arcana} {pays}x] ")).collect()]
        }
        Outcome::Pack { cards, multipliers, .. } => {
            vec![
                cards
                    .iter()
                    .zip(multipliers)
                    .map(|(card, pays)| format!("[#{card} {pays}x] "))
                    .collect(),
            ]
        }
        Outcome::Drills { multipliers, .. } => multipliers.iter().copied().map(shaft).collect(),
        Outcome::Dart { rotation, radius, board, .. } => dartboard(board, *rotation, *radius),
        Outcome::Samurai { spins, .. } => (1..).zip(spins).flat_map(reels).collect(),
        _ => return None,
    };
    Some(lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n"))
}

fn grid(rows: u32, columns: u32, cell: impl Fn(u32) -> String) -> Vec<String> {
    (0..rows).map(|row| (0..columns).map(|column| cell(row * columns + column)).collect()).collect()
}

/// Brackets mark what the player chose.
fn marked(text: &str, is_selected: bool) -> String {
    if is_selected { format!("[{text}]") } else { format!(" {text} ") }
}

fn mines_board(mines: &[u32], opened: &[u32]) -> Vec<String> {
    let face = |tile| if mines.contains(&tile) { "*" } else { "." };
    let mut lines = grid(5, 5, |tile| marked(face(tile), opened.contains(&tile)));
    let brackets = if opened.is_empty() { "" } else { " Those that you opened are in brackets." };
    lines.push(format!("\n* is a mine. Tiles count from 0 at the top left.{brackets}"));
    lines
}

fn keno_board(drawn: &[u32], selected: &[u32]) -> Vec<String> {
    let mut lines = grid(5, 8, |place| {
        let number = place + 1;
        let face = if drawn.contains(&number) { format!("{number:2}") } else { " .".to_owned() };
        marked(&face, selected.contains(&number))
    });
    lines.extend((!selected.is_empty()).then(|| "\nYour numbers are in brackets.".to_owned()));
    lines
}

/// A triangle of pins with the ball's turn on the one that it hits, then the buckets.
fn plinko_path(path: &str) -> Vec<String> {
    let mut position = 0;
    let mut lines = Vec::new();
    for (row, turn) in path.chars().map(Some).chain([None]).enumerate() {
        let (ball, pin) = match turn {
            Some('L') => (" /", " ."),
            Some(_) => (" \\", " ."),
            None => (" O", " _"),
        };
        let pins: String = (0..=row).map(|i| if i == position { ball } else { pin }).collect();
        lines.push(" ".repeat(path.len() - row) + &pins);
        position += usize::from(turn == Some('R'));
    }
    lines
}

/// The first level is at the bottom, as in the game.
fn tower(levels: &[Vec<u32>], width: u32) -> Vec<String> {
    let line = |(index, filled): (usize, &Vec<u32>)| {
        let tiles = (0..width).map(|tile| if filled.contains(&tile) { " O" } else { " ." });
        format!("{:2} {}", index + 1, tiles.collect::<String>())
    };
    levels.iter().enumerate().rev().map(line).collect()
}

/// Each doubling is three characters deeper.
fn shaft(multiplier: f64) -> String {
    format!("|{}> {multiplier:.2}x", "=".repeat((3.0 * multiplier.log2()) as usize))
}

/// The board of radius 500, in characters that are twice as tall as they are wide.
fn dartboard(board: &Dartboard, rotation: f64, radius: f64) -> Vec<String> {
    const ROWS: f64 = 10.0;
    let (sine, cosine) = (std::f64::consts::TAU * rotation).sin_cos();
    let dart = [2.0 * sine, -cosine].map(|part| (part * radius / 500.0 * ROWS).round());
    let [green, dark, light, ring] = board.radii;
    let mut lines = grid(21, 41, |cell| {
        let (x, y) = (f64::from(cell % 41) - 2.0 * ROWS, f64::from(cell / 41) - ROWS);
        let face = match (x / 2.0).hypot(y) / ROWS * 500.0 {
            _ if [x, y] == dart => "X",
            r if r <= green => "@",
            r if r > dark && r <= light => ":",
            r if r > light && r < ring => "#",
            r if r <= 500.0 => ".",
            _ => " ",
        };
        face.to_owned()
    });
    lines.push("\nX is the dart, # the coloured ring and @ the green centre.".to_owned());
    lines
}

/// The outer reels have three cells and the inner ones four. A special spin has only the inner.
fn reels((number, spin): (u32, &SamuraiSpin)) -> Vec<String> {
    let mut reels: Vec<&[&str]> = spin.symbols.chunks(4).collect();
    if let Some((first, rest)) = spin.symbols.split_at_checked(3).filter(|_| reels.len() > 3) {
        reels = std::iter::once(first).chain(rest.chunks(4)).collect();
    }
    let line =
        |row| reels.iter().map(|reel| format!("{:9}", reel.get(row).unwrap_or(&""))).collect();
    std::iter::once(format!("Spin {number}, {}", spin.kind)).chain((0..4).map(line)).collect()
}
