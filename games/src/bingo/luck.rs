//! Bingo's frozen procedures. See docs/fairness/bingo.md.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::card::{CardNumber, marks};
use super::grid::{Ball, Grid, NUMBERS_A_COLUMN};
use super::options::MAX_STAGES;
use super::pattern::{Goal, Pattern};
use crate::fair::{Pool, Procedure, Stream};
use crate::party::PrizeId;

pub const MAX_TRIES: usize = 1_000;

/// A card that has not won any of `patterns` with the balls that are `out`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub grid: Grid,
    pub out: Vec<Ball>,
    pub patterns: Vec<Pattern>,
}

impl Procedure for Deal {
    const NAME: &'static str = "bingo.card/1";
    type Outcome = Option<Vec<Ball>>;

    fn run(&self, stream: &mut Stream) -> Self::Outcome {
        let grid = self.grid;
        if !grid.is_sound() || self.patterns.len() > MAX_STAGES {
            return None;
        }
        let goal = |pattern| Goal::new(pattern, grid);
        let goals: Vec<_> = self.patterns.iter().map(goal).collect();
        let mut out = self.out.clone();
        out.sort_unstable();
        let has_not_won = |cells: &Vec<Ball>| {
            let marks = marks(cells, |ball| out.binary_search(&ball).is_ok());
            !goals.iter().any(|goal| goal.is_met(marks))
        };
        (0..MAX_TRIES).map(|_| fill(grid, stream)).find(has_not_won)
    }
}

/// Fills the cells row by row. Numbers come from a bag for each column, and words from one bag.
fn fill(grid: Grid, stream: &mut Stream) -> Vec<Ball> {
    let balls: Vec<_> = grid.balls().collect();
    let bag_size = grid.words.unwrap_or(NUMBERS_A_COLUMN);
    let mut bags: Vec<_> = balls.chunks(bag_size.into()).map(Vec::from).collect();
    let (count, free) = (bags.len(), grid.free());
    let take = |cell| {
        if free.has(cell) {
            return Ball::FREE;
        }
        let bag = &mut bags[usize::from(cell) % count];
        bag.remove(stream.below(bag.len()))
    };
    (0..grid.area()).map(take).collect()
}

/// One ball from the cage.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Draw {
    pub cage: Pool<Ball>,
    pub avoid: Option<Avoid>,
}

/// If one of the `ties` comes up, the ball is drawn from `instead`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Avoid {
    pub ties: Vec<Ball>,
    pub instead: Pool<Ball>,
}

impl Avoid {
    /// The rule of `avoid_ties`, given how many new winners each ball in the cage would make.
    pub fn new(cage: &[Ball], winners: impl Fn(Ball) -> u32) -> Option<Self> {
        let counts: Vec<_> = cage.iter().map(|&ball| (ball, winners(ball))).collect();
        let giving = |wanted: RangeInclusive<u32>| -> Vec<_> {
            let found = counts.iter().filter(|(_, count)| wanted.contains(count));
            found.map(|&(ball, _)| ball).collect()
        };
        // Exactly one; failing that, the fewest, which may be none.
        let &(_, best) = counts
            .iter()
            .min_by_key(|&&(_, count)| (count != 1, count))?;
        let (ties, instead) = (giving(2..=u32::MAX), Pool::new(giving(best..=best))?);
        (!ties.is_empty()).then_some(Self { ties, instead })
    }
}

impl Procedure for Draw {
    const NAME: &'static str = "bingo.ball/1";
    type Outcome = Ball;

    fn run(&self, stream: &mut Stream) -> Ball {
        let ball = stream.pick(&self.cage);
        match &self.avoid {
            Some(avoid) if avoid.ties.contains(&ball) => stream.pick(&avoid.instead),
            _ => ball,
        }
    }
}

/// The first `count` cards, when each tier is shuffled and the tiers are put end to end.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lot {
    pub tiers: Vec<Vec<CardNumber>>,
    pub count: usize,
}

impl Procedure for Lot {
    const NAME: &'static str = "bingo.lot/1";
    type Outcome = Vec<CardNumber>;

    fn run(&self, stream: &mut Stream) -> Self::Outcome {
        let mut tiers = self.tiers.clone();
        tiers.iter_mut().for_each(|tier| stream.shuffle(tier));
        tiers.into_iter().flatten().take(self.count).collect()
    }
}

/// One prize from a wheel that has a slot for each item left.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Roulette {
    pub wheel: Pool<PrizeId>,
}

impl Procedure for Roulette {
    const NAME: &'static str = "bingo.roulette/1";
    type Outcome = PrizeId;

    fn run(&self, stream: &mut Stream) -> PrizeId {
        stream.pick(&self.wheel)
    }
}
