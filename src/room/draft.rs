//! The entry that a room is about to store: events that are applied, and not yet told to anyone.

use enkai_games::fair::Secret;
use enkai_games::party::{self, Party};
use enkai_games::record::Closing;
use enkai_games::{AnyGame, GAMES, Kind, Offer, Refusal, Step};
use serde_json::{Value, json};

use super::event::{Event, Opening};
use super::news::News;
use super::state::{self, GameSummary, State};
use super::token::random_bytes;
use super::{RoomRefused, now_ms};

/// Whoever writes to a draft refuses first and records afterwards, so a refusal changes nothing.
pub struct Draft<'a> {
    pub state: &'a mut State,
    pub(super) events: Vec<Event>,
    pub(super) news: News,
    /// The earlier game that must be read from the log before the last change can be decided.
    pub(super) wanted: Option<GameSummary>,
    /// When the request that is being decided arrived.
    pub(super) now: u64,
}

impl<'a> Draft<'a> {
    pub(super) fn new(state: &'a mut State) -> Self {
        Self {
            state,
            events: Vec::new(),
            news: News::NONE,
            wanted: None,
            now: now_ms(),
        }
    }

    pub(super) fn record(&mut self, event: Event) {
        let applied = self.state.apply(&event, &mut self.news);
        applied.expect("a room's own events apply");
        self.events.push(event);
    }

    /// Changes the party, and lets the open game and the teams answer.
    pub fn change_party(&mut self, change: party::Event) {
        self.record(Event::Party(change.clone()));
        if self.state.is_open() {
            let step = self.state.game.notice(&change, &self.state.party);
            self.take(step);
        }
        if let Some(sequel) = self.state.party.team_up(&change, self.state.game.luck()) {
            self.change_party(sequel);
        }
    }

    /// Takes in events that the game has already applied.
    pub(super) fn take(&mut self, mut step: Step) {
        let has_moved = !step.events.is_empty();
        self.state.moves += step.events.len() as u64;
        self.events.extend(step.events.drain(..).map(Event::Game));
        self.news.add(step);
        let stopwatch = self.state.stopwatch;
        if has_moved && stopwatch != stopwatch.after_move(self.state.waiting(), self.now) {
            self.record(Event::At(self.now));
        }
        if self.state.game.is_over() {
            self.close();
        }
    }

    /// Makes sure of [`State::last_game`].
    pub(super) fn recall(&mut self, name: &str) -> Result<(), RoomRefused> {
        let last = self.state.earlier.iter().rfind(|game| game.game == name);
        if last.is_some() && self.state.last_game(name).is_none() {
            self.wanted = last.cloned();
            return Err(RoomRefused::GameNotInMemory);
        }
        Ok(())
    }

    /// The same for every kind.
    pub fn recall_all(&mut self) -> Result<(), RoomRefused> {
        GAMES.iter().try_for_each(|kind| self.recall(kind.name))
    }

    pub fn next_options(&mut self, kind: Kind) -> Result<Value, RoomRefused> {
        self.recall(kind.name)?;
        Ok(self.state.next_options(kind.name))
    }

    /// Has a new room's game give its first events.
    pub(super) fn open_first(&mut self, previous: Option<&dyn AnyGame>) -> Result<(), Refusal> {
        let step = self.state.game.open(previous, &self.state.party)?;
        self.take(step);
        Ok(())
    }

    pub(super) fn open(&mut self, name: &str, options: Option<&Value>) -> Result<(), Refusal> {
        self.recall(name)?;
        // The game before closes only once this one has agreed to open.
        let (opening, game, step) = self.state.prepare_game(name, options)?;
        self.close();
        self.record(Event::Opened(opening));
        self.state.game = game;
        self.take(step);
        Ok(())
    }

    pub(super) fn close(&mut self) {
        self.store_adoption();
        if self.state.is_open() && !self.state.is_in_play() {
            self.record(Event::Unplayed);
        }
        let game = &self.state.game;
        if self.state.is_open() {
            self.record(Event::Closed(Closing {
                draws: game.draws(),
                finished: game.is_finished(),
                places: game.places(),
                cards: game.card_numbers(),
                host_name: game.host_name(),
            }));
        }
    }
}

impl State {
    /// The room's next game, which has applied its first events. The room itself is unchanged.
    pub(super) fn prepare_game(
        &self,
        name: &str,
        options: Option<&Value>,
    ) -> Result<(Opening, Box<dyn AnyGame>, Step), Refusal> {
        let opening = Opening::new(name, options, &self.party)?;
        let (mut game, _) = state::set_up(&opening, 0).map_err(RoomRefused::from)?;
        let mut party = self.party.clone();
        party.begin_game();
        let step = game.open(self.last_game(name), &party)?;
        Ok((opening, game, step))
    }
}

impl Opening {
    pub(super) fn new(name: &str, options: Option<&Value>, party: &Party) -> Result<Self, Refusal> {
        let kind = Kind::named(name)?;
        if party.alone {
            kind.must_offer(Offer::Alone)?;
        }
        let defaults = json!({});
        Ok(Self {
            at: now_ms(),
            game: name.to_owned(),
            options: (kind.settle)(options.unwrap_or(&defaults), party)?,
            secret: Secret(random_bytes()),
        })
    }
}
