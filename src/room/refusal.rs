//! Why a room turns a request down.

use enkai_games::refusal::{Fault, Reason};
use schemars::JsonSchema;
use serde::Serialize;

use crate::log::LogError;
use crate::metrics::METRICS;

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum RoomRefused {
    #[error("there is no room with that code")]
    UnknownRoom,
    #[error("this server keeps at most {max} rooms; the operator can delete old ones")]
    TooManyRooms { max: usize },
    #[error("this needs a token, sent as `Authorization: Bearer TOKEN`")]
    TokenNeeded,
    #[error("that token is not known here, or no longer works")]
    UnknownToken,
    #[error("that token works once the host has approved it")]
    AwaitingApproval,
    #[error("the prize desk may only read the awards and mark them as collected")]
    DeskOnly,
    #[error("a token of your own making needs {min} to {max} hex digits")]
    WeakToken { min: usize, max: usize },
    #[error("that token already belongs to somebody else")]
    TokenTaken,
    #[error("no guest has that code")]
    WrongCode,
    #[error("nobody is waiting for approval under the number {appeal}")]
    UnknownAppeal { appeal: u32 },
    #[error("a command needs an `id` of 1 to {max} bytes")]
    BadCommandId { max: usize },
    #[error("an address is http:// or https://, a host and perhaps a port, with nothing after")]
    BadAddress,
    #[error(
        "a Wi-Fi has a name of 1 to {max_name} bytes and a password of up to {max_password}, with no control characters"
    )]
    BadWifi {
        max_name: usize,
        max_password: usize,
    },
    #[error("that game has passed")]
    GamePassed,
    #[error("the game is closed")]
    GameClosed,
    #[error("game {number} is still open")]
    GameOpen { number: u32 },
    #[error("this room has no game {number}")]
    UnknownGameNumber { number: u32 },
    #[error("a room keeps at most {max} photos")]
    TooManyPhotos { max: usize },
    #[error(
        "the store cannot be reached or written, as when the disk is full; send the same command again"
    )]
    StoreFailed,
    /// It reaches nobody: the journal reads the game, and has the change decided again.
    #[error("an earlier game must be read first")]
    #[schemars(skip)]
    GameNotInMemory,
    #[error(
        "this server has used the {max_mb} MB that it may store; the operator can delete old rooms"
    )]
    StoreFull { max_mb: u32 },
    #[error("the game is too long for a record, which holds at most {max_mib} MiB")]
    GameTooLong { max_mib: usize },
    #[error("this room's stored history is damaged; restore a backup")]
    RoomDamaged,
}

impl Reason for RoomRefused {
    fn fault(&self) -> Fault {
        match self {
            Self::UnknownRoom
            | Self::WrongCode
            | Self::UnknownAppeal { .. }
            | Self::UnknownGameNumber { .. } => Fault::Missing,
            Self::TokenNeeded | Self::UnknownToken | Self::AwaitingApproval => Fault::Unidentified,
            Self::WeakToken { .. }
            | Self::BadCommandId { .. }
            | Self::BadAddress
            | Self::BadWifi { .. } => Fault::Malformed,
            Self::DeskOnly => Fault::Forbidden,
            Self::StoreFailed | Self::RoomDamaged => Fault::Unavailable,
            _ => Fault::Conflict,
        }
    }
}

/// The cause goes to the operator, and the client learns only that the store failed.
impl From<LogError> for RoomRefused {
    fn from(cause: LogError) -> Self {
        let refused = match cause {
            LogError::NoRoom => return Self::UnknownRoom,
            LogError::Full { max_mb } => Self::StoreFull { max_mb },
            _ => Self::StoreFailed,
        };
        METRICS.store_failures.inc();
        tracing::error!(%cause, "the store failed");
        refused
    }
}
