//! The manner of the bot in each seat.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::table::Seat;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Temperament {
    /// Speaks up for people, and listens.
    Calm,
    /// Accuses early and often.
    Fiery,
    /// Asks questions, and will not go by a hunch.
    Logical,
    /// Says little, and goes with the crowd.
    Timid,
    /// Chats, and goes by hunches.
    Playful,
    /// Keeps to its first opinion, and argues back.
    Stubborn,
}

impl Temperament {
    pub fn of(seat: Seat) -> Self {
        Self::VARIANTS[seat.index() % Self::VARIANTS.len()]
    }

    /// How far the opinions of others move it, with 1 as middling.
    pub(super) fn openness(self) -> f64 {
        match self {
            Self::Timid => 1.5,
            Self::Calm | Self::Playful => 1.15,
            Self::Fiery | Self::Logical => 0.85,
            Self::Stubborn => 0.55,
        }
    }

    /// How much likelier a wolf somebody else must seem before it goes back on its word.
    pub(super) fn resolve(self) -> f64 {
        match self {
            Self::Stubborn => 0.2,
            Self::Fiery => 0.14,
            _ => 0.1,
        }
    }

    /// How far a gut feeling may bend its odds.
    pub(super) fn impulse(self) -> f64 {
        match self {
            Self::Playful | Self::Fiery => 0.16,
            Self::Logical => 0.03,
            _ => 0.09,
        }
    }

    /// How readily it bluffs, with 1 as middling.
    pub(super) fn daring(self) -> f64 {
        match self {
            Self::Fiery | Self::Playful => 1.4,
            Self::Timid => 0.6,
            _ => 1.0,
        }
    }

    /// The chance that it volunteers a remark on a day when eight are alive.
    pub(super) fn talkativeness(self) -> f64 {
        match self {
            Self::Fiery | Self::Playful => 1.1,
            Self::Timid => 0.4,
            _ => 0.8,
        }
    }
}
