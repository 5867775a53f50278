//! Five different cards, and how a view shows them.

use std::ops::Deref;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::Serialize;

use super::card::{BadCards, Card, Rank, repeated};
use super::strength::{Category, Strength};

/// Five different cards, in the order that they are held.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Hand(pub(super) [Card; 5]);

impl Hand {
    pub fn new(cards: &[Card]) -> Result<Self, BadCards> {
        if let Some(card) = repeated(cards) {
            return Err(BadCards::Repeated(card));
        }
        let five = cards.try_into();
        five.map(Self).map_err(|_| BadCards::WrongSize(cards.len()))
    }

    #[inline]
    pub fn strength(&self) -> Strength {
        Strength::of(&self.0)
    }

    /// The cards that make the category: all but the kickers.
    pub(super) fn counting(&self) -> Vec<Card> {
        let reading = self.strength().reading();
        let ranks = &reading.ranks[..reading.category.cards()];
        self.select(|card| ranks.contains(&card.rank()))
    }

    /// The cards that are not among `cards`.
    pub(super) fn without(&self, cards: &[Card]) -> Vec<Card> {
        self.select(|card| !cards.contains(&card))
    }

    pub(super) fn select(&self, is_chosen: impl Fn(Card) -> bool) -> Vec<Card> {
        self.0.into_iter().filter(|&card| is_chosen(card)).collect()
    }

    pub(super) fn view(&self) -> HandView {
        let reading = self.strength().reading();
        let mut ranks = reading.ranks.to_vec();
        ranks.dedup();
        HandView {
            cards: *self,
            category: reading.category,
            ranks,
            counting: self.counting(),
        }
    }
}

impl Deref for Hand {
    type Target = [Card; 5];

    fn deref(&self) -> &[Card; 5] {
        &self.0
    }
}

impl FromStr for Hand {
    type Err = BadCards;

    fn from_str(typed: &str) -> Result<Self, BadCards> {
        Self::new(&Card::read_all(typed)?)
    }
}

/// A hand, with what a page needs to name it in full.
#[derive(Debug, Serialize, JsonSchema)]
pub struct HandView {
    pub cards: Hand,
    pub category: Category,
    /// Each rank once, in the order that they count: `K`, `5`, `9` for kings and fives.
    pub ranks: Vec<Rank>,
    /// The cards that make the category: all but the kickers.
    pub counting: Vec<Card>,
}
