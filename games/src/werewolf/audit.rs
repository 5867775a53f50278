//! Checks that each deal and lot of a record drew from what the earlier events left.
//!
//! It keeps its own small ledger, since it is frozen and the rules are not, and since its events
//! come from a stranger.

use std::collections::BTreeMap;

use super::luck::{Deal, Purpose};
use super::{Act, Event, Killer, Options, Role, Sentence};
use crate::table::Seat;

#[derive(Default)]
struct Ledger {
    living: BTreeMap<Seat, Role>,
    is_night: bool,
    /// Votes by day, and the prey that wolves have named by night.
    choices: BTreeMap<Seat, Seat>,
    /// Tonight's whispers, by id: the prey that each proposes.
    whispers: BTreeMap<u32, (Seat, Option<Seat>)>,
    whispers_so_far: u32,
    runoff: Vec<Seat>,
    leaders: Vec<Seat>,
    attacked: Option<Seat>,
}

/// The index of the first event that does not hold.
pub(super) fn audit(options: &Options, seats: usize, events: &[&Event]) -> Option<usize> {
    let mut ledger = Ledger::default();
    events.iter().enumerate().position(|(index, event)| {
        let holds = match event {
            Event::Dealt { chance } => index == 0 && chance.input == Deal::of(options, seats),
            Event::LotDrawn { chance } => *chance.input.pool == ledger.pool(chance.input.purpose),
            Event::Attacked { target } => ledger.pool(Purpose::Attack) == [*target],
            Event::Executed { seat } => ledger.leaders == [*seat],
            Event::Killed {
                seat,
                by: Killer::Wolves,
            } => ledger.attacked == Some(*seat),
            _ => index > 0,
        };
        ledger.enter(event);
        !holds
    })
}

impl Ledger {
    fn pool(&self, purpose: Purpose) -> Vec<Seat> {
        match purpose {
            Purpose::FirstLook { seer } => self.those(|seat, role| seat != seer && role.is_human()),
            Purpose::Attack => {
                let wolves = self.those(|_, role| role.is_wolf());
                let prey: Vec<_> = wolves
                    .into_iter()
                    .filter_map(|wolf| self.prey(wolf))
                    .collect();
                let wanted = self.those(|seat, _| prey.contains(&seat));
                match wanted[..] {
                    [] => self.those(|_, role| !role.is_wolf()),
                    _ => wanted,
                }
            }
            Purpose::Execution => self.leaders.clone(),
            Purpose::Revenge => self.those(|_, role| role.is_wolf() || !self.is_night),
        }
    }

    fn those(&self, are: impl Fn(Seat, Role) -> bool) -> Vec<Seat> {
        let living = self.living.iter().filter(|&(&seat, &role)| are(seat, role));
        living.map(|(&seat, _)| seat).collect()
    }

    fn prey(&self, wolf: Seat) -> Option<Seat> {
        let mut own = self
            .whispers
            .values()
            .rev()
            .filter(|(seat, _)| *seat == wolf);
        let named = self.choices.get(&wolf).copied();
        named.or_else(|| own.find_map(|(_, prey)| *prey))
    }

    fn enter(&mut self, event: &Event) {
        match *event {
            Event::Dealt { ref chance } => {
                self.living = (0..=u8::MAX)
                    .map(Seat)
                    .zip(chance.outcome.roles.clone())
                    .collect();
                self.is_night = true;
            }
            Event::NightFell | Event::Dawned => {
                self.is_night = *event == Event::NightFell;
                self.attacked = None;
                self.choices.clear();
                self.whispers.clear();
                self.leaders.clear();
            }
            Event::Whispered { seat, speech } => {
                let prey = match (speech.sentence, speech.reply_to) {
                    (Sentence::Attack { target }, _) => Some(target),
                    (Sentence::Agree, Some(id)) => self.whispers.get(&id).and_then(|line| line.1),
                    _ => None,
                };
                self.whispers.insert(self.whispers_so_far, (seat, prey));
                self.whispers_so_far += 1;
            }
            Event::Voted { seat, target, .. }
            | Event::Named {
                seat,
                act: Act::Attack,
                target,
            } => drop(self.choices.insert(seat, target)),
            Event::VoteOpened { ref runoff } => self.runoff.clone_from(runoff),
            Event::VoteClosed { ref hands } => self.count(hands),
            Event::Attacked { target } => self.attacked = Some(target),
            Event::LotDrawn { ref chance } => match chance.input.purpose {
                Purpose::FirstLook { .. } => {}
                Purpose::Attack => self.attacked = Some(chance.outcome),
                Purpose::Execution | Purpose::Revenge => self.bury(chance.outcome),
            },
            Event::Killed { seat, .. } | Event::Executed { seat } => self.bury(seat),
            Event::Removed { seat } => {
                self.bury(seat);
                self.choices
                    .retain(|&by, &mut target| by != seat && target != seat);
            }
            _ => {}
        }
    }

    fn bury(&mut self, seat: Seat) {
        self.living.remove(&seat);
        self.leaders.clear();
    }

    fn count(&mut self, hands: &[u8]) {
        let mut candidates = self.those(|seat, _| self.runoff.contains(&seat));
        if candidates.len() < 2 {
            candidates = self.those(|_, _| true);
        }
        let against = |seat: &Seat| {
            let votes = self
                .choices
                .values()
                .filter(|&target| target == seat)
                .count();
            votes + usize::from(hands.get(seat.index()).copied().unwrap_or(0))
        };
        let most = candidates.iter().map(against).max();
        candidates.retain(|seat| Some(against(seat)) == most);
        self.leaders = candidates;
        self.choices.clear();
    }
}
