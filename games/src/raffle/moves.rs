//! What the host chooses and sends, what is stored, and what is refused.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::hat::Draw;
use crate::fair::Chance;
use crate::party::{GuestId, Name, PrizeId};
use crate::refusal::{Reason, Refusal, check_option};

const MAX_GROUPS: u64 = 1_000;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub among: Among,
    /// Only these tables, teams or departments take part, if it names any. At most 1,000.
    pub groups: Vec<Name>,
    /// Whether somebody who holds a prize takes part.
    pub repeat_winners: bool,
    /// `next` draws all that is left of a prize, and not one item.
    pub all_at_once: bool,
    /// Marks the raffle as a rehearsal on the screen, and lets the console add pretend guests.
    pub rehearsal: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Among {
    /// Those who have come, with a phone or without.
    #[default]
    Here,
    /// Those on the list who have not come, too.
    Everyone,
}

impl Options {
    pub fn checked(self) -> Result<Self, Refusal> {
        check_option("groups", self.groups.len() as u64, 0..=MAX_GROUPS)?;
        let groups = self.groups.iter().map(|group| Name::new(group));
        let groups = groups.collect::<Result<_, _>>()?;
        Ok(Self { groups, ..self })
    }
}

/// All are the host's.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Puts the next prize up, draws for the one that is up, or closes the game.
    Next,
    /// Gives the next item to one winner at once.
    Draw {
        /// In place of the next.
        prize: Option<PrizeId>,
        /// In place of one. Fewer are drawn if fewer items or guests are left.
        count: Option<u16>,
    },
    /// Shows a prize out of turn, and makes it the next.
    PutUp { prize: PrizeId },
    /// They hold from the next draw on.
    SetOptions { options: Options },
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    OptionsSet {
        options: Options,
    },
    PutUp {
        prize: PrizeId,
    },
    /// Since the last draw.
    HatChanged {
        added: Vec<GuestId>,
        removed: Vec<GuestId>,
    },
    /// Each winner gets one item of the prize.
    Drawn {
        prize: PrizeId,
        chance: Chance<Draw>,
        winners: Vec<GuestId>,
    },
    Ended,
}

#[derive(Debug, Serialize, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum RaffleRefused {
    #[error("the party has no prizes; list some first")]
    NoPrizes,
    #[error("every prize has gone, or is kept for something else")]
    NothingToDraw,
    #[error("prize {} has gone, or is kept for something else", prize.0)]
    PrizeNotOnOffer { prize: PrizeId },
    #[error("the party has no guests yet")]
    NoGuests,
    #[error("no guest is in the chosen groups")]
    NobodyInGroups,
    #[error("nobody on the list has come; draw among everyone instead")]
    NobodyHere,
    #[error("everybody who takes part has won already, or is away")]
    NobodyLeft,
    #[error("a raffle draws at most {max} winners; open another")]
    TooManyWinners { max: usize },
}

impl Reason for RaffleRefused {}
