//! One card of the 52, as programs write it (`Th`) and as people do (`10♥`).

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::party::fold;

const RANK_LETTERS: &str = "23456789TJQKA";
const SUIT_LETTERS: &str = "cdhs";
const SUIT_SIGNS: [&str; Suit::COUNT] = ["c♣♧", "d♦♢", "h♥♡", "s♠♤"];

/// `2` to `9`, `T`, `J`, `Q`, `K` or `A`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(into = "char")]
pub struct Rank(u8);

impl Rank {
    pub const COUNT: usize = 13;
    pub const FIVE: Self = Self(3);
    pub const ACE: Self = Self(12);

    /// From the two up.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Rank> for char {
    fn from(rank: Rank) -> Self {
        RANK_LETTERS.as_bytes()[rank.index()].into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Suit(u8);

impl Suit {
    pub const COUNT: usize = 4;

    /// A bit of its own, for sets of suits.
    pub const fn bit(self) -> u8 {
        1 << self.0
    }
}

/// A rank and one of `c`, `d`, `h` and `s`, as in `Th`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(into = "String", try_from = "String")]
pub struct Card(u8);

impl Card {
    /// A new deck: 2c, 2d, 2h, 2s, 3c and so on up to As.
    pub fn deck() -> [Self; 52] {
        std::array::from_fn(|index| Self(index as u8))
    }

    pub const fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }

    pub const fn suit(self) -> Suit {
        Suit(self.0 % 4)
    }

    /// Its place in a new deck.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Reads cards however they were typed: apart or run together, in any case or width, with
    /// letters or signs for the suits, and with the suit first as Japanese has it.
    ///
    /// ```
    /// use enkai_games::poker::Card;
    /// assert_eq!(Card::read_all("10h, ♠A ｋＤ2c"), Card::read_all("Th As Kd 2c"));
    /// ```
    pub fn read_all(typed: &str) -> Result<Vec<Self>, BadCards> {
        let is_gap = |sign: char| sign.is_whitespace() || ",;|\"、，\u{feff}".contains(sign);
        let mut cards = Vec::new();
        for word in typed.split(is_gap) {
            // Phones add a variation selector to a suit, to draw it as an emoji.
            let plain = fold(word).replace(['\u{fe0e}', '\u{fe0f}'], "");
            let signs: Vec<_> = plain.replace("10", "t").chars().collect();
            for pair in signs.chunks(2) {
                let card = match *pair {
                    [a, b] => Self::from_signs(a, b).or_else(|| Self::from_signs(b, a)),
                    _ => None,
                };
                cards.push(card.ok_or_else(|| BadCards::not_a_card(word))?);
            }
        }
        Ok(cards)
    }

    fn from_signs(rank: char, suit: char) -> Option<Self> {
        let rank = RANK_LETTERS.find(rank.to_ascii_uppercase())?;
        let suit = SUIT_SIGNS.iter().position(|signs| signs.contains(suit))?;
        Some(Self((rank * Suit::COUNT + suit) as u8))
    }
}

impl FromStr for Card {
    type Err = BadCards;

    fn from_str(typed: &str) -> Result<Self, BadCards> {
        match Self::read_all(typed)?[..] {
            [card] => Ok(card),
            _ => Err(BadCards::not_a_card(typed)),
        }
    }
}

impl TryFrom<String> for Card {
    type Error = BadCards;

    fn try_from(typed: String) -> Result<Self, BadCards> {
        typed.parse()
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let suit = char::from(SUIT_LETTERS.as_bytes()[usize::from(self.suit().0)]);
        write!(formatter, "{}{suit}", char::from(self.rank()))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// Why text is not a card, or cards are not a hand.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCards {
    #[error(
        "{0:?} is not a card; write a rank (2-10, J, Q, K, A) and a suit (s, h, d, c), as in Kd"
    )]
    NotACard(String),
    #[error("{0} appears twice")]
    Repeated(Card),
    #[error("a hand has 5 cards, but this has {0}")]
    WrongSize(usize),
}

impl BadCards {
    fn not_a_card(typed: &str) -> Self {
        Self::NotACard(typed.chars().take(20).collect())
    }
}

/// The first card that stands in `cards` for a second time.
pub(super) fn repeated(cards: &[Card]) -> Option<Card> {
    let mut places = cards.iter().enumerate();
    places.find_map(|(place, card)| cards[..place].contains(card).then_some(*card))
}
