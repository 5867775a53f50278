//! Who is due a prize, when a tie stands in the way, and how prizes change hands.

use std::collections::HashSet;

use super::card::{Card, CardNumber, Holder};
use super::luck::{Lot, Roulette};
use super::options::PrizesBy;
use super::podium::Win;
use super::prizes::{AwardedBy, Withdrawal};
use super::refusal::BingoRefused;
use super::{Bingo, Event};
use crate::fair::{Fair, Pool};
use crate::game::Decision;
use crate::party::PrizeId;

/// What must happen for the next prize to go.
pub enum Due<'a> {
    Tie { rank: u32, cards: Vec<&'a Card> },
    Winner { rank: u32, card: &'a Card },
}

impl Bingo {
    /// Whether a prize could go to this card.
    pub(super) fn may_take_prize(&self, card: &Card) -> bool {
        let has_had_one = if self.options.repeat_winners {
            self.prizes.won_by(card, self.stage).is_some()
        } else {
            self.prizes.has_one(card.holder)
        };
        !has_had_one && !self.prizes.absent.contains(&card.holder)
    }

    fn in_line(&self, wins: impl Iterator<Item = Win>) -> impl Iterator<Item = (Win, &Card)> {
        wins.filter_map(|win| Some((win, self.cards.get(win.card)?)))
            .filter(|(_, card)| self.may_take_prize(card))
    }

    /// The winners who wait for a prize, in order.
    fn queue(&self) -> impl Iterator<Item = (Win, &Card)> {
        self.in_line(self.podium().wins().iter().copied())
    }

    /// How many prizes will be left once those who wait have theirs.
    pub(super) fn prizes_to_win(&self) -> usize {
        let (left, mut seen) = (self.prizes.count_left(), HashSet::new());
        let takes_one =
            |(_, card): &(Win, &Card)| self.options.repeat_winners || seen.insert(card.holder);
        left - self.queue().filter(takes_one).take(left).count()
    }

    pub(super) fn would_take_last_prize(&self, winners: &[CardNumber]) -> bool {
        let cards = winners.iter().filter_map(|&card| self.cards.get(card));
        let takers = cards.filter(|card| self.may_take_prize(card)).count();
        (1..=takers).contains(&self.prizes_to_win())
    }

    pub(super) fn due(&self) -> Option<Due<'_>> {
        self.prizes.left().next()?;
        let (win, card) = self.queue().next()?;
        let rank = self.podium().rank(win);
        let cards = self.tied(rank);
        Some(if self.does_tie_matter(&cards) {
            Due::Tie { rank, cards }
        } else {
            Due::Winner { rank, card }
        })
    }

    pub(super) fn tied(&self, rank: u32) -> Vec<&Card> {
        let tied = self.in_line(self.podium().at_rank(rank));
        tied.map(|(_, card)| card).collect()
    }

    /// Whether the order of these cards could change what their holders get.
    fn does_tie_matter(&self, cards: &[&Card]) -> bool {
        let left: Vec<_> = self.prizes.left().collect();
        let differ = |prizes: &[PrizeId]| prizes.first() != prizes.last();
        let has_rivals = cards.iter().any(|card| card.holder != cards[0].holder);
        has_rivals
            && (left.len() < cards.len()
                || match self.prizes_by {
                    PrizesBy::Rank => differ(&left[..cards.len()]),
                    PrizesBy::Choice => differ(&left),
                    PrizesBy::Roulette => false,
                })
    }

    /// The card of `holder` that is to choose a prize now.
    pub(super) fn chooser(&self, holder: Holder) -> Option<&Card> {
        let has_won = |card: &Card| self.podium().win(card.number).is_some();
        let may_be = self.prizes_by == PrizesBy::Choice && self.cards.of(holder).any(has_won);
        match may_be.then(|| self.due())?? {
            Due::Winner { card, .. } if card.holder == holder => Some(card),
            _ => None,
        }
    }

    pub(super) fn tie_lot(&self, rank: u32) -> Lot {
        let cards: Vec<_> = self.tied(rank).iter().map(|card| card.number).collect();
        Lot {
            count: cards.len(),
            tiers: vec![cards],
        }
    }

    pub(super) fn break_tie(
        &self,
        rank: u32,
        order: Option<Vec<CardNumber>>,
        fair: &mut Fair,
    ) -> Decision<Event> {
        let lot = self.tie_lot(rank);
        if lot.count < 2 {
            return Err(BingoRefused::NoTie { rank }.into());
        }
        let Some(order) = order else {
            let chance = fair.draw(lot);
            return Ok(vec![Event::TieDrawn { rank, chance }]);
        };
        if order.is_empty() {
            return Err(BingoRefused::TieUnbroken { rank }.into());
        }
        let mut tied: HashSet<_> = lot.tiers.iter().flatten().collect();
        match order.iter().find(|card| !tied.remove(card)) {
            Some(&card) => Err(BingoRefused::NotInTie { card }.into()),
            None => Ok(vec![Event::TieOrdered { rank, order }]),
        }
    }

    pub(super) fn roulette(&self) -> Option<Roulette> {
        let wheel = Pool::new(self.prizes.left().collect())?;
        Some(Roulette { wheel })
    }

    pub(super) fn award(
        &self,
        named: Option<CardNumber>,
        chosen: Option<PrizeId>,
        fair: &mut Fair,
    ) -> Result<Event, BingoRefused> {
        let roulette = self.roulette().ok_or(BingoRefused::NoPrizeLeft)?;
        let due = match self.due() {
            Some(Due::Winner { card, .. }) => Ok(card.number),
            Some(Due::Tie { rank, .. }) => Err(BingoRefused::TieUnbroken { rank }),
            None => Err(BingoRefused::NobodyDue),
        };
        let is_due = named.is_none() || named.as_ref() == due.as_ref().ok();
        let card = self.cards.find_in_play(named.map_or(due, Ok)?)?.number;
        let left = &roulette.wheel;
        let (prize, by) = match (chosen, self.prizes_by) {
            (Some(prize), _) if !left.contains(&prize) => {
                return Err(BingoRefused::PrizeGone { prize });
            }
            (Some(prize), PrizesBy::Choice) => (prize, AwardedBy::Choice),
            (Some(prize), _) => (prize, AwardedBy::Host),
            (None, PrizesBy::Rank) => (left[0], AwardedBy::Rank),
            (None, PrizesBy::Choice) => return Err(BingoRefused::PrizeNotChosen),
            (None, PrizesBy::Roulette) => {
                let chance = fair.draw(roulette);
                return Ok(Event::RouletteSpun { card, chance });
            }
        };
        let by = if is_due { by } else { AwardedBy::Host };
        Ok(Event::Awarded { card, prize, by })
    }

    pub(super) fn set_absent(&self, card: CardNumber, absent: bool) -> Decision<Event> {
        let card = self.cards.find(card)?;
        let won = self.prizes.won_by(card, self.stage).filter(|_| absent);
        let withdrawn = won.map(|award| Event::AwardWithdrawn {
            award: award.number,
            reason: Withdrawal::Absent,
        });
        let holder = card.holder;
        let set = Event::AbsenceSet { holder, absent };
        Ok([set].into_iter().chain(withdrawn).collect())
    }

    pub(super) fn take_back(&self, award: u32) -> Decision<Event> {
        let standing = self.prizes.standing(award);
        standing.ok_or(BingoRefused::UnknownAward { award })?;
        let reason = Withdrawal::Mistake;
        Ok(vec![Event::AwardWithdrawn { award, reason }])
    }

    /// Each holder takes part once, with a card on reach if they have one.
    pub(super) fn late_lot(&self) -> Lot {
        let mut seen = HashSet::new();
        let mut tier = |on_reach: bool| {
            self.cards
                .in_play()
                .filter(|card| card.reach_since.is_some() == on_reach)
                .filter(|card| self.may_take_prize(card) && seen.insert(card.holder))
                .map(|card| card.number)
                .collect()
        };
        Lot {
            tiers: vec![tier(true), tier(false)],
            count: self.prizes.count_left(),
        }
    }

    pub(super) fn draw_late_lot(&self, fair: &mut Fair) -> Decision<Event> {
        self.prizes.left().next().ok_or(BingoRefused::NoPrizeLeft)?;
        if self.due().is_some() {
            return Err(BingoRefused::WinnersWaiting.into());
        }
        let chance = fair.draw(self.late_lot());
        chance.outcome.first().ok_or(BingoRefused::NobodyForLot)?;
        let prizes = self.prizes.left().take(chance.outcome.len()).collect();
        let drawn = Event::LateLotDrawn { chance, prizes };
        Ok([drawn].into_iter().chain(self.pause()).collect())
    }
}
