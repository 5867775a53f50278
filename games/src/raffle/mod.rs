//! 抽選会: names are drawn from a hat, one prize after another. See docs/raffle.md.

mod hat;
mod moves;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::fair::{Fair, Random};
use crate::game::{Audience, Decision, Game, News, NoFrame, Place, Scene, Sender, Viewer, Wait};
use crate::offer::Offer;
use crate::party::{self, GuestId, Party, PrizeId};
use crate::refusal::Refusal;
use hat::Hat;
use moves::{Command, Event, Options, RaffleRefused};
use view::{Page, Query, View};

/// It draws, and the party's ledger keeps the awards.
#[derive(Debug, Clone, Default)]
pub struct Raffle {
    options: Options,
    /// As it was at the last draw.
    hat: Hat,
    /// The prize that the hall is looking at.
    on_show: Option<PrizeId>,
    /// With those whose awards were taken back since.
    drawn: Vec<(GuestId, PrizeId)>,
    turn: u32,
    is_over: bool,
}

impl Game for Raffle {
    const NAME: &'static str = "raffle";
    const OFFERS: &[Offer] = &[Offer::Rehearsal];

    type Options = Options;
    type Command = Command;
    type Event = Event;
    type View = View;
    type Frame = NoFrame;
    type Query = Query;
    type Page = Page;
    type Reason = RaffleRefused;

    fn settle(options: Options, _: &Party) -> Result<Options, Refusal> {
        options.checked()
    }

    fn new(options: Options) -> Self {
        Self {
            options,
            ..Self::default()
        }
    }

    /// A draw among some groups must not narrow the next raffle unseen.
    fn next_options(&self) -> Options {
        Options {
            groups: Vec::new(),
            ..self.options.clone()
        }
    }

    fn copy_options(options: Options, _: &Party, rehearsal: bool) -> Options {
        Options {
            rehearsal,
            ..options
        }
    }

    fn decide(
        &self,
        sender: Sender,
        command: Command,
        party: &Party,
        fair: &mut Fair,
    ) -> Decision<Event> {
        sender.actor.must_be_host()?;
        match command {
            Command::Next => self.next(party, fair),
            Command::Draw { prize, count } => self.draw(prize, count.unwrap_or(1), party, fair),
            Command::PutUp { prize } => {
                let prize = self.choose(Some(prize), party)?;
                Ok(vec![Event::PutUp { prize }])
            }
            Command::SetOptions { options } => {
                let options = options.checked()?;
                Ok(vec![Event::OptionsSet { options }])
            }
        }
    }

    /// The hat is filled afresh from the party for each draw.
    fn notice(&self, _: &party::Event, _: &Party, _: &mut Fair) -> Vec<Event> {
        Vec::new()
    }

    fn expire(&self, _: &Party, _: &mut Fair) -> Vec<Event> {
        Vec::new()
    }

    fn apply(&mut self, event: &Event) {
        match event {
            Event::OptionsSet { options } => self.options.clone_from(options),
            Event::HatChanged { added, removed } => self.hat.change(added, removed),
            Event::PutUp { prize } => self.on_show = Some(*prize),
            Event::Drawn { prize, winners, .. } => {
                self.on_show = Some(*prize);
                (self.drawn).extend(winners.iter().map(|&winner| (winner, *prize)));
            }
            Event::Ended => self.is_over = true,
        }
        self.turn += 1;
    }

    fn view(&self, viewer: Viewer, party: &Party) -> View {
        self.show(viewer, party)
    }

    fn query(&self, viewer: Viewer, query: Query, scene: Scene) -> Result<Page, Refusal> {
        self.answer(viewer, query, scene.party)
    }

    fn revision(&self, _: Viewer) -> u32 {
        self.turn
    }

    fn news(&self, event: &Event) -> News<NoFrame> {
        News::to(match event {
            Event::HatChanged { .. } => Audience::NOBODY,
            _ => Audience::Everyone,
        })
    }

    fn waiting(&self) -> Option<Wait> {
        (!self.is_over).then_some(Wait {
            turn: self.turn,
            limit: None,
            paused: false,
            bot: None,
        })
    }

    fn has_begun(&self, _: &Party) -> bool {
        !self.drawn.is_empty()
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    /// Luck alone earns nothing in the evening's standings.
    fn places(&self) -> Vec<Place> {
        Vec::new()
    }

    fn drawn(&self) -> &[(GuestId, PrizeId)] {
        &self.drawn
    }

    fn chance(event: &Event) -> Option<&dyn Random> {
        match event {
            Event::Drawn { chance, .. } => Some(chance),
            _ => None,
        }
    }

    fn audit(_: &Options, events: &[Event]) -> Option<usize> {
        hat::first_flaw(events)
    }
}
