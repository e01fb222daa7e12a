//! Narrows each class's window to the scores that a game can really bring to it.
//!
//! A schedule's windows rest on a cheap bound. Following every move down from the root costs too much
//! for a live solve, but saves a tenth of the whole game's memory.

use super::scale::{Scale, Window};
use super::schedule::{Class, SMALLEST, Schedule};

/// The narrowed window of each class of each layer. The schedule's root must have an empty hand.
pub(super) fn windows(scale: &Scale, schedule: &Schedule) -> Vec<Vec<Window>> {
    let space = &schedule.space;
    let words = scale.rewards().len().div_ceil(64);
    // One bit for each class and score. A class gets the scores of all its members.
    let mut earnable: Vec<Vec<u64>> =
        schedule.layers.iter().map(|layer| vec![0; layer.len() * words]).collect();
    if let Some(root) = earnable.last_mut() {
        add_shifted(root, &[1], scale.steps(space.root.score()));
    }
    for cards in (SMALLEST..schedule.layers.len()).rev() {
        let (smaller, this) = earnable.split_at_mut(cards);
        for (class, scores) in schedule.layers[cards].iter().zip(this[0].chunks(words)) {
            space.for_each_removal(class.set, |_, removal| {
                if let Some(child) = schedule.facts(class.set ^ removal.index).class() {
                    let child = &mut smaller[cards - removal.cards.len()][child * words..][..words];
                    add_shifted(child, scores, removal.gain);
                }
            });
        }
    }
    let narrow = |&Class { set, window, .. }: &Class, scores: &[u64]| {
        let is_earnable = |score: u16| scores[usize::from(score / 64)] >> (score % 64) & 1 == 1;
        let is_open = |score: u16| schedule.open_scores(scale, set, score, score).len > 0;
        let mut needed =
            (window.low..window.end()).filter(|&score| is_earnable(score) && is_open(score));
        needed.next().map_or(Window::default(), |low| Window {
            low,
            len: needed.next_back().unwrap_or(low) + 1 - low,
        })
    };
    let layers = schedule.layers.iter().zip(&earnable).map(|(layer, scores)| {
        let classes = layer.iter().zip(scores.chunks(words));
        classes.map(|(class, scores)| narrow(class, scores)).collect()
    });
    layers.collect()
}

/// `to |= from << shift`, for numbers of several words, lowest first.
fn add_shifted(to: &mut [u64], from: &[u64], shift: u16) {
    let mut carried = 0;
    for (to, &from) in to.iter_mut().skip(usize::from(shift / 64)).zip(from.iter().chain(&[0])) {
        let moved = u128::from(from) << (shift % 64);
        *to |= moved as u64 | carried;
        carried = (moved >> 64) as u64;
    }
}
