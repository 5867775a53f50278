//! A new room with another's set-up, for the next party or a rehearsal.

use enkai_games::party::{self, Command, Entry, Guest, Party};
use enkai_games::{Actor, Kind, Refusal};
use serde_json::{Value, json};

use super::draft::Draft;
use super::event::{Event, Opening};
use super::file::photos_in;
use super::{Founder, NewRoom, State, evening};

/// The bytes of its photos and tracks are the caller's to store.
pub struct PartyCopy {
    new: NewRoom,
    party: party::Setup,
    pub evening: evening::Setup,
    pub photos: Vec<String>,
    guests: Vec<Entry>,
    is_rehearsal: bool,
}

/// What a copy takes of the guests.
#[derive(Clone, Copy, PartialEq)]
pub enum Invited {
    Nobody,
    /// Their names, as a guest list.
    Listed,
    /// The same, and all count as here.
    Rehearsing,
}

impl PartyCopy {
    /// `options` are those of the room's next game of this kind.
    pub fn of(
        state: &State,
        kind: Kind,
        options: &Value,
        invited: Invited,
    ) -> Result<Self, Refusal> {
        let (party, is_rehearsal) = (&state.party, invited == Invited::Rehearsing);
        let options = (kind.copy_options)(options, party, is_rehearsal)?;
        let (setup, mut evening) = (party.setup(), state.evening.setup());
        // A copy deals cards of its own.
        evening.printed_for = 0;
        Ok(Self {
            photos: photos_in(&json!([options, setup, evening]), &state.photos),
            new: NewRoom {
                game: kind.name.to_owned(),
                options: Some(options),
                title: party.title.as_deref().map(str::to_owned),
                alone: party.alone,
            },
            party: setup,
            evening,
            guests: match invited {
                Invited::Nobody => Vec::new(),
                Invited::Listed | Invited::Rehearsing => guest_list(party),
            },
            is_rehearsal,
        })
    }
}

impl Founder for PartyCopy {
    fn first_game(&self) -> Result<(Opening, bool), Refusal> {
        self.new.first_game()
    }

    fn furnish(&self, draft: &mut Draft, first: &Opening) -> Result<(), Refusal> {
        self.photos.iter().try_for_each(|id| draft.add_photo(id))?;
        for change in self.party.events(&[])? {
            draft.record(Event::Party(change));
        }
        draft.set_up_evening(&self.evening)?;
        self.new.furnish(draft, first)?;
        if self.guests.is_empty() {
            return Ok(());
        }
        let guests = self.guests.clone();
        let paper = Command::GivePaper { guests: None };
        let commands = [Command::AddList { guests }].into_iter();
        for command in commands.chain(self.is_rehearsal.then_some(paper)) {
            for change in draft.state.party.decide(Actor::Host, command)? {
                draft.change_party(change);
            }
        }
        Ok(())
    }
}

fn guest_list(party: &Party) -> Vec<Entry> {
    let entry = |guest: &Guest| {
        Some(Entry {
            name: guest.name.as_deref()?.to_owned(),
            reading: guest.reading.as_deref().map(str::to_owned),
            group: guest.group.as_deref().map(str::to_owned),
        })
    };
    party.guests().filter_map(entry).collect()
}
