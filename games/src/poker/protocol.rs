//! What clients send, what they are told in return, and what is stored.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::card::Card;
use super::dealer::{Reshuffle, Shuffle};
use super::duel::{BoutView, DuelView, Settlement};
use super::odds::Hold;
use super::ring::{Entrant, Move, PastHand, Pot, RingView, Share, Stage};
use crate::fair::Chance;
use crate::refusal::{Fault, Reason};
use crate::table::{Amount, Chips, Seat};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Starts a hand of the duel.
    Bet {
        amount: Amount,
    },
    /// Changes these cards. With none, stands pat.
    Draw {
        discard: Vec<Card>,
    },
    Fold,
    Check,
    Call,
    /// Opens or raises at a table. `to` is all that the player then has bet in this round.
    Raise {
        to: Amount,
    },
    /// Posts blinds and folds from now on.
    SitOut,
    SitIn,
    /// Deals a table's next hand. The host always may, and so may a player when there is no clock.
    Deal,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum View {
    Duel(DuelView),
    Table(RingView),
}

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Query {
    /// Up to 20 finished hands, newest first, as far as the viewer may see them.
    Hands {
        /// Only hands with a lower number.
        before: Option<usize>,
    },
    /// The coach's word on the hand that the duellist is about to draw to.
    Advice,
    /// Up to 100 hands of a closed table in the PHH format, oldest first.
    Phh {
        /// Only hands with a higher number.
        #[serde(default)]
        after: usize,
        /// What to call the players, by seat.
        names: Option<Vec<String>>,
    },
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Page {
    DuelHands {
        hands: Vec<BoutView>,
    },
    TableHands {
        hands: Vec<PastHand>,
    },
    Advice {
        /// All 32, best first.
        holds: Vec<Hold>,
    },
    Phh {
        /// The pages put end to end make one `.phhs` file.
        text: String,
        /// The `after` of the next page, if there is one.
        next: Option<usize>,
    },
}

/// The page of finished `hands` that [`Query::Hands`] asks for.
pub(super) fn newest<T>(hands: &[T], before: Option<usize>) -> impl Iterator<Item = &T> {
    const PAGE: usize = 20;
    let older = before.map_or(usize::MAX, |number| number.saturating_sub(1));
    hands.iter().take(older).rev().take(PAGE)
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A hand of the duel begins. The player has the first five cards, and the house the next.
    DuelDealt {
        bet: Chips,
        chance: Chance<Shuffle>,
    },
    DuelSettled(Settlement),
    /// A hand at a table begins. The players are listed from the button's left, and get five
    /// cards each in that order.
    Dealt {
        players: Vec<Entrant>,
        chance: Chance<Shuffle>,
    },
    Acted(Move),
    /// The part of a bet that nobody called.
    BetReturned(Share),
    StageBegan {
        stage: Stage,
    },
    /// The earlier players' discards go under a deck that is too thin for the next draw.
    Reshuffled {
        chance: Chance<Reshuffle>,
    },
    Drew {
        seat: Seat,
        discard: Vec<Card>,
    },
    Awarded {
        pots: Vec<Pot>,
    },
    SatOut {
        seat: Seat,
    },
    SatIn {
        seat: Seat,
    },
}

#[derive(Debug, Serialize, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum PokerRefused {
    #[error("that belongs to the duel (`classic`), and this is a table")]
    DuelOnly,
    #[error("that belongs to a table (`limit` or `no-limit`), and this is a duel")]
    TableOnly,
    #[error("this is not the time to bet")]
    NotBetting,
    #[error("this is not the time to draw")]
    NotDrawing,
    #[error("you do not hold {card}")]
    CardNotHeld { card: Card },
    #[error("{card} is named twice")]
    CardRepeated { card: Card },
    #[error("you cannot check; it costs {chips} to call")]
    CannotCheck { chips: Chips },
    #[error("there is no bet to call; check instead")]
    NothingToCall,
    #[error("you may not raise now")]
    CannotRaise,
    #[error("the hand is still being played")]
    HandInPlay,
    #[error("the last hand has been played")]
    NoMoreHands,
    #[error("the hands are disclosed only once the game is closed")]
    HandsUndisclosed,
    #[error("give one name for each of the {seats} seats")]
    WrongNameCount { seats: usize },
}

impl Reason for PokerRefused {
    fn fault(&self) -> Fault {
        match self {
            Self::CardRepeated { .. } | Self::WrongNameCount { .. } => Fault::Malformed,
            _ => Fault::Conflict,
        }
    }
}
