//! A quiz for the whole hall. See docs/quiz.md.

mod moves;
mod rehearsal;
mod report;
mod rules;
mod scoring;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

pub use state::Quiz;

use crate::fair::{Fair, Random};
use crate::game::{Actor, Audience, Decision, Game, News, Place, Scene, Sender, Viewer, Wait};
use crate::ledger::Contest;
use crate::offer::Offer;
use crate::party::{self, MAX_QUESTIONS, Party, Question};
use crate::record::Record;
use crate::refusal::{Refusal, check_option};
use crate::report::{Language, Sheet};
use moves::{Command, Event, Options, QuizRefused, Span};
use scoring::{Key, LAST_RANK};
use state::Phase;
use view::{Asked, Frame, Page, Query, View};

impl Game for Quiz {
    const NAME: &'static str = "quiz";
    const OFFERS: &[Offer] = &[Offer::Rehearsal, Offer::Export];

    type Options = Options;
    type Command = Command;
    type Event = Event;
    type View = View;
    type Frame = Frame;
    type Query = Query;
    type Page = Page;
    type Reason = QuizRefused;

    fn settle(mut options: Options, _: &Party) -> Result<Options, Refusal> {
        check_option("winners", options.winners, 0..=LAST_RANK.into())?;
        if let Some(Span { first, last }) = options.only {
            check_option("first", first, 1..=MAX_QUESTIONS as u64)?;
            check_option("last", last, first.into()..=MAX_QUESTIONS as u64)?;
        }
        let own = options.questions.map(|list| Question::settle(list, 0));
        options.questions = own.transpose()?;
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

    fn copy_options(options: Options, _: &Party, rehearsal: bool) -> Options {
        Options {
            rehearsal,
            ..options
        }
    }

    fn decide(
        &self,
        Sender { actor, elapsed }: Sender,
        command: Command,
        party: &Party,
        fair: &mut Fair,
    ) -> Decision<Event> {
        if !matches!(command, Command::Answer { .. }) {
            actor.must_be_host()?;
        }
        match (command, actor) {
            (Command::Answer { choice, value }, Actor::Guest(guest)) => {
                Ok(vec![self.answer(guest, (choice, value), elapsed)?])
            }
            (Command::Answer { .. }, _) => Err(QuizRefused::HostDoesNotAnswer.into()),
            (Command::Next, _) => self.next(party, fair),
            (
                Command::Reveal {
                    correct,
                    value: number,
                },
                _,
            ) => Ok(vec![self.reveal(Key { correct, number }, party)?]),
            (Command::Pause, _) => self.pause(true),
            (Command::Resume, _) => self.pause(false),
            (Command::Extend { seconds }, _) => self.extend(seconds),
            (Command::Strike { question }, _) => self.strike(question),
            (Command::Revive, _) => self.revive(),
            (Command::Finish, _) => self.finish(),
        }
    }

    fn notice(&self, change: &party::Event, party: &Party, _: &mut Fair) -> Vec<Event> {
        let mut guests = change.guests();
        guests.retain(|guest| party.is_removed(*guest) && self.entrants.contains_key(guest));
        Vec::from_iter((!guests.is_empty()).then_some(Event::Withdrawn { guests }))
    }

    /// The reveal is the host's moment, so the clock only closes the answers.
    fn expire(&self, _: &Party, _: &mut Fair) -> Vec<Event> {
        Vec::from_iter((self.phase == Phase::Answering).then_some(Event::Closed))
    }

    fn apply(&mut self, event: &Event) {
        self.fold(event);
    }

    fn view(&self, viewer: Viewer, party: &Party) -> View {
        self.show(viewer, party)
    }

    fn query(&self, _: Viewer, Query::Asked: Query, _: Scene) -> Result<Page, Refusal> {
        let questions = self.rounds.iter().map(Asked::from).collect();
        Ok(Page::Asked { questions })
    }

    /// A phone asks nothing.
    fn revision(&self, viewer: Viewer) -> u32 {
        let struck = self.rounds.iter().filter(|round| round.is_struck);
        match viewer {
            Viewer::Guest(_) => 0,
            Viewer::Host | Viewer::Public => self.turn + struck.count() as u32,
        }
    }

    fn news(&self, event: &Event) -> News<Frame> {
        let frame = match *event {
            Event::Answered { guest, .. } => return News::answer_of(guest),
            Event::Rehearsed { .. } => return News::to(Audience::NOBODY),
            Event::Shown { .. } => |board| Frame::Question { board },
            Event::Revealed { .. } => |board| Frame::Reveal { board },
            Event::Opened { .. }
            | Event::Paused { .. }
            | Event::Extended { .. }
            | Event::Closed => |board| Frame::Board { board },
            Event::Ranked { .. }
            | Event::Struck { .. }
            | Event::Revived
            | Event::Withdrawn { .. }
            | Event::Ended => return News::to(Audience::Everyone),
        };
        News::to(Audience::NOBODY).with(frame(self.board()))
    }

    fn waiting(&self) -> Option<Wait> {
        let open = (self.rounds.last()).filter(|_| self.phase == Phase::Answering);
        (!self.is_over()).then_some(Wait {
            turn: self.turn,
            limit: open.map(|round| Duration::from_secs(round.prompt.seconds.into())),
            paused: self.paused,
            bot: None,
        })
    }

    fn has_begun(&self, _: &Party) -> bool {
        !self.rounds.is_empty()
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn places(&self) -> Vec<Place> {
        self.best_places()
    }

    /// A quiz that is broken off, as when it is opened again, gives no prizes.
    fn contest(&self, _: bool) -> Contest {
        match self.phase {
            Phase::Results | Phase::Over => {
                Contest::of_places(&self.places(), self.options.winners as usize)
            }
            _ => Contest::default(),
        }
    }

    fn report(&self, party: &Party, language: Language) -> Vec<Sheet> {
        self.sheets(party, language)
    }

    /// The events hold each question that was shown, and each right answer that was revealed. A
    /// question that was not may be asked again, so the answers to it go as well.
    fn withhold(record: &mut Record) {
        if let Some(options) = record.options.as_object_mut() {
            options.remove("questions");
        }
        let mut is_revealed = false;
        record.events.reverse();
        record.events.retain(|numbered| {
            match serde_json::from_str(numbered.event.get()) {
                Ok(Event::Revealed { .. }) => is_revealed = true,
                Ok(Event::Shown { .. }) => is_revealed = false,
                Ok(Event::Answered { .. }) => return is_revealed,
                _ => {}
            }
            true
        });
        record.events.reverse();
        for (index, numbered) in record.events.iter_mut().enumerate() {
            numbered.index = index;
        }
    }

    fn chance(event: &Event) -> Option<&dyn Random> {
        match event {
            Event::Rehearsed { chance } => Some(chance),
            _ => None,
        }
    }

    /// Only a rehearsal has luck, and once a question.
    fn audit(options: &Options, events: &[Event]) -> Option<usize> {
        let (mut question, mut is_due) = (0, false);
        events.iter().position(|event| match event {
            Event::Shown { .. } => {
                (question, is_due) = (question + 1, options.rehearsal);
                false
            }
            Event::Rehearsed { chance } => {
                !std::mem::take(&mut is_due) || chance.input.question != question
            }
            _ => false,
        })
    }
}
