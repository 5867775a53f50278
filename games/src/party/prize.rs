//! The prizes of a party, and the awards of its games that have closed.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Event, GuestId, Name, Party, PartyRefused};

pub const MAX_PRIZES: usize = 200;
/// The sum of their quantities.
pub const MAX_PRIZE_ITEMS: usize = 2_000;
const MAX_PHOTO_ID_BYTES: usize = 64;

/// A prize's number in its room, from 1. It stays the same when the list is edited.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct PrizeId(pub u32);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Prize {
    pub id: PrizeId,
    pub name: Name,
    pub quantity: u16,
    /// The id of a photo in the room.
    pub photo: Option<String>,
}

/// One row of a prize list.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PrizeEntry {
    /// Says which prize this was before the edit. Left out, it is the one of the same name, if any.
    pub id: Option<PrizeId>,
    pub name: String,
    /// 1 when left out.
    pub quantity: Option<u32>,
    pub photo: Option<String>,
}

/// A prize that a game gave out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Award {
    pub prize: PrizeId,
    /// Null when the winner is not one of the guests.
    pub guest: Option<GuestId>,
}

impl Party {
    /// In the order that they go by rank.
    pub fn prizes(&self) -> &[Prize] {
        &self.prizes
    }

    /// Those of the games that have closed. The open game keeps its own until then.
    pub fn awards(&self) -> &[Award] {
        &self.awards
    }

    pub(super) fn set_prizes(&self, entries: &[PrizeEntry]) -> Result<Event, PartyRefused> {
        let quantity = |entry: &PrizeEntry| entry.quantity.unwrap_or(1) as usize;
        if entries.len() > MAX_PRIZES
            || entries.iter().map(quantity).sum::<usize>() > MAX_PRIZE_ITEMS
        {
            let (max, max_items) = (MAX_PRIZES, MAX_PRIZE_ITEMS);
            return Err(PartyRefused::TooManyPrizes { max, max_items });
        }
        let named: HashSet<_> = entries.iter().filter_map(|entry| entry.id).collect();
        let mut unmatched: Vec<_> = self.prizes.iter().collect();
        let mut last_id = self.last_prize;
        let mut prizes = Vec::new();
        for entry in entries {
            let name = Name::new(&entry.name)?;
            if quantity(entry) == 0 {
                return Err(PartyRefused::PrizeQuantityZero { name });
            }
            if !entry.photo.as_deref().is_none_or(is_photo_id) {
                return Err(PartyRefused::PrizePhotoUnknown { name });
            }
            let before = unmatched.iter().position(|prize| match entry.id {
                Some(id) => prize.id == id,
                None => prize.name == name && !named.contains(&prize.id),
            });
            let id = before.map(|index| unmatched.remove(index).id);
            prizes.push(Prize {
                id: id.unwrap_or_else(|| {
                    last_id += 1;
                    PrizeId(last_id)
                }),
                name,
                quantity: quantity(entry) as u16,
                photo: entry.photo.clone(),
            });
        }
        Ok(Event::PrizesSet { prizes })
    }
}

fn is_photo_id(id: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    (1..=MAX_PHOTO_ID_BYTES).contains(&id.len()) && id.bytes().all(is_plain)
}
