//! What is stored of a table: its own changes, and the moves of its rules.

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Value;

use super::{Rules, Seat};
use crate::party::{GuestId, Name};
use crate::refusal::is_one_of;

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
