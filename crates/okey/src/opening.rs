//! What a game is worth before it is dealt.

use crate::{AdviceError, Adviser, Cancel, Outlook, Position};

impl Adviser {
    /// What best play makes of a new game. Only a book knows that.
    pub fn opening(&self) -> Result<Option<Outlook>, AdviceError> {
        self.before_drawing(&Position::START, &Cancel::new())
    }
}
