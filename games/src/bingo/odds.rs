//! The exact odds of one card completing one line.

use serde::Serialize;

use super::grid::{Cells, Grid, NUMBERS};

#[derive(Debug, Serialize)]
pub struct Odds {
    /// The draw at which the card wins, on average.
    pub mean: f64,
    /// The probability that it has won by each draw, draw 1 first.
    pub won_by: Vec<f64>,
}

impl Odds {
    /// By inclusion and exclusion over the 4,095 sets of lines, in whole numbers.
    pub fn of_one_card(free_centre: bool) -> Self {
        let grid = Grid::numbers(free_centre);
        let mut sets = vec![(Cells::default(), -1)];
        for line in grid.lines() {
            let with_line = |&(cells, sign): &(Cells, i128)| (cells.union(line), -sign);
            sets.extend(sets.iter().map(with_line).collect::<Vec<_>>());
        }
        let mut sign_by_size = vec![0; usize::from(grid.area()) + 1];
        for (cells, sign) in &sets[1..] {
            sign_by_size[usize::from(cells.without(grid.free()).len())] += sign;
        }

        let won_by = |draws| {
            let covering = |(size, sign)| sign * choose(NUMBERS - size, draws - size);
            let wins: i128 = (0..=draws).zip(&sign_by_size).map(covering).sum();
            wins as f64 / choose(NUMBERS, draws) as f64
        };
        let won_by: Vec<_> = (1..=NUMBERS).map(won_by).collect();
        let mean = 1.0 + won_by.iter().map(|won| 1.0 - won).sum::<f64>();
        Self { mean, won_by }
    }
}

fn choose(from: u16, take: u16) -> i128 {
    (0..take).fold(1, |ways, taken| {
        ways * i128::from(from - taken) / i128::from(taken + 1)
    })
}
