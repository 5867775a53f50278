//! Questions that anybody can put to the public record in a view.

use super::talk::Report;
use super::{Cause, Claim, Line, Role, View};
use crate::table::Seat;

/// One vote that the viewer has seen cast.
#[derive(Clone, Copy)]
pub(super) struct Cast {
    pub day: u8,
    pub voter: Seat,
    pub target: Seat,
}

impl View {
    /// The claim that a player stands by.
    pub(super) fn claim(&self, seat: Seat) -> Option<&Claim> {
        self.player(seat).claims.last()
    }

    /// The same, unless it is only to be a villager, which everybody says.
    pub(super) fn claimed(&self, seat: Seat) -> Option<Role> {
        let role = self.claim(seat).map(|claim| claim.role);
        role.filter(|&role| role != Role::Villager)
    }

    pub(super) fn claimants(&self, role: Role) -> impl Iterator<Item = Seat> + Clone {
        self.everyone()
            .filter(move |&seat| self.claimed(seat) == Some(role))
    }

    /// Whether more have claimed a role than the deck holds.
    pub(super) fn is_contested(&self, role: Role) -> bool {
        self.claimants(role).count() > self.setting.deck.count(role)
    }

    /// The results that a player stands by. A bodyguard's diary says nothing of who is a wolf.
    pub(super) fn reports_by(&self, seat: Seat) -> &[Report] {
        let claim = self
            .claim(seat)
            .filter(|claim| claim.role != Role::Bodyguard);
        claim.map_or(&[], |claim| &claim.reports)
    }

    /// Who has reported on `target`, and whether as a wolf.
    pub(super) fn reports_on(&self, target: Seat) -> impl Iterator<Item = (Seat, bool)> + Clone {
        self.everyone().filter_map(move |by| {
            let report = self
                .reports_by(by)
                .iter()
                .find(|report| report.target == target)?;
            Some((by, report.wolf))
        })
    }

    /// Whether the manner of their death shows that they were no wolf.
    pub(super) fn was_prey(&self, seat: Seat) -> bool {
        let death = self
            .player(seat)
            .death
            .filter(|death| death.cause == Cause::Night);
        death.is_some_and(|death| {
            let dead = &self.days[usize::from(death.day) - 1].found_dead;
            dead.len() == 1 || !self.setting.deck.has(Role::Nekomata)
        })
    }

    pub(super) fn found_dead_today(&self) -> &[Seat] {
        self.days.last().map_or(&[], |day| &day.found_dead)
    }

    pub(super) fn talk_of(&self, day: u8) -> &[Line] {
        of_day(&self.talk, day)
    }

    pub(super) fn today(&self) -> &[Line] {
        self.talk_of(self.day)
    }

    pub(super) fn whispered_tonight(&self) -> &[Line] {
        of_day(&self.whispers, self.day)
    }

    /// The first vote of each day, which is the one cast from conviction.
    pub(super) fn votes(&self) -> impl Iterator<Item = Cast> + Clone {
        self.days.iter().flat_map(|day| {
            let votes = day.ballots.first().map_or(&[][..], |ballot| &ballot.votes);
            self.everyone().zip(votes).filter_map(|(voter, &target)| {
                let (day, target) = (day.day, target?);
                Some(Cast { day, voter, target })
            })
        })
    }

    /// Whether the last thing that `by` said of `target` was against them.
    pub(super) fn stance(&self, by: Seat, target: Seat) -> Option<bool> {
        let own = self.talk.iter().rev().filter(|line| line.seat == by);
        let mut opinions = own.filter_map(|line| line.meaning().opinion());
        opinions
            .find(|&(of, _)| of == target)
            .map(|(_, against)| against)
    }
}

fn of_day(lines: &[Line], day: u8) -> &[Line] {
    &lines[lines.partition_point(|line| line.day < day)
        ..lines.partition_point(|line| line.day <= day)]
}
