//! What the ledger stores, and how each entry changes it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::luck::Lot;
use super::{Award, Entrant, Holder, Ledger, Settings, Source, Withdrawal};
use crate::game::Audience;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Entry {
    Given {
        awards: Vec<Award>,
    },
    Withdrawn {
        award: u32,
        holder: Holder,
        reason: Withdrawal,
        /// Its stage is over, and the item is still owed to that stage's winners.
        owed: bool,
    },
    Collected {
        award: u32,
        holder: Holder,
        collected: bool,
    },
    AbsenceSet {
        holder: Holder,
        absent: bool,
    },
    Parted(TieBreak),
    /// The next entry is what follows from it.
    Drawn(Lot),
    #[serde(rename = "terms_set")]
    GivingSet(Settings),
    /// What a game that was open in format 1 had kept to itself.
    Adopted {
        awards: Vec<Award>,
        absent: Vec<Holder>,
    },
}

/// Puts `order` ahead of the others who shared `rank`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TieBreak {
    pub source: Source,
    /// See [`super::Contest::corrections`].
    pub corrections: usize,
    pub rank: u32,
    pub order: Vec<Entrant>,
    pub by: Parting,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parting {
    #[default]
    Host,
    Lot,
    /// By lot, with no press.
    AtOnce,
}

impl Parting {
    pub fn is_host(&self) -> bool {
        *self == Self::Host
    }
}

impl Entry {
    /// The guests whose tickets, or whose part in a draw, it changes.
    pub fn audience(&self) -> Audience {
        let holders = match self {
            Self::Given { awards } => awards.iter().map(|award| award.holder).collect(),
            Self::Withdrawn { holder, .. }
            | Self::Collected { holder, .. }
            | Self::AbsenceSet { holder, .. } => vec![*holder],
            _ => Vec::new(),
        };
        if holders.iter().any(|it| matches!(it, Holder::Team { .. })) {
            return Audience::Everyone;
        }
        Audience::Guests(holders.into_iter().filter_map(Holder::guest).collect())
    }
}

impl Ledger {
    pub(crate) fn apply(&mut self, entry: &Entry) {
        match *entry {
            Entry::Given { ref awards } => {
                let start = self.awards.len();
                awards.iter().for_each(|award| self.add(award.clone()));
                self.latest.batch = start..self.awards.len();
                self.latest.is_just_parted = false;
                self.latest.steps += u32::from(awards.iter().any(|award| award.rank.is_some()));
            }
            Entry::Withdrawn {
                award,
                reason,
                owed,
                ..
            } => self.withdraw(award, reason, owed),
            Entry::Collected {
                award, collected, ..
            } if self.standing(award).is_ok() => {
                self.awards[award as usize - 1].collected = collected;
            }
            Entry::Collected { .. } => {}
            Entry::AbsenceSet { holder, absent } => self.set_absent(holder, absent),
            Entry::Parted(ref tie_break) => {
                self.latest.tie_breaks.push(tie_break.clone());
                self.latest.is_just_parted = true;
                self.latest.steps += 1;
            }
            Entry::Drawn(ref lot) => self.lots.push(Arc::new(lot.clone())),
            Entry::GivingSet(settings) => {
                (self.settings, self.latest.has_new_settings) = (settings, true)
            }
            Entry::Adopted {
                ref awards,
                ref absent,
            } => {
                // A room applies it on loading, and again if another node stores it.
                if !self.awards.iter().any(|it| self.is_of_latest_game(it)) {
                    awards.iter().for_each(|award| self.add(award.clone()));
                }
                self.absent.extend(absent);
            }
        }
    }

    pub(crate) fn add(&mut self, mut award: Award) {
        let given = self.given.entry(award.prize).or_default();
        if award.stands() {
            *given += 1;
            let held = self.by_holder.entry(award.holder).or_default();
            held.push(self.awards.len());
            let owed = &mut self.latest.owed;
            if let Some(paid) = owed.iter().position(|&(_, prize)| prize == award.prize) {
                owed.remove(paid);
            }
        }
        award.number = self.awards.len() as u32 + 1;
        self.awards.push(award);
    }

    pub(crate) fn withdraw(&mut self, award: u32, reason: Withdrawal, is_owed: bool) {
        if self.standing(award).is_err() {
            return;
        }
        let index = award as usize - 1;
        let award = &mut self.awards[index];
        (award.withdrawn, award.collected) = (Some(reason), false);
        self.given.entry(award.prize).and_modify(|it| *it -= 1);
        let held = self.by_holder.entry(award.holder);
        held.and_modify(|held| held.retain(|&other| other != index));
        if is_owed {
            self.latest.owed.push((award.source.stage, award.prize));
        }
    }

    pub(crate) fn set_absent(&mut self, holder: Holder, absent: bool) {
        if absent {
            self.absent.insert(holder);
        } else {
            self.absent.remove(&holder);
        }
    }
}
