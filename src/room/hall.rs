//! All the rooms of one server: creates them, loads them on demand, and lets idle ones go.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use enkai_games::Refusal;
use enkai_games::fair::Secret;
use enkai_games::party::{self, Name, Party};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::{mpsc, watch};
use tokio::task::block_in_place;
use tracing::Instrument;

use super::archive::Archive;
use super::draft::Draft;
use super::event::{self, Event, Founding, Opening};
use super::handle::Request;
use super::task::Task;
use super::token::random_bytes;
use super::{Addresses, Room, RoomCode, RoomRefused, State, Token, load};
use crate::log::{Log, LogError, Series};

const MAX_ROOMS: usize = 50_000;
/// Senders wait once this many requests do.
const INBOX: usize = 1024;

pub struct Hall {
    pub log: Arc<dyn Log>,
    pub addresses: watch::Sender<Addresses>,
    /// The task of each room whose game is open holds a clone.
    open_games: Arc<()>,
    loaded: Mutex<HashMap<RoomCode, Room>>,
    /// As this node knows it, which is near enough for a limit.
    stored: AtomicUsize,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRoom {
    #[schemars(schema_with = "enkai_games::schema::game_name")]
    pub game: String,
    /// The game's options. What is left out takes its default.
    pub options: Option<Value>,
    pub title: Option<String>,
    /// One person against the computer.
    #[serde(default)]
    pub alone: bool,
}

/// What a room is made from: a request, another room, or a party file.
pub trait Founder: Sync {
    /// With whether it is played alone.
    fn first_game(&self) -> Result<(Opening, bool), Refusal>;

    /// Sets the party up, and has that game give its first events.
    fn furnish(&self, draft: &mut Draft, first: &Opening) -> Result<(), Refusal>;
}

impl Hall {
    pub async fn open(log: Arc<dyn Log>, addresses: Addresses) -> Result<Arc<Self>, LogError> {
        Ok(Arc::new(Self {
            stored: log.rooms().await?.len().into(),
            log,
            addresses: watch::Sender::new(addresses),
            open_games: Arc::default(),
            loaded: Mutex::default(),
        }))
    }

    /// Stores a new room with its first game open, and gives the host's token.
    pub async fn create(&self, new: &impl Founder) -> Result<(RoomCode, Token), Refusal> {
        if self.stored.load(Ordering::Relaxed) >= MAX_ROOMS {
            return Err(RoomRefused::TooManyRooms { max: MAX_ROOMS }.into());
        }
        let token = Token::random();
        loop {
            let code = RoomCode::random();
            let entry = block_in_place(|| first_entry(&code, &token, new))?;
            match self
                .log
                .append(code.as_str(), Series::Entries, 0, entry)
                .await
            {
                Err(LogError::Conflict) => continue,
                stored => stored.map_err(RoomRefused::from)?,
            }
            self.stored.fetch_add(1, Ordering::Relaxed);
            tracing::info!("a room was created");
            return Ok((code, token));
        }
    }

    /// The room with this code. If there is none, it says so when it is asked anything.
    pub fn room(self: &Arc<Self>, code: &RoomCode) -> Room {
        let mut loaded = self.loaded();
        if let Some(room) = loaded.get(code).filter(|room| !room.0.is_closed()) {
            return room.clone();
        }
        let (sender, inbox) = mpsc::channel(INBOX);
        let task = Task::new(code.clone(), self.log.clone(), self.addresses.subscribe());
        let (hall, own_code) = (self.clone(), code.clone());
        let task = task.run(inbox, Arc::downgrade(&self.open_games), move |inbox| {
            hall.release(&own_code, inbox)
        });
        tokio::spawn(task.instrument(tracing::error_span!("room", %code)));
        loaded.insert(code.clone(), Room(sender.clone()));
        Room(sender)
    }

    /// Lets a room's task end, unless somebody holds the room or has just asked it something.
    fn release(&self, code: &RoomCode, inbox: &mpsc::Receiver<Request>) -> bool {
        let mut loaded = self.loaded();
        let is_unused = inbox.sender_strong_count() == 1 && inbox.is_empty();
        is_unused && loaded.remove(code).is_some()
    }

