//! The suite's part for games with seats: people come and go around the moves.

use fastrand::Rng;

use super::Trial;
use crate::game::{Actor, Viewer};
use crate::party::Party;
use crate::table::{Command, Rules, Seat, Seating, Table};

/// [`Trial`] in terms of seats. Run it with `suite::run::<Table<R>>`.
pub trait TableTrial: Rules {
    fn any_command(&self, seat: Option<Seat>, rng: &mut Rng) -> Self::Command;

    fn any_bot(rng: &mut Rng) -> Self::Bot;

    fn redraw(&self, seat: Option<Seat>, rng: &mut Rng) -> Self;

    fn check(&self);

    fn is_played_out(&self) -> bool {
        false
    }
}

impl<R: TableTrial> Trial for Table<R> {
    fn any_command(&self, actor: Actor, _: &Party, rng: &mut Rng) -> Command<R> {
        let Some(rules) = self.rules() else {
            let bot = Some(R::any_bot(rng));
            return Command::Seating(match rng.u8(..20) {
                0 => Seating::Leave,
                1..=3 => Seating::Start,
                4..=11 => Seating::Sit { name: None },
                _ => Seating::AddBot { bot },
            });
        };
        let seat = Seat(rng.u8(..20));
        Command::Seating(match rng.u8(..200) {
            0 => Seating::Leave,
            1 => Seating::StandIn { seat },
            2 => Seating::Unseat { seat },
            3 => Seating::Pause,
            4 => Seating::Extend { seconds: 30 },
            5..=6 => Seating::Skip,
            7..=9 => Seating::Resume,
            10..=15 => Seating::Sit { name: None },
            _ => return Command::Move(rules.any_command(self.seat_of(actor), rng)),
        })
    }

    fn redraw(&self, viewer: Viewer, rng: &mut Rng) -> Self {
        let seat = viewer.actor().and_then(|actor| self.seat_of(actor));
        let mut table = self.clone();
        table.rules = self.rules().map(|rules| rules.redraw(seat, rng));
        table
    }

    fn check(&self) {
        self.rules().inspect(|rules| TableTrial::check(*rules));
    }

    fn is_played_out(&self) -> bool {
        self.rules().is_some_and(R::is_played_out)
    }
}
