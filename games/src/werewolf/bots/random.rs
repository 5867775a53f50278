//! The bot that names anyone and says nothing.

use fastrand::Rng;

use super::{Seen, Strategy};
use crate::table::Seat;
use crate::werewolf::{Act, Menu, Speech};

pub(super) struct Random<'a> {
    pub seen: Seen<'a>,
    pub rng: &'a mut Rng,
}

impl Strategy for Random<'_> {
    fn speak(&mut self, _: &Menu) -> Option<Speech> {
        None
    }

    fn vote(&mut self) -> Option<(Seat, Vec<u8>)> {
        Some((self.rng.choice(self.seen.fair_game())?, Vec::new()))
    }

    fn name(&mut self, _: Act) -> Option<Seat> {
        self.rng.choice(self.seen.fair_game())
    }

    fn whisper(&mut self, _: &Menu) -> Option<Speech> {
        None
    }
}
