//! The deal and the lot. Frozen: see docs/fairness/werewolf.md.

use serde::{Deserialize, Serialize};

use super::{Event, Options, Role};
use crate::fair::{Fair, Pool, Procedure, Stream};
use crate::table::Seat;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub cards: Vec<Role>,
    pub missing_role: bool,
    /// The role that seat 0 chose.
    pub chosen: Option<Role>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Roles {
    /// By seat.
    pub roles: Vec<Role>,
    pub missing: Option<Role>,
}

impl Deal {
    pub(super) fn of(options: &Options, seats: usize) -> Self {
        Self {
            cards: options.deck_for(seats).cards().collect(),
            missing_role: options.missing_role,
            chosen: options.role,
        }
    }
}

impl Procedure for Deal {
    const NAME: &'static str = "werewolf.deal/1";
    type Outcome = Roles;

    fn run(&self, stream: &mut Stream) -> Roles {
        let mut cards = self.cards.clone();
        let chosen = cards.iter().position(|&card| Some(card) == self.chosen);
        let chosen = chosen.map(|place| cards.remove(place));
        let missing = self.missing_role.then(|| {
            cards.push(Role::Villager);
            let places: Vec<_> = (0..cards.len())
                .filter(|&place| !cards[place].is_wolf())
                .collect();
            cards.remove(places[stream.below(places.len())])
        });
        stream.shuffle(&mut cards);
        let roles = chosen.into_iter().chain(cards).collect();
        Roles { roles, missing }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lot {
    pub purpose: Purpose,
    /// In seat order.
    pub pool: Pool<Seat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Purpose {
    /// The human whom a seer is told of.
    FirstLook {
        seer: Seat,
    },
    Attack,
    Execution,
    /// Whom a nekomata takes along.
    Revenge,
}

impl Procedure for Lot {
    const NAME: &'static str = "werewolf.lot/1";
    type Outcome = Seat;

    fn run(&self, stream: &mut Stream) -> Seat {
        stream.pick(&self.pool)
    }
}

impl Purpose {
    /// Draws one of `pool`, unless it is empty, and adds the event.
    pub(super) fn draw(
        self,
        pool: impl IntoIterator<Item = Seat>,
        fair: &mut Fair,
        events: &mut Vec<Event>,
    ) -> Option<Seat> {
        let pool = Pool::new(pool.into_iter().collect())?;
        let chance = fair.draw(Lot {
            purpose: self,
            pool,
        });
        let drawn = chance.outcome;
        events.push(Event::LotDrawn { chance });
        Some(drawn)
    }
}
