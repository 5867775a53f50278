//! The contract between a room and a game.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use crate::any::Json;
use crate::fair::{Fair, Random};
use crate::ledger::{self, Contest, Entrant};
use crate::offer::Offer;
use crate::party::{self, GuestId, Party, PrizeId};
use crate::record::Record;
use crate::refusal::{Reason, Refusal, Refused};
use crate::report::{Language, Sheet};
use crate::table::Seat;

/// The events that a command leads to, or why it leads to none.
pub type Decision<E> = Result<Vec<E>, Refusal>;

/// A bot's deliberation, cut loose from the game so that it can run on another thread.
pub type Thought<C> = Box<dyn FnOnce(&mut fastrand::Rng) -> Option<C> + Send>;

/// A game as a pure state machine. One with seats implements [`crate::table::Rules`] instead.
///
/// Options, commands, events, views, queries and pages are promises to stored rooms and to
/// outside programs. The implementing type is the state, and is free to change.
pub trait Game: Clone + Send + Sync + 'static {
    const NAME: &'static str;
    const OFFERS: &[Offer] = &[];

    /// Takes `#[serde(default, deny_unknown_fields)]`.
    type Options: Clone + Serialize + DeserializeOwned + JsonSchema;
    /// Commands, events, frames and queries are tagged with `#[serde(tag = "type")]`.
    type Command: Serialize + DeserializeOwned + JsonSchema + 'static;
    type Event: Serialize + DeserializeOwned;
    type View: Serialize + JsonSchema;
    /// Small public news for every socket. It has no field named `turn` or `clock`.
    type Frame: Clone + Send + Sync + Serialize + JsonSchema;
    type Query: DeserializeOwned + JsonSchema;
    type Page: Serialize + JsonSchema;
    /// The causes of refusal that are this game's own.
    type Reason: Reason;

    /// Checks the host's options and fills in what they leave open. The result is stored, so a
    /// later change of a default never rewrites a game.
    fn settle(options: Self::Options, party: &Party) -> Result<Self::Options, Refusal>;

    /// The state before any event.
    fn new(options: Self::Options) -> Self;

    /// What the room's next game of this kind starts from: the options in force, however they
    /// were last changed, less any that were meant for this game alone.
    fn next_options(&self) -> Self::Options;

    /// The options for a copy of `party`, from those of its next game. Only with
    /// [`Offer::Rehearsal`] is the copy ever a rehearsal.
    fn copy_options(options: Self::Options, _party: &Party, _rehearsal: bool) -> Self::Options {
        options
    }

    /// The first events. `previous` is the room's last game of this kind.
    fn open(
        &self,
        _previous: Option<&Self>,
        _party: &Party,
        _fair: &mut Fair,
    ) -> Decision<Self::Event> {
        Ok(Vec::new())
    }

    /// Judges a command, and changes nothing.
    fn decide(
        &self,
        sender: Sender,
        command: Self::Command,
        party: &Party,
        fair: &mut Fair,
    ) -> Decision<Self::Event>;

    /// What follows from a change that the party has just undergone.
    fn notice(&self, change: &party::Event, party: &Party, fair: &mut Fair) -> Vec<Self::Event>;

    /// What happens when the time of [`Game::waiting`] runs out.
    fn expire(&self, party: &Party, fair: &mut Fair) -> Vec<Self::Event>;

    /// What happens next by itself. Asked after every decision, until it gives no events.
    fn proceed(&self, _party: &Party, _fair: &mut Fair) -> Vec<Self::Event> {
        Vec::new()
    }

    /// Folds one event into the state. It cannot fail, draws nothing and judges nothing.
    fn apply(&mut self, event: &Self::Event);

    /// Builds what `viewer` may see, from nothing. Encoded, it stays under 24 KiB.
    fn view(&self, viewer: Viewer, party: &Party) -> Self::View;

    /// Answers a request for what is too long for a view.
    fn query(
        &self,
        viewer: Viewer,
        query: Self::Query,
        scene: Scene,
    ) -> Result<Self::Page, Refusal>;

    /// A number that grows when the answers that `viewer`'s pages show may have changed, so that
    /// they ask again. Like a view, it follows only from what `viewer` may know, and a guest whose
    /// number has grown is in the [`Audience`].
    fn revision(&self, _viewer: Viewer) -> u32 {
        0
    }

    /// Whether `guest` sees just the public view, so that one encoding serves them all.
    fn is_watching(&self, _guest: GuestId) -> bool {
        false
    }

    /// Whether other guests' views name `guest`, so that a new name must reach them all.
    fn shows_to_all(&self, _guest: GuestId) -> bool {
        false
    }

    /// Who must hear of the event that was just applied. A guest who is left out has the same view
    /// as before, or one that follows from it and the frame.
    fn news(&self, _event: &Self::Event) -> News<Self::Frame> {
        News::to(Audience::Everyone)
    }

    /// What the game waits for, if anything.
    fn waiting(&self) -> Option<Wait>;

    /// The move of the bot that [`Game::waiting`] names.
    fn think(&self, _seat: Seat) -> Option<Thought<Self::Command>> {
        None
    }

    /// Whether anybody has played, so that closing it now would break something off.
    fn has_begun(&self, party: &Party) -> bool;

    /// Whether play has come to its end. The room then closes the game.
    fn is_over(&self) -> bool;

    /// Whether closing it now would end it as its rules do, and not cut it short.
    fn is_finished(&self) -> bool {
        self.is_over()
    }

    /// How the players stand, best first, for the room's history.
    fn places(&self) -> Vec<Place>;

    /// For a game with numbered cards, the one that won each of [`Game::places`].
    fn card_numbers(&self) -> Vec<u32> {
        Vec::new()
    }

    /// What the host is called in [`Game::places`], if they play under a name.
    fn host_name(&self) -> Option<party::Name> {
        None
    }

    /// Who is due a prize, and in what order. The party's ledger does the rest.
    fn contest(&self, closed: bool) -> Contest {
        let places = if closed { self.places() } else { Vec::new() };
        Contest::of_places(&places, 0)
    }

    /// Who takes part in the late lot, in tiers, if that is not everybody who is here.
    fn entrants(&self) -> Option<Vec<Vec<Entrant>>> {
        None
    }

    /// Every winner that the game has drawn for a prize, oldest first. The ledger enters each at once.
    fn drawn(&self) -> &[(GuestId, PrizeId)] {
        &[]
    }

    /// The ledger's command that `command` stands for, if any. [`Game::decide`] never sees those.
    fn refer(
        &self,
        _actor: Actor,
        _command: &Self::Command,
        _party: &Party,
    ) -> Result<Option<ledger::Command>, Refusal> {
        Ok(None)
    }

    /// What the game holds from format 1, which had no ledger, unless the party knows of it.
    fn unentered(&self, _party: &Party) -> Option<ledger::Entry> {
        None
    }

    /// With [`Offer::Export`], the results so far for the host to download.
    fn report(&self, _party: &Party, _language: Language) -> Vec<Sheet> {
        Vec::new()
    }

    /// Takes out of its record what is still a secret once the game has closed. Luck must stay.
    fn withhold(_record: &mut Record) {}

    /// With [`Offer::Print`], what a guest holds on paper, for a party file to carry.
    fn paper(&self, _guest: GuestId) -> Option<Json> {
        None
    }

    /// Takes that in before any event, so that as the `previous` of [`Game::open`] it hands the
    /// paper on. It comes from a stranger, and `None` refuses it.
    fn take_paper(&mut self, _guest: GuestId, _paper: &RawValue) -> Option<()> {
        None
    }

    /// The random part of an event, which it keeps in a field named `chance`.
    fn chance(event: &Self::Event) -> Option<&dyn Random>;

    /// The index of the first random event whose input is not what the options and the earlier
    /// events imply. It is frozen like a procedure, and its arguments come from a stranger.
    fn audit(options: &Self::Options, events: &[Self::Event]) -> Option<usize>;
}

