//! The ways in which a party changes, and the rules for each.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Event, Guest, GuestId, Name, Party, Presence, PrizeEntry};
use crate::game::Actor;
use crate::refusal::{Fault, Reason, Refusal};

/// Counts everyone who was ever added to the room.
pub const MAX_GUESTS: usize = 20_000;

/// A change to the party. All are the host's, except that guests may rename themselves.
#[derive(Debug, Deserialize, JsonSchema, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
#[schemars(rename = "PartyCommand")]
pub enum Command {
    SetTitle {
        title: Option<String>,
    },
    /// Adds a guest list, from which guests pick their names.
    AddList {
        guests: Vec<Entry>,
    },
    /// Adds nameless guests who play on paper.
    AddHeadCount {
        count: u32,
    },
    /// Counts listed guests as here without a phone: those named, or else all of them.
    GivePaper {
        guests: Option<Vec<GuestId>>,
    },
    /// A reading that is left out is cleared, and a group that is left out is kept.
    Rename {
        guest: GuestId,
        name: String,
        reading: Option<String>,
        group: Option<String>,
    },
    Remove {
        guest: GuestId,
    },
    SetEntry {
        closed: bool,
    },
    /// Replaces the list of prizes. By rank, they go in this order.
    SetPrizes {
        prizes: Vec<PrizeEntry>,
    },
}

/// One row of a guest list.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Entry {
    pub name: String,
    pub reading: Option<String>,
    pub group: Option<String>,
}

#[derive(Debug, Serialize, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum PartyRefused {
    #[error("the name is empty")]
    NameEmpty,
    #[error("the text that starts with {start:?} is longer than {max} characters")]
    NameTooLong { start: String, max: usize },
    #[error("the text that starts with {start:?} has a control character")]
    NameUnprintable { start: String },
    #[error("there is no guest {}", guest.0)]
    UnknownGuest { guest: GuestId },
    #[error("there is nobody to add")]
    NobodyToAdd,
    #[error("a room holds at most {max} guests")]
    TooManyGuests { max: usize },
    #[error("the host has closed entry")]
    EntryClosed,
    #[error("somebody has already taken that name from the list")]
    AlreadyClaimed,
    #[error("a party has at most {max} prizes, and {max_items} items in all")]
    TooManyPrizes { max: usize, max_items: usize },
    #[error("the quantity of {:?} must be at least 1", &**name)]
    PrizeQuantityZero { name: Name },
    #[error("the photo of {:?} is not the id of a photo", &**name)]
    PrizePhotoUnknown { name: Name },
}

impl Reason for PartyRefused {
    fn fault(&self) -> Fault {
        match self {
            Self::UnknownGuest { .. } => Fault::Missing,
            Self::TooManyGuests { .. } | Self::EntryClosed | Self::AlreadyClaimed => {
                Fault::Conflict
            }
            _ => Fault::Malformed,
        }
    }
}

impl Party {
    pub fn decide(&self, actor: Actor, command: Command) -> Result<Event, Refusal> {
        if !matches!(command, Command::Rename { guest, .. } if actor == Actor::Guest(guest)) {
            actor.must_be_host()?;
        }
        Ok(match command {
            Command::SetTitle { title } => Event::Titled {
                title: Name::optional(title.as_deref())?,
            },
            Command::AddList { guests } => self.add_list(&guests)?,
            Command::AddHeadCount { count } => Event::Added {
                guests: self.newcomers(count as usize, Presence::Paper)?.collect(),
            },
            Command::GivePaper { guests } => self.give_paper(guests)?,
            Command::Rename {
                guest,
                name,
                reading,
                group,
            } => {
                let kept = self.find(guest)?.group.as_deref();
                Event::Renamed {
                    guest,
                    name: Name::new(&name)?,
                    reading: Name::optional(reading.as_deref())?,
                    group: Name::optional(group.as_deref().or(kept))?,
                }
            }
            Command::Remove { guest } => Event::PresenceChanged {
                guests: vec![self.find(guest)?.id],
                presence: Presence::Removed,
            },
            Command::SetEntry { closed } => Event::EntryChanged { closed },
            Command::SetPrizes { prizes } => self.set_prizes(&prizes)?,
        })
    }

