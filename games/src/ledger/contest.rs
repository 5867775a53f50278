//! What a game tells the ledger: who is due a prize, and in what order.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Holder, PrizesBy};
use crate::game::{Place, Player};
use crate::party::Name;
use crate::standings::Standing;

#[derive(Debug, Clone, Default)]
pub struct Contest {
    /// The winners of each stage that has begun, best first.
    pub stages: Vec<Vec<Claim>>,
    /// How many winners of a stage get a prize, when too few are kept for it. The prizes that are
    /// open to any game make up the number.
    pub share: usize,
    /// The game's own options, which go before the party's [`super::Settings`].
    pub by: Option<PrizesBy>,
    pub repeat_winners: Option<bool>,
    /// How often the result has been corrected. The ledger's tie-breaks lapse each time.
    pub corrections: usize,
}

/// Somebody in line for a prize.
#[derive(Debug, Clone, PartialEq)]
pub struct Claim {
    pub entrant: Entrant,
    /// The name of a holder who is not a guest.
    pub label: Option<Name>,
    /// From 1, and equals share it. None for somebody who has not won.
    pub rank: Option<u32>,
}

/// A holder, with the card that they play if the game has cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Entrant {
    pub holder: Holder,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<u32>,
}

impl From<Holder> for Entrant {
    fn from(holder: Holder) -> Self {
        Self { holder, card: None }
    }
}

impl<E: Into<Entrant>> From<E> for Claim {
    fn from(entrant: E) -> Self {
        Self {
            entrant: entrant.into(),
            label: None,
            rank: None,
        }
    }
}

impl Contest {
    /// The guests among `places`, but for those who came last with nothing.
    pub fn of_places(places: &[Place], share: usize) -> Self {
        let last = places.last().map(|place| place.rank);
        let has_lost =
            |place: &&Place| place.score <= 0 && place.rank > 1 && Some(place.rank) == last;
        let placed = places.iter().filter(|place| !has_lost(place));
        Self::of_ranks(placed.map(|place| (place.player, place.rank)), share)
    }

    pub(super) fn of_standings(standings: &[Standing]) -> Self {
        Self::of_ranks(standings.iter().map(|it| (it.player, it.rank)), 0)
    }

    fn of_ranks(ranks: impl Iterator<Item = (Player, u32)>, share: usize) -> Self {
        let claim = |(player, rank)| match player {
            Player::Guest { guest } => Some(Claim {
                rank: Some(rank),
                ..Holder::Guest { guest }.into()
            }),
            _ => None,
        };
        Self {
            stages: vec![ranks.filter_map(claim).collect()],
            share,
            ..Self::default()
        }
    }

    /// The present stage, from 0.
    pub fn stage(&self) -> usize {
        self.stages.len().saturating_sub(1)
    }
}
