//! The tests of werewolf, a file a topic, and the village that they set up by hand.

mod bots;
mod deal;
mod night;
mod secrets;
mod suite;
mod talk;
mod vote;

use serde_json::{Value, json};

use super::luck::Deal;
use super::*;
use crate::fair::Secret;

pub const A: Seat = Seat(0);
pub const B: Seat = Seat(1);
pub const C: Seat = Seat(2);
pub const D: Seat = Seat(3);
pub const E: Seat = Seat(4);
pub const F: Seat = Seat(5);
pub const G: Seat = Seat(6);
pub const H: Seat = Seat(7);

/// A to H: seer, bodyguard, medium, traitor, two wolves, two villagers.
pub const EIGHT: &str = "SBMTWWVV";

#[derive(Clone)]
pub struct Village {
    pub game: Werewolf,
    pub events: Vec<Event>,
    fair: Fair,
}

impl Village {
    /// On the first night, with a role a letter. `m` is a mason.
    pub fn dealt(roles: &str, options: Value) -> Self {
        let role =
            |letter| <Role as strum::VariantArray>::VARIANTS["VSBMTWmFN".find(letter).unwrap()];
        let roles: Vec<_> = roles.chars().map(role).collect();
        let mut options: Options = serde_json::from_value(options).unwrap();
        options.deck = Some(roles.iter().copied().collect());
        let mut fair = Fair::new(Secret([7; 32]));
        let mut chance = fair.draw(Deal::of(&options, roles.len()));
        let game = Werewolf::new(options, roles.len());
        chance.outcome.roles = roles;
        let events = Vec::new();
        let mut village = Self { game, events, fair };
        village.run_on(vec![Event::Dealt { chance }]);
        village
    }

    /// In the talk of day 1, after a night on which nobody did anything.
    pub fn at_dawn(roles: &str, options: Value) -> Self {
        let mut village = Self::dealt(roles, options);
        village.expire();
        village
    }

    pub fn voting(roles: &str, options: Value) -> Self {
        let mut village = Self::at_dawn(roles, options);
        village.expire();
        village
    }

    /// On night 1, with the last seat executed.
    pub fn at_night(roles: &str, options: Value) -> Self {
        let mut village = Self::at_dawn(roles, options);
        village.execute(Seat(roles.len() as u8 - 1));
        village.expire();
        village
    }

    /// One game for each of many secrets, to see all that a lot can give.
    pub fn by_any_luck(&self) -> impl Iterator<Item = Self> {
        (0..60).map(|seed| Self {
            fair: Fair::new(Secret::seeded(seed, 0)),
            ..self.clone()
        })
    }

    fn run_on(&mut self, mut events: Vec<Event>) {
        while !events.is_empty() {
            events.iter().for_each(|event| self.game.apply(event));
            self.events.extend(events);
            events = self.game.proceed(&mut self.fair);
        }
    }

    /// With no seat, as the host. Gives the code of any refusal.
    pub fn send(&mut self, seat: Option<Seat>, command: Command) -> Result<(), String> {
        let is_host = seat.is_none();
        let events = self
            .game
            .decide(Mover { seat, is_host }, command, &mut self.fair);
        self.run_on(events.map_err(|refusal| refusal.code)?);
        Ok(())
    }

    pub fn name(&mut self, seat: Seat, act: Act, target: Seat) -> Result<(), String> {
        self.send(Some(seat), Command::Name { act, target })
    }

    pub fn vote(&mut self, seat: Seat, target: Seat) -> Result<(), String> {
        let suspicions = Vec::new();
        self.send(Some(seat), Command::Vote { target, suspicions })
    }

    pub fn say(&mut self, seat: Seat, speech: impl Into<Speech>) -> Result<(), String> {
        let speech = speech.into();
        self.send(Some(seat), Command::Say { speech })
    }

    /// Casts these votes, and lets the time run out.
    pub fn poll(&mut self, votes: &[(Seat, Seat)]) {
        for &(seat, target) in votes {
            self.vote(seat, target).unwrap();
        }
        self.expire();
    }

    /// From the talk to the verdict.
    pub fn execute(&mut self, seat: Seat) {
        self.expire();
        let voter = self.game.living().find(|&voter| voter != seat).unwrap();
        self.poll(&[(voter, seat)]);
    }

    /// From the night to the dawn.
    pub fn attack(&mut self, target: Seat) {
        let wolf = self.game.living_as(Role::Werewolf).next().unwrap();
        self.name(wolf, Act::Attack, target).unwrap();
        self.expire();
    }

    pub fn expire(&mut self) {
        let events = self.game.expire(&mut self.fair);
        self.run_on(events);
    }

    pub fn remove(&mut self, seat: Seat) {
        let events = self.game.remove(seat, &mut self.fair);
        self.run_on(events);
    }

    pub fn view(&self, seat: Seat) -> View {
        self.game.view(Some(seat))
    }

    pub fn you(&self, seat: Seat) -> You {
        self.view(seat).you.unwrap()
    }

    pub fn screen(&self) -> View {
        self.game.view(None)
    }

    pub fn today(&self) -> Day {
        self.screen().days.pop().unwrap()
    }

    pub fn dead(&self) -> Vec<Seat> {
        let view = self.screen();
        view.everyone()
            .filter(|&seat| !view.is_alive(seat))
            .collect()
    }
}

pub fn defaults() -> Value {
    json!({})
}

pub fn refused(code: &str) -> Result<(), String> {
    Err(code.to_owned())
}

/// In order, each once.
pub fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    Vec::from_iter(items.collect::<std::collections::BTreeSet<_>>())
}
