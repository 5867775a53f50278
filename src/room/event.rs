//! What a room stores. An entry of the log is a JSON array of these, and every later release
//! must read them.

use enkai_games::fair::Secret;
use enkai_games::party::{self, GuestId};
use enkai_games::record::Closing;
use enkai_games::{Actor, Json};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::appeals::Appeal;
use super::evening;
use super::showing::Showing;
use super::venue::Wifi;
use super::{RoomRefused, TokenHash};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The first event of every room, and never a later one.
    Created(Founding),
    HostReplaced(TokenHash),
    /// A guest's token, in place of any earlier one.
    Entered {
        guest: GuestId,
        token: TokenHash,
        /// Milliseconds since 1970.
        at: u64,
    },
    /// Format 1's `Entered`, which also ends every appeal for the guest.
    Admitted {
        guest: GuestId,
        token: TokenHash,
    },
    /// The prize desk's token, in place of any earlier one.
    DeskSet(Option<TokenHash>),
    /// The short codes on paper that was printed in another room.
    CodesKept(Vec<(GuestId, String)>),
    Appealed(Appeal),
    AppealEnded(u32),
    /// The host has settled who this guest is: their short code changes, and their appeals end.
    Approved(GuestId),
    AddressSet(Option<String>),
    AdapterSet(String),
    WifiSet(Option<Wifi>),
    PhotoAdded(String),
    Rehearsed(Rehearsal),
    /// This room is itself a rehearsal.
    Rehearsing,
    Party(party::Event),
    Evening(evening::Event),
    Opened(Opening),
    /// An event of the open game, which the room does not look into.
    Game(Json),
    /// The game is about to close, and nobody has played it.
    Unplayed,
    /// When the move before it arrived, in milliseconds since 1970.
    At(u64),
    Closed(Closing),
    Shown(Option<Showing>),
    /// A command was carried out, and its id is used up.
    Answered {
        actor: Actor,
        id: String,
    },
}

impl Event {
    /// Whether it means nothing once its game is over, but to that game.
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Game(_) | Self::At(_))
    }

    pub fn of_game(&self) -> Option<&Json> {
        match self {
            Self::Game(event) => Some(event),
            _ => None,
        }
    }

    pub fn opening(&self) -> Option<&Opening> {
        match self {
            Self::Created(Founding { opening, .. }) | Self::Opened(opening) => Some(opening),
            _ => None,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Founding {
    pub host: TokenHash,
    /// Guests' short codes derive from it.
    pub key: Secret,
    pub alone: bool,
    pub opening: Opening,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Opening {
    /// Milliseconds since 1970.
    pub at: u64,
    pub game: String,
    pub options: Value,
    pub secret: Secret,
}

/// A rehearsal of the room. It holds the room's names and photos, so it is deleted with it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Rehearsal {
    pub code: String,
    /// Tells it from a later room that happens to get the same code.
    pub created_at: u64,
}

/// Why a room's entries cannot be read. It never quotes them, since they hold secrets.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("an entry is not what this release stores (near byte {})", .0.column())]
    Unreadable(#[from] serde_json::Error),
    #[error("its events are not in an order that can have happened")]
    Disordered,
    #[error("it names a game that this release lacks")]
    UnknownGame,
}

impl From<Damage> for RoomRefused {
    fn from(cause: Damage) -> Self {
        tracing::error!(%cause, "a room is damaged");
        Self::RoomDamaged
    }
}

pub fn decode(entry: &[u8]) -> Result<Vec<Event>, Damage> {
    Ok(serde_json::from_slice(entry)?)
}

pub fn encode(events: &[Event]) -> Vec<u8> {
    serde_json::to_vec(events).expect("events encode as JSON")
}

/// Adds `events` to an entry that is already encoded.
pub fn extend(entry: &mut Vec<u8>, events: &[Event]) {
    entry.pop();
    for event in events {
        if entry != b"[" {
            entry.push(b',');
        }
        serde_json::to_writer(&mut *entry, event).expect("events encode as JSON");
    }
    entry.push(b']');
}