/// Who sends a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Actor {
    Host,
    Guest(GuestId),
    Bot(Seat),
}

impl Actor {
    pub fn must_be_host(self) -> Result<(), Refused> {
        (self == Self::Host).then_some(()).ok_or(Refused::HostOnly)
    }
}

/// Who sent a command, and when.
#[derive(Debug, Clone, Copy)]
pub struct Sender {
    pub actor: Actor,
    /// How long the turn had run, pauses aside, when the command reached a server. Within a turn it
    /// never falls. A game that scores by it keeps it in the event.
    pub elapsed: Duration,
}

/// Where no clock runs, as in a simulation.
impl From<Actor> for Sender {
    fn from(actor: Actor) -> Self {
        let elapsed = Duration::ZERO;
        Self { actor, elapsed }
    }
}

/// Who looks at a game. The projector's screen is the public.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Viewer {
    Public,
    Host,
    Guest(GuestId),
}

impl Viewer {
    /// The public can only look.
    pub fn actor(self) -> Option<Actor> {
        match self {
            Self::Public => None,
            Self::Host => Some(Actor::Host),
            Self::Guest(guest) => Some(Actor::Guest(guest)),
        }
    }
}

/// The surroundings in which a query is answered.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub party: &'a Party,
    /// A closed game has no secrets left.
    pub closed: bool,
}

