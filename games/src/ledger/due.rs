//! Who is due the next prize, and when a tie stands in the way.

use std::collections::HashMap;

use super::{Award, Claim, Contest, Entrant, Ledger, PrizesBy, Source};
use crate::party::PrizeId;

/// The items that a stage may give.
#[derive(Debug, Clone, Default)]
pub struct Shelf {
    /// In the order of giving.
    pub items: Vec<PrizeId>,
    /// How many winners get one.
    pub count: usize,
}

/// The best rank that waits for a prize.
#[derive(Debug, Clone)]
pub struct Due {
    pub source: Source,
    pub rank: u32,
    /// Those who share it. There is at least one, as there is an item on the shelf.
    pub claims: Vec<Claim>,
    pub shelf: Shelf,
    pub by: PrizesBy,
}

impl Shelf {
    pub fn of(items: Vec<PrizeId>) -> Self {
        let count = items.len();
        Self { items, count }
    }

    pub fn prizes(&self) -> Vec<PrizeId> {
        let mut prizes = self.items.clone();
        prizes.dedup();
        prizes
    }
}

impl Due {
    /// Whether the order of the claims could change what their holders get.
    pub fn is_tie(&self) -> bool {
        let (claims, Shelf { items, count }) = (&self.claims, &self.shelf);
        let differ = |items: &[PrizeId]| items.first() != items.last();
        let is_rival = |claim: &Claim| claim.entrant.holder != claims[0].entrant.holder;
        claims.iter().any(is_rival)
            && (*count < claims.len()
                || match self.by {
                    PrizesBy::Rank => differ(&items[..claims.len()]),
                    PrizesBy::Choice => differ(items),
                    PrizesBy::Roulette => false,
                })
    }

    /// None while a tie stands in the way.
    pub fn winner(&self) -> Option<&Claim> {
        self.claims.first().filter(|_| !self.is_tie())
    }

    /// The winner, if they are to pick their own prize.
    pub fn chooser(&self) -> Option<&Claim> {
        self.winner().filter(|_| self.by == PrizesBy::Choice)
    }
}

impl Ledger {
    /// The award that `entrant` has from `source`.
    pub fn won_by(&self, entrant: Entrant, source: Source) -> Option<&Award> {
        self.held_by(entrant.holder)
            .find(|award| award.entrant() == entrant && award.source == source)
    }

    /// Whether a prize from `source` would be one too many for `entrant`.
    pub fn is_served(&self, entrant: Entrant, source: Source, repeat_winners: bool) -> bool {
        if repeat_winners {
            return self.won_by(entrant, source).is_some();
        }
        self.held_by(entrant.holder).next().is_some()
    }

    pub(super) fn repeats_winners(&self, contest: &Contest) -> bool {
        contest
            .repeat_winners
            .unwrap_or(self.settings.repeat_winners)
    }

    pub(super) fn may_take(&self, entrant: Entrant, contest: &Contest, source: Source) -> bool {
        !self.is_absent(entrant.holder)
            && !self.is_served(entrant, source, self.repeats_winners(contest))
    }

    /// What is owed to an earlier stage goes first, and then the `shelf` of the `present` one.
    pub fn due(
        &self,
        contest: &Contest,
        present: Source,
        shelf: Shelf,
        is_left: impl Fn(PrizeId) -> bool,
    ) -> Option<Due> {
        let owed_to = |stage| {
            let owed = self.latest.owed.iter();
            let owed = owed.filter(|&&(to, prize)| to == stage && is_left(prize));
            let shelf = Shelf::of(owed.map(|&(_, prize)| prize).collect());
            (Source { stage, ..present }, shelf, PrizesBy::Rank)
        };
        let by = contest.by.unwrap_or(self.settings.by);
        let stages = (0..present.stage).map(owed_to);
        let stages = stages.chain([(present, shelf, by)]);
        let mut stocked = stages.filter(|(_, shelf, _)| shelf.count > 0);
        stocked.find_map(|(source, shelf, by)| {
            let mut line = self.line(contest, source).into_iter();
            let first = line.next()?;
            let rank = first.rank?;
            let equals = line.take_while(|claim| claim.rank == Some(rank));
            Some(Due {
                source,
                rank,
                claims: [first].into_iter().chain(equals).collect(),
                shelf,
                by,
            })
        })
    }

    /// The winners of `source` who may take a prize, best first, as its tie-breaks rank them.
    pub(super) fn line(&self, contest: &Contest, source: Source) -> Vec<Claim> {
        let tie_breaks = self.latest.tie_breaks.iter();
        let in_force =
            tie_breaks.filter(|it| (it.source, it.corrections) == (source, contest.corrections));
        let parted: HashMap<_, _> = in_force.flat_map(|it| &it.order).zip(0..).collect();
        let place = |claim: &Claim| parted.get(&claim.entrant).copied().unwrap_or(u32::MAX);

        let mut claims = (contest.stages.get(source.stage).cloned()).unwrap_or_default();
        for equals in claims.chunk_by_mut(|one, other| one.rank == other.rank) {
            equals.sort_by_key(place);
            let placed = equals.partition_point(|claim| place(claim) < u32::MAX);
            for (ahead, claim) in equals.iter_mut().enumerate() {
                claim.rank = claim.rank.map(|rank| rank + ahead.min(placed) as u32);
            }
        }
        claims.retain(|claim| self.may_take(claim.entrant, contest, source));
        claims
    }
}
