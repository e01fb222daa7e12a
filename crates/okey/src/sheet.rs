//! A game as the player has entered it, typos and their corrections included.

use crate::{Card, CardSet, Combination, Game, Move, PositionError, Rules, Step};

/// The five places of the hand, from the left.
pub type Slots = [Option<Card>; 5];

/// Why a sheet cannot be changed in this way.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    /// The change breaks the rules of the game.
    #[error(transparent)]
    Illegal(#[from] PositionError),
    /// These cards would have to be played together.
    #[error("{0} is neither a set nor a run of three cards")]
    NoCombination(CardSet),
    /// The card to correct is still in the deck.
    #[error("{0} has not been entered")]
    NotSeen(Card),
}

/// A game as it is entered. Every edit gives a new sheet, so a refused one changes nothing.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// Still holds the draws of returned cards.
    entered: Game,
    slots: Slots,
    /// Cards put back in the deck since the last move. Such a card was nearly always a typo, so
    /// the next card for its slot takes over its place in the record, however long ago that was.
    returned: CardSet,
}

impl Sheet {
    /// A game in which nothing has been entered.
    pub fn new(rules: Rules) -> Self {
        Self { entered: Game::new(rules), slots: Slots::default(), returned: CardSet::EMPTY }
    }

    /// Puts together again what [`Sheet::parts`] gave.
    pub fn from_parts(entered: Game, slots: Slots, returned: CardSet) -> Self {
        Self { entered, slots, returned }
    }

    /// For storing: the game and the slots with the returned cards still in them, and those cards.
    pub fn parts(&self) -> (&Game, Slots, CardSet) {
        (&self.entered, self.slots, self.returned)
    }

    /// The game, without the returned cards.
    pub fn game(&self) -> Result<Game, SheetError> {
        Ok(self.clone().forget_returned()?.entered)
    }

    /// The hand as the player sees it.
    pub fn slots(&self) -> Slots {
        self.slots.map(|slot| slot.filter(|&card| !self.returned.contains(card)))
    }

    /// Where the next card goes: the slot of a returned card, or else the first empty one, as in
    /// the game.
    pub fn next_slot(&self) -> Option<usize> {
        let is_returned = |slot: &Option<Card>| slot.is_some_and(|c| self.returned.contains(c));
        let slots = || self.slots.iter();
        slots().position(is_returned).or_else(|| slots().position(Option::is_none))
    }

    /// Puts a card in the next slot.
    pub fn draw(mut self, card: Card) -> Result<Self, SheetError> {
        self.game()?.push(Step::Draw(card))?;
        let slot = self.next_slot().ok_or(PositionError::TooManyCards(self.slots.len() + 1))?;
        let Some(typo) = self.slots[slot] else {
            self.entered.push(Step::Draw(card))?;
            self.slots[slot] = Some(card);
            return Ok(self);
        };
        let sheet = self.exchange(typo, card)?;
        Ok(Self { returned: sheet.returned - card, ..sheet })
    }

    /// Adds a move, or closes the game.
    pub fn push(self, step: Step) -> Result<Self, SheetError> {
        let mut sheet = self.forget_returned()?;
        sheet.entered.push(step)?;
        let hand = sheet.entered.position().hand();
        sheet.slots = sheet.slots.map(|slot| slot.filter(|&card| hand.contains(card)));
        Ok(sheet)
    }

    /// Plays three cards, if they are a combination.
    pub fn play(self, cards: CardSet) -> Result<Self, SheetError> {
        self.push(play(cards)?)
    }

    /// Takes back a card of the hand that was entered by mistake.
    pub fn return_to_deck(self, card: Card) -> Result<Self, SheetError> {
        if !self.slots().contains(&Some(card)) {
            return Err(PositionError::NotHeld(card).into());
        }
        Ok(Self { returned: self.returned | card, ..self })
    }

    /// Replays the game as if `right` had been entered where `wrong` was.
    pub fn replace(self, wrong: Card, right: Card) -> Result<Self, SheetError> {
        let deck = self.game()?.position().deck();
        if deck.contains(wrong) {
            return Err(SheetError::NotSeen(wrong));
        }
        if wrong == right {
            return Ok(self);
        }
        if !deck.contains(right) {
            return Err(PositionError::AlreadyDrawn(right).into());
        }
        self.exchange(wrong, right)
    }

    /// Replays the game with each of two cards in the other's place, even if that is a returned one.
    fn exchange(self, one: Card, other: Card) -> Result<Self, SheetError> {
        let mend = |card: Card| match card {
            _ if card == one => other,
            _ if card == other => one,
            _ => card,
        };
        let mend_step = |&step: &Step| match step {
            Step::Draw(card) => Ok(Step::Draw(mend(card))),
            Step::Move(Move::Discard(card)) => Ok(Step::Move(Move::Discard(mend(card)))),
            Step::Move(played) => play(played.cards().iter().map(mend).collect()),
            Step::Finish | Step::Abandon => Ok(step),
        };
        let steps: Vec<Step> =
            self.entered.steps().iter().map(mend_step).collect::<Result<_, _>>()?;
        let start = self.entered.start();
        let entered =
            self.replayed(start.gone().iter().map(mend).collect(), start.score(), steps)?;
        let returned = self.returned.iter().map(mend).collect();
        Ok(Self { entered, slots: self.slots.map(|slot| slot.map(mend)), returned })
    }

    /// Says what had happened before the first entered card.
    pub fn join(self, gone: CardSet, score: u32) -> Result<Self, SheetError> {
        let sheet = self.forget_returned()?;
        Ok(Self { entered: sheet.replayed(gone, score, sheet.entered.steps().to_vec())?, ..sheet })
    }

    /// Removes every trace of the returned cards.
    fn forget_returned(self) -> Result<Self, SheetError> {
        let mut steps = self.entered.steps().to_vec();
        steps.retain(|step| !matches!(step, Step::Draw(card) if self.returned.contains(*card)));
        let start = self.entered.start();
        Ok(Self {
            entered: self.replayed(start.gone(), start.score(), steps)?,
            slots: self.slots(),
            returned: CardSet::EMPTY,
        })
    }

    fn replayed(&self, gone: CardSet, score: u32, steps: Vec<Step>) -> Result<Game, SheetError> {
        let mut game = Game::joined(self.entered.rules().clone(), gone, score)?;
        steps.into_iter().try_for_each(|step| game.push(step))?;
        Ok(game)
    }
}

/// The step that plays these cards.
fn play(cards: CardSet) -> Result<Step, SheetError> {
    let combination = Combination::new(cards).ok_or(SheetError::NoCombination(cards))?;
    Ok(Step::Move(Move::Play(combination)))
}

#[cfg(test)]
mod tests;
