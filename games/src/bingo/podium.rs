//! The winners of one stage, in order.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::card::CardNumber;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub card: CardNumber,
    /// The draw that completed the card, from 1.
    pub draw: u16,
    /// Orders it among the winners of its draw, once a tie-break has parted it from them.
    pub place: Option<u32>,
}

impl Win {
    pub fn new(card: CardNumber, draw: u16) -> Self {
        let place = None;
        Self { card, draw, place }
    }

    /// Wins with the same standing share a rank.
    pub fn standing(self) -> (u16, u32) {
        (self.draw, self.place.unwrap_or(u32::MAX))
    }
}

#[derive(Debug, Clone, Default)]
pub struct Podium {
    wins: Vec<Win>,
    by_card: HashMap<CardNumber, Win>,
    places_given: u32,
}

impl Podium {
    pub fn wins(&self) -> &[Win] {
        &self.wins
    }

    pub fn win(&self, card: CardNumber) -> Option<Win> {
        self.by_card.get(&card).copied()
    }

    pub fn rank(&self, win: Win) -> u32 {
        let is_ahead = |other: &Win| other.standing() < win.standing();
        self.wins.partition_point(is_ahead) as u32 + 1
    }

    pub fn at_rank(&self, rank: u32) -> impl Iterator<Item = Win> {
        let from = self.wins.iter().skip(rank.saturating_sub(1) as usize);
        from.copied().take_while(move |&win| self.rank(win) == rank)
    }

    pub fn add(&mut self, wins: impl IntoIterator<Item = Win>) {
        for win in wins {
            self.by_card.insert(win.card, win);
            self.wins.push(win);
        }
        self.wins.sort_by_key(|win| (win.standing(), win.card));
    }

    pub fn replace(&mut self, wins: &[Win]) {
        self.wins.clear();
        self.by_card.clear();
        self.add(wins.iter().copied());
    }

    pub fn remove(&mut self, card: CardNumber) {
        if self.by_card.remove(&card).is_some() {
            self.wins.retain(|win| win.card != card);
        }
    }

    /// Puts these cards, in this order, ahead of those that they were tied with.
    pub fn part(&mut self, order: &[CardNumber]) {
        for card in order {
            self.places_given += 1;
            if let Some(win) = self.by_card.get_mut(card) {
                win.place = Some(self.places_given);
            }
        }
        let wins: Vec<_> = self.by_card.values().copied().collect();
        self.replace(&wins);
    }
}
