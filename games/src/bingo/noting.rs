//! The events by which a round takes note of the party's prizes and of the ledger's entries.

use std::collections::BTreeSet;

use super::card::{CardNumber, Holder};
use super::prizes::{Stock, is_in_round, outside_round};
use super::{Bingo, Event};
use crate::ledger::{Award, AwardedBy, Entry};
use crate::party::Party;

impl Bingo {
    /// What a round must know when it opens.
    pub(super) fn note_party(&self, party: &Party) -> impl Iterator<Item = Event> {
        let absent = party.ledger().absent().filter(|it| it.guest().is_some());
        let absent = absent.map(|holder| Event::AbsenceSet {
            holder,
            absent: true,
        });
        (self.note_stock(party, 0).into_iter())
            .chain(self.note_winners(party))
            .chain(absent)
    }

    pub(super) fn note_stock(&self, party: &Party, stage: usize) -> Option<Event> {
        let prizes = Stock::of(party, stage);
        (prizes != self.prizes.stock).then_some(Event::PrizesListed { prizes })
    }

    fn note_winners(&self, party: &Party) -> Option<Event> {
        let guests = outside_round(party).filter_map(|award| award.holder.guest());
        let guests: Vec<_> = guests.collect();
        let holders = BTreeSet::from_iter(guests.iter().map(|&guest| Holder::Guest { guest }));
        (holders != self.prizes.earlier_winners).then_some(Event::WinnersRemembered { guests })
    }

    /// The list comes first, so that a secret prize has its name by the time that it is given.
    pub(super) fn note_entry(&self, entry: &Entry, party: &Party) -> Vec<Event> {
        let mut events = Vec::from_iter(self.note_stock(party, self.stage));
        events.extend(self.note_winners(party));
        match *entry {
            Entry::Given { ref awards } => events.extend(self.note_awards(awards)),
            Entry::Withdrawn {
                award,
                reason,
                owed,
                ..
            } => {
                let awards = party.ledger().awards().iter();
                let mut in_round = awards.filter(|it| is_in_round(it, party));
                let index = in_round.position(|it| it.number == award);
                events.extend(index.map(|index| Event::AwardWithdrawn {
                    award: index as u32 + 1,
                    reason,
                    owed,
                }));
            }
            Entry::AbsenceSet { holder, absent } => {
                events.push(Event::AbsenceSet { holder, absent });
            }
            Entry::Parted(ref parted) => events.push(Event::TieOrdered {
                rank: parted.rank,
                order: Vec::from_iter(parted.order.iter().filter_map(|it| it.card.map(CardNumber))),
                by: parted.by,
                stage: self.if_earlier(parted.source.stage),
            }),
            Entry::GivingSet(settings) if settings.by != self.prizes_by => {
                let prizes_by = settings.by;
                events.push(Event::PrizesBySet { prizes_by });
            }
            _ => {}
        }
        events
    }

    fn note_awards(&self, awards: &[Award]) -> Vec<Event> {
        let card = |award: &Award| award.card.map(CardNumber);
        if awards.iter().all(|it| it.by == Some(AwardedBy::LateLot)) {
            let noted = Event::LateLotNoted {
                cards: awards.iter().filter_map(card).collect(),
                prizes: awards.iter().map(|award| award.prize).collect(),
            };
            return [noted].into_iter().chain(self.pause()).collect();
        }
        let note = |award: &Award| {
            Some(Event::Awarded {
                card: card(award)?,
                prize: award.prize,
                by: award.by?,
                stage: self.if_earlier(award.source.stage),
            })
        };
        awards.iter().filter_map(note).collect()
    }

    fn if_earlier(&self, stage: usize) -> Option<usize> {
        (stage < self.stage).then_some(stage)
    }
}
