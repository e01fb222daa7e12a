//! Boards and paths drawn in plain characters, which every terminal has.

use hakem_fair::Outcome;

pub fn drawing(outcome: &Outcome) -> Option<String> {
    let lines = match outcome {
        Outcome::Mines { mines, selected, .. } => mines_board(mines, selected),
        Outcome::Keno { numbers, selected, .. } => keno_board(numbers, selected),
        Outcome::Plinko { path, .. } => plinko_path(path),
        Outcome::Levels { levels, width, .. } => tower(levels, *width),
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
