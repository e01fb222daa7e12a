//! The bets of one file. Its figures show how far it was rounded only once all are read.

use super::Bet;
use super::bet::Flaw;
use super::check::{Claim, Precision};
use super::judge::{self, Judged};
use super::record::ArchivedBet;

/// How a file writes its amounts.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    precision: Precision,
    leaves_out_zeros: bool,
    writes_zeros: bool,
}

#[derive(Default)]
pub(super) struct FileBets {
    bets: Vec<Bet>,
    /// The payouts that are not exact, each with its bet's place.
    claims: Vec<(usize, Claim)>,
    pub style: Style,
}

impl FileBets {
    pub(super) fn add(
        &mut self,
        record: ArchivedBet,
        Judged { bet, claim, left_out_zero }: Judged,
    ) {
        let style = &mut self.style;
        style.leaves_out_zeros |= left_out_zero;
        style.writes_zeros |= !left_out_zero && bet.paid.get() == Some(0.0);
        style.precision.see(
            bet.stake.get(),
            bet.paid.get(),
            record.amount("payoutMultiplier").ok(),
        );
        self.claims.extend(claim.map(|claim| (self.bets.len(), claim)));
        self.bets.push(bet);
    }

    pub(super) fn settled(mut self) -> Vec<Bet> {
        for (place, claim) in self.claims {
            self.style.settle(&mut self.bets[place], claim);
        }
        self.bets
    }
}

impl Style {
    /// Settles a payout that is not exact.
    pub(super) fn settle(self, bet: &mut Bet, mut claim: Claim) {
        let absent_is_zero = self.leaves_out_zeros && !self.writes_zeros;
        if absent_is_zero && judge::take_as_unpaid(bet, claim.multiplier) {
            claim.paid = Some(0.0);
        } else if claim.paid.is_none() {
            bet.flaw = bet.flaw.or(Some(Flaw::Incomplete));
        }
        judge::settle(bet, claim, self.precision);
    }
}
