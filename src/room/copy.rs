//! A new room with another's set-up, for the next party or a rehearsal.

use enkai_games::party::{self, Command, Entry, Guest, Party};
use enkai_games::{Actor, GAMES, Kind, Refusal};
use serde_json::{Value, json};

use super::draft::Draft;
use super::event::{Event, Opening};
use super::file::photos_in;
use super::{Founder, State, evening};

/// The bytes of its photos and tracks are the caller's to store.
pub struct PartyCopy {
    /// Each opens in turn, which puts its options in force. The last stays open.
    games: Vec<(&'static str, Value)>,
    alone: bool,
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
    /// It opens with `kind`, and has the programme's other games too: see [`Draft::recall_all`].
    pub fn of(state: &State, kind: Kind, invited: Invited) -> Result<Self, Refusal> {
        let (party, is_rehearsal) = (&state.party, invited == Invited::Rehearsing);
        let (setup, mut evening) = (party.setup(), state.evening.setup());
        let is_planned = |it: &&Kind| it.name != kind.name && evening.programme.has_game(it.name);
        let mut games = Vec::new();
        for kind in GAMES.iter().filter(is_planned).chain([&kind]) {
            let options = state.next_options(kind.name);
            let options = (kind.copy_options)(&options, party, is_rehearsal)?;
            games.push((kind.name, options));
        }
        // A copy deals cards of its own.
        evening.printed_for = 0;
        Ok(Self {
            photos: photos_in(&json!([games, setup, evening]), &state.photos),
            games,
            alone: party.alone,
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
        let (game, options) = &self.games[0];
        let opening = Opening::new(game, Some(options), &Party::new(self.alone))?;
        Ok((opening, self.alone))
    }

    fn furnish(&self, draft: &mut Draft, _: &Opening) -> Result<(), Refusal> {
        self.photos.iter().try_for_each(|id| draft.add_photo(id))?;
        for change in self.party.events(&[])? {
            draft.record(Event::Party(change));
        }
        draft.set_up_evening(&self.evening)?;
        if self.is_rehearsal {
            draft.record(Event::Rehearsing);
        }
        draft.open_first(None)?;
        for (game, options) in &self.games[1..] {
            draft.open(game, Some(options))?;
        }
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
