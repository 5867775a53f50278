//! Roles, their sides, and the decks that they are dealt from.

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::WerewolfRefused;

pub const SEATS: RangeInclusive<usize> = 4..=18;

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::VariantArray,
    strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Villager,
    Seer,
    Bodyguard,
    Medium,
    Traitor,
    Werewolf,
    Mason,
    Fox,
    Nekomata,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Village,
    Wolves,
    Fox,
}

impl Role {
    pub fn side(self) -> Side {
        match self {
            Self::Werewolf | Self::Traitor => Side::Wolves,
            Self::Fox => Side::Fox,
            _ => Side::Village,
        }
    }

    pub fn is_wolf(self) -> bool {
        self == Self::Werewolf
    }

    /// Whether it counts against the wolves when heads are counted. The traitor does.
    pub fn is_human(self) -> bool {
        !matches!(self, Self::Werewolf | Self::Fox)
    }

    /// Whether those who hold it are told of each other.
    pub fn knows_its_own(self) -> bool {
        matches!(self, Self::Werewolf | Self::Mason)
    }
}

/// How many cards there are of each role.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Deck(BTreeMap<Role, u8>);

impl Deck {
    /// The usual deck for a number of players. Frozen, as the audit of a deal relies on it.
    pub fn preset(seats: usize) -> Self {
        use Role::*;
        let special: &[Role] = match seats {
            ..=4 => &[Werewolf, Seer],
            5..=6 => &[Werewolf, Seer, Traitor],
            7 => &[Werewolf, Werewolf, Seer],
            8 => &[Werewolf, Werewolf, Seer, Medium, Bodyguard],
            9..=11 => &[Werewolf, Werewolf, Seer, Traitor, Medium, Bodyguard],
            12.. => &[
                Werewolf, Werewolf, Werewolf, Seer, Traitor, Medium, Bodyguard,
            ],
        };
        let villagers = repeat_n(Villager, seats.saturating_sub(special.len()));
        special.iter().copied().chain(villagers).collect()
    }

    pub fn count(&self, role: Role) -> usize {
        self.0.get(&role).copied().unwrap_or(0).into()
    }

    pub fn has(&self, role: Role) -> bool {
        self.count(role) > 0
    }

    /// Every card, in the order that [`Role`] lists them.
    pub fn cards(&self) -> impl Iterator<Item = Role> {
        let copies = |(&role, &count): (_, &u8)| repeat_n(role, count.into());
        self.0.iter().flat_map(copies)
    }

    pub fn size(&self) -> usize {
        self.cards().count()
    }

    pub(super) fn check(&self) -> Result<(), WerewolfRefused> {
        let wolves = self.count(Role::Werewolf);
        let humans = self.cards().filter(|role| role.is_human()).count();
        let (cards, (min, max)) = (self.size(), SEATS.into_inner());
        if !SEATS.contains(&cards) {
            Err(WerewolfRefused::DeckOutOfRange { cards, min, max })
        } else if wolves == 0 {
            Err(WerewolfRefused::NoWolf)
        } else if wolves >= humans {
            Err(WerewolfRefused::WolvesAlreadyWon { wolves, humans })
        } else {
            Ok(())
        }
    }
}

impl FromIterator<Role> for Deck {
    fn from_iter<I: IntoIterator<Item = Role>>(cards: I) -> Self {
        let mut counts = BTreeMap::<Role, u8>::new();
        for role in cards {
            let count = counts.entry(role).or_default();
            *count = count.saturating_add(1);
        }
        Self(counts)
    }
}
