//! The shape of a card: its cells, its lines, and the balls that may stand in it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const NUMBERS: u16 = 75;
pub const NUMBERS_A_COLUMN: u16 = 15;
pub const MAX_WORDS: u16 = 500;

/// A number from 1 to 75, or in word bingo a word's place in the list, from 1.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct Ball(pub u16);

impl Ball {
    /// What stands in the free cell.
    pub const FREE: Self = Self(0);

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// A line's place in this order, from 0: the columns from the left, the rows from the top, the
/// diagonal from the top left, the diagonal from the top right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Line(pub u8);

/// A set of a card's cells, which are counted row by row from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cells(u32);

impl Cells {
    pub fn with(self, cell: u8) -> Self {
        Self(self.0 | 1 << cell)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn has(self, cell: u8) -> bool {
        self.0 >> cell & 1 == 1
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let cell = (!self.is_empty()).then_some(self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }
}

impl FromIterator<u8> for Cells {
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), Self::with)
    }
}

/// What all the cards of a game have in common.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Grid {
    /// Cells a side.
    pub size: u8,
    pub free_centre: bool,
    /// How many words there are, or null for the numbers 1 to 75.
    pub words: Option<u16>,
}

impl Grid {
    pub const fn numbers(free_centre: bool) -> Self {
        Self {
            size: 5,
            free_centre,
            words: None,
        }
    }

    /// Whether cards can be dealt on it. A grid from a stranger's record need not be.
    pub(super) fn is_sound(self) -> bool {
        match self.words {
            None => self.size == 5,
            Some(words) => {
                (3..=5).contains(&self.size) && (self.filled()..=MAX_WORDS).contains(&words)
            }
        }
    }

    pub(super) fn balls(self) -> impl DoubleEndedIterator<Item = Ball> {
        (1..=self.last_ball().0).map(Ball)
    }

    pub(super) fn last_ball(self) -> Ball {
        Ball(self.words.unwrap_or(NUMBERS))
    }

    pub(super) fn area(self) -> u8 {
        self.size * self.size
    }

    pub(super) fn free(self) -> Cells {
        let centre = self.free_centre.then_some(self.area() / 2);
        centre.into_iter().collect()
    }

    /// How many cells hold a ball.
    pub(super) fn filled(self) -> u16 {
        (self.area() - self.free().len()).into()
    }

    /// The cells whose row and column pass a test.
    pub(super) fn select(self, test: impl Fn(u8, u8) -> bool) -> Cells {
        let passes = |cell: &u8| test(cell / self.size, cell % self.size);
        (0..self.area()).filter(passes).collect()
    }

    /// In the order of [`Line`].
    pub(super) fn lines(self) -> Vec<Cells> {
        let columns = (0..self.size).map(|index| self.select(|_, column| column == index));
        let rows = (0..self.size).map(|index| self.select(|row, _| row == index));
        let diagonals = [
            self.select(|row, column| row == column),
            self.select(|row, column| row + column == self.size - 1),
        ];
        columns.chain(rows).chain(diagonals).collect()
    }

    /// How many cards there are with different sets of balls, or `enough` if there are more.
    pub(super) fn different_cards(self, enough: usize) -> usize {
        let Some(words) = self.words else {
            return enough;
        };
        let filled = usize::from(self.filled());
        let spare = usize::from(words) - filled;
        let choose = |sets: usize, more: usize| (sets * (spare + more) / more).min(enough);
        (1..=filled).fold(1, choose)
    }
}
