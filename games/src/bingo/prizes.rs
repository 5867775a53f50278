//! A round's account of the prizes: what is left, and who got what.

use std::collections::{HashMap, HashSet};
use std::iter::repeat_n;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::card::{Card, CardNumber, Holder};
use crate::party::{Party, Prize, PrizeId};

/// A prize as a round sees it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stock {
    pub prize: Prize,
    /// How many of it went in earlier games.
    pub gone: u16,
}

impl Stock {
    pub fn of(party: &Party) -> Vec<Self> {
        let stock = |prize: &Prize| {
            let awards = party.awards().iter();
            let gone = awards.filter(|award| award.prize == prize.id).count() as u16;
            let prize = prize.clone();
            Self { prize, gone }
        };
        party.prizes().iter().map(stock).collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum AwardedBy {
    Rank,
    Choice,
    Roulette,
    LateLot,
    /// The host overruled who or what.
    Host,
}

/// Why an award was taken back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Withdrawal {
    Absent,
    Mistake,
}

#[derive(Debug, Clone)]
pub struct Award {
    /// From 1.
    pub number: u32,
    pub card: CardNumber,
    pub holder: Holder,
    /// Kept whole, since the host may drop it from the list.
    pub prize: Prize,
    pub by: AwardedBy,
    pub stage: usize,
    pub withdrawn: Option<Withdrawal>,
}

#[derive(Debug, Clone, Default)]
pub struct Prizes {
    stock: Vec<Stock>,
    awards: Vec<Award>,
    given: HashMap<PrizeId, u16>,
    /// The places in `awards` of those that stand.
    by_holder: HashMap<Holder, Vec<usize>>,
    pub earlier_winners: HashSet<Holder>,
    pub absent: HashSet<Holder>,
}

impl Prizes {
    pub fn is_listed(&self) -> bool {
        !self.stock.is_empty()
    }

    /// Each prize on the list, with how many of it are left.
    pub fn list(&self) -> impl Iterator<Item = (&Prize, u16)> {
        self.stock.iter().map(|Stock { prize, gone }| {
            let given = self.given.get(&prize.id).copied().unwrap_or_default();
            let left = prize.quantity.saturating_sub(gone.saturating_add(given));
            (prize, left)
        })
    }

    /// Each item that is left, in the order of the list.
    pub fn left(&self) -> impl Iterator<Item = PrizeId> {
        self.list()
            .flat_map(|(prize, left)| repeat_n(prize.id, left.into()))
    }

    pub fn count_left(&self) -> usize {
        self.list().map(|(_, left)| usize::from(left)).sum()
    }

    /// Every award in order, those taken back too.
    pub fn awards(&self) -> &[Award] {
        &self.awards
    }

    pub fn standing(&self, award: u32) -> Option<&Award> {
        let found = self.awards.get((award as usize).checked_sub(1)?);
        found.filter(|award| award.withdrawn.is_none())
    }

    pub fn held_by(&self, holder: Holder) -> impl DoubleEndedIterator<Item = &Award> {
        let places = self.by_holder.get(&holder).into_iter().flatten();
        places.map(|&index| &self.awards[index])
    }

    pub fn won_by(&self, card: &Card, stage: usize) -> Option<&Award> {
        self.held_by(card.holder)
            .find(|award| award.card == card.number && award.stage == stage)
    }

    pub fn has_one(&self, holder: Holder) -> bool {
        self.earlier_winners.contains(&holder) || self.held_by(holder).next().is_some()
    }

    pub fn restock(&mut self, stock: &[Stock]) {
        self.stock = stock.to_vec();
        for award in &mut self.awards {
            if let Some(stock) = stock.iter().find(|stock| stock.prize.id == award.prize.id) {
                award.prize.clone_from(&stock.prize);
            }
        }
    }

    pub fn give(&mut self, card: &Card, prize: PrizeId, by: AwardedBy, stage: usize) {
        let Some(stock) = self.stock.iter().find(|stock| stock.prize.id == prize) else {
            return;
        };
        let given = self.given.entry(prize).or_default();
        *given = given.saturating_add(1);
        let held = self.by_holder.entry(card.holder).or_default();
        held.push(self.awards.len());
        self.awards.push(Award {
            number: self.awards.len() as u32 + 1,
            card: card.number,
            holder: card.holder,
            prize: stock.prize.clone(),
            by,
            stage,
            withdrawn: None,
        });
    }

    pub fn withdraw(&mut self, award: u32, reason: Withdrawal) {
        if self.standing(award).is_none() {
            return;
        }
        let index = award as usize - 1;
        let award = &mut self.awards[index];
        award.withdrawn = Some(reason);
        let given = self.given.entry(award.prize.id).or_default();
        *given = given.saturating_sub(1);
        let held = self.by_holder.entry(award.holder).or_default();
        held.retain(|&other| other != index);
    }
}
