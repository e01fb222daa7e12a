//! Solves the whole game, keeping only the layers that the next one reads.

use fearless_simd::Level;

use super::hands::Hands;
use super::layers::{self, LayerValues, Workers};
use super::plan::Plan;
use super::scale::Scale;
use super::table::{HandSize, Table};
use super::{Context, earnable};
use crate::{Cancel, CardSet, Detail, Outlook, Position};

/// How many layers back the tables of each [`HandSize`] are read from.
const REACH: [(HandSize, usize); 2] = [(HandSize::Four, 1), (HandSize::Two, 3)];

/// A solve that is planned but not yet run.
pub(crate) struct WholeGame {
    plan: Plan,
}

/// The tables of every set with one number of cards.
pub(crate) struct SolvedLayer<'a> {
    plan: &'a Plan,
    values: &'a LayerValues,
    pub cards: usize,
}

impl WholeGame {
    /// Plans to solve every position that follows from `root`, which must have an empty hand.
    pub fn new(scale: &Scale, root: Position) -> Self {
        let mut plan = Plan::new(scale, root, Detail::Full);
        plan.set_windows(earnable::windows(scale, &plan));
        Self { plan }
    }

    /// The most memory that the tables take at one time.
    pub fn peak_bytes(&self) -> u64 {
        let layers = &self.plan.layers;
        let while_solving = |newest: usize| -> u64 {
            let alive = |(size, reach): (HandSize, usize)| {
                layers[newest.saturating_sub(reach)..=newest].iter().map(move |l| l.bytes(size))
            };
            REACH.into_iter().flat_map(alive).sum()
        };
        self.plan.bytes() + (0..layers.len()).map(while_solving).max().unwrap_or(0)
    }

    /// What the amounts given to `on_progress` add up to.
    pub fn work(&self) -> u64 {
        self.plan.layers.iter().map(|layer| layer.len(HandSize::Four) as u64).sum()
    }

    /// Shows each layer to `on_layer`, from the fewest cards up, and returns the root's value.
    pub fn solve(
        &self,
        scale: &Scale,
        on_progress: &(dyn Fn(u64) + Sync),
        mut on_layer: impl FnMut(&SolvedLayer),
    ) -> Outlook {
        let plan = &self.plan;
        let hands = Hands::new(plan.space.size());
        let never = Cancel::new();
        let workers = Workers::new(Level::new(), &never, on_progress);
        let mut solved: Vec<LayerValues> = Vec::new();
        for cards in 0..plan.layers.len() {
            let values =
                workers.solve_layer(&Context { scale, plan, hands: &hands, solved: &solved });
            for (size, reach) in REACH.into_iter().filter(|&(_, reach)| reach <= cards) {
                solved[cards - reach][size as usize] = Vec::new();
            }
            on_layer(&SolvedLayer { plan, values: &values, cards });
            solved.push(values);
        }
        layers::outlook(scale, plan, &solved[plan.space.size()], &plan.space.root)
    }
}

impl SolvedLayer<'_> {
    /// Every set of the layer, with the most that it can score, in steps.
    pub fn sets(&self) -> impl Iterator<Item = (CardSet, u16)> {
        let space = &self.plan.space;
        let sets = super::hands::masks(space.size(), self.cards);
        sets.map(|set| (space.cards(set), space.ceiling(set)))
    }

    /// The table of a set of six or more cards.
    pub fn table(&self, cards: CardSet, size: HandSize) -> Table<'_> {
        let class = self.plan.class(self.plan.space.index(cards), self.cards);
        layers::table(self.plan, class.expect("a full solve has every set"), size, self.values)
    }
}
