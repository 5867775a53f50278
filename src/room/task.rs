//! A room's task: takes what is waiting, stores it, and only then replies and publishes.

use std::future::pending;
use std::sync::{Arc, Weak};
use std::time::Duration;

use enkai_games::table::Seat;
use enkai_games::{Actor, Refusal, Viewer};
use futures_util::stream::{self, BoxStream, StreamExt};
use serde_json::Value;
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::clock::{Clock, Due};
use super::draft::Draft;
use super::handle::{self, Request};
use super::journal::Journal;
use super::listeners::Listeners;
use super::news::News;
use super::pace::Pace;
use super::view::Picture;
use super::{Addresses, RoomCode, RoomRefused, TokenHash};
use crate::log::Log;

/// The most requests that share one entry. A larger burst is split, so that one part is answered
/// while the disk takes the next.
const BATCH: usize = 256;
/// A room with no client and no timer leaves memory after this long.
const IDLE: Duration = Duration::from_secs(20);
/// After a failure, clocks and bots wait at least this long before they try again.
const BACK_OFF: Duration = Duration::from_secs(1);

pub struct Task {
    journal: Journal,
    other_writers: BoxStream<'static, ()>,
    addresses: watch::Receiver<Addresses>,
    listeners: Listeners,
    clock: Option<Clock>,
    /// At most one.
    thoughts: JoinSet<BotMove>,
    resting_until: Instant,
    pace: Pace,
    /// The log could not be read, and is tried again after a rest.
    is_cut_off: bool,
    has_loaded: bool,
}

struct BotMove {
    seat: Seat,
    /// The game's number and [`super::State::moves`] when the bot looked.
    moves: (u32, u64),
    command: Option<Value>,
}

impl Task {
    pub fn new(code: RoomCode, log: Arc<dyn Log>, addresses: watch::Receiver<Addresses>) -> Self {
        let other_writers = log.follow(code.as_str());
        Self {
            journal: Journal::new(code, log, other_writers.is_some()),
            other_writers: other_writers.unwrap_or_else(|| stream::pending().boxed()),
            addresses,
            listeners: Listeners::default(),
            clock: None,
            thoughts: JoinSet::new(),
            resting_until: Instant::now(),
            pace: Pace::default(),
            is_cut_off: false,
            has_loaded: false,
        }
    }

    /// Holds `open_games` while its game is open, and ends when it is idle and `may_end` agrees.
    pub async fn run(
        mut self,
        mut inbox: mpsc::Receiver<Request>,
        open_games: Weak<()>,
        may_end: impl Fn(&mpsc::Receiver<Request>) -> bool,
    ) {
        let mut sweep_due = Instant::now() + IDLE;
        let mut _open_game = None;
        loop {
            let is_open = self.journal.state().is_some_and(|state| state.is_open());
            _open_game = is_open.then(|| open_games.upgrade());
            let mut requests = Vec::new();
            let next = self
                .clock
                .as_ref()
                .and_then(|clock| clock.next(!self.thoughts.is_empty()));
            tokio::select! {
                _ = inbox.recv_many(&mut requests, BATCH) => self.serve(requests).await,
                Some(()) = self.other_writers.next() => self.serve(Vec::new()).await,
                Some(thought) = self.thoughts.join_next() => self.move_bot(thought.ok()).await,
                due = when(next.map(|(at, due)| (at.max(self.resting_until), due))) => match due {
                    Due::Expiry => {
                        let in_time = (0..inbox.len()).map_while(|_| inbox.try_recv().ok());
                        self.expire(in_time.collect()).await;
                    }
                    Due::Bot(seat) => self.ask_bot(seat),
                },
                () = when(self.is_cut_off.then_some((self.resting_until, ()))) => self.serve(Vec::new()).await,
                () = when(self.pace.counts_due.zip(Some(()))) => self.show_the_hall(),
                () = when(self.pace.rush_ends().zip(Some(()))) => self.publish(News::NONE).await,
                Ok(()) = self.addresses.changed() => self.publish(News::EVERYONE).await,
                () = sleep_until(sweep_due) => {
                    sweep_due = Instant::now() + IDLE;
                    let is_busy = self.listeners.sweep() || next.is_some() || !self.thoughts.is_empty();
                    if !is_busy && may_end(&inbox) {
                        return;
                    }
                }
            }
        }
    }

    async fn serve(&mut self, requests: Vec<Request>) {
        let (mut changes, mut looks, mut watchers) = (Vec::new(), Vec::new(), Vec::new());
        for request in requests {
            match request {
                Request::Change(change) => changes.push(change),
                Request::Look(look) => looks.push(look),
                Request::Watch(look, token) => {
                    looks.push(look);
                    watchers.push(token);
                }
                Request::Reload => self.journal.forget(),
            }
        }

        let mut read = self.journal.catch_up().await;
        let mut stored = read.clone();
        if read.is_ok() {
            self.hold_first_turn();
            stored = self.journal.commit(&mut changes).await;
            if stored.is_err() {
                read = self.journal.catch_up().await;
            }
        }
        if let Err(refused) = &stored {
            self.stop_clock(refused);
        }
        self.is_cut_off = read == Err(RoomRefused::StoreFailed);
        if read.is_ok() {
            self.wind_clock();
        }
        if let Some(news) = self.journal.news.take() {
            self.publish(news).await;
        }
        self.release_clock(&watchers).await;
        for change in changes {
            change.answer(stored.clone().map_err(Refusal::from));
        }
        match read.and_then(|()| self.picture().ok_or(RoomRefused::StoreFailed)) {
            Ok((picture, listeners)) => looks
                .into_iter()
                .for_each(|look| look(Ok((&picture, listeners)))),
            Err(refused) => looks
                .into_iter()
                .for_each(|look| look(Err(refused.clone().into()))),
        }
    }

