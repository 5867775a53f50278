//! The night: who may name whom, and what has come of it by dawn.

use super::luck::Purpose;
use super::options::FirstLook;
use super::{Act, Event, Killer, Role, Werewolf};
use crate::fair::Fair;
use crate::table::Seat;

impl Werewolf {
    pub(super) fn act_of(&self, seat: Seat) -> Act {
        let is_first = self.days.is_empty();
        match self.role(seat) {
            Role::Seer if !is_first || self.options.first_look == FirstLook::Free => Act::Look,
            Role::Bodyguard if !is_first => Act::Guard,
            Role::Werewolf if !is_first => Act::Attack,
            _ => Act::Suspect,
        }
    }

    pub(super) fn night_targets(&self, seat: Seat) -> Vec<Seat> {
        let last_night = self.nights.iter().rev().nth(1);
        let guarded = last_night.and_then(|night| night.named(seat, Act::Guard));
        let may_name = |&target: &Seat| match self.act_of(seat) {
            _ if target == seat => false,
            Act::Attack => !self.role(target).is_wolf(),
            Act::Guard => self.options.guard_twice || guarded != Some(target),
            Act::Look | Act::Suspect => true,
        };
        self.living().filter(may_name).collect()
    }

    pub(super) fn end_night(&self, fair: &mut Fair) -> Vec<Event> {
        let mut events = Vec::new();
        self.look(&mut events, fair);
        if let Some(executed) = self.days.last().and_then(|day| day.executed) {
            let mediums = self.living_as(Role::Medium);
            events.extend(mediums.map(|medium| self.learn(medium, executed)));
        }
        if !self.days.is_empty() {
            self.attack(&mut events, fair);
        }
        let found = self
            .living_as(Role::Fox)
            .filter(|&fox| self.is_named(Act::Look, fox));
        let by = Killer::Seer;
        events.extend(found.map(|seat| Event::Killed { seat, by }));
        events.push(Event::Dawned);
        events
    }

    fn look(&self, events: &mut Vec<Event>, fair: &mut Fair) {
        for seer in self.living_as(Role::Seer) {
            if let Some(target) = self.tonight().named(seer, Act::Look) {
                events.push(self.learn(seer, target));
            } else if self.days.is_empty() && self.options.first_look == FirstLook::RandomHuman {
                let is_human = |&seat: &Seat| seat != seer && self.role(seat).is_human();
                Purpose::FirstLook { seer }.draw(self.living().filter(is_human), fair, events);
            }
        }
    }

    fn learn(&self, seat: Seat, target: Seat) -> Event {
        let wolf = self.role(target).is_wolf();
        Event::Learned { seat, target, wolf }
    }

    fn attack(&self, events: &mut Vec<Event>, fair: &mut Fair) {
        let wolves = self.living_as(Role::Werewolf);
        let is_wanted = |&seat: &Seat| wolves.clone().any(|wolf| self.prey_of(wolf) == Some(seat));
        let wanted: Vec<_> = self.living().filter(is_wanted).collect();
        let victim = match wanted[..] {
            [target] => {
                events.push(Event::Attacked { target });
                Some(target)
            }
            // A peaceful night would give away a wolf whom everyone saw fall asleep.
            [] => {
                let prey = self.living().filter(|&seat| !self.role(seat).is_wolf());
                Purpose::Attack.draw(prey, fair, events)
            }
            _ => Purpose::Attack.draw(wanted, fair, events),
        };
        let is_safe = |seat| self.role(seat) == Role::Fox || self.is_named(Act::Guard, seat);
        if let Some(seat) = victim.filter(|&seat| !is_safe(seat)) {
            let by = Killer::Wolves;
            events.push(Event::Killed { seat, by });
            if self.role(seat) == Role::Nekomata {
                Purpose::Revenge.draw(wolves, fair, events);
            }
        }
    }

    /// Whom a wolf has named, or else last proposed to the pack.
    fn prey_of(&self, wolf: Seat) -> Option<Seat> {
        let tonight = self
            .whispers
            .iter()
            .rev()
            .take_while(|line| line.day == self.day());
        let mut own = tonight.filter(|line| line.seat == wolf);
        let proposed = own.find_map(|line| line.meaning().prey());
        self.tonight().named(wolf, Act::Attack).or(proposed)
    }

    fn is_named(&self, act: Act, target: Seat) -> bool {
        let mut living = self.living();
        living.any(|seat| self.tonight().named(seat, act) == Some(target))
    }
}
