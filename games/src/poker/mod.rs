//! Five-card draw: a duel with the house, or a table of two to six. See docs/poker.md.

pub mod arena;
mod bots;
mod card;
mod dealer;
mod duel;
mod hand;
mod odds;
mod options;
mod protocol;
mod ring;
mod strength;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

pub use bots::Bot;
pub use card::{BadCards, Card};
pub use hand::Hand;
pub use odds::{Hold, advise};
pub use options::{Options, Pays, Variant};
pub use protocol::{Command, Query, View};
pub use strength::{Category, Strength};

use crate::fair::{Fair, Random};
use crate::game::Decision;
use crate::refusal::Refusal;
use crate::table::{Mover, Rules, Seat, Turn};
use duel::Duel;
use protocol::{Event, Page, PokerRefused};
use ring::Ring;

const BOT_PACE: Duration = Duration::from_millis(1100);

#[derive(Clone)]
pub enum Poker {
    Duel(Duel),
    Ring(Ring),
}

impl Rules for Poker {
    const NAME: &'static str = "poker";

    type Options = Options;
    type Command = Command;
    type Event = Event;
    type View = View;
    type Query = Query;
    type Page = Page;
    type Reason = PokerRefused;
    type Bot = Bot;

    fn settle(options: Options, alone: bool) -> Result<Options, Refusal> {
        Ok(options.settle(alone)?)
    }

    /// The house has no seat.
    fn seats(options: &Options) -> RangeInclusive<usize> {
        if options.is_duel() {
            1..=1
        } else {
            2..=options::MAX_SEATS
        }
    }

    fn rivals(options: &Options) -> Vec<Bot> {
        if options.is_duel() {
            Vec::new()
        } else {
            options.rivals.clone()
        }
    }

    fn new(options: Options, seats: usize) -> Self {
        if options.is_duel() {
            Self::Duel(Duel::new(options))
        } else {
            Self::Ring(Ring::new(options, seats))
        }
    }

    fn decide(&self, mover: Mover, command: Command, fair: &mut Fair) -> Decision<Event> {
        match self {
            Self::Duel(duel) => {
                mover.seated()?;
                duel.decide(command, fair)
            }
            Self::Ring(ring) => ring.decide(mover, command, fair),
        }
    }

    fn proceed(&self, fair: &mut Fair) -> Vec<Event> {
        match self {
            Self::Duel(_) => Vec::new(),
            Self::Ring(ring) => ring.proceed(fair).into_iter().collect(),
        }
    }

    fn expire(&self, fair: &mut Fair) -> Vec<Event> {
        match self {
            Self::Duel(_) => Vec::new(),
            Self::Ring(ring) => ring.expire(fair).into_iter().collect(),
        }
    }

    fn apply(&mut self, event: &Event) {
        match self {
            Self::Duel(duel) => duel.apply(event),
            Self::Ring(ring) => ring.apply(event),
        }
    }

    fn view(&self, seat: Option<Seat>) -> View {
        match self {
            Self::Duel(duel) => View::Duel(duel.view(seat)),
            Self::Ring(ring) => View::Table(ring.view(seat)),
        }
    }

    fn whole_view(&self, seat: Seat) -> View {
        match self {
            Self::Duel(_) => self.view(Some(seat)),
            Self::Ring(ring) => View::Table(ring.whole_view(seat)),
        }
    }

    fn query(&self, seat: Option<Seat>, query: Query, closed: bool) -> Result<Page, Refusal> {
        match self {
            Self::Duel(duel) => duel.query(seat, query),
            Self::Ring(ring) => ring.query(seat, query, closed),
        }
    }

    fn turn(&self) -> Option<Turn> {
        match self {
            Self::Duel(duel) => duel.turn(),
            Self::Ring(ring) => ring.turn(),
        }
    }

    fn think(bot: Bot, view: &View, rng: &mut fastrand::Rng) -> Option<Command> {
        match view {
            View::Duel(duel) => bot.play_duel(duel),
            View::Table(ring) => bot.play_table(ring, rng),
        }
    }

    fn scores(&self) -> Vec<i64> {
        match self {
            Self::Duel(duel) => vec![duel.purse.try_into().unwrap_or(i64::MAX)],
            Self::Ring(ring) => ring.members.iter().map(|member| member.score).collect(),
        }
    }

    fn chance(event: &Event) -> Option<&dyn Random> {
        match event {
            Event::DuelDealt { chance, .. } | Event::Dealt { chance, .. } => Some(chance),
            Event::Reshuffled { chance } => Some(chance),
            _ => None,
        }
    }

    fn audit(_: &Options, seats: usize, events: &[&Event]) -> Option<usize> {
        dealer::audit(seats, events)
    }
}
