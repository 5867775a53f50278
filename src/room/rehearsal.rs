//! A room's rehearsals. They hold its names and photos, so they are deleted with it.

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::event::Event;
use super::{Hall, RoomCode, State};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Rehearsal {
    code: String,
    /// Tells it from a later room that happens to get the same code.
    created_at: u64,
}

impl State {
    pub fn as_rehearsal(&self) -> Rehearsal {
        Rehearsal {
            code: self.code.to_string(),
            created_at: self.created_at,
        }
    }
}

impl Draft<'_> {
    pub fn add_rehearsal(&mut self, rehearsal: Rehearsal) {
        self.record(Event::Rehearsed(rehearsal));
    }
}

impl Hall {
    /// Those that are still stored. A damaged room has none that can be found.
    pub(super) async fn rehearsals_of(&self, code: &RoomCode) -> Vec<RoomCode> {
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
}
