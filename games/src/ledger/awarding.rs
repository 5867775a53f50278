//! One item changes hands: it is given, given to somebody else, taken back or collected.

use super::LedgerRefused::{self, NoPrizeLeft, NobodyDue, PrizeGone, TieUnbroken};
use super::luck::{AnyChance, Roulette};
use super::{
    Award, AwardedBy, Claim, Due, Entrant, Entry, Giving, Holder, Ledger, PrizesBy, Source,
    Withdrawal,
};
use crate::fair::Pool;
use crate::party::{GuestId, PrizeId};

impl Giving<'_> {
    pub(super) fn choose(
        &self,
        guest: GuestId,
        prize: PrizeId,
    ) -> Result<Vec<Entry>, LedgerRefused> {
        let is_theirs = |claim: &Claim| claim.entrant.holder == Holder::Guest { guest };
        let due = self
            .due()
            .filter(|due| due.chooser().is_some_and(is_theirs));
        if !(due.ok_or(LedgerRefused::NotYourChoice)?.shelf.items).contains(&prize) {
            return Err(PrizeGone { prize });
        }
        self.give_due(None, Some(prize))
    }

    pub(super) fn give_due(
        &self,
        holder: Option<Holder>,
        chosen: Option<PrizeId>,
    ) -> Result<Vec<Entry>, LedgerRefused> {
        let none_due = || match self.items(true)[..] {
            [] => NoPrizeLeft,
            _ => NobodyDue,
        };
        let due = self.due().ok_or_else(none_due)?;
        let winner = due.winner().ok_or(TieUnbroken { rank: due.rank })?.clone();
        if holder.is_some_and(|holder| holder != winner.entrant.holder) {
            return Err(LedgerRefused::WinnerPassed);
        }
        // To name both as they stand is to overrule nothing.
        let is_next = due.by == PrizesBy::Rank && chosen == due.shelf.items.first().copied();
        let chosen = chosen.filter(|_| !(is_next && holder.is_some()));
        let (lot, prize, by) = self.pick(chosen, due.by, due.shelf.items)?;
        Ok(given(lot, vec![Award::new(winner, prize, due.source, by)]))
    }

    /// The prize that is `chosen`, or else the one of `items` that `by` picks.
    fn pick(
        &self,
        chosen: Option<PrizeId>,
        by: PrizesBy,
        items: Vec<PrizeId>,
    ) -> Result<(Option<Entry>, PrizeId, AwardedBy), LedgerRefused> {
        let first = items.first().copied();
        Ok(match (chosen, by) {
            (Some(prize), _) if self.party.left(prize) == 0 => {
                return Err(first.map_or(NoPrizeLeft, |_| PrizeGone { prize }));
            }
            (Some(prize), PrizesBy::Choice) => (None, prize, AwardedBy::Choice),
            (Some(prize), _) => (None, prize, AwardedBy::Host),
            (None, PrizesBy::Rank) => (None, first.ok_or(NoPrizeLeft)?, AwardedBy::Rank),
            (None, PrizesBy::Choice) => {
                return Err(first.map_or(NoPrizeLeft, |_| LedgerRefused::PrizeNotChosen));
            }
            (None, PrizesBy::Roulette) => {
                let wheel = Pool::new(items).ok_or(NoPrizeLeft)?;
                let (lot, prize) =
                    (self.ledger).draw(self.secrets, Roulette { wheel }, AnyChance::Roulette)?;
                (Some(Entry::Drawn(lot)), prize, AwardedBy::Roulette)
            }
        })
    }

    /// With their place, if they have one.
    pub(super) fn claim_of(&self, guest: GuestId) -> Claim {
        let entrant = Holder::Guest { guest }.into();
        let mut winners = self.contest.stages.last().into_iter().flatten();
        let placed = winners.find(|claim| claim.entrant == entrant);
        placed.cloned().unwrap_or(entrant.into())
    }

    pub(super) fn overrule(
        &self,
        claim: Claim,
        chosen: Option<PrizeId>,
        held: Option<usize>,
    ) -> Result<Vec<Entry>, LedgerRefused> {
        let is_due = |due: Due| due.winner().is_some_and(|it| it.entrant == claim.entrant);
        if self.due().is_some_and(is_due) {
            return self.give_due(None, chosen);
        }
        let (lot, prize, by) = self.pick(chosen, self.settings().by, self.items(true))?;
        self.must_be_meant(claim.entrant, self.source, held)?;
        let by = lot.as_ref().map_or(AwardedBy::Host, |_| by);
        Ok(given(lot, vec![Award::new(claim, prize, self.source, by)]))
    }

    /// A second prize takes an option, or a command that knows of those that are `held`.
    fn must_be_meant(
        &self,
        entrant: Entrant,
        source: Source,
        known: Option<usize>,
    ) -> Result<(), LedgerRefused> {
        let held = self.ledger.held_by(entrant.holder).count();
        let is_served = (self.ledger).is_served(entrant, source, self.settings().repeat_winners);
        if is_served && known != Some(held) {
            return Err(LedgerRefused::AlreadyWon { held });
        }
        Ok(())
    }

    pub(super) fn replace(
        &self,
        award: u32,
        claim: Claim,
        prize: PrizeId,
        held: Option<usize>,
    ) -> Result<Vec<Entry>, LedgerRefused> {
        let old = self.ledger.standing(award)?;
        if prize != old.prize && self.party.left(prize) == 0 {
            return Err(PrizeGone { prize });
        }
        if claim.entrant.holder != old.holder {
            self.must_be_meant(claim.entrant, old.source, held)?;
        }
        let withdrawn = Entry::Withdrawn {
            award,
            holder: old.holder,
            reason: Withdrawal::Mistake,
            owed: false,
        };
        let new = Award {
            rank: old.rank,
            ..Award::new(claim, prize, old.source, AwardedBy::Host)
        };
        Ok(given(Some(withdrawn), vec![new]))
    }

    pub(super) fn withdraw(
        &self,
        award: u32,
        reason: Withdrawal,
    ) -> Result<Vec<Entry>, LedgerRefused> {
        let found @ &Award { holder, source, .. } = self.ledger.standing(award)?;
        let is_away = reason == Withdrawal::Absent
            && (holder.outlasts_game() || source.game == self.source.game);
        let absent = true;
        let away = is_away.then_some(Entry::AbsenceSet { holder, absent });
        let withdrawn = Entry::Withdrawn {
            award,
            holder,
            reason,
            owed: self.ledger.is_of_latest_game(found) && source.stage < self.source.stage,
        };
        Ok(away.into_iter().chain([withdrawn]).collect())
    }
}

impl Ledger {
    /// Marks an award as handed over at the desk, or as not.
    pub fn collect(&self, award: u32, collected: bool) -> Result<Entry, LedgerRefused> {
        Ok(Entry::Collected {
            award,
            holder: self.standing(award)?.holder,
            collected,
        })
    }
}

/// The entry that gives `awards`, after the one that led to it.
fn given(cause: Option<Entry>, awards: Vec<Award>) -> Vec<Entry> {
    cause.into_iter().chain([Entry::Given { awards }]).collect()
}
