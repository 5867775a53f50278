//! A table as a [`Game`]: who sits where, around the state of its rules.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Value;

use super::{Command, Rules, Seat, TableRefused, TableView};
use crate::fair::{Fair, Random};
use crate::game::{Actor, BotTurn, Decision, Game, Place, Player, Scene, Thought, Viewer, Wait};
use crate::party::{self, GuestId, Name, Party, Presence};
use crate::refusal::{Refusal, is_one_of};

/// People and bots gather, the host starts, and from then on the seats keep their order.
#[derive(Clone)]
pub struct Table<R: Rules> {
    options: R::Options,
    pub(super) chairs: Vec<Chair<R::Bot>>,
    pub(crate) rules: Option<R>,
    pub(super) paused: bool,
    /// A turn, and the time that the host added to it.
    extension: (u32, Duration),
}

#[derive(Clone)]
pub(super) struct Chair<Bot> {
    pub sitter: Sitter<Bot>,
    /// A bot stands in.
    pub away: bool,
    pub removed: bool,
}

/// Whose seat it is.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Sitter<Bot> {
    Host { name: Option<Name> },
    Guest { guest: GuestId },
    Bot { bot: Bot },
}

#[derive(Serialize)]
#[serde(untagged, bound = "")]
pub enum Event<R: Rules> {
    Table(Change<R>),
    Move(R::Event),
}

#[derive(Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", bound = "")]
#[strum(serialize_all = "snake_case")]
pub enum Change<R: Rules> {
    Sat {
        sitter: Sitter<R::Bot>,
    },
    /// Before the start. The seats to the left move up.
    Stood {
        seat: Seat,
    },
    Configured {
        options: R::Options,
    },
    Started,
    Left {
        seat: Seat,
    },
    Returned {
        seat: Seat,
    },
    Unseated {
        seat: Seat,
    },
    Paused {
        paused: bool,
    },
    Extended {
        turn: u32,
        seconds: u32,
    },
}

impl<'de, R: Rules> Deserialize<'de> for Event<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Value::deserialize(deserializer)?;
        let event = if is_one_of::<Change<R>>(&stored) {
            serde_json::from_value(stored).map(Self::Table)
        } else {
            serde_json::from_value(stored).map(Self::Move)
        };
        event.map_err(D::Error::custom)
    }
}

impl<R: Rules> Event<R> {
    pub(super) fn moves(events: Vec<R::Event>) -> Vec<Self> {
        events.into_iter().map(Self::Move).collect()
    }
}

impl<R: Rules> Table<R> {
    pub fn options(&self) -> &R::Options {
        &self.options
    }

    /// `None` until the start.
    pub fn rules(&self) -> Option<&R> {
        self.rules.as_ref()
    }

    pub(super) fn sitters(&self) -> impl Iterator<Item = &Sitter<R::Bot>> {
        self.chairs.iter().map(|chair| &chair.sitter)
    }

    pub(crate) fn seat_of(&self, actor: Actor) -> Option<Seat> {
        let is_theirs = |chair: &Chair<_>| match (&chair.sitter, actor) {
            _ if chair.removed => false,
            (Sitter::Host { .. }, Actor::Host) => true,
            (Sitter::Guest { guest }, Actor::Guest(actor)) => *guest == actor,
            _ => false,
        };
        match actor {
            Actor::Bot(seat) => self.bot_at(seat).map(|_| seat),
            _ => Some(Seat(self.chairs.iter().position(is_theirs)? as u8)),
        }
    }

    /// The bot that plays a seat, in its own right or for somebody else.
    pub(super) fn bot_at(&self, seat: Seat) -> Option<R::Bot> {
        let chair = self.chairs.get(seat.index())?;
        match chair.sitter {
            Sitter::Bot { bot } => Some(bot),
            _ => (chair.away || chair.removed).then(R::Bot::default),
        }
    }

    pub(super) fn held(&self, seat: Seat) -> Result<Seat, TableRefused> {
        let chair = self.chairs.get(seat.index()).filter(|chair| !chair.removed);
        chair.map(|_| seat).ok_or(TableRefused::UnknownSeat)
    }