/// The query, and the page, of a game whose views hold everything.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type")]
pub enum NoQuery {}

/// The frame of a game that sends none.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(tag = "type")]
pub enum NoFrame {}

/// What a game waits for. The room owns the clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wait {
    /// Clients see it, so it derives from public facts. A new turn restarts the clock.
    pub turn: u32,
    pub limit: Option<Duration>,
    pub paused: bool,
    pub bot: Option<BotTurn>,
}

/// A bot that is to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BotTurn {
    pub seat: Seat,
    /// How long it holds back, so that people can follow.
    pub pace: Duration,
}

/// How an event reaches the clients. The host and the public always get their views.
#[derive(Debug, Clone, PartialEq)]
pub struct News<Frame> {
    /// Sent to every socket ahead of any view, with the turn and the clock added.
    pub frame: Option<Frame>,
    pub audience: Audience,
    /// Thousands like it may follow, so the counts on the screen and the console can wait a
    /// moment, and in a rush so can the views of its audience.
    pub is_paced: bool,
}

impl<Frame> News<Frame> {
    pub fn to(audience: Audience) -> Self {
        Self {
            frame: None,
            audience,
            is_paced: false,
        }
    }

    /// One of a crowd has answered, and no other guest hears of it.
    pub fn answer_of(guest: GuestId) -> Self {
        Self {
            is_paced: true,
            ..Self::to(Audience::Guests(vec![guest]))
        }
    }

    pub fn with(self, frame: Frame) -> Self {
        let frame = Some(frame);
        Self { frame, ..self }
    }
}

/// The guests whose views must be built again.
#[derive(Debug, Clone, PartialEq)]
pub enum Audience {
    Everyone,
    Guests(Vec<GuestId>),
}

impl Audience {
    pub const NOBODY: Self = Self::Guests(Vec::new());

    /// Those who must hear of a change to the party, whatever the game makes of it.
    pub fn of(change: &party::Event, shows_to_all: impl Fn(GuestId) -> bool) -> Self {
        if let party::Event::Ledger { entry } = change {
            return entry.audience();
        }
        let guests = change.guests();
        if guests.is_empty() || guests.iter().copied().any(shows_to_all) {
            return Self::Everyone;
        }
        Self::Guests(guests)
    }

    pub fn add(&mut self, more: Self) {
        match (&mut *self, more) {
            (Self::Guests(guests), Self::Guests(more)) => guests.extend(more),
            _ => *self = Self::Everyone,
        }
    }
}

/// One line of a game's result.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Place {
    pub player: Player,
    /// From 1. Equals share a rank.
    pub rank: u32,
    /// Chips or points, as the game counts them.
    pub score: i64,
}

/// Who took part in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Player {
    Host,
    Guest { guest: GuestId },
    Bot { seat: Seat },
}
