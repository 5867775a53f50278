//! The vote: who may be voted for, and who is executed.

use super::luck::Purpose;
use super::{Event, Role, Tie, Werewolf};
use crate::fair::Fair;
use crate::table::Seat;

/// After this many days with no death, a tie is settled by lot whatever the options say.
const PEACEFUL_DAYS: u8 = 3;

impl Werewolf {
    /// A runoff that a removal has left with one candidate is open to everyone.
    pub(super) fn candidates(&self) -> Vec<Seat> {
        let runoff: Vec<_> = self
            .living()
            .filter(|seat| self.runoff.contains(seat))
            .collect();
        match runoff.len() {
            2.. => runoff,
            _ => self.living().collect(),
        }
    }

    pub(super) fn vote_targets(&self, seat: Seat) -> Vec<Seat> {
        let mut targets = self.candidates();
        targets.retain(|&target| target != seat);
        targets
    }

    /// The votes and hands against each seat.
    pub(super) fn tally(&self, hands: &[u8]) -> Vec<u8> {
        let against = |seat: Seat| {
            let votes = self.votes.iter().filter(|&&vote| vote == Some(seat));
            votes.count() as u8 + hands.get(seat.index()).unwrap_or(&0)
        };
        self.everyone().map(against).collect()
    }

    pub(super) fn count(&self, hands: Vec<u8>, fair: &mut Fair) -> Vec<Event> {
        let counts = self.tally(&hands);
        let most = counts.iter().copied().max().unwrap_or(0);
        let mut leaders = self.candidates();
        leaders.retain(|seat| counts[seat.index()] == most);
        let is_first_vote = self.days.last().is_some_and(|day| day.ballots.is_empty());

        let mut events = vec![Event::VoteClosed { hands }];
        let verdict = match (&leaders[..], self.options.tie) {
            (&[seat], _) => Some(Event::Executed { seat }),
            _ if most == 0 || !is_first_vote => None,
            (_, Tie::Revote) => Some(Event::VoteOpened { runoff: Vec::new() }),
            (runoff, Tie::Runoff) => Some(Event::VoteOpened {
                runoff: runoff.to_vec(),
            }),
            (_, Tie::Nobody) if self.peaceful_days() < PEACEFUL_DAYS => Some(Event::Spared),
            (_, Tie::Nobody | Tie::Lot) => None,
        };
        let executed = match verdict {
            Some(verdict) => {
                events.push(verdict);
                leaders.first().copied().filter(|_| leaders.len() == 1)
            }
            None => Purpose::Execution.draw(leaders, fair, &mut events),
        };
        if let Some(cat) = executed.filter(|&seat| self.role(seat) == Role::Nekomata) {
            Purpose::Revenge.draw(self.living().filter(|&seat| seat != cat), fair, &mut events);
        }
        events
    }

    /// How many whole days before today have passed with no death.
    fn peaceful_days(&self) -> u8 {
        let deaths = self.players.iter().filter_map(|player| player.death);
        let last = deaths.map(|death| death.day).max().unwrap_or(0);
        (self.day() - last).saturating_sub(1)
    }
}