    /// Asks the rules for events, if they are in play.
    pub(super) fn ask(&self, ask: impl FnOnce(&R) -> Vec<R::Event>) -> Vec<Event<R>> {
        Event::moves(self.rules().map(ask).unwrap_or_default())
    }

    fn change(&mut self, change: &Change<R>) {
        match *change {
            Change::Sat { ref sitter } => self.chairs.push(Chair {
                sitter: sitter.clone(),
                away: false,
                removed: false,
            }),
            Change::Stood { seat } => drop(self.chairs.remove(seat.index())),
            Change::Configured { ref options } => self.options = options.clone(),
            Change::Started => self.rules = Some(R::new(self.options.clone(), self.chairs.len())),
            Change::Left { seat } => self.chairs[seat.index()].away = true,
            Change::Returned { seat } => self.chairs[seat.index()].away = false,
            Change::Unseated { seat } => self.chairs[seat.index()].removed = true,
            Change::Paused { paused } => self.paused = paused,
            Change::Extended { turn, seconds } => {
                let more = Duration::from_secs(seconds.into());
                self.extension = (turn, self.extension_of(turn) + more);
            }
        }
    }

    fn extension_of(&self, turn: u32) -> Duration {
        let (extended, time) = self.extension;
        if extended == turn {
            time
        } else {
            Duration::ZERO
        }
    }

    /// Those who sit down again for a rematch.
    fn stayers(&self, party: &Party) -> impl Iterator<Item = Sitter<R::Bot>> {
        let stays = |chair: &&Chair<_>| match chair.sitter {
            _ if chair.removed || chair.away => false,
            Sitter::Guest { guest } => party.find(guest).is_ok(),
            _ => true,
        };
        let chairs = self.chairs.iter().filter(stays);
        chairs.map(|chair| chair.sitter.clone())
    }
}

impl<R: Rules> Game for Table<R> {
    const NAME: &'static str = R::NAME;

    type Options = R::Options;
    type Command = Command<R>;
    type Event = Event<R>;
    type View = TableView<R::Options, R::Bot, R::View>;
    type Query = R::Query;
    type Page = R::Page;
    type Reason = R::Reason;

    fn settle(options: R::Options, party: &Party) -> Result<R::Options, Refusal> {
        R::settle(options, party.alone)
    }

    fn new(options: R::Options) -> Self {
        Self {
            options,
            chairs: Vec::new(),
            rules: None,
            paused: false,
            extension: (0, Duration::ZERO),
        }
    }

    fn open(&self, previous: Option<&Self>, party: &Party, _: &mut Fair) -> Decision<Event<R>> {
        let sit = |sitter| Event::Table(Change::Sat { sitter });
        if !party.alone {
            let stayers = previous.into_iter().flat_map(|table| table.stayers(party));
            let max = *R::seats(&self.options).end();
            return Ok(stayers.take(max).map(sit).collect());
        }
        let rivals = R::rivals(&self.options).into_iter();
        let mut events = vec![sit(Sitter::Host { name: None })];
        events.extend(rivals.map(|bot| sit(Sitter::Bot { bot })));
        events.push(Event::Table(self.start(events.len())?));
        Ok(events)
    }

    fn decide(
        &self,
        actor: Actor,
        command: Command<R>,
        party: &Party,
        fair: &mut Fair,
    ) -> Decision<Event<R>> {
        match command {
            Command::Seating(command) => self.decide_seating(actor, command, party, fair),
            Command::Move(command) => self.decide_move(actor, command, fair),
        }
    }

    fn notice(&self, change: &party::Event, _: &Party, fair: &mut Fair) -> Vec<Event<R>> {
        if let party::Event::PresenceChanged { guests, presence } = change
            && let (Presence::Removed, &[guest]) = (presence, guests.as_slice())
            && let Some(seat) = self.seat_of(Actor::Guest(guest))
        {
            return self.unseat(seat, fair);
        }
        Vec::new()
    }

