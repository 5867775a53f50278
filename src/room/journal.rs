//! A room's state kept in step with its log.

use std::sync::Arc;
use std::time::Instant;

use super::archive::Archive;
use super::draft::Draft;
use super::event::{self, Damage, Event};
use super::handle::Change;
use super::news::News;
use super::outline::{self, Outline};
use super::state::State;
use super::{GameSummary, RoomCode, RoomRefused, Story, load};
use crate::log::{Log, LogError, Series};
use crate::metrics::METRICS;

/// How often a draft may lose its place to other nodes' before its senders are told to try again.
const MAX_RACES: usize = 100;
/// An entry that has grown to this takes in no further change.
const FULL_ENTRY_BYTES: usize = 1 << 20;

pub struct Journal {
    archive: Archive,
    /// Other nodes write to this log too.
    is_shared: bool,
    /// `None` when it must be loaded afresh. Otherwise it holds what is stored, and no more.
    state: Option<Arc<State>>,
    /// How many entries have been seen. It outlasts a reload, so that news is told once.
    position: u64,
    /// Of games' events, written since the outline was last brought up to date.
    game_bytes: usize,
    /// From the entries seen since it was last taken.
    pub news: Option<News>,
    /// The last append failed.
    pub write_failed: bool,
}

impl Journal {
    pub fn new(code: RoomCode, log: Arc<dyn Log>, is_shared: bool) -> Self {
        Self {
            archive: Archive { code, log },
            is_shared,
            state: None,
            position: 0,
            game_bytes: 0,
            news: None,
            write_failed: false,
        }
    }

    pub fn state(&self) -> Option<&Arc<State>> {
        self.state.as_ref()
    }

    pub fn forget(&mut self) {
        self.state = None;
    }

    /// Brings the state to the end of the log.
    pub async fn catch_up(&mut self) -> Result<(), RoomRefused> {
        if self.state.is_none() {
            let end = if self.position > 0 {
                self.position
            } else {
                u64::MAX
            };
            let loaded = self.archive.run(move |archive| load::state(archive, end));
            let (state, position) = loaded.await?;
            (self.state, self.position) = (Some(state.into()), position);
        } else if !self.is_shared {
            return Ok(());
        }
        let Archive { code, log } = &self.archive;
        let mut next = Some(self.position);
        while let Some(position) = next {
            let page = log.read(code.as_str(), Series::Entries, position).await?;
            for entry in &page.entries {
                let mut state = self.state.take().ok_or(Damage::Disordered)?;
                Arc::make_mut(&mut state).replay(entry, self.news.get_or_insert(News::NONE))?;
                (self.state, self.position) = (Some(state), self.position + 1);
            }
            next = page.next();
        }
        Ok(())
    }

    /// Decides the changes on a state that has just caught up, and stores their events, in one
    /// entry as a rule. Unless that succeeds, the state is thrown away with the draft in it.
    pub async fn commit(&mut self, mut changes: &mut [Box<dyn Change>]) -> Result<(), RoomRefused> {
        while !changes.is_empty() {
            let stored = self.commit_entry(changes).await?;
            changes = &mut changes[stored..];
        }
        Ok(())
    }

    /// Says how many of the changes went into the entry.
    async fn commit_entry(
        &mut self,
        changes: &mut [Box<dyn Change>],
    ) -> Result<usize, RoomRefused> {
        for _ in 0..MAX_RACES {
            let mut state = self.state.take().ok_or(RoomRefused::StoreFailed)?;
            let (draft, entry, count) = decide(&mut state, changes);
            let Draft {
                events,
                news,
                wanted,
                ..
            } = draft;
            if events.is_empty() || self.append(entry, &events, news).await? {
                if let Some(game) = wanted {
                    self.recall(game, Arc::make_mut(&mut state)).await?;
                }
                self.state = Some(state);
                return Ok(count);
            }
            METRICS.lost_races.inc();
            self.catch_up().await?;
        }
        Err(LogError::Conflict.into())
    }

    async fn recall(&self, game: GameSummary, state: &mut State) -> Result<(), RoomRefused> {
        let read = move |archive: &_| Story::read(archive, game.number)?.game(usize::MAX);
        let recalled = self.archive.run(read).await?;
        state.shelf.insert(game.game, recalled.into());
        Ok(())
    }

    /// Says whether the entry, which holds `events`, got its place.
    async fn append(
        &mut self,
        entry: Vec<u8>,
        events: &[Event],
        news: News,
    ) -> Result<bool, RoomRefused> {
        let start = Instant::now();
        let Archive { code, log } = &self.archive;
        let stored = log
            .append(code.as_str(), Series::Entries, self.position, entry)
            .await;
        METRICS
            .append_seconds
            .observe(start.elapsed().as_secs_f64());
        self.write_failed = matches!(stored, Err(LogError::Failed(_) | LogError::Full { .. }));
        let told = self.news.get_or_insert(News::NONE);
        match stored {
            Err(LogError::Conflict) => return Ok(false),
            stored => stored?,
        }
        told.extend(news);
        self.position += 1;
        self.keep_outline(events);
        Ok(true)
    }

    /// Extends the outline in the background when a game closes, so that no load has to.
    fn keep_outline(&mut self, stored: &[Event]) {
        self.game_bytes += outline::game_bytes(stored);
        let has_closed = stored.iter().any(|event| matches!(event, Event::Closed(_)));
        if has_closed && self.game_bytes >= outline::STRETCH_BYTES {
            self.game_bytes = 0;
            let (archive, end) = (self.archive.clone(), self.position);
            let extend = move |archive: &_| Outline::read(archive, end).map(drop);
            tokio::spawn(async move { archive.run(extend).await });
        }
    }
}

/// Decides changes until an entry is full or one wants an earlier game. Gives that entry, and how
/// many went into it.
fn decide<'a>(
    state: &'a mut Arc<State>,
    changes: &mut [Box<dyn Change>],
) -> (Draft<'a>, Vec<u8>, usize) {
    let mut draft = Draft::new(Arc::make_mut(state));
    let (mut entry, mut count) = (event::encode(&[]), 0);
    while count < changes.len() && entry.len() < FULL_ENTRY_BYTES && draft.wanted.is_none() {
        let before = draft.events.len();
        changes[count].decide(&mut draft);
        event::extend(&mut entry, &draft.events[before..]);
        count += usize::from(draft.wanted.is_none());
    }
    (draft, entry, count)
}
