//! What the host can put on the screen in place of the game.

use enkai_games::Viewer;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::RoomRefused;
use super::draft::Draft;
use super::event::Event;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Showing {
    /// The evening's standings.
    Finale,
    /// One step of a closed game's replay, counted from 0.
    Replay { number: u32, step: u32 },
}

impl Showing {
    /// A replay's steps would wake every phone for nothing.
    pub fn concerns(self, viewer: Viewer) -> bool {
        self == Self::Finale || !matches!(viewer, Viewer::Guest(_))
    }
}

impl Draft<'_> {
    pub(super) fn show(&mut self, showing: Option<Showing>) -> Result<(), RoomRefused> {
        if let Some(Showing::Replay { number, .. }) = showing {
            let latest = self.state.summary.number;
            if !(1..=latest).contains(&number) {
                return Err(RoomRefused::UnknownGameNumber { number });
            }
            if number == latest && self.state.is_open() {
                return Err(RoomRefused::GameOpen { number });
            }
        }
        self.record(Event::Shown(showing));
        Ok(())
    }
}