    fn expire(&self, _: &Party, fair: &mut Fair) -> Vec<Event<R>> {
        self.ask(|rules| rules.expire(fair))
    }

    fn proceed(&self, _: &Party, fair: &mut Fair) -> Vec<Event<R>> {
        self.ask(|rules| rules.proceed(fair))
    }

    fn apply(&mut self, event: &Event<R>) {
        match (event, &mut self.rules) {
            (Event::Table(change), _) => self.change(change),
            (Event::Move(event), Some(rules)) => rules.apply(event),
            (Event::Move(_), None) => {}
        }
    }

    fn view(&self, viewer: Viewer, party: &Party) -> Self::View {
        self.show(viewer.actor().and_then(|actor| self.seat_of(actor)), party)
    }

    fn query(&self, viewer: Viewer, query: R::Query, scene: Scene) -> Result<R::Page, Refusal> {
        let seat = viewer.actor().and_then(|actor| self.seat_of(actor));
        let rules = self.rules().ok_or(TableRefused::NotStarted)?;
        rules.query(seat, query, scene.closed)
    }

    fn is_watching(&self, guest: GuestId) -> bool {
        self.seat_of(Actor::Guest(guest)).is_none()
    }

    fn shows_to_all(&self, guest: GuestId) -> bool {
        !self.is_watching(guest)
    }

    fn waiting(&self) -> Option<Wait> {
        let turn = self.rules()?.turn()?;
        let bot = turn.seats.iter().find(|&&seat| self.bot_at(seat).is_some());
        let pace = turn.pace;
        Some(Wait {
            turn: turn.id,
            limit: turn.limit.map(|limit| limit + self.extension_of(turn.id)),
            paused: self.paused,
            bot: bot.map(|&seat| BotTurn { seat, pace }),
        })
    }

    fn think(&self, seat: Seat) -> Option<Thought<Command<R>>> {
        let (bot, view) = (self.bot_at(seat)?, self.rules()?.whole_view(seat));
        Some(Box::new(move |rng| {
            R::think(bot, &view, rng).map(Command::Move)
        }))
    }

    fn is_over(&self) -> bool {
        self.rules().is_some_and(|rules| rules.turn().is_none())
    }

    fn places(&self) -> Vec<Place> {
        let scores = self.rules().map(R::scores).unwrap_or_default();
        // A game that was broken off with nobody ahead has no result.
        if !self.is_over() && scores.len() > 1 && scores.iter().all(|&score| score == scores[0]) {
            return Vec::new();
        }
        let place = |((seat, sitter), &score): ((Seat, &Sitter<_>), &i64)| Place {
            player: match *sitter {
                Sitter::Host { .. } => Player::Host,
                Sitter::Guest { guest } => Player::Guest { guest },
                Sitter::Bot { .. } => Player::Bot { seat },
            },
            rank: 1 + scores.iter().filter(|&&other| other > score).count() as u32,
            score,
        };
        let seats = Seat::all(scores.len()).zip(self.sitters());
        let mut places: Vec<_> = seats.zip(&scores).map(place).collect();
        places.sort_by_key(|place| place.rank);
        places
    }

    fn chance(event: &Event<R>) -> Option<&dyn Random> {
        match event {
            Event::Table(_) => None,
            Event::Move(event) => R::chance(event),
        }
    }

    fn audit(options: &R::Options, events: &[Event<R>]) -> Option<usize> {
        let (mut options, mut seats) = (options, 0_usize);
        let (mut indices, mut moves) = (Vec::new(), Vec::new());
        for (index, event) in events.iter().enumerate() {
            match event {
                Event::Table(Change::Sat { .. }) => seats += 1,
                Event::Table(Change::Stood { .. }) => seats = seats.saturating_sub(1),
                Event::Table(Change::Configured { options: changed }) => options = changed,
                Event::Table(_) => {}
                Event::Move(event) => {
                    indices.push(index);
                    moves.push(event);
                }
            }
        }
        R::audit(options, seats, &moves).map(|wrong| indices[wrong])
    }
}
