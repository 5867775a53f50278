//! How much longer a round will take, by playing copies of it to the end.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Serialize;

use super::card::Card;
use super::{Bingo, Event};
use crate::fair::{Fair, Secret};

/// Cards played in one forecast. It runs between two commands, so it must be brief.
const EFFORT: usize = 8_000;
/// What the cage costs a trial, counted in cards.
const CAGE_EFFORT: usize = 75;

/// It knows nothing of shop-bought cards.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Forecast {
    /// How many more winners it takes: one for each prize to win, or one with no prize list.
    pub winners_wanted: usize,
    /// How many could still win. When they are too few, there are more prizes than guests.
    pub contenders: usize,
    /// The draws still to come, on average. Null when the contenders are too few.
    pub draws: Option<f64>,
    /// Nine times in ten it takes no more than this.
    pub draws_p90: Option<u16>,
}

impl Bingo {
    pub(super) fn forecast(&self) -> Forecast {
        let (winners_wanted, contenders) = (self.winners_wanted(self), self.contenders());
        let trials = EFFORT.div_ceil(self.cards.count_in_play() + CAGE_EFFORT);
        let trials = (0..trials as u64).take_while(|_| contenders >= winners_wanted);
        let mut draws: Vec<_> = trials.filter_map(|trial| self.play_out(trial)).collect();
        draws.sort_unstable();

        let total: f64 = draws.iter().copied().map(f64::from).sum();
        Forecast {
            winners_wanted,
            contenders,
            draws: (!draws.is_empty()).then(|| total / draws.len() as f64),
            draws_p90: draws.get(draws.len() * 9 / 10).copied(),
        }
    }

    /// With no prize list, it is one more than there were at the `start`.
    fn winners_wanted(&self, start: &Self) -> usize {
        if self.prizes.is_listed() {
            return self.prizes_to_win();
        }
        usize::from(self.podium().wins().len() == start.podium().wins().len())
    }

    /// Somebody who may win once is one contender, however many cards they hold.
    fn contenders(&self) -> usize {
        let may_win =
            |card: &&Card| self.podium().win(card.number).is_none() && self.may_take_prize(card);
        let contender = |card: &Card| {
            (
                card.holder,
                self.options.repeat_winners.then_some(card.number),
            )
        };
        let cards = self.cards.in_play().filter(may_win);
        cards.map(contender).collect::<HashSet<_>>().len()
    }

    /// The draws that one copy takes. Its luck has nothing to do with the round's secret.
    fn play_out(&self, trial: u64) -> Option<u16> {
        let mut fair = Fair::new(Secret::seeded(self.turn.into(), trial));
        let mut copy = self.clone();
        while copy.winners_wanted(self) > 0 {
            let chance = fair.draw(copy.next_draw()?);
            copy.fold(&Event::Drawn {
                winners: copy.winners_by(chance.outcome),
                automatic: false,
                chance,
            });
        }
        Some(copy.draws() - self.draws())
    }
}