    /// Somebody arrives with a phone and types a name.
    pub fn join(&self, name: &str) -> Result<(GuestId, Event), PartyRefused> {
        let name = Some(Name::new(name)?);
        self.must_admit()?;
        let named = |guest| Guest {
            name: name.clone(),
            ..guest
        };
        let guests: Vec<_> = self.newcomers(1, Presence::Phone)?.map(named).collect();
        Ok((guests[0].id, Event::Added { guests }))
    }

    /// Somebody arrives with a phone and picks their name from the list.
    pub fn claim(&self, id: GuestId) -> Result<Event, PartyRefused> {
        if self.find(id)?.presence != Presence::Listed {
            return Err(PartyRefused::AlreadyClaimed);
        }
        self.must_admit()?;
        self.move_to_phone(id)
    }

    /// A guest who has shown who they are carries on from a phone.
    pub fn move_to_phone(&self, id: GuestId) -> Result<Event, PartyRefused> {
        Ok(Event::PresenceChanged {
            guests: vec![self.find(id)?.id],
            presence: Presence::Phone,
        })
    }

    /// A guest who has not been removed.
    pub fn find(&self, id: GuestId) -> Result<&Guest, PartyRefused> {
        self.guest(id)
            .filter(|guest| guest.presence != Presence::Removed)
            .ok_or(PartyRefused::UnknownGuest { guest: id })
    }

    fn must_admit(&self) -> Result<(), PartyRefused> {
        if self.entry_closed || self.alone {
            return Err(PartyRefused::EntryClosed);
        }
        Ok(())
    }

    fn add_list(&self, entries: &[Entry]) -> Result<Event, PartyRefused> {
        let fill_in = |(guest, entry): (Guest, &Entry)| {
            Ok(Guest {
                name: Some(Name::new(&entry.name)?),
                reading: Name::optional(entry.reading.as_deref())?,
                group: Name::optional(entry.group.as_deref())?,
                ..guest
            })
        };
        let newcomers = self.newcomers(entries.len(), Presence::Listed)?;
        let guests = newcomers.zip(entries).map(fill_in);
        Ok(Event::Added {
            guests: guests.collect::<Result<_, PartyRefused>>()?,
        })
    }

    fn give_paper(&self, named: Option<Vec<GuestId>>) -> Result<Event, PartyRefused> {
        let chosen: Vec<&Guest> = match named {
            Some(ids) => ids
                .iter()
                .map(|&id| self.find(id))
                .collect::<Result<_, _>>()?,
            None => self.guests().collect(),
        };
        let listed = chosen
            .iter()
            .filter(|guest| guest.presence == Presence::Listed);
        let mut guests: Vec<_> = listed.map(|guest| guest.id).collect();
        guests.sort();
        guests.dedup();
        let presence = Presence::Paper;
        Ok(Event::PresenceChanged { guests, presence })
    }

    /// The next `count` guests, as yet nameless.
    fn newcomers(
        &self,
        count: usize,
        presence: Presence,
    ) -> Result<impl Iterator<Item = Guest>, PartyRefused> {
        if count == 0 {
            return Err(PartyRefused::NobodyToAdd);
        }
        if count > MAX_GUESTS.saturating_sub(self.guests.len()) {
            return Err(PartyRefused::TooManyGuests { max: MAX_GUESTS });
        }
        let ids = (self.guests.len() as u32 + 1..).take(count);
        Ok(ids.map(move |id| Guest {
            id: GuestId(id),
            name: None,
            reading: None,
            group: None,
            presence,
        }))
    }
}