    /// Whether a game is open in a room that somebody attends, or whose clock runs.
    pub fn has_open_game(&self) -> bool {
        Arc::strong_count(&self.open_games) > 1
    }

    pub fn rooms_in_memory(&self) -> usize {
        self.loaded().len()
    }

    pub async fn codes(&self) -> Result<Vec<RoomCode>, RoomRefused> {
        let codes = self.log.rooms().await?;
        Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
    }

    pub fn archive(&self, code: &RoomCode) -> Archive {
        let (code, log) = (code.clone(), self.log.clone());
        Archive { code, log }
    }

    /// A stored room's state without the moves of its game. It does not wake the room's task.
    pub async fn peek(&self, code: &RoomCode) -> Result<State, RoomRefused> {
        self.archive(code).run(load::state_without_moves).await
    }

    /// Deletes the rooms in which nothing has changed for `keep`, unless somebody is there.
    pub(super) async fn expire(self: &Arc<Self>, keep: Duration) -> Result<(), RoomRefused> {
        for code in self.codes().await? {
            let written_at = match self.log.written_at(code.as_str()).await {
                Err(LogError::NoRoom) => continue,
                written_at => written_at?,
            };
            let is_old = written_at.elapsed().is_ok_and(|age| age > keep);
            if is_old && !self.loaded().contains_key(&code) {
                self.erase(&code).await?;
                tracing::info!("an old room was deleted");
            }
        }
        Ok(())
    }

    pub async fn delete(self: &Arc<Self>, code: &RoomCode) -> Result<(), RoomRefused> {
        for rehearsal in self.rehearsals_of(code).await {
            self.erase(&rehearsal).await?;
        }
        self.erase(code).await
    }

    /// The rehearsals that are still stored. A damaged room has none that can be found.
    async fn rehearsals_of(&self, code: &RoomCode) -> Vec<RoomCode> {
        let noted = self.peek(code).await.map(|state| state.rehearsals);
        let mut stored = Vec::new();
        for rehearsal in noted.unwrap_or_default() {
            if let Ok(code) = rehearsal.code.parse()
                && let Ok(state) = self.peek(&code).await
                && state.as_rehearsal() == rehearsal
            {
                stored.push(code);
            }
        }
        stored
    }

    async fn erase(self: &Arc<Self>, code: &RoomCode) -> Result<(), RoomRefused> {
        self.log.delete(code.as_str()).await?;
        let one_less = |stored: usize| stored.checked_sub(1);
        self.stored
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_less)
            .ok();
        self.room(code).0.send(Request::Reload).await.ok();
        // What cannot be erased now is erased by the upkeep.
        self.log.tidy().await.ok();
        Ok(())
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<RoomCode, Room>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Founder for NewRoom {
    fn first_game(&self) -> Result<(Opening, bool), Refusal> {
        let opening = Opening::new(&self.game, self.options.as_ref(), &Party::new(self.alone))?;
        Ok((opening, self.alone))
    }

    fn furnish(&self, draft: &mut Draft, _: &Opening) -> Result<(), Refusal> {
        let title = Name::optional(self.title.as_deref())?;
        draft.record(Event::Party(party::Event::Titled { title }));
        draft.open_first(None)
    }
}

fn first_entry(code: &RoomCode, host: &Token, new: &impl Founder) -> Result<Vec<u8>, Refusal> {
    let (opening, alone) = new.first_game()?;
    let founding = Founding {
        host: host.hash(),
        key: Secret(random_bytes()),
        alone,
        opening: opening.clone(),
    };
    let mut state = State::new(code.clone(), &founding).map_err(RoomRefused::from)?;
    let mut draft = Draft::new(&mut state);
    draft.events.push(Event::Created(founding));
    new.furnish(&mut draft, &opening)?;
    Ok(event::encode(&draft.events))
}