    /// The turn starts afresh once the store is back, so that nobody loses it to the outage.
    fn stop_clock(&mut self, cause: &RoomRefused) {
        self.clock = None;
        self.resting_until = Instant::now() + BACK_OFF;
        if matches!(cause, RoomRefused::UnknownRoom | RoomRefused::RoomDamaged) {
            self.listeners.dismiss_all(&cause.clone().into());
        }
    }

    /// After a restart the phones may be back long before the projector is.
    fn hold_first_turn(&mut self) {
        if !std::mem::replace(&mut self.has_loaded, true) {
            self.wind_clock();
            self.clock.iter_mut().for_each(Clock::hold);
        }
    }

    /// Lets a held clock run once a screen or the host is watching.
    async fn release_clock(&mut self, watchers: &[Option<TokenHash>]) {
        let held = self.clock.as_mut().filter(|clock| clock.is_held);
        let Some((clock, state)) = held.zip(self.journal.state()) else {
            return;
        };
        let presides = |&token| matches!(state.viewer(token), Ok(Viewer::Public | Viewer::Host));
        if watchers.iter().any(presides) {
            clock.release();
            self.publish(News::EVERYONE).await;
        }
    }

    fn wind_clock(&mut self) {
        let old = self.clock.take();
        self.clock = self
            .journal
            .state()
            .and_then(|state| Some(Clock::follow(old, state.summary.number, state.waiting()?)));
    }

    fn picture(&mut self) -> Option<(Picture<'_>, &mut Listeners)> {
        let (state, clock) = (self.journal.state()?, self.clock.as_ref());
        let picture = Picture::new(
            state,
            clock,
            &self.addresses.borrow(),
            self.journal.write_failed,
        );
        Some((picture, &mut self.listeners))
    }

    async fn publish(&mut self, news: News) {
        let may_wait = news.is_paced
            && (self.picture()).is_some_and(|(picture, listeners)| {
                !listeners.has_moved_on(&news.frames, &picture)
            });
        let audience = match may_wait {
            true => self.pace.hold(news.audience, Instant::now()),
            false => self.pace.release(news.audience),
        };
        if let Some((picture, listeners)) = self.picture() {
            listeners.tell(&news.frames, audience, &picture).await;
        }
        if !may_wait {
            self.show_the_hall();
        }
    }

    fn show_the_hall(&mut self) {
        self.pace.counts_due = None;
        if let Some((picture, listeners)) = self.picture() {
            listeners.refresh(Viewer::Public, &[], &picture);
            listeners.refresh(Viewer::Host, &[], &picture);
        }
    }

    /// Ends the turn, unless another node has ended it, paused it or lengthened it meanwhile.
    /// The requests that arrived in time go first.
    async fn expire(&mut self, mut requests: Vec<Request>) {
        let Some(Clock { number, wait, .. }) = self.clock else {
            return self.serve(requests).await;
        };
        let (expiry, _) = handle::change(move |draft: &mut Draft| {
            let state = &mut *draft.state;
            let now = state.waiting().map(|now| (now.turn, now.limit, now.paused));
            if state.summary.number == number && now == Some((wait.turn, wait.limit, false)) {
                let step = state.game.expire(&state.party);
                draft.take(step);
                draft.let_ledger_proceed();
            }
            Ok(())
        });
        requests.push(expiry);
        self.serve(requests).await;
        if self
            .clock
            .as_ref()
            .is_some_and(|clock| (clock.number, clock.wait) == (number, wait))
        {
            self.resting_until = Instant::now() + BACK_OFF;
        }
    }

    fn ask_bot(&mut self, seat: Seat) {
        let Some(state) = self.journal.state() else {
            return;
        };
        let (moves, thought) = ((state.summary.number, state.moves), state.game.think(seat));
        self.thoughts.spawn_blocking(move || BotMove {
            seat,
            moves,
            command: thought.and_then(|think| think(&mut fastrand::Rng::new())),
        });
    }

    /// A move counts only on the state that the bot saw. If that has passed, it thinks again.
    async fn move_bot(&mut self, thought: Option<BotMove>) {
        let Some(BotMove {
            seat,
            moves,
            command: Some(command),
        }) = thought
        else {
            return self.rest("a bot found no move");
        };
        let (bot_move, moved) = handle::change(move |draft: &mut Draft| {
            let state = &*draft.state;
            let is_current = (state.summary.number, state.moves) == moves && state.is_open();
            if is_current {
                draft.carry_out(Actor::Bot(seat), &command)?;
            }
            Ok(is_current)
        });
        self.serve(vec![bot_move]).await;
        match (moved.await, &mut self.clock) {
            (Ok(Ok(true)), Some(clock)) => clock.pace_bot(),
            (Ok(Err(refusal)), _) => self.rest(&refusal.code),
            _ => {}
        }
    }

    fn rest(&mut self, cause: &str) {
        tracing::warn!(cause, "a bot could not move");
        self.resting_until = Instant::now() + BACK_OFF;
    }
}

/// Gives a value at its time, or never.
async fn when<T>(due: Option<(Instant, T)>) -> T {
    let Some((at, value)) = due else {
        return pending().await;
    };
    sleep_until(at).await;
    value
}
