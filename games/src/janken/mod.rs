//! じゃんけん大会: the whole hall throws against the house. See docs/janken.md.

mod hand;
mod moves;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Janken;

use crate::fair::{Fair, Random};
use crate::game::{
    Actor, Audience, Decision, Game, News, NoQuery, Place, Scene, Sender, Viewer, Wait,
};
use crate::ledger::Contest;
use crate::party::{self, Party};
use crate::refusal::{Refusal, check_option};
use moves::{Command, Event, JankenRefused, Options};
use state::Phase;
use view::{Frame, View};

impl Game for Janken {
    const NAME: &'static str = "janken";

    type Options = Options;
    type Command = Command;
    type Event = Event;
    type View = View;
    type Frame = Frame;
    type Query = NoQuery;
    type Page = NoQuery;
    type Reason = JankenRefused;

    fn settle(options: Options, _: &Party) -> Result<Options, Refusal> {
        check_option("winners", options.winners, 1..=rules::MAX_PLACES as u64)?;
        Ok(options)
    }

    fn new(options: Options) -> Self {
        Self {
            options,
            ..Self::default()
        }
    }

    fn next_options(&self) -> Options {
        self.options.clone()
    }

    fn decide(
        &self,
        Sender { actor, elapsed }: Sender,
        command: Command,
        party: &Party,
        fair: &mut Fair,
    ) -> Decision<Event> {
        match (command, actor) {
            (Command::Next, _) => {
                actor.must_be_host()?;
                self.next(party, fair)
            }
            (Command::Throw { hand }, Actor::Guest(guest)) => self.throw(guest, hand, elapsed),
            (Command::Throw { .. }, _) => Err(JankenRefused::HostIsTheHouse.into()),
        }
    }

    fn notice(&self, change: &party::Event, party: &Party, _: &mut Fair) -> Vec<Event> {
        let mut guests = change.guests();
        guests.retain(|guest| party.is_removed(*guest) && self.entrants.contains_key(guest));
        Vec::from_iter((!guests.is_empty()).then_some(Event::Withdrawn { guests }))
    }

    /// The host closes the throws, so no turn has a limit.
    fn expire(&self, _: &Party, _: &mut Fair) -> Vec<Event> {
        Vec::new()
    }

    fn apply(&mut self, event: &Event) {
        self.fold(event);
    }

    fn view(&self, viewer: Viewer, party: &Party) -> View {
        self.show(viewer, party)
    }

    fn query(&self, _: Viewer, query: NoQuery, _: Scene) -> Result<NoQuery, Refusal> {
        match query {}
    }

    fn news(&self, event: &Event) -> News<Frame> {
        let (board, nobody) = (self.board(), News::to(Audience::NOBODY));
        match *event {
            Event::Began { .. } | Event::RoundOpened => nobody.with(Frame::Round { board }),
            Event::Thrown { guest, .. } => News::answer_of(guest),
            Event::Revealed { .. } => nobody.with(Frame::Reveal { board }),
            Event::Withdrawn { .. } | Event::Ended => News::to(Audience::Everyone),
        }
    }

    fn waiting(&self) -> Option<Wait> {
        (!self.is_over()).then_some(Wait {
            turn: 2 * self.round + u32::from(self.phase != Phase::Throwing),
            limit: None,
            paused: false,
            bot: None,
        })
    }

    fn has_begun(&self, _: &Party) -> bool {
        self.phase != Phase::Gathering
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// A game that was broken off with everybody still in has no result.
    fn places(&self) -> Vec<Place> {
        if self.in_count == self.entrants.len() {
            return Vec::new();
        }
        self.ranking()
    }

    fn contest(&self, closed: bool) -> Contest {
        let is_final = closed || self.in_count == 0;
        let places = if is_final { self.places() } else { Vec::new() };
        Contest::of_places(&places, self.options.winners as usize)
    }

    fn chance(event: &Event) -> Option<&dyn Random> {
        match event {
            Event::Revealed { chance, .. } => Some(chance),
            _ => None,
        }
    }

    /// Each round has one hand of the house's.
    fn audit(_: &Options, events: &[Event]) -> Option<usize> {
        let (mut round, mut is_open) = (0, false);
        events.iter().position(|event| match event {
            Event::Began { .. } | Event::RoundOpened => {
                (round, is_open) = (round + 1, true);
                false
            }
            Event::Revealed { chance, .. } => {
                !std::mem::take(&mut is_open) || chance.input.round != round
            }
            _ => false,
        })
    }
}
