//! How good a hand is. [`Reading`] states the rules, and a table built from it makes them fast.

use std::cmp::Reverse;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::card::{Card, Rank};

/// No two ways to choose five ranks, up to four of each, have the same total weight.
const RANK_WEIGHTS: [u32; Rank::COUNT] = [
    0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415,
];
/// Four aces and a king.
const HEAVIEST: u32 = 4 * RANK_WEIGHTS[12] + RANK_WEIGHTS[11];

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::build);

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Category {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
    RoyalFlush,
}

impl Category {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// How many cards make it. The rest are kickers.
    pub(super) fn cards(self) -> usize {
        match self {
            Self::HighCard => 1,
            Self::Pair => 2,
            Self::ThreeOfAKind => 3,
            Self::TwoPair | Self::FourOfAKind => 4,
            _ => 5,
        }
    }
}

/// All that matters of a hand, in the order that it is compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Reading {
    pub category: Category,
    /// The most repeated first, and among equals the highest.
    pub ranks: [Rank; 5],
}

impl Reading {
    fn new(held: [Rank; 5], suited: bool) -> Self {
        let copies = |rank| held.iter().filter(|&&other| other == rank).count();
        let mut ranks = held;
        ranks.sort_by_key(|&rank| Reverse((copies(rank), rank)));

        let unpaired = copies(ranks[0]) == 1;
        let wheel = unpaired && ranks[..2] == [Rank::ACE, Rank::FIVE];
        let straight = wheel || unpaired && ranks[0].index() == ranks[4].index() + 4;
        if wheel {
            ranks.rotate_left(1);
        }
        let category = match (copies(ranks[0]), copies(ranks[3])) {
            (4, _) => Category::FourOfAKind,
            (3, 2) => Category::FullHouse,
            (3, _) => Category::ThreeOfAKind,
            (2, 2) => Category::TwoPair,
            (2, _) => Category::Pair,
            _ if straight && suited && ranks[0] == Rank::ACE => Category::RoyalFlush,
            _ if straight && suited => Category::StraightFlush,
            _ if straight => Category::Straight,
            _ if suited => Category::Flush,
            _ => Category::HighCard,
        };
        Self { category, ranks }
    }
}

/// A hand's place among the 7,462 that differ, from 1. The higher wins, and equals tie.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Strength(u16);

impl Strength {
    #[inline]
    pub(super) fn of(cards: &[Card; 5]) -> Self {
        /// Each card's weight, under a tally of its suit. There is room for any byte, so that
        /// looking one up needs no bounds check.
        static KEYS: [u64; 256] = {
            let mut keys = [0; 256];
            let mut card = 0;
            while card < 52 {
                keys[card] = RANK_WEIGHTS[card / 4] as u64 | 1 << (32 + card % 4 * 4);
                card += 1;
            }
            keys
        };
        /// With a start of three, a tally reaches its top bit at five cards.
        const TALLY_START: u64 = 0x3333 << 32;
        const TALLY_TOPS: u64 = 0x8888 << 32;

        let key = TALLY_START + cards.iter().map(|card| KEYS[card.index()]).sum::<u64>();
        Self::weighing(key as u32)[usize::from(key & TALLY_TOPS != 0)]
    }

    /// The strengths of the ranks that have this total [`weight`]: in mixed suits, and in one.
    #[inline]
    pub(super) fn weighing(total: u32) -> &'static [Self; 2] {
        &TABLES.by_weight[total as usize]
    }

    pub fn category(self) -> Category {
        self.reading().category
    }

    pub fn number(self) -> u16 {
        self.0
    }

    pub(super) fn reading(self) -> Reading {
        TABLES.readings[usize::from(self.0 - 1)]
    }
}

pub(super) fn weight(rank: Rank) -> u32 {
    RANK_WEIGHTS[rank.index()]
}

struct Tables {
    by_weight: Vec<[Strength; 2]>,
    /// The weakest first.
    readings: Vec<Reading>,
}

impl Tables {
    fn build() -> Self {
        let mut hands = Vec::new();
        for ranks in rank_choices() {
            let mixed = Reading::new(ranks, false);
            hands.push((mixed, false));
            if matches!(mixed.category, Category::HighCard | Category::Straight) {
                hands.push((Reading::new(ranks, true), true));
            }
        }
        hands.sort_unstable();

        let mut by_weight = vec![[Strength(1); 2]; HEAVIEST as usize + 1];
        for (number, &(reading, suited)) in (1..).zip(&hands) {
            let total: u32 = reading.ranks.into_iter().map(weight).sum();
            by_weight[total as usize][usize::from(suited)] = Strength(number);
        }
        let readings = hands.into_iter().map(|(reading, _)| reading).collect();
        Self {
            by_weight,
            readings,
        }
    }
}

/// Every five ranks that a hand can have, each in rising order.
fn rank_choices() -> impl Iterator<Item = [Rank; 5]> {
    let mut choices = vec![[Rank::ACE; 5]];
    for place in (0..5).rev() {
        let lowered = |mut ranks: [Rank; 5]| {
            let highest = ranks[place];
            Rank::all().take(highest.index() + 1).map(move |rank| {
                ranks[..=place].fill(rank);
                ranks
            })
        };
        choices = choices.into_iter().flat_map(lowered).collect();
    }
    choices.into_iter().filter(|ranks| ranks[0] != ranks[4])
}
