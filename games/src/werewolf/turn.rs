//! Whom the game waits for, how long, and what follows when the wait is over.

use std::time::Duration;

use super::luck::Deal;
use super::{Event, Phase, Werewolf};
use crate::fair::Fair;
use crate::table::{Seat, Turn};

const VERDICT_SECONDS: u32 = 8;
const LAST_WORDS_SECONDS: u32 = 30;

impl Werewolf {
    pub(super) fn wait(&self) -> Option<Turn> {
        let seconds = match self.phase {
            Phase::Night => self.options.night_seconds,
            Phase::Talk => self.options.talk_seconds,
            Phase::Vote => self.options.vote_seconds,
            Phase::Verdict if self.last_speaker().is_some() => LAST_WORDS_SECONDS,
            Phase::Verdict => VERDICT_SECONDS,
            Phase::Over => return None,
        };
        Some(Turn {
            id: self.turn,
            seats: self.due(),
            limit: (!self.options.alone).then(|| Duration::from_secs(seconds.into())),
            pace: self.pace(),
        })
    }

    pub(super) fn run_on(&self, fair: &mut Fair) -> Vec<Event> {
        if self.nights.is_empty() {
            let chance = fair.draw(Deal::of(&self.options, self.seats()));
            return vec![Event::Dealt { chance }];
        }
        if let (Some(winner), None) = (self.victor(), self.winner) {
            return vec![Event::Ended { winner }];
        }
        // Among friends a night takes its whole time, since who is slow would tell who has a role.
        let may_end_early = self.options.alone || matches!(self.phase, Phase::Talk | Phase::Vote);
        if may_end_early && self.due().is_empty() {
            return self.end_phase(fair);
        }
        Vec::new()
    }

    pub(super) fn end_phase(&self, fair: &mut Fair) -> Vec<Event> {
        match self.phase {
            Phase::Night => self.end_night(fair),
            Phase::Talk => vec![Event::VoteOpened { runoff: Vec::new() }],
            Phase::Vote => self.count(Vec::new(), fair),
            Phase::Verdict => vec![Event::NightFell],
            Phase::Over => Vec::new(),
        }
    }

    /// The seats that have yet to move, in the order that bots should.
    pub(super) fn due(&self) -> Vec<Seat> {
        let is_due = |&seat: &Seat| match self.phase {
            _ if self.floor.has_passed(seat) || self.floor.is_ready(seat) => false,
            Phase::Night | Phase::Vote => self.is_alive(seat) && !self.has_chosen(seat),
            Phase::Talk | Phase::Verdict => self.has_voice(seat) || self.watcher() == Some(seat),
            Phase::Over => false,
        };
        // Somebody else opens each day.
        let opener = Seat((usize::from(self.day()) * 7 % self.seats()) as u8);
        let mut due: Vec<_> = opener
            .round_from_left(self.seats())
            .filter(is_due)
            .collect();
        self.floor.order(&mut due);
        due
    }

    pub(super) fn has_chosen(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::Night => {
                self.tonight().picks[seat.index()].is_some() || self.floor.is_ready(seat)
            }
            _ => self.votes[seat.index()].is_some(),
        }
    }

    pub(super) fn has_voice(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::Night => self.is_alive(seat) && self.role(seat).is_wolf(),
            Phase::Talk => self.is_alive(seat),
            Phase::Verdict => self.last_speaker() == Some(seat),
            Phase::Vote | Phase::Over => false,
        }
    }

    /// The person who plays alone, for whom the talk and the verdict wait, alive or dead.
    pub(super) fn watcher(&self) -> Option<Seat> {
        (self.options.alone && !self.hurried).then_some(Seat(0))
    }

    fn last_speaker(&self) -> Option<Seat> {
        let executed = self.days.last()?.executed;
        executed.filter(|_| self.options.last_words)
    }

    /// The time that the last line takes to read. Bots spend none at night, where it would tell.
    fn pace(&self) -> Duration {
        let is_aloud = matches!(self.phase, Phase::Talk | Phase::Verdict);
        let has_heard_enough = self.watcher().is_some_and(|seat| self.floor.is_ready(seat));
        if !is_aloud || self.hurried || has_heard_enough || self.floor.was_read {
            return Duration::ZERO;
        }
        let short = Duration::from_millis(self.options.reading_ms.into());
        match self.talk.last() {
            Some(line) if self.floor.beat > 0 && line.reason.is_none() => short,
            _ => short * 3 / 2,
        }
    }
}
